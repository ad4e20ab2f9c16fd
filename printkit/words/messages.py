"""Gives problems their message and hint, for whoever will read them."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from printkit.plain_text import harmless
from printkit.problems import Change, Problem, by_level
from printkit.words.facts import among, facts_about
from printkit.words.phrasebook import Phrasebook

AUDIENCES = ("python", "terminal", "page")


class Audience(NamedTuple):
    """Says how its readers would name a setting, and how they would write a change."""

    name: str
    setting: Callable[[str], str]
    change: Callable[[Change], str]
    own_words: str = ""  # the template in which it has other messages and hints for some problems


def _as_keywords(change: Change) -> str:
    def literal(value: object) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{literal(key)}: {literal(each)}" for key, each in value.items()) + "}"
        if isinstance(value, list):
            return f"[{', '.join(map(literal, value))}]"
        return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else str(value)

    return ", ".join(f"{name}={literal(value)}" for name, value in change.items())


PYTHON = Audience("python", str, _as_keywords)


def worded(problems: Iterable[Problem], book: Phrasebook, audience: Audience = PYTHON) -> tuple[Problem, ...]:
    """Errors first, and each only once."""
    return by_level(_worded(problem, book, audience) for problem in problems)


def _worded(problem: Problem, book: Phrasebook, audience: Audience) -> Problem:
    setting = problem.path[0]
    about = {"rule": setting == "rules", "of_guests": setting == "guests", "of_logo": setting == "logo"}
    facts = facts_about({**about, **problem.params}) | among("to", AUDIENCES, audience.name)
    values = {
        "what": _noun(problem, book),
        "file": book.look_up("settings.files").get(problem.setting),
        "setting": audience.setting,
        "change": lambda *given, **settings: audience.change(dict(*given, **settings)),
        **problem.params,
    }

    def part(name: str) -> str:
        own = book.look_up(audience.own_words).get(problem.wording, {}) if audience.own_words else {}
        entries = own if name in own else book.look_up(f"problems.{problem.wording}")
        sentences = (book.fill(entry, facts, values) for key, entry in entries.items() if key.startswith(name))
        return " ".join(filter(None, sentences))

    message = part("message")
    if line := problem.params.get("party_file_line"):
        message = book.say("problems.phrases.in-party-file", {"line": line, "message": message})
    return replace(problem, setting=harmless(problem.setting), message=harmless(message), hint=harmless(part("hint")))


def _noun(problem: Problem, book: Phrasebook) -> str:
    """What to call the value at fault."""
    match problem.path:
        case ("rules", key):
            return book.say("problems.phrases.rule", {"key": key})
    return str(book.look_up("settings.nouns").get(problem.setting, problem.setting))
