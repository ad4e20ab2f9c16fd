"""Reads the party file, and lays the command's options over it."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from printkit.game.rules import RULE_KEYS
from printkit.inputs.files import STANDARD_INPUT, decode, read_bytes
from printkit.inputs.rules import rule_pairs
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS, Settings
from printkit.inputs.values import folded, several, whole_number
from printkit.problems import BadValue, Report, quoted

FORMAT = 1
MOST_MEGABYTES = 1
MOST_ENTRIES = 200  # in one table or list, far more than there are settings, variants or rules
OWN_LIMITS = ("names", "extra-rules")
QUOTED_OR_COMMENT = re.compile(r"""(?s)\"{3}.*?\"{3}|'{3}.*?'{3}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*""")
ADDITIVE = ("variants", "extra_rules")
PLACES = {
    **dict.fromkeys(PARTY_SETTINGS, "Move it up, above the first line in [brackets]."),
    **dict.fromkeys(RULE_KEYS, "Put it under a line that says [rules]."),
    **dict.fromkeys(PRINT_SETTINGS, "Put it under a line that says [print]."),
    "split": "It is an option of the command only: printkit make --split.",
}


@dataclass(frozen=True)
class PartyFile:
    party: Mapping[str, object] = field(default_factory=dict)
    printing: Mapping[str, object] = field(default_factory=dict)
    lines: Mapping[str, int] = field(default_factory=dict)  # where each key stands, by its folded name

    def under(self, options: Mapping[str, object]) -> dict[str, object]:
        """An option replaces the file's value, --rule replaces that one rule, and the additive ones add."""
        merged = {**self.party, **options}
        for name in ADDITIVE:
            merged[name] = several(self.party.get(name)) + several(options.get(name))
        # Faults in the rules are reported when the merged rules are read.
        replaced = {folded(str(key)) for key, _ in rule_pairs(options.get("rules"), Report())}
        kept = [
            {key: value for key, value in rules.items() if folded(key) not in replaced}
            if isinstance(rules, Mapping)
            else rules
            for rules in several(self.party.get("rules"))
        ]
        return merged | {"rules": kept + several(options.get("rules"))}


def read_party_file(path: Path, report: Report) -> PartyFile:
    text = decode(read_bytes(path, "party file", MOST_MEGABYTES), "party file")
    table = _toml(text)
    _check_size("The party file", table)
    version = next((value for key, value in table.items() if folded(key) == "format"), FORMAT)
    if (number := whole_number(version, "format", 1, 10**9)) > FORMAT:
        raise BadValue(
            f"The party file is format {number}, and this printkit reads up to format {FORMAT}.",
            "Upgrade printkit, and run this again.",
        )
    party = Settings(table, (*PARTY_SETTINGS, "format", "print"), report, PLACES).values
    party.pop("format", None)
    printing = party.pop("print", {})
    if not isinstance(printing, dict):
        raise BadValue("print must be a table.", 'Write [print] on one line, and settings such as paper = "a4" below.')
    if isinstance(rules := party.get("rules"), dict):
        party["rules"] = Settings(rules, RULE_KEYS, report, PLACES).values
    if isinstance(guests := party.get("guests"), str) and guests != STANDARD_INPUT:
        party["guests"] = str(path.parent / (Path(guests).expanduser() if guests.startswith("~/") else guests))
    lines = {
        folded(key[1]): number
        for number, line in enumerate(text.split("\n"), start=1)
        if (key := re.match(r"\s*[\"']?([\w -]+)[\"']?\s?=", line[:100]))
    }
    return PartyFile(party, Settings(printing, PRINT_SETTINGS, report, PLACES).values, lines)


def _check_size(name: str, value: object, depth: int = 0) -> None:
    if isinstance(value, dict | list) and folded(name) not in OWN_LIMITS and depth < 3:
        if len(value) > MOST_ENTRIES:
            raise BadValue(
                f"{name[:50]} has over {MOST_ENTRIES} entries, the limit.", "Check that it is the right file."
            )
        for key, inner in value.items() if isinstance(value, dict) else ((name, each) for each in value):
            _check_size(key, inner, depth + 1)


def _toml(text: str) -> dict[str, object]:
    # TOML keys can't hold a space, but our names may: "gift theme" is gift_theme.
    spaced = "|".join(name.replace("_", " ") for name in PLACES if "_" in name).replace(" ", " +")
    text = re.sub(
        rf"(?is)\"\"\".*?\"\"\"|'''.*?'''|(?m:^[ \t]*(?P<key>{spaced})(?= *=))",
        lambda match: "_".join(match["key"].split()) if match["key"] else match[0],
        text,
    )
    try:
        # tomllib's time and memory grow with the square of a dotted key's length.
        if QUOTED_OR_COMMENT.sub("", text).count(".") > MOST_ENTRIES:
            raise RecursionError
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text.rstrip().split("\n")) from None
    except (RecursionError, ValueError):
        raise BadValue(
            "The party file nests too deeply, or has a number too long to read.", "Start afresh with printkit init."
        ) from None


def _syntax_error(error: str, lines: list[str]) -> BadValue:
    place = re.search(r"at line (\d+)", error)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    if "overwrite" in error or "twice" in error:
        fault, hint = "repeats a setting", "Keep one of them."
    elif "\\" in line:
        fault, hint = "has a backslash", "Use / in a path, or put the text in 'single quotes'."
    elif re.search("[“”‘’„«»]", re.sub(r'"[^"]*"', "", line)):
        fault, hint = "has a curly quote, as word processors make", 'Retype the quotes as straight ones: "like this".'
    elif re.search("[\u00a0\u202f\u200b]", line):
        fault, hint = "has an invisible or non-breaking space", "Retype that line."
    else:
        fault = f"can't be read ({error.partition(' (at ')[0].lower()[:80]})"
        hint = 'Write name = value, with text in straight quotes: title = "Our Party". Start a note with #.'
    return BadValue(f"Line {number} of the party file {fault}: {quoted(line)}.", hint)
