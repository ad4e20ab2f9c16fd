"""Fills a form from a party file."""

from typing import Any

from printkit.form.fields import FIELDS, RULE, SETTINGS_WITHOUT_A_FIELD
from printkit.game.families import RULE_KEYS
from printkit.inputs.parse_settings import read_settings
from printkit.inputs.party_file import PartyFile
from printkit.inputs.rules import rule_pairs
from printkit.inputs.typed.plain_values import find_name
from printkit.languages import ENGLISH
from printkit.problems import BadValue, Finding, Report, sort_findings


def values_in_party_file(saved: PartyFile) -> tuple[dict[str, Any], tuple[Finding, ...]]:
    """Return the form's values for a party file, and the findings that no field could show.

    If any finding is an error, the values must not be used.
    """
    report = Report()
    report.findings += saved.findings
    values: dict[str, Any] = {}
    given = [
        (name, value) for name, value in saved.settings.items() if name not in ("rules", *SETTINGS_WITHOUT_A_FIELD)
    ]
    given += (
        (RULE + (find_name(key, RULE_KEYS) or key), value)
        for key, value in rule_pairs(saved.settings.get("rules"), report)
    )
    for id, value in given:
        with report.catch_bad_value(*id.split(".", 1)):
            if id not in FIELDS:
                # This can only be an unknown rule, and reading it reports the usual error for one.
                read_settings({"rules": {id.removeprefix(RULE): value}}, report)
                continue
            field_value = FIELDS[id].value_from(value)
            if values.setdefault(id, field_value) != field_value:
                raise BadValue("given-twice", code="conflict", key=FIELDS[id].name)
    values.setdefault("language", ENGLISH)  # The command also reads a file with no language as English.
    return values, sort_findings(saved.with_line(finding, {}) for finding in report.findings)
