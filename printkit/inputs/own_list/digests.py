"""Salted digests, which let a contact or an answer be recognised in a later list without being kept.

A digest is its kind, its salt and its hash, as in `email.kcbnaodf.mhbeap`. The hash is short on purpose: it tells a few
namesakes apart, and is too short to single out one address from all that someone might try. It is spelled in letters,
so that nothing takes it for a phone number.
"""

import re
import secrets
from collections.abc import Iterable, Mapping
from hashlib import sha256
from itertools import chain

from printkit.inputs.own_list.person import Person

SALT_LETTERS, HASH_LETTERS = 8, 5
PHONE_DIGITS = 7  # the last ones, which are the same with or without a country code
# What web/src/party/contacts.ts puts in place of a pasted list's contacts. It says nothing of who someone is.
STAND_IN = r"guest\d+@removed\.invalid|000\d{7}"
AS_LETTERS = str.maketrans("0123456789", "ghijklmnop")


class Digests:
    def __init__(self, people: Iterable[Person], known: Mapping[str, str]) -> None:
        """Take the salt of the digests that there are, or make a new one.

        `known` has the digests of contacts that the page has since replaced with stand-ins, by the stand-in.
        """
        self.known = known
        own = (digest for person in people for digest in (person.contact, person.taught_answer))
        kept = (digest.split(".") for digest in chain(own, known.values()))
        salt = next((parts[1] for parts in kept if len(parts) == 3), None)
        self.salt = salt or secrets.token_hex(SALT_LETTERS // 2).translate(AS_LETTERS)

    def of_contact(self, contact: str) -> str:
        if not contact or re.fullmatch(STAND_IN, contact):
            return self.known.get(contact, "")
        return self._digest("phone", contact[-PHONE_DIGITS:]) if contact.isdigit() else self._digest("email", contact)

    def of_answer(self, answer: str) -> str:
        return self._digest("answer", answer) if answer else ""

    def _digest(self, kind: str, text: str) -> str:
        hashed = sha256(f"{self.salt}\n{text}".encode(errors="replace")).hexdigest()
        return f"{kind}.{self.salt}.{hashed[:HASH_LETTERS].translate(AS_LETTERS)}"


def kind_of(digest: str) -> str:
    return digest.partition(".")[0]
