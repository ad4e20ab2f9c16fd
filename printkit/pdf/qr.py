"""QR codes, as one vector path."""

from functools import lru_cache
from itertools import groupby
from typing import Any

import qrcode

from printkit.pdf.stock import MM
from printkit.plain_text import link_in_ascii

QUIET_ZONE = 4
SMALLEST_MODULE = 0.505 * MM  # a hair over half a millimetre, so that rounding never takes it under
LONG_LINK = 100  # bytes, past which a smaller code matters more than a sturdier one


def _code(link: str) -> "qrcode.QRCode[Any]":
    link = link_in_ascii(link)
    sturdy = len(link) <= LONG_LINK
    level = qrcode.constants.ERROR_CORRECT_M if sturdy else qrcode.constants.ERROR_CORRECT_L
    code = qrcode.QRCode(error_correction=level, border=QUIET_ZONE)
    code.add_data(link, optimize=0)
    return code


@lru_cache(maxsize=8)
def modules(link: str) -> int:
    """Along one side, quiet zone included."""
    return int(17 + 4 * _code(link).best_fit() + 2 * QUIET_ZONE)


def inked(link: str, side: float) -> float:
    """About what area is black, in a code of that side."""
    return (side * (1 - 2 * QUIET_ZONE / modules(link))) ** 2 / 2


@lru_cache(maxsize=2)
def path(link: str) -> str:
    """PDF operators that fill the code, one unit to a module."""
    bars = []
    for y, row in enumerate(_code(link).get_matrix()):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(f"{x} {y} {length} 1 re")
            x += length
    return f"0 g {' '.join(bars)} f"
