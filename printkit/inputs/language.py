"""A language, with or without its region."""

import re

from printkit.inputs.glossaries import phrases_in
from printkit.inputs.values import as_short_text, nearest_name
from printkit.languages import LANGUAGES, load_toml
from printkit.problems import BadValue

TAG = re.compile(r"([a-z]{2,3})(?:[-_ ]([a-z]{2}|\d{3}))?(?:\.utf-?8)?", re.IGNORECASE | re.ASCII)
USUAL_CODES = {"UK": "GB"}


def read_language(value: object) -> str:
    """Gives a tag such as es or es-MX, from a tag or a language's name."""
    text = as_short_text(value)
    if (tag := TAG.fullmatch(text)) and tag[1].lower() in LANGUAGES:
        region = (tag[2] or "").upper()
        return "-".join(filter(None, (tag[1].lower(), USUAL_CODES.get(region, region))))
    codes = {name.casefold(): code for code in LANGUAGES for name in phrases_in(load_toml(code, "reading")["names"])}
    if text.casefold() in codes:
        return codes[text.casefold()]
    start = re.split(r"[-_ (]", text.casefold())[0]
    nearest = start if start in LANGUAGES else codes.get(nearest_name(start, codes) or "") if len(start) > 3 else None
    raise BadValue("unknown-language", code="unknown-name", text=text, names=LANGUAGES, nearest=nearest)
