"""Starts the Chromium that is installed, for the page's tests and its benchmark."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

SETTING = "CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium() -> str:
    chosen = os.environ.get(SETTING)
    if path := next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None):
        return path
    raise SystemExit(
        f"{f'{SETTING} is {chosen}, which is no program' if chosen else 'There is no Chromium on PATH'}. "
        "Install it (Debian: apt install chromium; macOS: brew install --cask chromium), "
        f"or set {SETTING} to the path of Chromium or Chrome."
    )


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-quic", "--disable-gpu"])


if __name__ == "__main__":
    print(f"Testing with {find_chromium()}")
