"""Starts Chromium for the page's tests, without the work that no test looks at.

These flags halve the processor time of a first visit, which the tests make about a hundred times. They would distort a
measurement of the page's speed, so the benchmark doesn't use them.
"""

import re

from web.chromium import PUBLIC_HOST_FLAGS, find_chromium

FLAGS = [
    "--disable-quic",
    "--disable-gpu",
    # Optimising Python's WebAssembly takes longer than a test's page lives. WebKit's tests still run optimised code.
    "--js-flags=--liftoff-only",
    # Otherwise a canvas is encoded only in idle time, for which a headless page can wait several seconds.
    "--enable-blink-features=NoIdleEncodingForWebTests",
    *PUBLIC_HOST_FLAGS,
]
# Every new context would otherwise load the address bar's pop-ups, and start a spare process.
UNUSED_FEATURES = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
]


def launch_for_tests(playwright):
    """Start the installed Chromium with the flags above, and return Playwright's browser."""
    # Chromium obeys only the last --disable-features, so ours must repeat those that Playwright gives.
    features = [*features_disabled_by(playwright), *UNUSED_FEATURES]
    flags = [*FLAGS, f"--disable-features={','.join(features)}"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def features_disabled_by(playwright):
    """Return the names of the Chromium features that Playwright turns off, by asking a browser that it has started."""
    with playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS) as browser:
        command_line = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    return re.findall(r"--disable-features=(\S+)", command_line)[-1].split(",")
