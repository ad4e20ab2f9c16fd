"""Reads and writes a draw's file: two lines of text, and then JSON that is compressed to hide it from a glance."""

import base64
import json
import zlib
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from printkit.inputs.draw_mark import DRAW_FILE_KIND, DRAW_MARK, as_ascii, is_draw_file
from printkit.inputs.file_contents import MEGABYTE, file_bytes
from printkit.party.assignments import Remembered
from printkit.party.model import FEWEST_PLAYERS, MOST_PLAYERS
from printkit.party.player import LONGEST_WISHES
from printkit.problems import BadValue

FORMAT = 1
NOTICE = "# Who gives to whom. It is scrambled, but not encrypted. Open it with printkit, and don't edit it."
MOST_EARLIER_DRAWS = 20
MOST_UNPACKED_BYTES = 20 * MEGABYTE
BAD_DRAW = "bad-draw"  # The code of any problem with the file itself.


@dataclass(frozen=True)
class Pairs:
    """Who gave to whom in one draw, and when it was first drawn."""

    drawn_at: datetime
    names: tuple[str, ...]
    recipients: tuple[int, ...] = field(repr=False)  # For each name, the index of the one that they give to.


@dataclass(frozen=True)
class StoredDraw:
    """Everything in a draw's file."""

    id: str
    pairs: Pairs
    update: int  # The number of the last update that changed a slip, or 0.
    slip_updates: tuple[int, ...] = field(repr=False)  # For each name, the number of the update that changed its slip.
    earlier: tuple[Pairs, ...]  # The draws that it avoids, oldest first.
    remembered: Remembered = field(repr=False)


def write_draw_file(draw: StoredDraw) -> bytes:
    """Return the contents of the file for this draw, which are ASCII text."""
    record = {
        "id": draw.id,
        **_pairs_as_json(draw.pairs),
        "update": draw.update,
        "slip_updates": draw.slip_updates,
        "earlier": [_pairs_as_json(pairs) for pairs in draw.earlier],
        **{name: value for name, value in draw.remembered._asdict().items() if value},
    }
    packed = zlib.compress(json.dumps(record, ensure_ascii=False).encode())
    return f"{DRAW_MARK} {FORMAT}\n{NOTICE}\n".encode() + base64.encodebytes(packed)


def _pairs_as_json(pairs: Pairs) -> dict[str, object]:
    """Return the JSON object that stores one draw's pairs."""
    return {"drawn_at": pairs.drawn_at.isoformat(), "names": pairs.names, "recipients": pairs.recipients}


def read_draw_file(data: object) -> StoredDraw:
    """Parse the bytes of a draw's file. Raise BadValue if it is another kind of file, is newer, or is damaged."""
    contents = file_bytes(data, DRAW_FILE_KIND)
    if not is_draw_file(contents):
        raise BadValue("not-a-draw", code=BAD_DRAW)
    try:
        heading, *lines = as_ascii(contents).strip().splitlines()
        number = int(heading.removeprefix(DRAW_MARK)[:10])
        if number > FORMAT:
            raise BadValue("newer-draw", code=BAD_DRAW, number=number, most=FORMAT)
        _require(number == FORMAT)
        return _draw_from_json(_unpack(lines))
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error):
        raise BadValue("damaged-draw", code=BAD_DRAW) from None


def _unpack(lines: list[str]) -> Any:
    """Return the JSON value in the lines below the heading. zlib's checksum shows whether they have been altered."""
    encoded = "".join(line.strip() for line in lines if not line.lstrip().startswith("#"))
    unpacker = zlib.decompressobj()
    unpacked = unpacker.decompress(base64.b64decode(encoded, validate=True), MOST_UNPACKED_BYTES)
    _require(unpacker.eof and not unpacker.unused_data)
    return json.loads(unpacked)


def _draw_from_json(record: Any) -> StoredDraw:
    """Return the draw in a file's JSON. Raise ValueError, TypeError or KeyError if it isn't a whole and valid one."""
    pairs, update, slip_updates = _pairs_from_json(record), record["update"], tuple(record["slip_updates"])
    _require(isinstance(record["id"], str) and len(record["earlier"]) <= MOST_EARLIER_DRAWS)
    _require(len(slip_updates) == len(pairs.names))
    _require(all(type(number) is int and 0 <= number <= update for number in (update, *slip_updates)))
    earlier = tuple(map(_pairs_from_json, record["earlier"]))
    return StoredDraw(record["id"], pairs, update, slip_updates, earlier, _remembered_from_json(record, pairs))


def _remembered_from_json(record: Any, pairs: Pairs) -> Remembered:
    """Return the households, rules and wishes in a file's JSON, where each is optional. They must fit its pairs."""
    found = Remembered(*(tuple(map(tuple, record.get(name, ()))) for name in Remembered._fields))
    members = [person for household in found.households for person in household]
    in_rules = [person for giver, recipient in (*found.never, *found.must) for person in (giver, recipient)]
    people = (*members, *in_rules, *(person for person, _ in found.wishes))
    _require(all(type(person) is int and 0 <= person < len(pairs.names) for person in people))
    _require(len(set(members)) == len(members))
    _require(all(pairs.recipients[giver] == recipient for giver, recipient in found.must))
    _require(all(isinstance(text, str) and text.encode() and len(text) <= LONGEST_WISHES for _, text in found.wishes))
    return found


def _pairs_from_json(record: Any) -> Pairs:
    """Return the pairs in a JSON object. Everyone in it must give to one other person, and receive from one."""
    names, recipients = tuple(record["names"]), tuple(record["recipients"])
    drawn_at = datetime.fromisoformat(record["drawn_at"])
    _require(drawn_at.tzinfo is not None and FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS)
    _require(all(isinstance(name, str) and name.encode() for name in names))
    _require(all(type(recipient) is int and recipient != giver for giver, recipient in enumerate(recipients)))
    _require(sorted(recipients) == list(range(len(names))))
    return Pairs(drawn_at, names, recipients)


def _require(is_valid: bool) -> None:
    """Raise ValueError unless a part of the file is valid."""
    if not is_valid:
        raise ValueError("the draw is damaged")
