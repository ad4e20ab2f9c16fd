"""Salted digests, which let a contact or an answer be recognised in a later list without being kept.

A digest is its kind, its salt and its hash, as in `email.kcbnaodf.mhbeap`. The hash is short on purpose: it tells a few
namesakes apart, and is too short to single out one address from all that someone might try. It is spelled in letters,
so that nothing takes it for a phone number.
"""

import re
import secrets
from collections.abc import Iterable, Mapping
from hashlib import sha256

from printkit.inputs.own_list.person import Person

SALT_LETTERS = 8
HASH_LETTERS = 5
PHONE_DIGITS = 7  # the last ones, which are the same with or without a country code
# The page replaces each contact in a pasted list with such a placeholder, which says nothing of who someone is.
PLACEHOLDER = r"guest\d+@removed\.invalid|000\d{7}"
DIGITS_AS_LETTERS = str.maketrans("0123456789", "ghijklmnop")


class Digests:
    """Makes the digests for one party, all with the same salt."""

    def __init__(self, people: Iterable[Person], by_placeholder: Mapping[str, str]) -> None:
        """Reuse the salt of any digest that the party has already, or make a random one.

        `by_placeholder` has the digests of contacts that the page has since replaced with placeholders.
        """
        self.by_placeholder = by_placeholder
        existing = [digest for person in people for digest in (person.contact, person.taught_answer)]
        self.salt = _first_salt([*existing, *by_placeholder.values()]) or _random_salt()

    def of_contact(self, contact: str) -> str:
        """Return the digest of an email or a phone number, or "" for no contact or an unknown placeholder."""
        if not contact or re.fullmatch(PLACEHOLDER, contact):
            return self.by_placeholder.get(contact, "")
        if contact.isdigit():
            return self._digest("phone", contact[-PHONE_DIGITS:])
        return self._digest("email", contact)

    def of_answer(self, answer: str) -> str:
        """Return the digest of a guest's reply, such as "maybe", or "" if the reply is empty."""
        return self._digest("answer", answer) if answer else ""

    def _digest(self, kind: str, text: str) -> str:
        """Hash the text with the party's salt, and return it in the form `kind.salt.hash`."""
        hashed = sha256(f"{self.salt}\n{text}".encode(errors="replace")).hexdigest()
        return f"{kind}.{self.salt}.{hashed[:HASH_LETTERS].translate(DIGITS_AS_LETTERS)}"


def kind_of_digest(digest: str) -> str:
    """Return what a digest was made from: "email", "phone" or "answer". An empty digest gives ""."""
    return digest.partition(".")[0]


def _first_salt(digests: Iterable[str]) -> str:
    """Return the salt of the first well-formed digest, or "" if there is none."""
    for digest in digests:
        parts = digest.split(".")
        if len(parts) == 3:
            return parts[1]
    return ""


def _random_salt() -> str:
    """Return a new random salt, spelled in letters only."""
    return secrets.token_hex(SALT_LETTERS // 2).translate(DIGITS_AS_LETTERS)
