"""The game and what is known about it.

Plain Python with no I/O and no dependencies: it runs on CPython and, in the page, on MicroPython.
"""
