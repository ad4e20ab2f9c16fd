"""Regenerates the reference's tables from the code. Run it with `make docs`.

A page asks for a table with a line such as `<!-- generated: limits -->`, and the table is written under that line.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import typer.main

import printkit
from printkit.board.saved import MOST_EVENTS
from printkit.board.steal.saved import MOST_AT_THE_BOARD
from printkit.board.steal.typed_text import MOST_TYPED_CHARACTERS
from printkit.cli.commands import app
from printkit.form import describe_form
from printkit.game.choices import as_plain_data
from printkit.game.families import FAMILIES
from printkit.game.family import SHARED_VARIANTS, Family, Variants
from printkit.inputs.draw.draw_file import MOST_EARLIER_DRAWS, MOST_UNPACKED_BYTES
from printkit.inputs.draw_mark import DRAW_FILE_KIND
from printkit.inputs.file_contents import MEGABYTE
from printkit.inputs.guests.rows import LONGEST_LINE, MOST_COLUMNS
from printkit.inputs.guests.workbook import (
    MOST_CELLS,
    MOST_IN_A_CELL,
    MOST_MEMORY,
    MOST_ROWS,
    MOST_SECONDS,
    MOST_UNPACKED_MEGABYTES,
)
from printkit.inputs.images.decoded_picture import MOST_MEGAPIXELS, MOST_PIXELS_A_SIDE
from printkit.inputs.party_file import MOST_ENTRIES, PARTY_FILE_KIND
from printkit.inputs.party_from_pdf import KIT_FILE_KIND
from printkit.inputs.players.entries import LONGEST_ENTRY
from printkit.inputs.players.names import LONGEST_NAME
from printkit.inputs.printing import MOST_OFFSET_MM
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS, SETTINGS
from printkit.inputs.typed.link import LONGEST_LINK, LONGEST_LINK_BYTES
from printkit.inputs.typed.site import LONGEST_SITE
from printkit.kit.families import families_with_piece
from printkit.kit.options import Piece
from printkit.languages import ENGLISH
from printkit.party.clock import LONGEST_SLOT, SHORTEST_SLOT
from printkit.party.model import FEWEST_PLAYERS
from printkit.party.player import LONGEST_WISHES
from printkit.pdf.paper import INCH, LABEL_STOCK, MM, PART_NUMBERS, Paper
from printkit.words.phrasebook import phrasebook

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = ROOT / "docs" / "reference"
GENERATED_TABLE = re.compile(r"(?P<marker><!-- generated: (?P<name>[\w-]+) -->\n)(?:\|.*\n)*")

FORM = describe_form()
SETTING_DESCRIPTIONS = {setting["name"]: setting for setting in FORM["settings"]}
COMMANDS = typer.main.get_group(app).commands


def markdown_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a Markdown table, or "" if there are no rows."""
    body = "".join(markdown_row(row) for row in rows)
    if not body:
        return ""
    return markdown_row(headings) + "|---" * len(headings) + "|\n" + body


def markdown_row(cells: Sequence[str]) -> str:
    """Return one line of a Markdown table, with any bar inside a cell escaped."""
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |\n"


def as_typed(value: object) -> str:
    """Return the value of a rule or a setting as it is typed in a command, such as "5,6", "true" or "none"."""
    plain = as_plain_data(value)
    if isinstance(plain, list):
        return ",".join(map(str, plain))
    return str(plain).lower()


def choice_help(setting: str) -> dict[str, str]:
    """Map each value that a setting can take, such as each preset, to the line that describes it."""
    return {choice["value"]: choice["help"] for choice in SETTING_DESCRIPTIONS[setting]["choices"]}


def commands_table() -> str:
    """Return the table of commands, with their arguments and their help."""
    rows = []
    for name, command in COMMANDS.items():
        arguments = [param for param in command.params if param.param_type_name == "argument"]
        usage = [argument.metavar if argument.required else f"[{argument.metavar}]" for argument in arguments]
        rows.append([f"`{' '.join([name, *usage])}`", command.help])
    return markdown_table(["Command", "What it does"], rows)


