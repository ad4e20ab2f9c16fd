"""Finds the languages in templates/, and loads their TOML files."""

import tomllib
from functools import cache
from typing import Any

from printkit.resources import TEMPLATES

ENGLISH = "en"
_FOUND = {folder.name for folder in TEMPLATES.iterdir() if (folder / "language.toml").is_file()}
LANGUAGES = (ENGLISH, *sorted(_FOUND - {ENGLISH}))
DATA_FILES = ("language", "reading", "guest-lists")  # each language has its own, outside the gettext catalogues
WRITING = "writing"  # the folder, in a family's, for the decks or stories that each language may write afresh


def split_tag(tag: str) -> tuple[str, str]:
    """Return the language and the region of a tag: ("es", "MX") for "es-MX", and ("es", "") for "es"."""
    language, _, region = tag.partition("-")
    return language, region


def offered_tags() -> list[str]:
    """Return the language tags for a menu: each language, followed by its regional forms, as in "es", "es-MX"."""
    tags = []
    for code in LANGUAGES:
        tags.append(code)
        tags += [f"{code}-{region}" for region in load_toml(code, "language")["offered_regions"]]
    return tags


@cache
def load_toml(language: str, name: str) -> dict[str, Any]:
    """Return the parsed and cached TOML file of this name in a language's folder, such as "steal/rules"."""
    return tomllib.loads((TEMPLATES / language / f"{name}.toml").read_text(encoding="utf-8-sig"))


def writing_language(tag: str, family: str, name: str) -> str:
    """Return the language in which a party with this tag gets a deck or a story: its own if that has it, or English."""
    language = split_tag(tag)[0]
    return language if (TEMPLATES / language / family / WRITING / f"{name}.toml").is_file() else ENGLISH


def load_writing(tag: str, family: str, name: str) -> dict[str, Any]:
    """Return the parsed file of a deck or a story, such as templates/de/cards/writing/office.toml for the tag "de-AT".

    On the page, the first call makes the browser fetch this family's writing, so a forecast must not call this.
    """
    return load_toml(writing_language(tag, family, name), f"{family}/{WRITING}/{name}")
