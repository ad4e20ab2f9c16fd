"""Parses the address at which the host's page is published, and tells whether guests could reach it."""

import ipaddress
from urllib.parse import urlsplit

from printkit.inputs.typed.link import read_link
from printkit.inputs.typed.plain_values import as_short_text
from printkit.plain_text import link_in_ascii
from printkit.problems import BadValue

LONGEST_SITE = 200  # characters, which leaves most of a QR code for the party
PRIVATE_ENDINGS = (".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".corp")


def read_site(value: object) -> str:
    """Return the `site` setting as the page's address. Raise BadValue if it is no web address, or has a password."""
    try:
        link = read_link(value)
    except BadValue:
        raise BadValue("not-a-site", text=as_short_text(value)) from None
    if "@" in urlsplit(link).netloc:
        raise BadValue("site-with-password")
    site = page_address(link)
    if len(site) > LONGEST_SITE:
        raise BadValue("long-site", most=LONGEST_SITE)
    return site


def page_address(link: str) -> str:
    """Return the page's own address in ASCII, given any link to it. It ends with "/" or a file's name. "" stays ""."""
    if not link:
        return ""
    parts = urlsplit(link_in_ascii(link))
    path = parts.path.removesuffix("index.html")
    return f"{parts.scheme}://{parts.netloc}{path if path.endswith(('/', '.html')) else path + '/'}"


def is_private_site(site: str) -> bool:
    """Return whether a page's address works only on its own computer or network, such as localhost or 192.168.1.5."""
    host = (urlsplit(site).hostname or "").rstrip(".")
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(PRIVATE_ENDINGS)
