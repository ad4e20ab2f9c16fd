"""Writes party files: the one that a front end saves, with examples as comments, and the one that a kit carries."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import time
from typing import Any

from printkit.game.families import RULE_KEYS
from printkit.inputs.own_list.person import Person
from printkit.inputs.own_list.stored import as_records
from printkit.inputs.party_file import FORMAT, LISTED
from printkit.inputs.party_from_pdf import ATTACHMENT_NAME
from printkit.inputs.party_to_settings import households_of
from printkit.inputs.players.contacts import without_contacts
from printkit.inputs.players.households import household_text, split_household
from printkit.inputs.printed_party import party_as_printed, printed_settings
from printkit.inputs.rules import rule_pairs
from printkit.inputs.settings import GUEST_LIST_SETTINGS, PARTY_SETTINGS, PRINT_SETTINGS, SETTINGS
from printkit.inputs.typed.plain_values import as_lines, as_list, as_text
from printkit.kinds import File, Number, Text, Typed
from printkit.kit.options import WITH_THE_RULES, PrintOptions
from printkit.pdf.attachment import Attachment
from printkit.pipeline import Prepared
from printkit.plain_text import tidy
from printkit.problems import Report
from printkit.words.phrasebook import Phrasebook


def with_guest_list_as_names(
    settings: Mapping[str, Any], prepared: Prepared, with_names: bool = True
) -> dict[str, Any]:
    """Return the settings with any guest list replaced by the names and households of those on it who play.

    Without `with_names`, all names give way to a head count. No email or phone number is left in either case.
    """
    people, guest_list = prepared.party.people, prepared.guest_list
    dropped = {"names", "households", "guests"}
    if guest_list:
        dropped.update(GUEST_LIST_SETTINGS)
    stated = {name: value for name, value in settings.items() if name not in dropped}
    if not with_names:
        if people.head_count and people.head_count == len(people.named) + people.nameless:
            stated["players"] = str(people.head_count)
        return stated

    names = [name for guest in guest_list.going for name in guest.as_typed] if guest_list else []
    names += [without_contacts(str(name)) for name in as_list(settings.get("names"))]
    if "households" in settings and not guest_list:  # they stay as the host gave them, even with an error
        households = _households_without_contacts(settings["households"])
    else:
        households = households_of(people)
    if names:
        stated["names"] = names
    if households:
        stated["households"] = households
    for name, entries in prepared.from_columns.items():
        stated[name] = [*as_list(settings.get(name)), *entries]
    return stated


def party_file_text(
    settings: Mapping[str, Any], prepared: Prepared, book: Phrasebook, heading: str, own_list: Sequence[Person] = ()
) -> str:
    """Return the text of a party file for the settings that were `prepared`, with the others as comments.

    `heading` is the comment at its top, and `own_list` has the host's corrections to their guest lists. The setting
    `guests` must be a file's name, or left out. A value that couldn't be read is kept as it was typed.
    """
    given = settings if "guests" in settings else with_guest_list_as_names(settings, prepared)
    family = prepared.party.setup.family
    lines = [
        f"# {heading}",
        f"format = {FORMAT}",
        "",
        *_lines_or_examples([name for name in PARTY_SETTINGS if name != "rules"], given, family.name),
        *_correction_lines(own_list, book),
        "",
        f"# {book.look_up('settings.starter.rules')}",
        "[rules]",
        *_rule_lines(given.get("rules"), prepared),
        "",
        "[print]",
        *_lines_or_examples(PRINT_SETTINGS, given, family.name),
    ]
    return "\n".join(lines) + "\n"


def party_attachment(prepared: Prepared, printing: PrintOptions) -> Attachment | None:
    """Return the party file to attach to a PDF with these print options, or None if that PDF lacks the rules.

    Hosts forward their PDFs, so the file holds the host's own words only where, and as, this PDF prints them.
    """
    from printkit.kit.sections import prints_names, wanted_pieces  # these load reportlab, which is slow

    plan, on_paper = prepared.plan, prepared.party_on_paper
    pieces = wanted_pieces(plan, printing)
    if not (plan and pieces & WITH_THE_RULES):
        return None
    party = party_as_printed(on_paper, pieces, prints_names(plan, printing))
    settings: dict[str, Any] = printed_settings(party, prepared.printing, pieces)
    rules = settings.pop("rules", {})
    lines = [
        f"format = {FORMAT}",
        *(_setting_line(name, settings[name]) for name in PARTY_SETTINGS if name in settings),
        "",
        "[rules]",
        *(f"{key} = {_as_toml(value)}" for key, value in rules.items()),
        "",
        "[print]",
        *(_setting_line(name, settings[name]) for name in PRINT_SETTINGS if name in settings),
    ]
    return Attachment(ATTACHMENT_NAME, "\n".join(lines) + "\n")


def _lines_or_examples(names: Sequence[str], given: Mapping[str, Any], family: str) -> list[str]:
    """Return a TOML line for each of these settings that is `given`, or else a comment with an example.

    A setting that this family of games has no use for gets no example.
    """
    lines = []
    for name in names:
        if name in given:
            lines.append(_setting_line(name, given[name]))
        elif family in SETTINGS[name].families:
            lines.append(f"# {name} = {_as_toml(SETTINGS[name].example)}")
    return lines


def _rule_lines(given_rules: object, prepared: Prepared) -> list[str]:
    """Return a TOML line for each rule of the party's game. One that the host didn't set is a comment.

    `given_rules` is the `rules` setting as it was typed, from which any rule with an error is copied.
    """
    setup = prepared.party.setup
    faulty = {finding.path[-1] for finding in prepared.findings if finding.setting == "rules" and finding.is_error}
    unread = {key: value for key, value in rule_pairs(given_rules, Report()) if key in faulty and key in RULE_KEYS}
    chosen = {choice.name for choice in setup.choices if choice.setting == "rules"}
    lines = []
    for key in dict.fromkeys([*setup.family.rule_kinds, *unread]):
        value = unread[key] if key in unread else getattr(setup.rules, key)
        line = f"{key} = {_as_toml(value)}"
        lines.append(line if key in unread or key in chosen else f"# {line}")
    return lines


def _correction_lines(own_list: Sequence[Person], book: Phrasebook) -> list[str]:
    """Return the TOML lines of `listed`, which stores the host's corrections, or none if there is nothing to store."""
    records = as_records(own_list)
    if not records:
        return []
    lines = ["", f"# {book.look_up('settings.starter.listed')}", f"{LISTED} = ["]
    for record in records:
        pairs = ", ".join(f"{key} = {_as_toml(value)}" for key, value in record.items())
        lines.append(f"  {{ {pairs} }},")
    return [*lines, "]"]


