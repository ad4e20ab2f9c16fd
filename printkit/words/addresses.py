"""Finds the web addresses, email addresses and phone numbers in the host's text, for the guest page to link to."""

import re
from collections.abc import Iterator
from urllib.parse import quote, urlsplit

from printkit.party.event import Event
from printkit.plain_text import link_in_ascii
from printkit.words.guest_link import GuestAddress

# An address in a sentence doesn't take in the punctuation that follows it.
_IN_A_PATH = r"""[^\s<>"“”«»()\\，。、（）]"""
_PATH = rf"(?:{_IN_A_PATH}|\({_IN_A_PATH}*\))*(?<![.,;:!?'’…\]])"
_DOMAIN = r"(?:[a-z0-9][a-z0-9-]*\.)+[a-z]{2,}"
_EMAIL = r"(?P<email>[\w.+-]+@(?:[\w-]+\.)+\w{2,})"
# With no scheme, only "www." or a path tells an address from "St.Mary".
_WEB = rf"(?P<web>(?i:https?://|www\.)(?=\w){_PATH}|{_DOMAIN}/{_PATH})"
_PHONE = r"(?<![0-9]:)(?P<phone>\+?\(?[0-9](?:[ \u00a0\u202f()./-]{0,3}[0-9])+)(?![\w:])"
ADDRESS = rf"(?<![\w@./+-])(?:{_EMAIL}|{_WEB}|{_PHONE})"
DATE_OR_HOURS = r"(?<![0-9./-])(?:[0-9]{1,4}([./-])[0-9]{1,2}\1[0-9]{1,4}|[0-9.]{4,5}-[0-9]{1,2}\.[0-9]{2})(?![0-9./-])"
PHONE_DIGITS = range(7, 16)


def addresses_in(event: Event) -> tuple[GuestAddress, ...]:
    """Return each address in what the host wrote about the event, once.

    A number counts as a phone number only in the way to reply and the host's name. In a place or a note it is more
    likely a postcode or a door's code.
    """
    found = [
        *(address for text in (event.place, event.bring, event.note) for address in _addresses(text)),
        *(address for text in (event.host, event.reply_to) for address in _addresses(text, with_phones=True)),
    ]
    if re.fullmatch(_DOMAIN, event.reply_to):
        found.append(GuestAddress(event.reply_to, _web_href(event.reply_to)))
    return tuple(dict.fromkeys(found))


def _addresses(text: str, with_phones: bool = False) -> Iterator[GuestAddress]:
    """Yield the addresses in one text, each with where it leads."""
    for match in re.finditer(ADDRESS, text):
        kind = str(match.lastgroup)
        href = {"email": _email_href, "web": _web_href, "phone": _phone_href}[kind](match[kind])
        if href and (with_phones or kind != "phone"):
            yield GuestAddress(match[kind], href)


def _email_href(address: str) -> str:
    """Return the link that writes to an email address."""
    return f"mailto:{quote(address, safe='@+')}"


def _web_href(address: str) -> str:
    """Return a web address in full and in ASCII, or "" if it is faulty, or has a user name to disguise its host."""
    scheme, separator, rest = address.partition("://")
    has_scheme = separator and scheme.lower() in ("http", "https")
    link = f"{scheme.lower()}://{rest}" if has_scheme else f"https://{address}"
    try:
        return "" if "@" in urlsplit(link).netloc else link_in_ascii(link)
    except ValueError:
        return ""


def _phone_href(number: str) -> str:
    """Return the link that dials a number, or "" if it has too few or too many digits, or is a date or hours."""
    # The 0 of "+49 (0)30" is dialled only from inside the country.
    dialled = re.sub(r"[^+0-9]", "", number.replace("(0)", "") if number.startswith("+") else number)
    is_phone_number = len(dialled.lstrip("+")) in PHONE_DIGITS and not re.search(DATE_OR_HOURS, number)
    return f"tel:{dialled}" if is_phone_number else ""
