"""Orders a line that mixes left-to-right and right-to-left text, by the Unicode bidirectional algorithm (UAX #9)."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

LEFT_TO_RIGHT_MARK = "\u200e"
OPENING_BRACKETS, CLOSING_BRACKETS = "([{（［｛「『【〔〈《⟨", ")]}）］｝」』】〕〉》⟩"

BidiChar = dict[str, Any]  # python-bidi's record of one character: its text is "ch", and its bidi class is "type"


def starts_right_to_left(text: str) -> bool:
    """Return True if the first letter of the text belongs to a right-to-left script, such as Arabic or Hebrew."""
    for char in text:
        bidi_class = unicodedata.bidirectional(char)
        if bidi_class in ("L", "R", "AL"):
            return bidi_class != "L"
    return False


def has_right_to_left(text: str) -> bool:
    """Return True if the text has any letter of a right-to-left script, or any Arabic digit."""
    return not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)


def split_by_direction(graphemes: Sequence[str], right_to_left: bool) -> Iterator[tuple[str, bool]]:
    """Split a line wherever its direction changes, and yield (text, whether it reads right to left) for each stretch.

    The stretches come in their order on the page, from the left. The text within each stays in reading order, as the
    shaper needs it. `right_to_left` is the direction of the whole paragraph.
    """
    for indexes, is_right_to_left in order_on_page(graphemes, right_to_left):
        yield "".join(graphemes[index] for index in indexes), is_right_to_left


def order_on_page(graphemes: Sequence[str], right_to_left: bool) -> Iterator[tuple[list[int], bool]]:
    """Yield the same stretches as `split_by_direction`, with the indexes of their graphemes in place of their text."""
    from bidi import algorithm

    base_direction, base_level = ("R", 1) if right_to_left else ("L", 0)
    storage = algorithm.get_empty_storage()
    storage.update(base_level=base_level, base_dir=base_direction, chars=[])
    for index, grapheme in enumerate(graphemes):
        # A character that is newer than Python's tables has no class. Nearly all such are emoji, which are neutral.
        bidi_class = unicodedata.bidirectional(grapheme[0]) or "ON"
        if bidi_class != "BN":
            char = {"ch": grapheme, "index": index, "level": base_level, "type": bidi_class, "orig": bidi_class}
            storage["chars"].append(char)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _resolve_brackets(storage["chars"], base_direction)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    for level, chars in groupby(storage["chars"], key=lambda char: char["level"]):
        yield sorted(char["index"] for char in chars), level % 2 == 1


def _resolve_brackets(chars: Sequence[BidiChar], base_direction: str) -> None:
    """Give both brackets of each pair the same direction, in place. This is rule N0, which python-bidi lacks."""
    pairs, unpaired = _match_brackets(chars)
    for opening, closing in pairs:
        inside = _strong_directions(chars[opening:closing])
        if inside:
            preceding = [base_direction, *_strong_directions(chars[:opening])][-1]
            direction = base_direction if base_direction in inside else preceding
            chars[opening]["type"] = chars[closing]["type"] = direction
    # The partner of an unpaired bracket is on another line, so both follow the paragraph.
    for index in unpaired:
        chars[index]["type"] = base_direction


def _strong_directions(chars: Sequence[BidiChar]) -> list[str]:
    """Return "L" or "R" for each character that has a direction of its own. Digits count as "R", as rule N0 says."""
    return ["L" if char["type"] == "L" else "R" for char in chars if char["type"] in ("L", "R", "EN", "AN")]


def _match_brackets(chars: Sequence[BidiChar]) -> tuple[list[tuple[int, int]], list[int]]:
    """Return the sorted (opening, closing) indexes of the bracket pairs, and the indexes of unpaired brackets."""
    pairs: list[tuple[int, int]] = []
    unpaired: list[int] = []
    still_open: list[int] = []
    for index, char in enumerate(chars):
        if char["ch"] in OPENING_BRACKETS:
            still_open.append(index)
        elif char["ch"] in CLOSING_BRACKETS:
            opening_bracket = OPENING_BRACKETS[CLOSING_BRACKETS.index(char["ch"])]
            partners = [opening for opening in still_open if chars[opening]["ch"] == opening_bracket]
            if partners:
                pairs.append((partners[-1], index))
                del still_open[still_open.index(partners[-1]) :]
            else:
                unpaired.append(index)
    return sorted(pairs), unpaired + still_open
