"""Parses the name or the tag of a language, with or without its region."""

import re

from printkit.inputs.typed.glossaries import phrases_in
from printkit.inputs.typed.plain_values import as_short_text, nearest_name
from printkit.languages import LANGUAGES, load_toml
from printkit.problems import BadValue

TAG = re.compile(r"([a-z]{2,3})(?:[-_ ]([a-z]{2}|\d{3}))?(?:\.utf-?8)?", re.IGNORECASE | re.ASCII)
STANDARD_REGION_CODES = {"UK": "GB"}


def read_language(value: object) -> str:
    """Return the tag of one of our languages, such as "es" or "es-MX", from a tag or a name, or raise BadValue."""
    text = as_short_text(value)
    tag = TAG.fullmatch(text)
    if tag and tag[1].lower() in LANGUAGES:
        code, region = tag[1].lower(), (tag[2] or "").upper()
        return f"{code}-{STANDARD_REGION_CODES.get(region, region)}" if region else code
    codes = {name.casefold(): code for code in LANGUAGES for name in phrases_in(load_toml(code, "reading")["names"])}
    if text.casefold() in codes:
        return codes[text.casefold()]
    nearest = _nearest_language(text, codes)
    raise BadValue("unknown-language", code="unknown-name", text=text, names=LANGUAGES, nearest=nearest)


def _nearest_language(text: str, codes_by_name: dict[str, str]) -> str | None:
    """Return the code of the language that the first word of this text probably means, or None if none is near."""
    first_word = re.split(r"[-_ (]", text.casefold())[0]
    if first_word in LANGUAGES:
        return first_word
    if len(first_word) <= 3:  # it is some other language's code, and no misspelt name
        return None
    return codes_by_name.get(nearest_name(first_word, codes_by_name) or "")
