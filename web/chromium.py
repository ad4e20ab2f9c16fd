"""Starts the Chromium that is installed, for the page's tests and its benchmark."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

PATH_VARIABLE = "CHROMIUM"
PROGRAM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# The page prints QR codes only at a public address. With these flags, an example name leads to this computer.
PUBLIC_HOST = "party.example"
PUBLIC_HOST_FLAGS = (f"--host-resolver-rules=MAP {PUBLIC_HOST} 127.0.0.1", "--no-proxy-server")


def find_chromium() -> str:
    """Return the path of Chromium, from $CHROMIUM or else from PATH. If there is none, exit with advice."""
    chosen = os.environ.get(PATH_VARIABLE)
    for name in [chosen] if chosen else PROGRAM_NAMES:
        if path := shutil.which(name):
            return path
    problem = f"{PATH_VARIABLE} is {chosen}, which is no program" if chosen else "There is no Chromium on PATH"
    raise SystemExit(
        f"{problem}. "
        "Install it (Debian: apt install chromium; macOS: brew install --cask chromium), "
        f"or set {PATH_VARIABLE} to the path of Chromium or Chrome."
    )


def launch(playwright: Playwright, *more_flags: str) -> Browser:
    """Start the installed Chromium, headless, under Playwright's control."""
    flags = ["--disable-quic", "--disable-gpu", *more_flags]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


if __name__ == "__main__":
    print(f"Testing with {find_chromium()}")