def options_table() -> str:
    """Return the table of the options that aren't settings."""
    rows = [
        [f"`{name}`", ", ".join(f"`{flag}`" for flag in param.opts), param.help]
        for name, command in COMMANDS.items()
        for param in command.params
        if param.param_type_name == "option" and param.name not in SETTINGS
    ]
    return markdown_table(["Command", "Option", "What it does"], rows)


def settings_table(names: Iterable[str]) -> str:
    """Return the table of the settings with these names."""
    rows = []
    for name in names:
        setting = SETTING_DESCRIPTIONS[name]
        meaning, takes = setting["help"], setting["takes"]
        if len(setting["families"]) < len(FAMILIES):
            meaning += f" For {' and '.join(setting['families'])} games only."
        if setting["most_values"]:
            takes += f" Repeat up to {setting['most_values']:,} times."
        elif setting["repeats"]:
            takes += " Repeatable."
        default = "" if setting["default"] in (None, "") else f"`{as_typed(setting['default'])}`"
        rows.append([f"`{name}`", f"`{SETTINGS[name].option}`", meaning, takes, default])
    return markdown_table(["Setting", "Option", "Meaning", "Takes", "Default"], rows)


def presets_table(family: Family[Any]) -> str:
    """Return the table of a family's presets."""
    descriptions = choice_help("preset")
    return markdown_table(["`--preset`", "The game"], [[f"`{name}`", descriptions[name]] for name in family.presets])


def preset_rules_table(family: Family[Any]) -> str:
    """Return a table of each preset's value for the rules on which a family's presets differ."""
    rows = []
    for key in family.rule_kinds:
        values = [as_typed(getattr(rules, key)) for rules in family.presets.values()]
        if len(set(values)) > 1:
            rows.append([f"`{key}`", *values])
    return markdown_table(["Rule", *(f"`{name}`" for name in family.presets)], rows)


def variants_table(variants: Variants, rule_keys: Iterable[str] = ()) -> str:
    """Return the table of these variants. A variant that sets one of `rule_keys` also shows that rule and its value."""
    descriptions = choice_help("variants")
    rows = []
    for name, values in variants.items():
        rules = [f"Sets `{key}={as_typed(values[key])}`." for key in rule_keys if key in values]
        rows.append([f"`{name}`", " ".join([descriptions[name], *rules])])
    return markdown_table(["`--variant`", "What it does"], rows)


def rules_table(family: Family[Any]) -> str:
    """Return the table of a family's rules, with their values in its usual preset."""
    descriptions = {rule["name"]: rule for rule in FORM["rules"] if family.name in rule["families"]}
    rows = []
    for key in family.rule_kinds:
        rule = descriptions[key]
        rows.append([f"`{key}`", rule["help"], rule["takes"], f"`{as_typed(rule['default'])}`"])
    return markdown_table(["Rule", "Meaning", "Takes", f"In `{family.usual_preset}`"], rows)


def pieces_table() -> str:
    """Return the table of the pieces that a kit can have."""
    labels = phrasebook(ENGLISH).look_up("choices.only")
    rows = [[f"`{piece}`", labels[piece], ", ".join(families_with_piece(piece))] for piece in Piece]
    return markdown_table(["`--only`", "On the web page", "Games"], rows)


def labels_table() -> str:
    """Return the table of label sheets, with sizes in inches for Letter and in millimetres for A4."""
    rows = []
    for name, grid in LABEL_STOCK.items():
        unit, points_per_unit = ("in", INCH) if grid.paper is Paper.LETTER else ("mm", MM)
        size = f"{grid.width / points_per_unit:g} × {grid.height / points_per_unit:g} {unit}"
        numbers = ", ".join(number.upper() for number, layout in PART_NUMBERS if layout == name)
        rows.append([f"`{name}`", grid.paper.capitalize(), size, str(grid.cells), numbers])
    return markdown_table(["Layout", "Paper", "Label", "On a sheet", "Avery numbers"], rows)


