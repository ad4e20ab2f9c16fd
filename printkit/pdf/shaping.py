"""Turns a line of text into runs of glyphs, each in one font, in the order they stand from left to right."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, takewhile
from typing import Any, NamedTuple

import uharfbuzz

from printkit.pdf.direction import LEFT_TO_RIGHT_MARK, directional_parts, has_right_to_left
from printkit.pdf.fonts import FIGURES, WITHOUT_ANCHORS, FontSource, Typeface, font_for, is_invisible, load

EM = 1000  # glyphs are measured in thousandths of the type size, as PDF measures them
JOINER = "\u200d"
# Latin ligatures would hinder searching and copying; those that a script requires stay on.
FEATURES = {"liga": False}


class Glyph(NamedTuple):
    id: int
    text: str  # what it stands for; empty for a dot or accent that shares a letter with another glyph
    advance: float
    x: float
    y: float
    covers: float = 0  # for one that is unseen, and only carries text: the width that it is stretched to


class Run(NamedTuple):
    font: str
    glyphs: tuple[Glyph, ...]
    width: float


def shape(line: str, typeface: Typeface, right_to_left: bool = False) -> list[Run]:
    parts = parts_of(line, right_to_left)
    return [run for text, backwards in parts for run in shape_part(text, typeface, backwards)]


def parts_of(line: str, right_to_left: bool) -> list[tuple[str, bool]]:
    """What can be shaped alone, from left to right, and whether each runs backwards."""
    if right_to_left or has_right_to_left(line):
        parts = directional_parts(letters(line), right_to_left)
        return [(text.replace(LEFT_TO_RIGHT_MARK, ""), backwards) for text, backwards in parts]
    # Word by word, since words recur and wrapping has already measured them.
    return [(part, False) for word in line.replace(LEFT_TO_RIGHT_MARK, "").split(" ") for part in (" ", word)][1:]


def letters(text: str) -> list[str]:
    """The text, split only where a reader would see a new letter or emoji begin."""
    found: list[str] = []
    for char in text:
        if found and not char.isascii() and _joins(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _joins(letter: str, char: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    ends_flag = len(letter) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (letter, char))
    is_mark = unicodedata.category(char).startswith("M") or char == "\u0e33"  # Thai's sara am sits on its letter too
    return is_mark or is_invisible(char) or is_skin_tone or ends_flag or letter.endswith(JOINER)


@lru_cache(maxsize=4096)  # room for the largest party's numbers, which its tags repeat after its slips
def shape_part(text: str, typeface: Typeface, backwards: bool) -> tuple[Run, ...]:
    if typeface.names[0] in FIGURES and not any(map(str.isdigit, text)):
        typeface = typeface._replace(names=typeface.names[1:])
    if text.isascii() and (text.isdigit() or typeface.names[0] not in FIGURES):
        return (_shape_run(text, typeface.names[0], typeface.source, backwards),) if text else ()
    if any("\u0300" <= char <= "\u036f" for char in text):
        typeface = typeface._replace(names=tuple(name for name in typeface.names if name not in WITHOUT_ANCHORS))
    # A letter and its marks stay in one font if any font has them all.
    parts = [part for letter in letters(text) for part in ([letter] if font_for(letter, typeface) else letter)]
    runs = groupby(parts, key=lambda part: (font_for(part, typeface) or typeface.names[0], _script(part[0])))
    shaped = tuple(_shape_run("".join(run), font, typeface.source, backwards) for (font, _), run in runs)
    return shaped[:: -1 if backwards else 1]


def _script(char: str) -> str:
    """A rough name, enough to keep apart two scripts that one font holds."""
    return unicodedata.name(char, " ").partition(" ")[0] if char.isalpha() else "LATIN"


@lru_cache(maxsize=1024)  # labels such as B12 share their parts
def _shape_run(text: str, font_name: str, source: FontSource, backwards: bool) -> Run:
    font = load(font_name, source)
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.language = "und"  # or the machine's locale would choose among letter forms
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, FEATURES)
    infos, scale = buffer.glyph_infos, EM / font.face.upem
    is_one_for_one = [info.cluster for info in infos] == list(range(len(text)))  # as in nearly every Latin word
    places = buffer.glyph_positions or ()
    glyphs = [
        Glyph(info.codepoint, chars, place.x_advance * scale, place.x_offset * scale, place.y_offset * scale)
        for info, place, chars in zip(
            infos, places, text if is_one_for_one else _texts(text, infos, places), strict=True
        )
    ]
    width = sum(glyph.advance for glyph in glyphs)
    return Run(font_name, tuple(glyphs if is_one_for_one else _copyable(glyphs, font, backwards)), width)


def _texts(text: str, infos: Sequence[Any], places: Sequence[Any]) -> list[str]:
    """What each glyph stands for. The widest of a cluster carries its text."""
    by_width = sorted(zip(infos, places, strict=True), key=lambda pair: pair[1].x_advance)
    carriers = {info.cluster: info for info, _ in by_width}
    starts = sorted(carriers)
    texts = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)}
    return [texts[info.cluster] if carriers[info.cluster] is info else "" for info in infos]


def _copyable(glyphs: Sequence[Glyph], font: Any, backwards: bool) -> list[Glyph]:
    """Arranged so that what a viewer copies is what was typed."""
    blank = font.get_nominal_glyph(0)  # the null glyph, with no outline and no width
    arranged: list[Glyph] = []
    for after, glyph in enumerate(glyphs, start=1):
        if backwards and len(glyph.text) > 1 and has_right_to_left(glyph.text):
            # A viewer turns such text round a character at a time, so each needs a glyph, if only a blank one.
            arranged += (Glyph(blank, char, 0, 0, 0) for char in glyph.text[:0:-1])
            glyph = glyph._replace(text=glyph.text[0])
        # A glyph with no text is drawn as an outline, and a viewer would take its room for a space.
        outlined = sum(each.advance for each in takewhile(lambda each: not each.text, glyphs[after:]))
        if glyph.text and outlined:
            arranged.append(glyph._replace(advance=0, covers=glyph.advance + outlined))
            glyph = glyph._replace(text="")
        arranged.append(glyph)
    return arranged
