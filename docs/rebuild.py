"""Rewrites the manual's tables of settings and rules from the code. Run it with `make docs`."""

import re
from pathlib import Path

from printkit.form import describe_form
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
    rules = [[f"`{each['name']}`", each["help"], each["takes"], shown(each["default"])] for each in form["rules"]]
    tables = {
        HERE / "settings.md": table(["setting", "option", "is", "takes", "default"], settings),
        HERE / "rules.md": table(["rule", "is", "takes", "classic"], rules),
    }
    return {page: new.join(TABLE.split(page.read_text(encoding="utf-8"))) for page, new in tables.items()}


if __name__ == "__main__":
    for page, content in rebuilt_pages().items():
        page.write_text(content, encoding="utf-8")
