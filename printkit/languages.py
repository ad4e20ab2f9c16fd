"""Finds the languages in templates/, and loads their TOML files."""

import tomllib
from functools import cache
from typing import Any

from printkit.resources import TEMPLATES

ENGLISH = "en"
_FOUND = (folder.name for folder in TEMPLATES.iterdir() if (folder / "language.toml").is_file())
LANGUAGES = tuple(sorted(_FOUND, key=lambda code: (code != ENGLISH, code)))
DATA_FILES = ("language", "reading", "guest-lists")  # each language has its own; only English has any other TOML file


def split_tag(tag: str) -> tuple[str, str]:
    """The language and the region of a tag such as es-MX. The region may be empty."""
    language, _, region = tag.partition("-")
    return language, region


def offered_tags() -> list[str]:
    """The tags for a menu: each language, followed by its `offered_regions`."""
    regions = {code: load_toml(code, "language")["offered_regions"] for code in LANGUAGES}
    return [tag for code, own in regions.items() for tag in (code, *(f"{code}-{region}" for region in own))]


@cache
def load_toml(language: str, name: str) -> dict[str, Any]:
    """A file of that language's folder, such as "reading" or "steal/rules"."""
    return tomllib.loads((TEMPLATES / language / f"{name}.toml").read_text(encoding="utf-8-sig"))
