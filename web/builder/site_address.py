"""Reads the address at which the site will be published. Chats need it in order to find a link's picture."""

import os
import re

VARIABLE = "SITE_ADDRESS"


def site_address() -> str:
    """Return the address in the environment, ending in a slash, or "" if it has none. Exit if that isn't an address."""
    address = os.environ.get(VARIABLE, "").strip()
    if not address:
        return ""
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", address):
        raise SystemExit(
            f"{VARIABLE} is {address!r}. Set it to the page's address, such as https://example.org/printkit/"
        )
    return address.removesuffix("index.html").rstrip("/") + "/"
