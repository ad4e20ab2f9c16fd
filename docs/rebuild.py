"""Rewrites the manual's tables of settings and rules from the code. Run it with `make docs`."""

import re
from pathlib import Path

from printkit.form import describe_form
from printkit.game.choices import as_plain_data
from printkit.game.families import DICE, STEAL
from printkit.inputs.settings import SETTINGS

HERE = Path(__file__).resolve().parent
TABLE = re.compile(r"(?<=<!-- `make docs` writes this table\. -->\n)(?:\|.*\n)*")


def table(headings, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (headings, ["---"] * len(headings), *rows))


def shown(default):
    if default in (None, ""):
        return ""
    return f"`{','.join(map(str, default)) if isinstance(default, list) else str(default).lower()}`"


def rebuilt_pages():
    form = describe_form()
    settings = [
        [
            f"`{each['name']}`",
            f"`{SETTINGS[each['name']].option}`",
            each["help"],
            each["takes"] + " Repeatable." * each["repeats"],
            shown(each["default"]),
        ]
        for each in form["settings"]
    ]

    def rules_of(family, preset):
        described = {each["name"]: each for each in form["rules"]}
        values = {key: "none" if value is None else value for key, value in vars(family.presets[preset]).items()}
        rows = [
            [f"`{key}`", described[key]["help"], described[key]["takes"], shown(as_plain_data(values[key]))]
            for key in family.rule_kinds
        ]
        return table(["rule", "is", "takes", preset], rows)

    tables = {
        HERE / "settings.md": table(["setting", "option", "is", "takes", "default"], settings),
        HERE / "rules.md": rules_of(STEAL, "classic"),
        HERE / "dice.md": rules_of(DICE, "dice-chart"),
    }
    return {page: new.join(TABLE.split(page.read_text(encoding="utf-8"))) for page, new in tables.items()}


if __name__ == "__main__":
    for page, content in rebuilt_pages().items():
        page.write_text(content, encoding="utf-8")
