"""Turns findings into problems, with a message and a hint that suit the terminal, the page or Python."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from printkit.game.families import FAMILIES
from printkit.plain_text import escape_controls
from printkit.problems import Change, Finding, Problem
from printkit.words.facts import Facts, choice_facts, facts_about
from printkit.words.phrasebook import Entry, Phrasebook

AUDIENCE_NAMES = ("python", "terminal", "page")


class Audience(NamedTuple):
    """How one front end writes settings in its messages, such as `--circles 2` or `circles=2`."""

    name: str  # One of AUDIENCE_NAMES.
    setting: Callable[[str], str]  # Writes a setting's name.
    change: Callable[[Change], str]  # Writes new values for some settings.
    overrides_file: str = ""  # A template file whose messages and hints replace those of problems.toml.


def _as_keyword_arguments(change: Change) -> str:
    """Return a change of settings as Python keyword arguments, such as `circles=2, preset="strict"`."""
    return ", ".join(f"{name}={_python_literal(value)}" for name, value in change.items())


def _python_literal(value: object) -> str:
    """Return a value as Python source. Unlike `repr`, this puts strings in double quotes."""
    if isinstance(value, dict):
        items = (f"{_python_literal(key)}: {_python_literal(inner)}" for key, inner in value.items())
        return "{" + ", ".join(items) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_python_literal, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else str(value)


PYTHON = Audience("python", str, _as_keyword_arguments)


def word_problems(findings: Iterable[Finding], book: Phrasebook, audience: Audience = PYTHON) -> tuple[Problem, ...]:
    """Return a Problem for each finding, with its message and hint in the book's language."""
    return tuple(word_problem(finding, book, audience) for finding in findings)


def word_problem(finding: Finding, book: Phrasebook, audience: Audience) -> Problem:
    """Return the finding as a Problem, with its message and hint written in the book's language for this audience."""
    facts = _facts_for(finding, audience)
    values = {
        "what": _name_of_faulty_value(finding, book),
        "file": book.look_up("settings.files").get(finding.setting),
        "setting": audience.setting,
        "change": lambda *changes, **settings: audience.change(dict(*changes, **settings)),
        **finding.params,
    }

    def render(part: str) -> str:
        """Return the whole "message" or the whole "hint", which may be several sentences."""
        sentences = (book.fill(entry, facts, values) for entry in _entries_for(part, finding, book, audience))
        return " ".join(filter(None, sentences))

    message, hint = render("message"), render("hint")
    if line := finding.params.get("party_file_line"):
        message = book.say("problems.phrases.in-party-file", {"line": line, "message": message})
    setting, message, hint = map(escape_controls, (finding.setting, message, hint))
    return Problem(finding.level, finding.code, setting, message, hint, finding.path, finding.fixes)


def _facts_for(finding: Finding, audience: Audience) -> Facts:
    """Return the facts that choose among a problem's sentences: its parameters, setting, audience and game family."""
    setting = finding.path[0]
    about_setting = {"rule": setting == "rules"} | {
        f"of_{name}": setting == name for name in ("guests", "logo", "cast")
    }
    return {
        **facts_about({**about_setting, **finding.params}),
        **choice_facts("to", AUDIENCE_NAMES, audience.name),
        **choice_facts("family", (family.name for family in FAMILIES), finding.params.get("family")),
    }


def _entries_for(part: str, finding: Finding, book: Phrasebook, audience: Audience) -> list[Entry]:
    """Return the unfilled sentences of a problem's "message" or "hint", using the audience's own if it has some."""
    table: Mapping[str, Entry] = {}
    if audience.overrides_file:
        table = book.look_up(audience.overrides_file).get(finding.wording, {})
    if part not in table:
        table = book.look_up(f"problems.{finding.wording}")
    return [entry for key, entry in table.items() if key.startswith(part)]


def _name_of_faulty_value(finding: Finding, book: Phrasebook) -> str:
    """Return what a message calls the value at fault, such as "rule freeze", "variant" or "budget"."""
    match finding.path:
        case ("rules", key):
            return book.say("problems.phrases.rule", {"key": key})
    return str(book.look_up("settings.nouns").get(finding.setting, finding.setting))
