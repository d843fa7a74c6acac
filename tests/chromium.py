"""Starts the machine's own Chromium, or Chrome, for Playwright."""

from tests.programs import find


def launch(playwright):
    # On macOS and Windows Chrome is not on PATH, but Playwright knows where it is installed.
    which = {"executable_path": path} if (path := find("chromium")) else {"channel": "chrome"}
    return playwright.chromium.launch(**which, args=["--disable-gpu"])
