"""Reads a party file, and merges it with settings that were given some other way."""

import re
import tomllib
from collections.abc import Mapping
from typing import NamedTuple

from printkit.game.families import RULE_KEYS
from printkit.inputs.draw_mark import is_draw_file
from printkit.inputs.file_contents import PDF_MARK, decode, file_bytes
from printkit.inputs.guests.workbook import is_workbook
from printkit.inputs.own_list.person import Person
from printkit.inputs.own_list.stored import restore_own_list, without_households
from printkit.inputs.players.contacts import without_contacts
from printkit.inputs.players.entries import NAMED_ENTRIES, as_entries
from printkit.inputs.players.name_warnings import is_garbled
from printkit.inputs.rules import rule_pairs
from printkit.inputs.setting_names import Home, by_proper_name
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS, SETTINGS
from printkit.inputs.typed.plain_values import as_list, normalize_name, read_whole_number
from printkit.kinds import File, Number
from printkit.problems import BadValue, Finding, Report

FORMAT = 1
PARTY_FILE = "file"  # A problem with the file itself has this as its `setting`.
LISTED = "listed"  # The key under which the file keeps the host's corrections. It is not a setting.
PARTY_FILE_KIND = File(most_megabytes=1)
MOST_ENTRIES = 200  # The limit for one table or list, which is far more than there are settings, variants or rules.
# These settings have limits of their own in the table.
OWN_LIMITS = [normalize_name(name) for name, setting in SETTINGS.items() if setting.most]
QUOTED_OR_COMMENT = re.compile(r"""(?s)\"{3}.*?\"{3}|'{3}.*?'{3}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*""")
ANSWER_SETTINGS = ("going", "not_going")
# How a line of a party file starts, even a faulty one: with a key and "=", or as the heading of a table.
SETTING_OR_TABLE = re.compile(r"[\w\s\"'.-]+=|\[[^\W\d]{2,}\]?$")
HOMES = {
    **dict.fromkeys(PARTY_SETTINGS, Home.FILE_TOP),
    **dict.fromkeys(RULE_KEYS, Home.FILE_RULES),
    **dict.fromkeys(PRINT_SETTINGS, Home.FILE_PRINT),
    "split": Home.COMMAND,
}


class PartyFile(NamedTuple):
    """A party file that has been opened. Its settings have their proper names, but their values aren't parsed yet."""

    settings: Mapping[str, object] = {}
    lines: Mapping[str, int] = {}  # The line number of each key, by its normalized name.
    findings: tuple[Finding, ...] = ()
    own_list: tuple[Person, ...] = ()  # The people behind `names`, if the file has the host's corrections.

    def merged_with(self, given: Mapping[str, object]) -> dict[str, object]:
        """Return the file's settings, overridden by the `given` ones.

        A given rule replaces only that one rule, and given variants, extra rules and answers are added to the file's.
        """
        merged = {**self.settings, **given}
        for name in (name for name, setting in SETTINGS.items() if setting.adds and name in merged):
            merged[name] = self._items_kept(name, given) + as_list(given.get(name))
        rules = as_list(given.get("rules"))
        replaced = _rule_keys(rules)
        kept = [
            {key: value for key, value in saved.items() if normalize_name(key) not in replaced}
            if isinstance(saved, Mapping)
            else saved
            for saved in as_list(self.settings.get("rules"))
        ]
        return merged | {"rules": kept + rules}

    def _items_kept(self, name: str, given: Mapping[str, object]) -> list[object]:
        """Return the file's items of a setting that options add to, without answers that no longer apply."""
        saved = as_list(self.settings.get(name))
        if name not in ANSWER_SETTINGS or not saved:
            return saved
        from printkit.inputs.guests.host_answers import selection_key  # This loads the reader's words, which is slow.

        fresh = {selection_key(str(words)) for setting in ANSWER_SETTINGS for words in as_list(given.get(setting))}
        kept = [words for words in saved if selection_key(str(words)) not in fresh]
        if "guests" in self.settings and self.is_older_than_list(given):
            # The same line of another list is somebody else, so whatever is in doubt there is asked about afresh.
            return [words for words in kept if not re.fullmatch(r"line \d+", selection_key(str(words)))]
        return kept

    def is_older_than_list(self, given: Mapping[str, object]) -> bool:
        """Return True if a guest list was `given` that this file doesn't name, and so was written without."""
        return "guests" in given and given["guests"] != self.settings.get("guests")

    def going_on_earlier_list(self, given: Mapping[str, object]) -> tuple[str, ...]:
        """Return those of the file's `going` that were said of its own guest list, if another was `given`."""
        has_earlier_list = "guests" in self.settings and self.is_older_than_list(given)
        return tuple(map(str, self._items_kept("going", given))) if has_earlier_list else ()

    def own_list_with(self, given: Mapping[str, object]) -> tuple[Person, ...]:
        """Return the file's people, without their households if others were `given` in place of those."""
        return without_households(self.own_list) if "households" in given else self.own_list

    def with_line(self, finding: Finding, given: Mapping[str, object]) -> Finding:
        """Return the finding with its line number in this file, unless a `given` setting overrode that line."""
        key = [step for step in finding.path if isinstance(step, str)][-1]
        line = self.lines.get(normalize_name(key))
        if not line:
            return finding
        is_rule = key != finding.path[0]
        is_given = (
            normalize_name(key) in _rule_keys(given.get("rules")) if is_rule else given.get(key) not in (None, [])
        )
        return finding if is_given else finding._replace(params={**finding.params, "party_file_line": line})


