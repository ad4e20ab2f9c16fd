"""What only the page can get: fonts, readers, the host's files, and what a canvas or another worker makes of those.

Python can't wait for them. So it raises Wanted, the page supplies the thing, and the request is made again.
"""

import json
from collections.abc import Collection
from typing import Any

from printkit.api import BadValue, Fault, Machine, Picture, Sheets
from printkit.form import missing_language


class Wanted(Exception):
    def __init__(self, kind: str, name: str) -> None:
        self.kind, self.name = kind, name


def pack_of(font: str) -> str:
    """A family's weights come together, so that a party which can be checked offline can be drawn too."""
    return font.partition("-")[0]


def font(name: str) -> bytes:
    try:
        return Machine().fonts(name)
    except FileNotFoundError:
        raise Wanted("pack", pack_of(name)) from None


def want_language(tag: object) -> None:
    if code := missing_language(tag):
        raise Wanted("pack", f"language-{code}")


class Supplies:
    """Holds what the page has supplied, under the id of the host's file that each thing came from."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str], Any] = {}

    def add(self, kind: str, id: str, about: str, *buffers: Any) -> None:
        """`about` is JSON. It is null for a file that the device no longer has, or a picture that won't decode.

        `buffers` are JavaScript's.
        """
        facts, data = json.loads(about), [buffer.to_bytes() for buffer in buffers]
        if kind == "sheets":
            self._held[kind, id] = Fault(facts) if isinstance(facts, str) else facts
        else:
            self._held[kind, id] = facts and (data[0] if kind == "file" else Picture(*facts[:2], *data))

    def keep_only(self, ids: Collection[str]) -> None:
        self._held = {key: held for key, held in self._held.items() if key[1] in ids}

    def file(self, id: str) -> bytes | None:
        data: bytes | None = self._get("file", id)
        return data

    def read_workbook(self, data: bytes) -> Sheets | Fault:
        sheets: Sheets | Fault = self._get("sheets", self._id_of(data))
        return sheets

    def read_picture(self, data: bytes, is_jpeg: bool) -> Picture:
        picture: Picture | None = self._get("photo" if is_jpeg else "picture", self._id_of(data))
        if not picture:
            raise BadValue("logo-damaged")
        return picture

    def _get(self, kind: str, id: str) -> Any:
        if (kind, id) not in self._held:
            raise Wanted(kind, id)
        return self._held[kind, id]

    def _id_of(self, data: bytes) -> str:
        ids = (id for (kind, id), held in self._held.items() if kind == "file" and held == data)
        if not (id := next(ids, None)):
            raise BadValue("not-text")  # it was pasted, and only starts as a workbook does
        return id
