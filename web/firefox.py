"""Starts the Firefox that is installed, headless, for the page's tests."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver.firefox.options import Options
from selenium.webdriver.firefox.service import Service
from selenium.webdriver.firefox.webdriver import WebDriver

Preferences = dict[str, str | int | bool]

BROWSER_PATH = shutil.which("firefox-esr") or shutil.which("firefox")
DRIVER_PATH = shutil.which("geckodriver")
IS_INSTALLED = bool(BROWSER_PATH and DRIVER_PATH)
NOT_INSTALLED = "Firefox's tests need Firefox (Debian: apt install firefox-esr) and geckodriver, from conda-forge."

# geckodriver turns off updates, telemetry and safe browsing by itself. These stop the rest of Firefox's own traffic.
NO_BACKGROUND_NETWORKING: Preferences = {
    "network.dns.disabled": True,  # Firefox knows "localhost" without looking it up.
    "network.trr.mode": 5,  # This turns off DNS over HTTPS.
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
PRINTED_FILE = "printed.pdf"


def saving_into(folder: Path) -> Preferences:
    """Return the preferences that make Firefox download into a folder, and print to a file there, without asking."""
    return {
        "browser.download.folderList": 2,  # This means the folder below, rather than the desktop or Downloads.
        "browser.download.dir": str(folder),
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        "print.printer_Mozilla_Save_to_PDF.print_to_file": True,
        "print.printer_Mozilla_Save_to_PDF.print_to_filename": str(folder / PRINTED_FILE),
    }


@contextmanager
def launch(home: Path, width: int, height: int) -> Iterator[WebDriver]:
    """Run Firefox with a new profile for a `with` block, and yield its driver. Downloads go into the folder `home`.

    Its pages have this size in pixels.
    """
    assert BROWSER_PATH and DRIVER_PATH, NOT_INSTALLED
    options = Options()
    options.binary_location = BROWSER_PATH
    options.add_argument("--headless")
    options.enable_bidi = True  # A window can't be narrower than 500 pixels, but WebDriver BiDi can narrow its page.
    for name, value in (NO_BACKGROUND_NETWORKING | saving_into(home)).items():
        options.set_preference(name, value)
    # Given the driver's path, Selenium never runs Selenium Manager, which would download a driver and report usage.
    with WebDriver(options, Service(DRIVER_PATH, env={**os.environ, "HOME": str(home)})) as driver:
        driver.browsing_context.set_viewport(driver.current_window_handle, {"width": width, "height": height})
        yield driver


if __name__ == "__main__":
    print(f"Testing with {BROWSER_PATH} too" if IS_INSTALLED else NOT_INSTALLED)
