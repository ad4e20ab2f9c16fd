"""A party on its way out, in a link or a party file, and a party file on its way in."""

from typing import Any

from printkit.browser.draft import Checked
from printkit.browser.fields import FIELDS, RULE, as_settings, is_blank
from printkit.game.families import RULE_KEYS
from printkit.inputs.party_file import open_party_file
from printkit.inputs.reading import read_settings
from printkit.inputs.rules import rule_pairs
from printkit.inputs.starter import starter_file
from printkit.inputs.values import same_name
from printkit.languages import ENGLISH
from printkit.problems import BadValue, Level, Problem, Report


def standing_alone(checked: Checked, with_names: bool) -> dict[str, Any]:
    """Only the names of those who play go with it: nobody who is unticked, and no email or phone number."""
    values, players, printing = dict(checked.values), checked.prepared.party.players, checked.prepared.printing
    names = values.pop("names", [])
    if with_names and any(names):
        values["names"] = list(filter(None, names))
    if is_blank(values.get("players")) and players and not (with_names and all(names)):
        values["players"] = str(players)
    if is_blank(values.get("paper")) and not printing.labels:  # or it would follow the region of whoever opens it
        values["paper"] = str(printing.paper)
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
