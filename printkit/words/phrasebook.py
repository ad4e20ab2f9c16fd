"""Loads templates/ and fills in one sentence at a time. The only importer of jinja2."""

import tomllib
from collections.abc import Mapping, Sequence, Set
from functools import cache
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from printkit.problems import listed
from printkit.resources import TEMPLATES

LANGUAGE = "en"
OTHERWISE = "else"

Entry = str | Mapping[str, "Entry"]


@cache
def _page(name: str) -> Mapping[str, Any]:
    return tomllib.loads((TEMPLATES / LANGUAGE / f"{name}.toml").read_text(encoding="utf-8"))


def look_up(path: str) -> Any:
    """The entry at a path such as "rules.clauses", which starts with its file's name."""
    page, *keys = path.split(".")
    entry = _page(page)
    for key in keys:
        entry = entry[key]
    return entry


def choose(entry: Entry, traits: Set[str]) -> str | None:
    """An entry is a sentence, or its forms by trait. The first form whose trait holds is the one."""
    if isinstance(entry, str):
        return entry
    forms = (choose(form, traits) for trait, form in entry.items() if trait == OTHERWISE or trait in traits)
    return next((form for form in forms if form is not None), None)


def fill(sentence: str, values: Mapping[str, object]) -> str:
    # Compiling is a large part of a small kit's time, so only the sentences in use that need it are compiled.
    return _compiled(sentence).render(values) if "{" in sentence else sentence


@cache
def _compiled(sentence: str) -> Template:
    return _environment().from_string(sentence)


@cache
def _environment() -> Environment:
    def spelled(kind: str) -> Any:
        words: Sequence[str] = look_up(f"language.{kind}")
        return lambda count: words[count] if count < len(words) else str(count)

    environment = Environment(undefined=StrictUndefined, autoescape=False)
    environment.filters.update(
        number=spelled("numbers"),
        ordinal=spelled("ordinals"),
        times=spelled("times"),
        either=lambda items: listed(map(str, items), look_up("language.or")),
    )
    return environment
