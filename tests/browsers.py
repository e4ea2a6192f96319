"""A real Chromium, on a plain-http address like a bar's. Localhost would hide what that lacks."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

HOST = "bar.test"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}
LAPTOP = {"viewport": {"width": 1200, "height": 800}}
# Chromium would load two pages for each device's unseen address bar, and a spare process.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
# Only the last --disable-features counts, so Playwright's own are given again.
PLAYWRIGHTS = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,"
    "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)


def launch_options():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Chromium is not installed; ./check installs it, or set CHROMIUM to its path"
    rules = f"MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
    return {
        "executable_path": path,
        "args": [
            f"--host-resolver-rules={rules}",
            "--no-proxy-server",
            f"--disable-features={PLAYWRIGHTS},{UNUSED}",
        ],
    }


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser
        browser.close()
