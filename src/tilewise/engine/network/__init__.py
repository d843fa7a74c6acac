"""The value network: its layout, its file, and how it learns."""
