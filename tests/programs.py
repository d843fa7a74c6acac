"""The browsers that tests need. `python -m tests.programs NAME…` installs them where it can."""

import os
import shutil
import subprocess
import sys

PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}
"""By Debian's name for its package, the names that each may have on PATH."""


def find(package):
    return next(filter(None, map(shutil.which, PROGRAMS[package])), None)


def require(package):
    if not (path := find(package)):
        sys.exit(f"These tests need {PROGRAMS[package][0]} on PATH. Debian has it in {package}.")
    return path


def install(packages):
    missing = [package for package in packages if not find(package)]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--no-install-recommends", *missing]):
            subprocess.run(["apt-get", "-qqy", *arguments], env=quiet, check=False)
    for package in missing:
        require(package)


if __name__ == "__main__":
    install(sys.argv[1:])
