"""Starts the WebKit that is installed, on a screen of its own, for the page's tests."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service
from selenium.webdriver.webkitgtk.webdriver import WebDriver

DRIVER, SCREEN = "WebKitWebDriver", "Xvfb"
IS_INSTALLED = all(map(shutil.which, (DRIVER, SCREEN)))
NOT_INSTALLED = "WebKit's tests are skipped. To run them (Debian): apt install webkit2gtk-driver xvfb"


@contextmanager
def launch(home: Path) -> Iterator[WebDriver]:
    """Downloads go into `home`."""
    command = [SCREEN, "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(home)}
            env = {name: value for name, value in env.items() if not name.startswith(("XDG_", "WAYLAND_"))}
            with WebDriver(Options(), Service(shutil.which(DRIVER), env=env)) as driver:
                yield driver
        finally:
            screen.terminate()


if __name__ == "__main__":
    print(f"Testing with {shutil.which(DRIVER)} too" if IS_INSTALLED else NOT_INSTALLED)