def _rule_keys(rules: object) -> set[str]:
    """Return the normalized keys of the rules in an unparsed `rules` setting."""
    # Faults in the rules are reported when the merged rules are read.
    return {normalize_name(key) for key, _ in rule_pairs(rules, Report())}


def open_party_file(data: object) -> PartyFile:
    """Parse the bytes of a party file. This never raises: a bad file gives no settings, and findings that say why."""
    report, opened = Report(), PartyFile()
    with report.catch_bad_value(PARTY_FILE):
        if isinstance(data, bytes) and data.startswith(PDF_MARK):
            raise BadValue("party-file-is-a-pdf")
        if is_draw_file(data):
            raise BadValue("party-file-is-a-draw")
        if isinstance(data, bytes) and is_workbook(data):
            raise BadValue("party-file-is-a-list")
        opened = _parse_party_file(decode(file_bytes(data, PARTY_FILE_KIND)), report)
    return opened._replace(findings=tuple(report.findings))


def _parse_party_file(text: str, report: Report) -> PartyFile:
    """Parse a party file's text. Report misplaced or unknown keys, and raise BadValue if it can't be used at all."""
    table = _parse_toml(text)
    records = table.pop(LISTED, None)
    _check_size("", table)
    _check_format(next((value for key, value in table.items() if normalize_name(key) == "format"), FORMAT))
    party = by_proper_name(table, (*PARTY_SETTINGS, "format", "print"), HOMES, report)
    party.pop("format", None)
    printing = party.pop("print", {})
    if not isinstance(printing, dict):
        raise BadValue("print-not-a-table")
    if isinstance(rules := party.get("rules"), dict):
        party["rules"] = by_proper_name(rules, RULE_KEYS, HOMES, report, are_rules=True)
    for name, setting in SETTINGS.items():
        if name in party and setting.kind in NAMED_ENTRIES:
            party[name] = as_entries(party[name], setting.kind)
    lines = {
        normalize_name(key[1]): number
        for number, line in enumerate(text.split("\n"), start=1)
        if (key := re.match(r"\s*[\"']?([\w -]+)[\"']?\s?=", line[:100]))
    }
    _warn_of_garbled_lines(text, report)
    settings = party | by_proper_name(printing, PRINT_SETTINGS, HOMES, report)
    if records is None:
        return PartyFile(settings, lines)
    own_list, settings = restore_own_list(records, settings)
    return PartyFile(settings, lines, own_list=own_list)


def _warn_of_garbled_lines(text: str, report: Report) -> None:
    """Warn of lines, other than comments, whose letters look as if they were saved in the wrong encoding."""
    lines = (line.strip() for line in text.split("\n"))
    garbled = [without_contacts(line) for line in lines if is_garbled(line) and not line.startswith("#")]
    if garbled:
        report.warn("garbled-text", PARTY_FILE, "garbled", texts=garbled)


def _check_format(value: object) -> None:
    """Raise BadValue unless this value of the `format` key is a version that this release can read."""
    try:
        number = read_whole_number(value, Number(1, 10**9))
    except BadValue:
        raise BadValue("not-a-format", most=FORMAT) from None
    if number not in range(1, FORMAT + 1):
        raise BadValue("newer-format", number=number, most=FORMAT)


def _check_size(name: str, value: object, depth: int = 0) -> None:
    """Raise BadValue if this table or list, or one inside it, has too many entries. `name` is its key."""
    if isinstance(value, dict | list) and normalize_name(name) not in OWN_LIMITS and depth < 3:
        if len(value) > MOST_ENTRIES:
            raise BadValue("too-many-entries", name=name[:50], most=MOST_ENTRIES)
        entries = value.items() if isinstance(value, dict) else [(name, item) for item in value]
        for key, inner in entries:
            _check_size(key, inner, depth + 1)


def _parse_toml(text: str) -> dict[str, object]:
    """Parse TOML, allowing spaces in our settings' names. Raise BadValue for bad syntax or too deep a nesting."""
    # TOML keys can't hold a space, but our names may: "gift theme" is gift_theme.
    spaced = "|".join(name.replace("_", " ") for name in HOMES if "_" in name).replace(" ", " +")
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
        raise BadValue("too-deep") from None


def _looks_like_a_guest_list(lines: list[str]) -> bool:
    """Return True if a file's first lines hold several items, and aren't settings, even as in "players: 12"."""
    starts = [line.strip()[:100] for line in lines[:MOST_ENTRIES] if line.strip() and not line.lstrip().startswith("#")]
    settings = [start for start in starts if re.split(r"\W", start.lower())[0] in HOMES]
    has_several = len(starts) > 1 or any("," in start for start in starts)
    has_toml = any(SETTING_OR_TABLE.match(start) or start.startswith("{") for start in starts)
    return has_several and not has_toml and 2 * len(settings) < len(starts)


def _syntax_error(error: str, lines: list[str]) -> BadValue:
    """Turn tomllib's error message into a BadValue that quotes the bad line and names the likely cause."""
    if _looks_like_a_guest_list(lines):
        return BadValue("party-file-is-a-list")
    place = re.search(r"at line (\d+)", error)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    if "overwrite" in error or "twice" in error:
        wording = "line-repeats"
    elif "\\" in line:
        wording = "line-has-backslash"
    elif re.search("[“”‘’„«»]", re.sub(r'"[^"]*"', "", line)):
        wording = "line-has-curly-quote"
    elif re.search("[\u00a0\u202f\u200b]", line):
        wording = "line-has-odd-space"
    else:
        wording = "line-unreadable"
    return BadValue(wording, line=number, text=without_contacts(line), reason=error.partition(" (at ")[0].lower()[:80])
