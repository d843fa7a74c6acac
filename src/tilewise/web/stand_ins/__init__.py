"""Modules of the standard library that the page's Python uses and MicroPython lacks."""
