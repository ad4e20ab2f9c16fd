"""Turns findings into problems, with a message and a hint for whoever will read them."""

import json
from collections.abc import Callable, Iterable
from typing import NamedTuple

from printkit.game.families import FAMILIES
from printkit.plain_text import escape_controls
from printkit.problems import Change, Finding, Problem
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


def worded(findings: Iterable[Finding], book: Phrasebook, audience: Audience = PYTHON) -> tuple[Problem, ...]:
    return tuple(as_problem(finding, book, audience) for finding in findings)


def as_problem(finding: Finding, book: Phrasebook, audience: Audience) -> Problem:
    top = finding.path[0]
    about = {"rule": top == "rules", "of_guests": top == "guests", "of_logo": top == "logo"}
    facts = facts_about({**about, **finding.params}) | among("to", AUDIENCES, audience.name)
    facts |= among("family", (family.name for family in FAMILIES), finding.params.get("family"))
    values = {
        "what": _noun(finding, book),
        "file": book.look_up("settings.files").get(finding.setting),
        "setting": audience.setting,
        "change": lambda *given, **settings: audience.change(dict(*given, **settings)),
        **finding.params,
    }

    def part(name: str) -> str:
        own = book.look_up(audience.own_words).get(finding.wording, {}) if audience.own_words else {}
        entries = own if name in own else book.look_up(f"problems.{finding.wording}")
        sentences = (book.fill(entry, facts, values) for key, entry in entries.items() if key.startswith(name))
        return " ".join(filter(None, sentences))

    message = part("message")
    if line := finding.params.get("party_file_line"):
        message = book.say("problems.phrases.in-party-file", {"line": line, "message": message})
    setting, hint = escape_controls(finding.setting), escape_controls(part("hint"))
    return Problem(finding.level, finding.code, setting, escape_controls(message), hint, finding.path, finding.fixes)


def _noun(finding: Finding, book: Phrasebook) -> str:
    """What to call the value at fault."""
    match finding.path:
        case ("rules", key):
            return book.say("problems.phrases.rule", {"key": key})
    return str(book.look_up("settings.nouns").get(finding.setting, finding.setting))
