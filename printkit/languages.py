"""Which languages there are: each is a folder of templates/."""

import tomllib
from functools import cache
from typing import Any

from printkit.resources import TEMPLATES

ENGLISH = "en"
_FOUND = (folder.name for folder in TEMPLATES.iterdir() if (folder / "language.toml").is_file())
LANGUAGES = tuple(sorted(_FOUND, key=lambda code: (code != ENGLISH, code)))


def parts_of(tag: str) -> tuple[str, str]:
    """The language and the region, which may be empty, of a tag such as es-MX."""
    language, _, region = tag.partition("-")
    return language, region


def offered_tags() -> list[str]:
    """Each language, and then the regions that a menu lists for it."""
    regions = {code: page_of(code, "language")["offered_regions"] for code in LANGUAGES}
    return [tag for code, own in regions.items() for tag in (code, *(f"{code}-{region}" for region in own))]


@cache
def page_of(language: str, name: str) -> dict[str, Any]:
    return tomllib.loads((TEMPLATES / language / f"{name}.toml").read_text(encoding="utf-8"))
