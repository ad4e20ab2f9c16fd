"""Who plays: names, plus-ones and the head count."""

import re
from collections import Counter
from collections.abc import Sequence

from printkit.inputs.settings import Settings
from printkit.inputs.values import printed_text, several, spelled, whole_number
from printkit.party.model import FEWEST_PLAYERS, MOST_PLAYERS
from printkit.problems import BadValue, counted, listed, quoted

LONGEST_NAME = 100
LONGEST_PLUS = 25
EMAIL = re.compile(r"[<(\[]?(?:mailto:)?[^\s@<>()\[\],;]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+[>)\]]?")
PLUS = re.compile(
    r"[ ,]*\(?(?:\+ ?|\bplus[ -])(?P<count>\d{1,2}|one|two|guest)(?: guests?)?\)?$"
    r"| (?:&|and) guest$",
    re.IGNORECASE,
)


def without_email(text: str) -> str:
    return " ".join(EMAIL.sub(" ", text).split()).strip(' ,;:-–"') if "@" in text and EMAIL.search(text) else text


def split_plus(text: str) -> tuple[str, int]:
    """Gives Ana and 1 for "Ana +1"."""
    match = PLUS.search(text, max(0, len(text) - LONGEST_PLUS))
    if not match or not match.start():
        return text, 0
    count = (match["count"] or "").lower()
    return text[: match.start()], int(count) if count.isdigit() else 2 if count == "two" else 1


def read_people(settings: Settings, guests: Sequence[str]) -> tuple[int, tuple[str, ...]]:
    """The number of players, which is 0 if it can't be told, and the names of those who have one."""
    report = settings.report
    entries = [("guests", name) for name in guests] + [
        ("names", name) for name in several(settings.values.get("names"))
    ]
    source = "guests" if guests else "names"
    people: list[str] = []
    for setting, entry in entries[: MOST_PLAYERS + 1]:
        with report.reading(setting):
            people += _people(entry)
    names = tuple(filter(None, people))
    if unnamed := len(people) - len(names):
        message = f"{counted(unnamed, 'player')} came with no name, and will have a blank line on the roster."
        report.warn("no-name", source, message, "Emails are never printed. Add the name, or write it in at the party.")
    if twins := [name for name, count in Counter(map(str.casefold, names)).items() if count > 1]:
        spellings = {name.casefold(): name for name in names}
        message = f"Listed more than once, and counted each time: {listed(spellings[name] for name in twins)}."
        report.warn("same-name", source, message, "If that is one person, remove the repeat. If not, add an initial.")

    players = settings.read("players", lambda value: whole_number(value, "players", FEWEST_PLAYERS, MOST_PLAYERS), 0)
    if max(len(people), len(entries)) > MOST_PLAYERS:
        report.error("bad-value", source, f"There are over {MOST_PLAYERS:,} players, the limit.", "Split the party.")
        return 0, ()
    if players and players < len(people):
        message = f"players is {players}, but {source} lists {len(people)}."
        report.error("conflict", "players", message, "Drop players to count the names, or remove those not coming.")
    if not players and not report.failed("players", "names", "guests", "file"):
        if len(people) >= FEWEST_PLAYERS:
            return len(people), names
        source = "The guest list" if "guests" in settings.values else "names"
        found = f"{source} gives {counted(len(people), 'player')}"
        if not settings.values.keys() & {"guests", "names"}:
            found = "The number of players is missing"
        hint = "Say how many with --players 12, or who with --name or --guests."
        report.error("bad-value", "players", f"{found}, and a game needs at least {FEWEST_PLAYERS} players.", hint)
    return players, names


def _people(entry: object) -> list[str]:
    typed = spelled(entry, "name")
    if len(typed) > 10 * LONGEST_NAME:
        raise BadValue(f"name {quoted(typed)} is over the limit of {LONGEST_NAME} characters.", "Shorten it.")
    name, plus = split_plus(typed)
    name = printed_text(without_email(name), "name", LONGEST_NAME)
    if not name:
        return [""] * (1 + plus)
    return [name, *(f"{name}’s guest {number if plus > 1 else ''}".strip() for number in range(1, plus + 1))]
