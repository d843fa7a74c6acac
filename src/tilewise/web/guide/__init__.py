"""The guide: Markdown in `text/`, built into static pages with figures that `core` draws."""