def fitted_times_table() -> str:
    """Return the published times that the steal game's forecast was fitted to, beside that forecast."""
    cases = json.loads((ROOT / "tests" / "cases" / "timing.json").read_text(encoding="utf-8"))["cases"]
    rows = []
    for case in cases:
        forecast = printkit.plan(players=case["players"], variants=case["variants"]).forecast
        variants = ", ".join(f"`{name}`" for name in case["variants"])
        published, ours = f"{case['low']}–{case['high']}", f"{forecast.low}–{forecast.high}"
        rows.append([str(case["players"]), variants, published, str(forecast.minutes), ours])
    return markdown_table(["Players", "Variant", "Their minutes", "Our estimate", "Our range"], rows)


def limits_table() -> str:
    """Return the table of the limits that the tables of settings don't show."""
    limits = {
        "A circle": f"At least {FEWEST_PLAYERS} players",
        "The time for a game": f"{SHORTEST_SLOT} to {LONGEST_SLOT} minutes",
        "A name": f"{LONGEST_NAME} characters",
        "`url`": f"{LONGEST_LINK:,} characters, and {LONGEST_LINK_BYTES:,} bytes once encoded as ASCII",
        "`site`": f"{LONGEST_SITE} characters",
        "A logo": f"{MOST_MEGAPIXELS} megapixels, and {MOST_PIXELS_A_SIDE:,} pixels a side",
        "`offset`": f"{MOST_OFFSET_MM} mm each way, and not off the sheet",
        "A party file": f"{PARTY_FILE_KIND.most_megabytes} MB",
        "Its tables and lists, other than those of people": f"{MOST_ENTRIES} entries",
        "One person's wishes": f"{LONGEST_WISHES} characters",
        "An entry of `never` or `must`": f"{LONGEST_ENTRY:,} characters",
        "A draw's file": f"{DRAW_FILE_KIND.most_megabytes} MB, and {MOST_UNPACKED_BYTES // MEGABYTE} MB unpacked",
        "Earlier draws to avoid": f"{MOST_EARLIER_DRAWS}",
        "A PDF to reopen": f"{KIT_FILE_KIND.most_megabytes} MB",
        "A guest list": f"{MOST_ROWS:,} rows, {MOST_COLUMNS} columns and {MOST_CELLS:,} cells",
        "Its cells and lines": f"{MOST_IN_A_CELL:,} characters in a cell, and {LONGEST_LINE:,} in a line",
        "A workbook": f"{MOST_UNPACKED_MEGABYTES} MB unpacked. Its empty cells don't count.",
        "Reading a workbook": f"{MOST_SECONDS} seconds, and {MOST_MEMORY // MEGABYTE} MB of memory",
        "A game on the board": f"{MOST_AT_THE_BOARD} players, and {MOST_EVENTS:,} events",
        "A name or note typed on the board": f"{MOST_TYPED_CHARACTERS} characters",
    }
    return markdown_table(["What", "Limit"], limits.items())


def generate_tables() -> dict[str, str]:
    """Return every table that has rows, keyed by the name that a page asks for it by."""
    tables = {
        "commands": commands_table(),
        "options": options_table(),
        "party-settings": settings_table(PARTY_SETTINGS),
        "print-settings": settings_table(PRINT_SETTINGS),
        "shared-variants": variants_table(SHARED_VARIANTS),
        "pieces": pieces_table(),
        "labels": labels_table(),
        "fitted-times": fitted_times_table(),
        "limits": limits_table(),
    }
    for family in FAMILIES:
        own_variants = {name: values for name, values in family.variants.items() if name not in SHARED_VARIANTS}
        tables[f"{family.name}-presets"] = presets_table(family)
        tables[f"{family.name}-preset-rules"] = preset_rules_table(family)
        tables[f"{family.name}-variants"] = variants_table(own_variants, family.rule_kinds)
        tables[f"{family.name}-rules"] = rules_table(family)
    return {name: table for name, table in tables.items() if table}


def with_tables(page_text: str, tables: Mapping[str, str]) -> str:
    """Return a page's text with the table under each of its markers replaced by the one of that name in `tables`."""
    return GENERATED_TABLE.sub(lambda match: match["marker"] + tables[match["name"]], page_text)


def main() -> None:
    """Rewrite each page of the reference with current tables."""
    tables = generate_tables()
    for page in REFERENCE.glob("*.md"):
        page.write_text(with_tables(page.read_text(encoding="utf-8"), tables), encoding="utf-8")


if __name__ == "__main__":
    main()
