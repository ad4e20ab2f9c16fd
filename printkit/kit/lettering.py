"""Users' text as the fonts can set it. The plan keeps what was typed, and only the paper gives way."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise
from urllib.parse import quote

from printkit.party.budget import Kind
from printkit.party.model import Party
from printkit.party.player import UNNAMED, Player
from printkit.pdf.direction import LEFT_TO_RIGHT_MARK, starts_right_to_left
from printkit.pdf.fonts import EMOJI, FontSource, load, unprintable
from printkit.problems import Report

LINE_TO_WRITE_ON = "________"
EMOJI_FORM = "\ufe0f"


def lettered(party: Party, fonts: FontSource, report: Report) -> Party:
    """With text that prints whole. The report gains a warning for whatever was left out."""

    def fit(typed: str, *path: str | int) -> str:
        text, missing = _fitted(typed, fonts)
        if missing:
            characters = [
                {"char": each, "code": f"{ord(each):04X}", "name": unicodedata.name(each, "")} for each in missing
            ]
            typed, line = typed.replace("\n", " "), LINE_TO_WRITE_ON in text
            report.warn("missing-character", path, "missing-character", text=typed, characters=characters, line=line)
        return text

    # On the roster and the slips, an empty name is a line to write on.
    names = (player.name for player in party.named)
    lost = dict.fromkeys(name for name in names if LINE_TO_WRITE_ON in _fitted(name, fonts)[0] and not name.isascii())
    if lost:
        report.warn("missing-character", "names", "unprintable-names", names=list(lost))
    budget, date = party.budget, party.date
    typed = fit(budget.typed, "budget") if budget.kind is Kind.TEXT else budget.typed
    return replace(
        party,
        named=tuple(UNNAMED if each.name in lost else _spelled(each, fit(each.name, "names")) for each in party.named),
        title=fit(party.title, "title"),
        gift_theme=fit(party.gift_theme, "gift_theme"),
        date=fit(date, "date") if isinstance(date, str) else date,
        extra_rules=tuple(fit(rule, "extra_rules", index) for index, rule in enumerate(party.extra_rules)),
        budget=budget._replace(typed=typed, before=fit(budget.before, "budget"), after=fit(budget.after, "budget")),
        details={name: fit(each, name) if isinstance(each, str) else each for name, each in party.details.items()},
    )


def load_fonts_for(typed: str, fonts: FontSource) -> None:
    """Asks for each font that printing this text would."""
    if EMOJI_FORM in typed:
        load(EMOJI, fonts)
    _fitted("".join(dict.fromkeys(typed)), fonts)


def link_as_printed(link: str, fonts: FontSource) -> str:
    """The same link, with %-codes for what no font has."""
    return link.translate({ord(char): quote(char) for char in unprintable(link, fonts)})


def _fitted(typed: str, fonts: FontSource) -> tuple[str, list[str]]:
    """What to print, and the characters that it lacks."""
    if typed.isascii():
        return typed, []
    if "\n" in typed:
        lines, lacking = zip(*(_fitted(line, fonts) for line in typed.split("\n")), strict=True)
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
    """A fancy letter as a plain one, and so too any character that has a plainer form and no font."""
    if char.isascii() or is_emoji:
        return char
    plain = unicodedata.normalize("NFKC", char)
    if unicodedata.decomposition(char).startswith(("<font>", "<circle>")) and plain.isascii() and plain.isalpha():
        return plain
    if not unprintable(char, fonts):
        return char
    boxed = re.fullmatch(r"NEGATIVE \w+ LATIN CAPITAL LETTER (\w)", unicodedata.name(char, ""))
    return boxed[1] if boxed else char if unprintable(plain, fonts) else plain


def _spelled(player: Player, name: str) -> Player:
    """The words for a plus-one read from the left, whichever way the name in them does."""
    is_directed = player.is_plus_one and starts_right_to_left(name)
    return player._replace(name=LEFT_TO_RIGHT_MARK + name if is_directed else name)
