"""Replaces what no font can print in the host's text. Only the paper changes: the plan keeps what was typed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise
from urllib.parse import quote

from printkit.party.budget import Kind
from printkit.party.model import Party
from printkit.party.player import UNNAMED, Player
from printkit.pdf.direction import LEFT_TO_RIGHT_MARK, starts_right_to_left
from printkit.pdf.fonts import EMOJI, FontSource, load, unprintable
from printkit.problems import Place, Report

LINE_TO_WRITE_ON = "________"
EMOJI_FORM = "\ufe0f"


def printable_party(party: Party, fonts: FontSource, report: Report) -> Party:
    """A copy of the party for the paper. The report gains a warning for whatever was left out."""

    def printable(typed: str, *path: str | int) -> str:
        text, missing = _printable(typed, fonts)
        _warn_of_missing(typed, text, missing, path, report)
        return text

    budget, event = party.budget, party.event
    return replace(
        party,
        people=party.people._replace(named=_printable_players(party.named, fonts, report)),
        budget=budget._replace(
            typed=printable(budget.typed, "budget") if budget.kind is Kind.TEXT else budget.typed,
            before=printable(budget.before, "budget"),
            after=printable(budget.after, "budget"),
        ),
        gift_theme=printable(party.gift_theme, "gift_theme"),
        extra_rules=tuple(printable(rule, "extra_rules", index) for index, rule in enumerate(party.extra_rules)),
        event=replace(
            event,
            title=printable(event.title, "title"),
            day=event.day._replace(typed=printable(event.day.typed, "date")),
            place=printable(event.place, "place"),
            arrival=event.arrival._replace(typed=printable(event.arrival.typed, "arrive")),
            host=printable(event.host, "host"),
            reply_by=event.reply_by._replace(typed=printable(event.reply_by.typed, "rsvp_by")),
            reply_to=printable(event.reply_to, "reply_to"),
            bring=printable(event.bring, "bring"),
            note=printable(event.note, "note"),
        ),
        game_name=printable(party.game_name, "game_name"),
    )


def _printable_players(players: Sequence[Player], fonts: FontSource, report: Report) -> tuple[Player, ...]:
    """A name that would lose a letter is left out whole, and its player gets a line to write on."""
    names = {name: _printable(name, fonts) for name in dict.fromkeys(player.name for player in players)}
    lost = dict.fromkeys(name for name, (text, _) in names.items() if LINE_TO_WRITE_ON in text and not name.isascii())
    if lost:
        report.warn("missing-character", "names", "unprintable-names", names=list(lost))
    for name, (text, missing) in names.items():
        if name not in lost:
            _warn_of_missing(name, text, missing, ("names",), report)
    return tuple(UNNAMED if each.name in lost else _renamed(each, names[each.name][0]) for each in players)


def _warn_of_missing(typed: str, printed: str, missing: Sequence[str], path: Place, report: Report) -> None:
    if missing:
        characters = [
            {"char": each, "code": f"{ord(each):04X}", "name": unicodedata.name(each, "")} for each in missing
        ]
        text, line = typed.replace("\n", " "), LINE_TO_WRITE_ON in printed
        report.warn("missing-character", path, "missing-character", text=text, characters=characters, line=line)


def load_fonts_for(typed: str, fonts: FontSource) -> None:
    """Asks for each font that printing this text would."""
    if EMOJI_FORM in typed:
        load(EMOJI, fonts)
    _printable("".join(dict.fromkeys(typed)), fonts)


def link_as_printed(link: str, fonts: FontSource) -> str:
    """The same link, with %-codes for what no font has."""
    return link.translate({ord(char): quote(char) for char in unprintable(link, fonts)})


def _printable(typed: str, fonts: FontSource) -> tuple[str, list[str]]:
    """What to print, and the characters that it lacks."""
    if typed.isascii():
        return typed, []
    if "\n" in typed:
        lines, lacking = zip(*(_printable(line, fonts) for line in typed.split("\n")), strict=True)
        return "\n".join(lines), list(dict.fromkeys(chain(*lacking)))
    text = "".join(_plain(char, following == EMOJI_FORM, fonts) for char, following in pairwise(typed + " "))
    if not (missing := unprintable(text, fonts)):
        return text, []
    # A word can't do without a letter, as it can without a symbol.
    letters = {char for char in missing if unicodedata.category(char)[0] in "LMN"}
    without = dict.fromkeys(map(ord, missing))
    words = (LINE_TO_WRITE_ON if letters.intersection(word) else word.translate(without) for word in text.split(" "))
    rest = " ".join(word for word in words if word.strip(EMOJI_FORM))
    return re.sub(f"( ?{LINE_TO_WRITE_ON})(?: {LINE_TO_WRITE_ON})+", r"\1", rest) or LINE_TO_WRITE_ON, missing


@lru_cache(maxsize=4096)
def _plain(char: str, is_emoji: bool, fonts: FontSource) -> str:
    """The plain form of a fancy letter such as ⓐ, or of any character that has one and is in no font."""
    if char.isascii() or is_emoji:
        return char
    plain = unicodedata.normalize("NFKC", char)
    if unicodedata.decomposition(char).startswith(("<font>", "<circle>")) and plain.isascii() and plain.isalpha():
        return plain
    if not unprintable(char, fonts):
        return char
    boxed = re.fullmatch(r"NEGATIVE \w+ LATIN CAPITAL LETTER (\w)", unicodedata.name(char, ""))
    return boxed[1] if boxed else char if unprintable(plain, fonts) else plain


def _renamed(player: Player, name: str) -> Player:
    """In "Ana’s guest", a right-to-left name gets a mark, so that the phrase still reads from the left."""
    is_directed = player.is_plus_one and starts_right_to_left(name)
    return player._replace(name=LEFT_TO_RIGHT_MARK + name if is_directed else name)
