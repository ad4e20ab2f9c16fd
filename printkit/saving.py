"""Writes party files: the one that a front end saves, with examples as comments, and the one that a kit carries."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import time
from typing import Any

from printkit.game.families import RULE_KEYS
from printkit.inputs.contacts import without_contacts
from printkit.inputs.households import household_text, split_household
from printkit.inputs.kit_file import CARRIED_NAME
from printkit.inputs.own_list.person import Person
from printkit.inputs.own_list.stored import as_records
from printkit.inputs.party_file import FORMAT, LISTED
from printkit.inputs.restating import households_of, settings_of
from printkit.inputs.rules import rule_pairs
from printkit.inputs.settings import GUEST_LIST_SETTINGS, INVITATION, PARTY_SETTINGS, PRINT_SETTINGS, SETTINGS
from printkit.inputs.values import as_lines, as_list, as_text
from printkit.kinds import File, Number, Text, Typed
from printkit.kit.options import INVITATIONS, WITH_THE_RULES, Piece, PrintOptions
from printkit.party.budget import Budget, Kind
from printkit.party.model import Party
from printkit.party.people import People
from printkit.party.player import NO_HOUSEHOLD
from printkit.pdf.attachment import Attachment
from printkit.pipeline import Prepared
from printkit.plain_text import tidy
from printkit.problems import Report
from printkit.words.phrasebook import Phrasebook

# The zone is a choice from a fixed list, like a rule, and so gives nothing away.
ONLY_ON_THE_INVITATION = {name for name, row in SETTINGS.items() if row.group is INVITATION} - {"timezone"}


def with_players_stated(settings: Mapping[str, Any], prepared: Prepared, with_names: bool = True) -> dict[str, Any]:
    """Return settings that give these players with no guest list: their names and households, or else their number.

    Nobody who isn't playing goes in, and no email or phone number.
    """
    people, listed = prepared.party.people, prepared.guest_list.going if prepared.guest_list else ()
    dropped = ("names", "households", "guests", *(GUEST_LIST_SETTINGS if prepared.guest_list else ()))
    stated = {name: value for name, value in settings.items() if name not in dropped}
    if not with_names:
        is_counted_by_name = people.head_count == len(people.named) + people.nameless > 0
        return stated | {"players": str(people.head_count)} if is_counted_by_name else stated
    typed = (without_contacts(str(name)) for name in as_list(settings.get("names")))
    names = [*(name for guest in listed for name in guest.as_typed), *typed]
    if "households" in settings and not prepared.guest_list:  # as the host gave them, even with an error
        households = _households_without_contacts(settings["households"])
    else:
        households = households_of(people)
    return stated | {name: value for name, value in (("names", names), ("households", households)) if value}


def save_party(
    settings: Mapping[str, Any], prepared: Prepared, book: Phrasebook, heading: str, own_list: Sequence[Person] = ()
) -> str:
    """Return the text of the file, for the settings that were `prepared`. `guests` must be a file's name, or left out.

    `heading` is the comment at its top, and `own_list` has the host's corrections to their guest lists. A value that
    couldn't be read is kept as it was typed.
    """
    given, setup = settings if "guests" in settings else with_players_stated(settings, prepared), prepared.party.setup
    faulty = {each.path[-1] for each in prepared.findings if each.setting == "rules" and each.is_error}
    unread_rules = {key: value for key, value in rule_pairs(given.get("rules"), Report()) if key in faulty}

    def line(name: str) -> str:
        return _line(name, given[name]) if name in given else f"# {name} = {_toml(SETTINGS[name].example)}"

    chosen = {choice.name for choice in setup.choices if choice.setting == "rules"}

    def rule_line(key: str) -> str:
        if key in unread_rules:
            return f"{key} = {_toml(unread_rules[key])}"
        return f"{'' if key in chosen else '# '}{key} = {_toml(getattr(setup.rules, key))}"

    written = {name for name, row in SETTINGS.items() if name in given or setup.family.name in row.families}
    lines = [
        f"# {heading}",
        f"format = {FORMAT}",
        "",
        *(line(name) for name in PARTY_SETTINGS if name != "rules" and name in written),
        *_correction_lines(own_list, book),
        "",
        f"# {book.look_up('settings.starter.rules')}",
        "[rules]",
        *map(rule_line, dict.fromkeys([*setup.family.rule_kinds, *(key for key in unread_rules if key in RULE_KEYS)])),
        "",
        "[print]",
        *(line(name) for name in PRINT_SETTINGS if name in written),
    ]
    return "\n".join(lines) + "\n"


def carried_party(prepared: Prepared, printing: PrintOptions) -> Attachment | None:
    """Return the party file that goes inside a PDF of this `printing`, or None if that PDF lacks the rules.

    Hosts forward their PDFs, so the file holds the host's own words only where, and as, this PDF prints them.
    """
    from printkit.kit.sections import prints_names, wanted_pieces  # which load reportlab

    plan, on_paper = prepared.plan, prepared.party_on_paper
    pieces = wanted_pieces(plan, printing)
    if not (plan and pieces & WITH_THE_RULES):
        return None
    party = replace(on_paper, people=_printed_people(on_paper.people, prints_names(plan, printing), pieces))
    settings: dict[str, Any] = settings_of(_with_only_printed_gift_words(party, pieces), prepared.printing)
    if not pieces & INVITATIONS:
        settings = {name: value for name, value in settings.items() if name not in ONLY_ON_THE_INVITATION}
    rules = settings.pop("rules", {})

    def lines(names: Sequence[str]) -> list[str]:
        return [_line(name, settings[name]) for name in names if name in settings]

    rule_lines = (f"{key} = {_toml(value)}" for key, value in rules.items())
    parts = [
        f"format = {FORMAT}",
        *lines(PARTY_SETTINGS),
        "\n[rules]",
        *rule_lines,
        "\n[print]",
        *lines(PRINT_SETTINGS),
    ]
    return Attachment(CARRIED_NAME, "\n".join(parts) + "\n")


def _printed_people(people: People, prints_names: bool, pieces: frozenset[Piece]) -> People:
    """Drop the names unless the PDF prints them, and the households unless it has the roster, which shows those."""
    if not prints_names:
        return People(people.head_count)
    named = [player for player in people.named if player.name]  # a name that no font has is blank by now
    if Piece.ROSTER not in pieces:
        named = [player._replace(household=NO_HOUSEHOLD) for player in named]
    return People(people.head_count, tuple(named), people.nameless + len(people.named) - len(named))


def _with_only_printed_gift_words(party: Party, pieces: frozenset[Piece]) -> Party:
    """Drop the theme, and a budget in the host's own words, unless a piece prints them. The one-sheet has neither."""
    if pieces & {Piece.RULES, *INVITATIONS}:
        return party
    budget = Budget() if party.budget.kind is Kind.TEXT else party.budget
    return replace(party, gift_theme="", setup=party.setup.without_variants("themed"), budget=budget)


