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

DRIVER_PROGRAM, SCREEN_PROGRAM = "WebKitWebDriver", "Xvfb"
IS_INSTALLED = all(map(shutil.which, (DRIVER_PROGRAM, SCREEN_PROGRAM)))
NOT_INSTALLED = "WebKit's tests need its driver and a virtual screen (Debian: apt install webkit2gtk-driver xvfb)."


@contextmanager
def launch(home: Path, width: int, height: int) -> Iterator[WebDriver]:
    """Run WebKit on a virtual screen for a `with` block, and yield its driver. Downloads go into the folder `home`.

    Its window has this size in pixels, or else the narrowest that its toolbar allows.
    """
    command = [SCREEN_PROGRAM, "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            display_number = screen.stdout.readline().strip()
            env = {**os.environ, "DISPLAY": f":{display_number}", "HOME": str(home)}
            # These would send WebKit to the user's real screen and folders.
            env = {name: value for name, value in env.items() if not name.startswith(("XDG_", "WAYLAND_"))}
            with WebDriver(Options(), Service(shutil.which(DRIVER_PROGRAM), env=env)) as driver:
                driver.set_window_size(width, height)
                yield driver
        finally:
            screen.terminate()


if __name__ == "__main__":
    print(f"Testing with {shutil.which(DRIVER_PROGRAM)} too" if IS_INSTALLED else NOT_INSTALLED)
