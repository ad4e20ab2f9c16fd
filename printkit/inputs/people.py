"""Who plays: names, plus-ones and the head count."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from printkit.inputs.doubts import warn_of_odd_names
from printkit.inputs.glossaries import any_of
from printkit.inputs.values import printed_text, spelled
from printkit.party.model import FEWEST_PLAYERS, MOST_PLAYERS
from printkit.problems import BadValue, Report

OF_THE_LIST = ("going", "name_column", "answer_column")  # settings that need a guest list
PLAYERS_MISSING = "players-missing"
LONGEST_NAME = 100
LONGEST_PLUS = 25
EMAIL = re.compile(r"[<(\[]?(?:mailto:)?[^\s@<>()\[\],;]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+[>)\]]?")
PLUS = re.compile(
    r"[ ,]*\(?(?:\+ ?|\bplus[ -])(?P<count>\d{1,2}|one|two|guest)(?: guests?)?\)?$"
    r"| (?:&|and|\+) guest$",
    re.IGNORECASE,
)


def without_email(text: str) -> str:
    return " ".join(EMAIL.sub(" ", text).split()).strip(' ,;:-–"') if "@" in text and EMAIL.search(text) else text


@cache
def _companion() -> re.Pattern[str]:
    """What other languages put after a name, where English has "and guest"."""
    return re.compile(rf"[ ,]+\(?{any_of('companions')}\)?$", re.IGNORECASE)


def split_plus(text: str) -> tuple[str, int]:
    """Gives Ana and 1 for "Ana +1"."""
    if " " in text and (companion := _companion().search(text, max(1, len(text) - 2 * LONGEST_PLUS))):
        text = f"{text[: companion.start()]} +1"
    match = PLUS.search(text, max(0, len(text) - LONGEST_PLUS))
    if match and text[: match.start()].endswith(("'s", "’s")):
        return f"{text[: match.start() - 2]}’s guest", 0  # "Ana's +1" has a line of their own
    if not match or not match.start():
        return text, 0
    count = (match["count"] or "").lower()
    return text[: match.start()], int(count) if count.isdigit() else 2 if count == "two" else 1


def count_players(
    values: Mapping[str, Any], guests: Sequence[str], is_needed: bool, report: Report
) -> tuple[int, tuple[str, ...]]:
    """The number of players, which is 0 if it can't be told, and the names of those who have one."""
    people: list[str] = []
    for entry in guests[: MOST_PLAYERS + 1]:
        with report.reading("guests"):
            people += people_in(entry)
    people += (person for entry in values["names"] for person in entry)
    names = tuple(filter(None, people))
    warn_of_odd_names([entry[0] for entry in values["names"] if entry[0]], "names", report)
    source = "guests" if guests else "names"
    if unnamed := len(people) - len(names):
        report.warn("no-name", source, "no-name", count=unnamed)
    if twins := [name for name, count in Counter(map(str.casefold, names)).items() if count > 1]:
        spellings = {name.casefold(): name for name in names}
        report.warn("same-name", source, "same-name", names=[spellings[name] for name in twins])

    players, has_list = values["players"] or 0, values["guests"] is not None
    if max(len(people), len(guests)) > MOST_PLAYERS:
        report.error("bad-value", source, "too-many-names", most=MOST_PLAYERS)
        return 0, ()
    if players and players < len(people):
        nameless = dict.fromkeys(name for name in ("names", "guests", *OF_THE_LIST) if values[name])
        fixes = {"players": None}, nameless
        report.error("conflict", "players", "more-names", *fixes, players=players, source=source, count=len(people))
    if not players and not report.failed("players", "names", "guests", "file", *OF_THE_LIST):
        if len(people) >= FEWEST_PLAYERS:
            return len(people), names
        wording = "too-few-players" if has_list or people else PLAYERS_MISSING
        if is_needed:
            report.error("bad-value", "players", wording, list=has_list, count=len(people), least=FEWEST_PLAYERS)
    return players, names


def people_in(entry: object) -> list[str]:
    """A name for each, and "" for anyone who has none."""
    typed = spelled(entry)
    if len(typed) > 10 * LONGEST_NAME:
        raise BadValue("long-text", text=typed, length=len(typed), most=LONGEST_NAME)
    name, plus = split_plus(typed)
    name = printed_text(without_email(name), LONGEST_NAME)
    if not name:
        return [""] * (1 + plus)
    return [name, *(f"{name}’s guest {number if plus > 1 else ''}".strip() for number in range(1, plus + 1))]
