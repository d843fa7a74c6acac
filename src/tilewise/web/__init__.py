"""The site: its sources, and the code that builds and serves it."""
