"""Finds the languages in templates/, and loads their TOML files."""

import tomllib
from functools import cache
from typing import Any

from printkit.resources import TEMPLATES

ENGLISH = "en"
_FOUND = {folder.name for folder in TEMPLATES.iterdir() if (folder / "language.toml").is_file()}
LANGUAGES = (ENGLISH, *sorted(_FOUND - {ENGLISH}))
DATA_FILES = ("language", "reading", "guest-lists")  # each language has its own; only English has any other TOML file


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
