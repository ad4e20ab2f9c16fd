"""What the pipeline needs from wherever it runs: this computer, or a browser."""

from datetime import date
from typing import NamedTuple

from printkit.inputs.guests.workbook import ReadWorkbook, read_sheets
from printkit.inputs.images.decoded_picture import Picture, ReadPicture
from printkit.pdf.fonts import FontSource
from printkit.resources import bundled_font


def _read_with_pillow(data: bytes, is_jpeg: bool) -> Picture:
    """Decode a JPEG or a PNG with Pillow, which is imported only when this is called."""
    from printkit.inputs.images.pillow_decoder import read_picture  # slow to load, and most kits have no logo

    return read_picture(data, is_jpeg)


class Machine(NamedTuple):
    """Everything that printkit takes from its surroundings: the locale, the date, fonts, and decoders for files."""

    country: str = ""  # picks the paper size if the host names none
    fonts: FontSource = bundled_font
    # A hostile workbook can bring down the process that reads it, so a caller with users hands in a safer way.
    read_workbook: ReadWorkbook = read_sheets
    today: date | None = None  # to warn of a date that has passed; no kit depends on it
    read_picture: ReadPicture = _read_with_pillow
    remembers_forecasts: bool = False  # for a caller that checks nearly the same party again and again
    # The country that the host is in. A program's own locale says nothing of its users, so a program gives none.
    region: str = ""
    zone: str = ""  # a browser's time zone, for the calendar event of a party that names none
    site: str = ""  # the address of the page that this runs in, which overrides the `site` setting


BARE_MACHINE = Machine()
