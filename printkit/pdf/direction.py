"""Puts a line that mixes directions in order, by the Unicode bidirectional algorithm (UAX #9)."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

LEFT_TO_RIGHT_MARK = "\u200e"
OPENING, CLOSING = "([{（［｛「『【〔〈《⟨", ")]}）］｝」』】〕〉》⟩"

Entry = dict[str, Any]  # python-bidi's record of one character


def starts_right_to_left(text: str) -> bool:
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)


def directional_parts(letters: Sequence[str], right_to_left: bool) -> Iterator[tuple[str, bool]]:
    """Stretches of one direction, from left to right, each still in reading order for the shaper."""
    from bidi import algorithm

    base = "R" if right_to_left else "L"
    # A character that is newer than Python's tables has no class there. Nearly all such are emoji, which are neutral.
    kinds = ((letter, unicodedata.bidirectional(letter[0]) or "ON") for letter in letters)
    storage = algorithm.get_empty_storage()
    storage.update(base_level=int(right_to_left), base_dir=base)
    storage["chars"] = [
        {"ch": letter, "level": int(right_to_left), "type": kind, "orig": kind}
        for letter, kind in kinds
        if kind != "BN"
    ]
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _resolve_brackets(storage["chars"], base)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    for level, entries in groupby(storage["chars"], key=lambda entry: entry["level"]):
        backwards = bool(level % 2)
        yield "".join([entry["ch"] for entry in entries][:: -1 if backwards else 1]), backwards


def _resolve_brackets(chars: Sequence[Entry], base: str) -> None:
    """Rule N0, which python-bidi predates: a pair of brackets takes one direction."""

    def directions(entries: Sequence[Entry]) -> list[str]:
        return ["L" if each["type"] == "L" else "R" for each in entries if each["type"] in ("L", "R", "EN", "AN")]

    pairs, alone = _brackets(chars)
    for opening, closing in pairs:
        if inside := directions(chars[opening:closing]):
            before = [base, *directions(chars[:opening])][-1]
            chars[opening]["type"] = chars[closing]["type"] = base if base in inside else before
    for index in alone:
        chars[index]["type"] = base  # its partner is on another line, so both follow the paragraph


def _brackets(chars: Sequence[Entry]) -> tuple[list[tuple[int, int]], list[int]]:
    """The pairs, in the order of their first bracket, and those that stand alone."""
    pairs: list[tuple[int, int]] = []
    alone: list[int] = []
    still_open: list[int] = []
    for index, entry in enumerate(chars):
        if entry["ch"] in OPENING:
            still_open.append(index)
        elif entry["ch"] in CLOSING:
            partners = [at for at in still_open if chars[at]["ch"] == OPENING[CLOSING.index(entry["ch"])]]
            if partners:
                pairs.append((partners[-1], index))
                del still_open[still_open.index(partners[-1]) :]
            else:
                alone.append(index)
    return sorted(pairs), alone + still_open
