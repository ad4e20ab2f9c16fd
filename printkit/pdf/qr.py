"""QR codes, drawn as one vector path. A module is one of a code's small black or white squares."""

from functools import lru_cache
from itertools import groupby
from typing import Any, Literal

import qrcode
from qrcode.util import QRData

from printkit.pdf.paper import MM
from printkit.plain_text import link_in_ascii

QUIET_ZONE_MODULES = 4  # the blank border that a scanner needs
MIN_MODULE_SIZE = 0.505 * MM  # a hair over half a millimetre, so that rounding never takes it under
LONG_LINK_BYTES = 100  # Past this length, a smaller code matters more than stronger error correction.
MOST_BYTES = 2900  # a little under what the largest code holds
SHORTEST_TIGHT_RUN = 20  # A run of capitals and digits is stored more tightly from this length on.


def _code_for(link: str, is_packed: bool) -> "qrcode.QRCode[Any]":
    """Return a QR code object that holds the link, with less error correction if the link is long.

    A link `is_packed` if most of it is compressed data. That is as good as random, so any mask suits it, and trying
    all eight would take most of the time.
    """
    link = link_in_ascii(link)
    is_long = len(link) > LONG_LINK_BYTES
    level = qrcode.constants.ERROR_CORRECT_L if is_long else qrcode.constants.ERROR_CORRECT_M
    code = qrcode.QRCode(error_correction=level, border=QUIET_ZONE_MODULES, mask_pattern=0 if is_packed else None)
    code.add_data(link, optimize=SHORTEST_TIGHT_RUN if is_packed else 0)
    code.version = _smallest_version(level, tuple((run.mode, len(run)) for run in code.data_list))
    return code


@lru_cache(maxsize=256)
def _smallest_version(level: int, runs: tuple[tuple[Literal[1, 2, 4], int], ...]) -> int:
    """Return the version, or size, of the smallest code for runs of characters with these modes and lengths.

    The library finds it by encoding the data twice over. A draw's links are all of one length, so they share an answer.
    """
    code = qrcode.QRCode(error_correction=level)
    for mode, length in runs:
        code.add_data(QRData(b"0" * length, mode))
    return int(code.best_fit())


@lru_cache(maxsize=8)
def modules_across(link: str, is_packed: bool = False) -> int:
    """Return how many modules wide the link's QR code is, including its blank border."""
    version = _code_for(link, is_packed).version
    return int(17 + 4 * version + 2 * QUIET_ZONE_MODULES)


def fits(packed_link: str, side: float) -> bool:
    """Return whether a packed link's QR code, with its blank border, can be scanned at no more than `side` points."""
    return len(packed_link) <= MOST_BYTES and modules_across(packed_link, True) * MIN_MODULE_SIZE <= side


def black_area(link: str, side: float) -> float:
    """Estimate the inked area, in square points, of the link's QR code when it is `side` points wide."""
    side_without_border = side * (1 - 2 * QUIET_ZONE_MODULES / modules_across(link))
    return side_without_border**2 / 2


@lru_cache(maxsize=4)
def operators(link: str, is_packed: bool = False) -> str:
    """Return the PDF operators that draw the link's QR code in black, with each module one unit wide."""
    code, bars = _code_for(link, is_packed), []
    code.make(fit=False)
    for y, row in enumerate(code.get_matrix()):
        x = 0
        for is_black, run in groupby(row):
            length = len(list(run))
            if is_black:
                bars.append(f"{x} {y} {length} 1 re")
            x += length
    return f"0 g {' '.join(bars)} f"