def _correction_lines(own_list: Sequence[Person], book: Phrasebook) -> list[str]:
    records = as_records(own_list)
    tables = (", ".join(f"{key} = {_toml(value)}" for key, value in record.items()) for record in records)
    lines = ["", f"# {book.look_up('settings.starter.listed')}", f"{LISTED} = ["]
    return [*lines, *(f"  {{ {table} }}," for table in tables), "]"] if records else []


def _households_without_contacts(households: object) -> list[str]:
    members = (list(map(without_contacts, split_household(household))) for household in as_list(households))
    return [household_text(filter(None, names)) for names in members if any(names)]


def _line(name: str, value: object) -> str:
    kind = SETTINGS[name].kind
    if kind in (Typed.NAME, Typed.ANSWER):
        value = [without_contacts(as_text(each)) for each in as_list(value)]
    if kind is Typed.HOUSEHOLD:
        value = _households_without_contacts(value)
    if (isinstance(kind, Number) or kind is Typed.LENGTH) and re.fullmatch(r"[0-9]{1,9}", str(value)):
        value = int(str(value))
    if isinstance(kind, Text) and kind.keeps_lines:
        return f"{name} = {json.dumps(as_lines(value), ensure_ascii=False)}"
    # A file's name must stay exactly as it is; other text is stored as it will print.
    return f"{name} = {json.dumps(value, ensure_ascii=False) if isinstance(kind, File) else _toml(value)}"


def _toml(value: object) -> str:
    """JSON's strings, numbers and truth values are TOML's too."""
    if isinstance(value, time):
        return f"{value:%H:%M:%S}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, str):
        value = tidy(value, no_break=True)
    return json.dumps("none" if value is None else value, ensure_ascii=False)
