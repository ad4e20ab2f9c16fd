"""A party on its way out, in a link or a party file, and a party file on its way in."""

from typing import Any

from printkit.browser.draft import Checked
from printkit.browser.fields import FIELDS, RULE, as_settings, is_blank
from printkit.browser.review import name_in
from printkit.game.rules import RULE_KEYS
from printkit.inputs.party_file import open_party_file
from printkit.inputs.people import OF_THE_LIST
from printkit.inputs.reading import read_settings
from printkit.inputs.rules import rule_pairs
from printkit.inputs.starter import starter_file
from printkit.inputs.values import same_name
from printkit.languages import ENGLISH
from printkit.problems import BadValue, Level, Problem, Report

OF_THE_GUESTS = ("guests", *OF_THE_LIST)


def has_unread_list(checked: Checked) -> bool:
    errors = {each.setting for each in checked.prepared.problems if each.level is Level.ERROR}
    return not is_blank(checked.values.get("guests")) and bool(errors.intersection(OF_THE_GUESTS))


def standing_alone(checked: Checked, with_names: bool) -> dict[str, Any]:
    """The same party with no guest list. Only the names of those who play go with it: no email, and nobody's no."""
    guest_list, party = checked.prepared.guest_list, checked.prepared.party
    values = {id: value for id, value in checked.values.items() if id not in (*OF_THE_GUESTS, "names")}
    playing = [entry for entry in (guest_list.entries if guest_list else ()) if entry.players]
    names = [*(name_in(entry) for entry in playing if entry.name), *as_settings(checked.values).get("names", ())]
    if with_names and names:
        values["names"] = names
    counts_itself = with_names and all(entry.name for entry in playing)
    if is_blank(values.get("players")) and party.players and not counts_itself:
        values["players"] = str(party.players)
    return values


def party_file(checked: Checked) -> str:
    wording = checked.wording
    prepared, settings = checked.prepared, as_settings(standing_alone(checked, with_names=True))
    faulty = {each.path[1] for each in prepared.problems if each.setting == "rules" and each.level is Level.ERROR}
    unread = {key: value for key, value in settings.get("rules", {}).items() if key in faulty}
    notes = {**wording.book.look_up("settings.starter"), "top": wording.say("saving.top")}
    return starter_file(settings, prepared.party.setup, notes, unread)


def opened(data: bytes) -> tuple[dict[str, Any], list[Problem]]:
    """The form's values, and the problems that no field could show. An error there keeps the file shut."""
    report = Report()
    saved = open_party_file(data, report)
    values: dict[str, Any] = {}
    given = [(name, value) for name, value in saved.settings.items() if name != "rules"]
    given += (
        (RULE + (same_name(key, RULE_KEYS) or key), value)
        for key, value in rule_pairs(saved.settings.get("rules"), report)
    )
    for id, value in given:
        with report.reading(*id.split(".", 1)):
            if id not in FIELDS:
                read_settings({"rules": {id.removeprefix(RULE): value}}, report)  # which says what is wrong with it
            elif values.setdefault(id, held := FIELDS[id].holding(value)) != held:
                raise BadValue("given-twice", code="conflict", key=FIELDS[id].name)
    values.setdefault("language", ENGLISH)  # as the command has it
    if not values.keys() & {"players", "names", "guests"}:
        values["players"] = ""
    return values, [saved.located(each, {}) for each in report.problems]


def is_another_kind_of_file(data: bytes, problems: list[Problem]) -> bool:
    """Such as a guest list or a PDF. Advice on mending its lines would be no help."""
    wordings = {each.wording for each in problems}
    return "not-text" in wordings or not data or (b"=" not in data and "file-too-large" not in wordings)
