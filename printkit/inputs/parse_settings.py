"""Parses each setting according to its row in the table. A bad value is reported, and the default is used."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from printkit.game.families import FAMILY_OF_PRESET, PRESETS, RULE_KEYS, VARIANTS, rule_kind
from printkit.inputs.file_contents import file_bytes, text_or_file_text
from printkit.inputs.players.contacts import without_contacts
from printkit.inputs.players.entries import NAMED_ENTRIES, as_entries, read_entry
from printkit.inputs.players.households import read_household
from printkit.inputs.players.names import read_name
from printkit.inputs.printing import read_offset
from printkit.inputs.rules import read_faces, read_faces_or_none, rule_pairs
from printkit.inputs.setting_names import Home, unknown_key_error
from printkit.inputs.settings import SETTINGS, Setting
from printkit.inputs.times.dates import read_date
from printkit.inputs.times.duration import read_minutes
from printkit.inputs.times.time_of_day import read_clock
from printkit.inputs.times.zones import read_zone
from printkit.inputs.typed.budget import read_budget
from printkit.inputs.typed.colour import read_colour
from printkit.inputs.typed.language import read_language
from printkit.inputs.typed.link import read_link
from printkit.inputs.typed.plain_values import (
    as_list,
    as_short_text,
    as_text,
    find_name,
    read_choice,
    read_text,
    read_whole_number,
    read_yes_or_no,
    says_none,
)
from printkit.inputs.typed.site import read_site
from printkit.kinds import File, Kind, Number, OneOf, Text, Typed
from printkit.party.assignments import Remembered
from printkit.party.model import LONGEST_LINE
from printkit.problems import BadValue, Change, Report

LONGEST_ANSWER = 1000  # Only this many characters of an answer are compared.


def read_settings(given: Mapping[str, object], report: Report) -> dict[str, Any]:
    """Parse the `given` settings, and return a value for every setting in the table. One that repeats gets a tuple."""
    values: dict[str, Any] = {}
    for name, setting in SETTINGS.items():
        values[name] = setting.default
        if setting.kind is Typed.RULE:
            # The preset comes before the rules in the table, so it has been read by now.
            values[name] = tuple(_read_rules(given.get(name), values["preset"], report))
        elif setting.repeats:
            values[name] = tuple(_read_list(setting, as_list(given.get(name)), report))
        elif name in given:
            with report.catch_bad_value(name, mend=partial(_change_setting, name)):
                values[name] = read_value(given[name], setting.kind)
    return values


def read_value(value: object, kind: Kind) -> object:
    """Parse one value as this kind, and return the result. Raise BadValue if it isn't valid."""
    match kind:
        case Number():
            return read_whole_number(value, kind)
        case Text(longest, keeps_lines, is_file):
            return read_text(
                text_or_file_text(value) if is_file else value, longest, no_break=True, keeps_lines=keeps_lines
            )
        case OneOf():
            _refuse_another_settings_name(as_short_text(value), kind)
            return read_choice(value, kind)
        case File():
            return file_bytes(value, kind)
        case Typed.BUDGET:
            return read_budget(as_short_text(value))
        case Typed.DATE:
            return read_date(read_text(value, LONGEST_LINE, no_break=True))
    return READERS[kind](value)


def _refuse_another_settings_name(text: str, kind: OneOf) -> None:
    """Raise BadValue if a variant's name was given as the preset, or a preset's name as a variant."""
    for own, others in ((PRESETS, VARIANTS), (VARIANTS, PRESETS)):
        if kind.names == own and (name := find_name(text, others)):
            raise BadValue("preset-or-variant", code=kind.code, name=name, is_preset=name in PRESETS)


def _read_answer(value: object) -> str:
    """Parse one value of `going` or `not_going`, removing any email or phone number in the line that it quotes."""
    text = as_text(value)[:LONGEST_ANSWER]
    words = without_contacts(text)
    if text and not words:
        raise BadValue("only-a-contact")
    return words


READERS: Mapping[Typed, Callable[[object], object]] = {
    Typed.NAME: read_name,
    Typed.HOUSEHOLD: read_household,
    Typed.PAIRS: read_entry,
    Typed.WISH: read_entry,
    Typed.LINK: read_link,
    Typed.SITE: read_site,
    Typed.YES_NO: read_yes_or_no,
    Typed.FACES: read_faces_or_none,
    Typed.SOME_FACES: read_faces,
    Typed.ANSWER: _read_answer,
    Typed.COLUMN: as_text,
    Typed.CLOCK: read_clock,
    Typed.ZONE: read_zone,
    Typed.LENGTH: read_minutes,
    Typed.OFFSET: read_offset,
    Typed.COLOUR: read_colour,
    Typed.LANGUAGE: read_language,
}


def _read_list(setting: Setting, items: list[object], report: Report) -> Iterator[object]:
    """Yield each valid item of a setting that takes a list, and report the others. Refuse a list that is too long."""
    if isinstance(setting.kind, OneOf):  # No choice has a comma in it, so a comma must separate several.
        items = [part for item in items for part in (item.split(",") if isinstance(item, str) else [item])]
    if setting.kind in NAMED_ENTRIES:
        items = as_entries(items, setting.kind)
    if setting.most and len(items) > setting.most:
        name, lists_people = setting.name, setting.kind in (Typed.NAME, Typed.HOUSEHOLD)
        report.error(
            "bad-value", name, "too-many-values", name=name, count=len(items), most=setting.most, people=lists_people
        )
        return
    start = _after_last_none(items) if setting.name in Remembered._fields else 0
    for index, item in enumerate(items[start:], start):
        with report.catch_bad_value(setting.name, index, mend=partial(_change_list_item, setting.name, items, item)):
            if item is not None:
                yield read_value(item, setting.kind)


def _after_last_none(items: list[object]) -> int:
    """Return the position after the last item that is the word "none", which cancels those before it, or else 0."""
    nones = (index for index, item in enumerate(items) if isinstance(item, str) and item.strip().lower() == "none")
    return max(nones, default=-1) + 1


def _read_rules(given: object, preset: str, report: Report) -> Iterator[tuple[str, object]]:
    """Yield the key and parsed value of each valid rule, as this preset's family defines it, and report the others."""
    pairs = list(rule_pairs(given, report))
    for typed, value in pairs:
        key = find_name(typed, RULE_KEYS) or typed
        with report.catch_bad_value("rules", key, mend=partial(_change_rule, key)):
            if key not in RULE_KEYS and (setting := find_name(key, SETTINGS)):
                raise BadValue("misplaced", code="unknown-name", key=setting, home=Home.SETTINGS)
            if key not in RULE_KEYS:
                raise unknown_key_error(typed, value, RULE_KEYS, (other for other, _ in pairs), is_rule=True)
            kind = rule_kind(key, FAMILY_OF_PRESET[preset])
            # "none" turns a rule off, even one that is in the host's own words.
            yield key, "" if isinstance(kind, Text) and says_none(value) else read_value(value, kind)


def _change_setting(name: str, value: str) -> Change:
    """Return the change of settings that gives one setting this value."""
    return {name: value}


def _change_rule(key: str, value: str) -> Change:
    """Return the change of settings that gives one rule this value."""
    return {"rules": {key: value}}


def _change_list_item(name: str, items: list[object], wrong: object, right: str) -> Change:
    """Return the change of settings that replaces the `wrong` item of a list setting with the `right` one."""
    return {name: [right if item == wrong else item for item in items if isinstance(item, str) or item is wrong]}
