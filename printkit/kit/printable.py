"""Replaces what no font can print in the host's text. Only the paper changes: the plan keeps what was typed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import quote

from printkit.party.budget import Kind
from printkit.party.model import Party
from printkit.party.player import UNNAMED, Player
from printkit.pdf.direction import LEFT_TO_RIGHT_MARK, starts_right_to_left
from printkit.pdf.fonts import EMOJI_FONT, EMOJI_SELECTOR, FontSource, load_font, unprintable_characters
from printkit.problems import Report, SettingPath

LINE_TO_WRITE_ON = "________"


class _Printable(NamedTuple):
    """Some text as it will be printed, and the characters that had to be left out of it."""

    text: str
    missing: list[str]


def printable_party(party: Party, fonts: FontSource, report: Report) -> Party:
    """Return a copy of the party without the characters that no font has, and add a warning to the report for each."""

    def printable(typed: str, *path: str | int) -> str:
        """Return the text as it can be printed, and warn at `path` of any character left out."""
        result = _make_printable(typed, fonts)
        _warn_of_missing(typed, result, path, report)
        return result.text

    budget, event = party.budget, party.event
    players = [
        player._replace(wishes=printable(player.wishes, "wishes")) if player.wishes else player
        for player in party.named_players
    ]
    return replace(
        party,
        people=party.people._replace(named=_printable_players(players, fonts, report)),
        budget=budget._replace(
            typed=printable(budget.typed, "budget") if budget.kind is Kind.TEXT else budget.typed,
            before=printable(budget.before, "budget"),
            after=printable(budget.after, "budget"),
        ),
        setup=party.setup.with_own_texts(lambda key, text: printable(text, "rules", key)),
        writing=party.writing._replace(
            story=printable(party.writing.story, "own_story"),
            cast=tuple(printable(name, "cast", index) for index, name in enumerate(party.writing.cast)),
            cards=tuple(printable(card, "extra_cards", index) for index, card in enumerate(party.writing.cards)),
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


def load_fonts_for(typed: str, fonts: FontSource) -> None:
    """Load every font that printing this text would need, so that the page can fetch them before it draws."""
    if EMOJI_SELECTOR in typed:
        load_font(EMOJI_FONT, fonts)
    distinct_characters = "".join(dict.fromkeys(typed))
    _make_printable(distinct_characters, fonts)


def printable_link(link: str, fonts: FontSource) -> str:
    """Return the same link, with each character that no font has percent-encoded."""
    return link.translate({ord(char): quote(char) for char in unprintable_characters(link, fonts)})


def _printable_players(players: Sequence[Player], fonts: FontSource, report: Report) -> tuple[Player, ...]:
    """Return the players with their names as they can be printed, and warn of whatever is left out.

    A name that would lose a letter is left out whole, so that its player gets a line to write on.
    """
    printed = {name: _make_printable(name, fonts) for name in dict.fromkeys(player.name for player in players)}
    lost = {name: result for name, result in printed.items() if LINE_TO_WRITE_ON in result.text and not name.isascii()}
    if lost:
        report.warn("missing-character", "names", "unprintable-names", names=list(lost))
    for name, result in printed.items():
        if name not in lost:
            _warn_of_missing(name, result, ("names",), report)
    return tuple(
        UNNAMED if player.name in lost else _with_printed_name(player, printed[player.name].text) for player in players
    )


def _with_printed_name(player: Player, name: str) -> Player:
    """Return the player with this name. A plus-one's right-to-left name gets a mark to keep "Ana’s guest" in order."""
    needs_mark = player.is_plus_one and starts_right_to_left(name)
    return player._replace(name=LEFT_TO_RIGHT_MARK + name if needs_mark else name)


def _warn_of_missing(typed: str, printed: _Printable, path: SettingPath, report: Report) -> None:
    """Add a warning about the setting at `path` if any characters of the text `typed` had to be left out."""
    if not printed.missing:
        return
    characters = [
        {"char": char, "code": f"{ord(char):04X}", "name": unicodedata.name(char, "")} for char in printed.missing
    ]
    text, has_line = typed.replace("\n", " "), LINE_TO_WRITE_ON in printed.text
    report.warn("missing-character", path, "missing-character", text=text, characters=characters, line=has_line)


def _make_printable(typed: str, fonts: FontSource) -> _Printable:
    """Return the text as it can be printed, with the characters that no font has.

    Fancy letters become plain ones. A missing symbol is dropped, and a word that lacks a letter becomes a blank line.
    """
    if typed.isascii():
        return _Printable(typed, [])
    if "\n" in typed:
        lines = [_make_printable(line, fonts) for line in typed.split("\n")]
        missing_anywhere = dict.fromkeys(char for line in lines for char in line.missing)
        return _Printable("\n".join(line.text for line in lines), list(missing_anywhere))
    text = "".join(
        char if following == EMOJI_SELECTOR else _plain_form(char, fonts) for char, following in pairwise(typed + " ")
    )
    missing = unprintable_characters(text, fonts)
    return _Printable(_remove_characters(text, missing) if missing else text, missing)


def _remove_characters(text: str, missing: Sequence[str]) -> str:
    """Return one line of text without the `missing` characters.

    A symbol is simply dropped. A word that loses a letter or digit becomes a line to write on, as does text that loses
    everything. Neighbouring lines to write on merge into one.
    """
    missing_letters = {char for char in missing if unicodedata.category(char)[0] in "LMN"}
    deletions = dict.fromkeys(map(ord, missing))
    kept = []
    for word in text.split(" "):
        remainder = LINE_TO_WRITE_ON if missing_letters.intersection(word) else word.translate(deletions)
        if remainder.strip(EMOJI_SELECTOR):
            kept.append(remainder)
    merged = re.sub(f"( ?{LINE_TO_WRITE_ON})(?: {LINE_TO_WRITE_ON})+", r"\1", " ".join(kept))
    return merged or LINE_TO_WRITE_ON


@lru_cache(maxsize=4096)
def _plain_form(char: str, fonts: FontSource) -> str:
    """Return the plain form of a fancy letter, such as "a" for "ⓐ", or of a character that no font has.

    Any other character, and one that has no printable plain form, is returned unchanged.
    """
    if char.isascii():
        return char
    plain = unicodedata.normalize("NFKC", char)
    is_fancy = unicodedata.decomposition(char).startswith(("<font>", "<circle>"))
    if is_fancy and plain.isascii() and plain.isalpha():
        return plain
    if not unprintable_characters(char, fonts):
        return char
    # Unicode gives no plain form for the white-on-black letters, such as 🅐, but their names end with it.
    if boxed_letter := re.fullmatch(r"NEGATIVE \w+ LATIN CAPITAL LETTER (\w)", unicodedata.name(char, "")):
        return boxed_letter[1]
    return char if unprintable_characters(plain, fonts) else plain
