"""Finds Chromium. Run as a module, it installs it where that is possible."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome")
HOW_TO_INSTALL = """The page's tests need Chromium on PATH.
  Debian:  sudo apt-get install chromium
  Ubuntu:  sudo snap install chromium
  Fedora:  sudo dnf install chromium
  macOS:   brew install --cask chromium"""


def find():
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    if not find():
        raise RuntimeError(HOW_TO_INSTALL)
    return playwright.chromium.launch(executable_path=find(), args=["--disable-gpu"])


if __name__ == "__main__":
    if not find() and shutil.which("apt-get") and os.geteuid() == 0:
        for arguments in (["update"], ["install", "--no-install-recommends", "chromium"]):
            quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(["apt-get", "-qqy", *arguments], env=quiet, check=False)
    sys.exit(None if find() else HOW_TO_INSTALL)
