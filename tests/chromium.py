"""Starts the machine's own Chromium, or Chrome, for Playwright."""

from tests.programs import find

# The address bar's pop-ups, which start a process for each profile and outweigh a page's test.
_COSTLY = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup")
# Our list replaces Playwright's, so it repeats those that change pages or go to the network.
_DISTURBING = (
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("AimEnabled", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
)


def launch(playwright):
    # On macOS and Windows Chrome is not on PATH, but Playwright knows where it is installed.
    which = {"executable_path": path} if (path := find("chromium")) else {"channel": "chrome"}
    features = f"--disable-features={','.join(_COSTLY + _DISTURBING)}"
    return playwright.chromium.launch(**which, args=["--disable-gpu", features])
