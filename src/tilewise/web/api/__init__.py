"""The Python that runs in the page, on MicroPython. It imports only `core`."""
