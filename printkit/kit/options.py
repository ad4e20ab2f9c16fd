"""The print settings, which are no part of the party."""

import locale
import os
import re
import sys
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from printkit.inputs.settings import Settings
from printkit.inputs.values import known_name, one_of, phrase, several, spelled, whole_number, yes_or_no
from printkit.kit.styles import STYLES, Style
from printkit.pdf.stock import LABEL_STOCK, Paper
from printkit.problems import BadValue, quoted

MOST_SPARES = 100
MOST_OFFSET_MM = 10
LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "PR", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "DO", "BZ")
MILLIMETRES = r"([+-]?(?:\d+\.?\d*|\.\d+)) ?(?:mm)?"


class Piece(StrEnum):
    SIGN = "sign"
    RULES = "rules"
    TIMING = "timing"
    GUIDE = "guide"
    SLIPS = "slips"
    TAGS = "tags"
    ROSTER = "roster"
    INVITATION = "invitation"
    ALIGNMENT = "alignment"


@dataclass(frozen=True)
class Printing:
    paper: Paper
    style: Style = STYLES["festive"]
    only: frozenset[Piece] = frozenset()
    spares: int | None = None
    labels: str | None = None
    offset: tuple[float, float] = (0, 0)  # millimetres right and down


def read_printing(settings: Settings) -> Printing:
    report = settings.report
    labels = settings.read("labels", _labels, None)
    paper = settings.read("paper", partial(one_of, what="paper", kind=Paper), None)
    style = STYLES[
        settings.read("style", partial(known_name, what="style", names=list(STYLES), code="bad-value"), "festive")
    ]
    only = set()
    for given in several(settings.values.get("only")):
        with report.reading("only"):
            only |= {Piece(known_name(name, "piece", list(Piece))) for name in spelled(given, "only").split(",")}
    offset = settings.read("offset", _offset, (0.0, 0.0))
    if labels:
        implied = LABEL_STOCK[labels].paper
        if paper and paper is not implied:
            message = f"--labels {labels} and --paper {paper} can't both hold: that stock comes on {implied} sheets."
            report.error("conflict", "paper", message, f"Give --paper {implied}, or choose a stock for your paper.")
        paper = implied
    elif not report.failed("labels"):
        hint = "Name your label stock too, as in --labels avery-5163."
        if Piece.ALIGNMENT in only:
            report.error("bad-value", "only", "The alignment sheet shows where labels lie, and there are none.", hint)
        if any(offset):
            report.warn("no-effect", "offset", "offset only shifts label sheets, and there are none.", hint)
    return Printing(
        paper=paper or local_paper(),
        style=replace(style, large_print=settings.read("large_print", partial(yes_or_no, what="large_print"), False)),
        only=frozenset(only),
        spares=settings.read("spares", partial(whole_number, what="spares", least=0, most=MOST_SPARES), None),
        labels=labels,
        offset=offset,
    )


def local_paper() -> Paper:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    country = re.match(r"[a-z]{2,3}[_-]([A-Z]{2})", name)
    return Paper.A4 if country and country[1] not in LETTER_COUNTRIES else Paper.LETTER


def _labels(value: object) -> str | None:
    text = phrase(value, "labels").casefold()
    if text == "none":
        return None
    return known_name(f"avery-{text}" if f"avery-{text}" in LABEL_STOCK else text, "label stock", list(LABEL_STOCK))


def _offset(value: object) -> tuple[float, float]:
    text = ",".join(phrase(part, "offset") for part in several(value))
    match = re.fullmatch(f"{MILLIMETRES} ?, ?{MILLIMETRES}", text)
    if not match or any(abs(float(shift)) > MOST_OFFSET_MM for shift in match.groups()):
        raise BadValue(
            f"offset {quoted(text)} is not two shifts of up to {MOST_OFFSET_MM} mm.",
            "Give millimetres to the right and then down, such as 1.5,-2.",
        )
    return float(match[1]), float(match[2])