def _households_without_contacts(households: object) -> list[str]:
    """Return the `households` setting as one text for each household, without any email or phone number."""
    texts = []
    for household in as_list(households):
        names = [without_contacts(name) for name in split_household(household)]
        if any(names):
            texts.append(household_text(filter(None, names)))
    return texts


def _setting_line(name: str, value: object) -> str:
    """Return the TOML line that gives a setting this value. Names lose any email or phone number."""
    kind = SETTINGS[name].kind
    if kind in (Typed.NAME, Typed.ANSWER):
        value = [without_contacts(as_text(item)) for item in as_list(value)]
    if kind is Typed.HOUSEHOLD:
        value = _households_without_contacts(value)
    if (isinstance(kind, Number) or kind is Typed.LENGTH) and re.fullmatch(r"[0-9]{1,9}", str(value)):
        value = int(str(value))
    if isinstance(kind, Text) and kind.keeps_lines:
        return f"{name} = {json.dumps(as_lines(value), ensure_ascii=False)}"
    if isinstance(kind, File):  # a file's name must stay exactly as it is, while other text is stored as it will print
        return f"{name} = {json.dumps(value, ensure_ascii=False)}"
    return f"{name} = {_as_toml(value)}"


def _as_toml(value: object) -> str:
    """Return a value in TOML's syntax. Text is put on one line, and None becomes "none"."""
    if isinstance(value, time):
        return f"{value:%H:%M:%S}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_toml, value))}]"
    if isinstance(value, str):
        value = tidy(value, no_break=True)
    # JSON's strings, numbers and truth values are TOML's too.
    return json.dumps("none" if value is None else value, ensure_ascii=False)
