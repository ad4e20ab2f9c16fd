"""What only the page can get: fonts, readers, the host's files, and what a canvas or another worker makes of those.

Python can't wait for them. So it raises NeedsSupply, the page supplies the thing, and the request is made again.
"""

import json
from collections.abc import Collection
from typing import Any, Protocol

from printkit.api import BadValue, Fault, Machine, Picture, Sheets
from printkit.browser.protocol import WantedKind
from printkit.form import missing_language

FIRST_FONT = "NotoSans-Regular"  # every kit uses it, so it comes with Python


class NeedsSupply(Exception):
    """The request can't be answered until the page has supplied something."""

    def __init__(self, kind: WantedKind, name: str) -> None:
        """`name` is the name of a pack to fetch, or else the id of the host's file to read."""
        self.kind = kind
        self.name = name


class NeedsFont(NeedsSupply):
    """The page has yet to fetch the pack of a font. Only drawing has to wait for one."""


class ArrayBuffer(Protocol):
    """A JavaScript buffer, as Pyodide hands it to Python."""

    def to_bytes(self) -> bytes:
        """Return a copy of the buffer's contents."""


def pack_of(font: str) -> str:
    """Return the name of the pack that holds a font, such as "NotoSans" for "NotoSans-Bold".

    A typeface's weights share one pack, so that a party which can be checked offline can be drawn too.
    """
    return font.partition("-")[0]


def load_font(name: str) -> bytes:
    """Return the bytes of a bundled font, or raise NeedsFont if the page has yet to fetch its pack."""
    try:
        return Machine().fonts(name)
    except FileNotFoundError:
        raise NeedsFont("pack", pack_of(name)) from None


def load_stand_in_font(name: str) -> bytes:
    """Return a font that the page always has, whichever is named, so that a party can be checked with no download."""
    return load_font(FIRST_FONT)


def require_language(tag: object) -> None:
    """Raise NeedsSupply if the page has yet to fetch the language of a tag such as "de-AT"."""
    if code := missing_language(tag):
        raise NeedsSupply("pack", f"language-{code}")


class Supplies:
    """Holds what the page has supplied, under the id of the host's file that each thing came from."""

    def __init__(self) -> None:
        self._held: dict[tuple[WantedKind, str], Any] = {}

    def add(self, kind: WantedKind, id: str, about: str, *buffers: ArrayBuffer) -> None:
        """Keep what the page made of one of the host's files: its bytes, its sheets or its pixels.

        `about` is JSON: true for a file's bytes, the cells or a fault's name for a workbook, and the width and height
        for a picture. It is null if the device has lost the file, or if a picture won't decode.
        """
        details = json.loads(about)
        data = [buffer.to_bytes() for buffer in buffers]
        if kind == "sheets":
            self._held[kind, id] = Fault(details) if isinstance(details, str) else details
        elif not details:
            self._held[kind, id] = None
        elif kind == "file":
            self._held[kind, id] = data[0]
        else:
            width, height = details[:2]
            self._held[kind, id] = Picture(width, height, *data)

    def keep_only(self, ids: Collection[str]) -> None:
        """Forget all that came from any file whose id isn't one of these, to free its memory."""
        self._held = {(kind, id): held for (kind, id), held in self._held.items() if id in ids}

    def file(self, id: str) -> bytes | None:
        """Return the bytes of one of the host's files, or None if the device has lost it."""
        data: bytes | None = self._get("file", id)
        return data

    def read_workbook(self, data: bytes) -> Sheets | Fault:
        """Return the sheets that the page read from the workbook with these bytes, or the fault that stopped it."""
        sheets: Sheets | Fault = self._get("sheets", self._id_of(data))
        return sheets

    def read_picture(self, data: bytes, is_jpeg: bool) -> Picture:
        """Return the pixels that the page decoded from the picture with these bytes. Raise BadValue if it failed."""
        picture: Picture | None = self._get("photo" if is_jpeg else "picture", self._id_of(data))
        if not picture:
            raise BadValue("logo-damaged")
        return picture

    def _get(self, kind: WantedKind, id: str) -> Any:
        """Return what the page supplied of this kind for one file, or raise NeedsSupply if it has yet to."""
        if (kind, id) not in self._held:
            raise NeedsSupply(kind, id)
        return self._held[kind, id]

    def _id_of(self, data: bytes) -> str:
        """Return the id of the supplied file that has these bytes, or raise BadValue if none has."""
        for (kind, id), held in self._held.items():
            if kind == "file" and held == data:
                return id
        raise BadValue("not-text")  # it is pasted text, which only starts as a workbook does
