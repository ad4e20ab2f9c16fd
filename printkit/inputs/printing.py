"""Joins the print settings that have been read into PrintOptions."""

import re
from collections.abc import Mapping
from typing import Any

from printkit.inputs.images.decoded_picture import ReadPicture
from printkit.inputs.images.logo import read_logo
from printkit.inputs.typed.plain_values import as_list, as_short_text
from printkit.kit.options import NO_LABELS, Piece, PrintOptions
from printkit.kit.styles import load_style
from printkit.pdf.fonts import FontSource
from printkit.pdf.paper import LABEL_STOCK, Paper
from printkit.problems import BadValue, Report

MOST_OFFSET_MM = 10
MILLIMETRES = r"([+-]?(?:\d+\.?\d*|\.\d+)) ?(?:mm)?"


def make_print_options(
    values: Mapping[str, Any], usual_paper: Paper, fonts: FontSource, read_picture: ReadPicture, report: Report
) -> PrintOptions:
    """Build the PrintOptions from parsed settings, reporting those that contradict each other.

    Label sheets decide the paper. With neither labels nor a paper given, it is `usual_paper`.
    """
    labels = None if values["labels"] == NO_LABELS else values["labels"]
    paper = values["paper"]
    only = frozenset(values["only"])
    if labels:
        implied = LABEL_STOCK[labels].paper
        if paper and paper is not implied:
            fixes = {"paper": str(implied)}, {"labels": None}
            report.error(
                "conflict", "paper", "labels-on-other-paper", *fixes, labels=labels, paper=paper, implied=implied
            )
        paper = implied
    elif not report.has_error("labels"):
        if Piece.ALIGNMENT in only:
            rest = [str(piece) for piece in values["only"] if piece is not Piece.ALIGNMENT]
            report.error("bad-value", "only", "alignment-without-labels", {"only": rest})
        if any(values["offset"]):
            report.warn("no-effect", "offset", "offset-without-labels", {"offset": None})
    logo = None
    if values["logo"] is not None:
        with report.catch_bad_value("logo"):
            logo = read_logo(values["logo"], read_picture, report)
    style = load_style(values["style"], values["accent"], logo, fonts, values["large_print"])
    return PrintOptions(
        paper=paper or usual_paper,
        style=style,
        only=only,
        spares=values["spares"],
        from_number=values["from_number"],
        labels=labels,
        offset=values["offset"],
        also_in=values["also_in"],
        has_tags=Piece.TAGS in only or Piece.ONE_SHEET not in only,
        site=values["site"] or "",
        sealed=values["sealed"],
        only_changed=values["only_changed"],
    )


def read_offset(value: object) -> tuple[float, float]:
    """Parse an offset such as "0.5,-1" into millimetres right and down. Raise BadValue if it is not valid."""
    text = ",".join(map(as_short_text, as_list(value)))
    match = re.fullmatch(f"{MILLIMETRES} ?, ?{MILLIMETRES}", text)
    if not match or any(abs(float(shift)) > MOST_OFFSET_MM for shift in match.groups()):
        raise BadValue("not-an-offset", text=text, most=MOST_OFFSET_MM)
    return float(match[1]), float(match[2])
