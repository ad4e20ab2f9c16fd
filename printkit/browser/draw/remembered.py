"""Brings the households, rules and wishes that a draw's file remembers back into the host's list."""

from collections.abc import Mapping, Sequence
from copy import deepcopy

from printkit import api
from printkit.form import Row


def with_remembered(rows: Sequence[Row], remembered: api.Remembered, ids: Mapping[int, str]) -> list[Row]:
    """Return the rows with what a draw remembers of their people. `ids` maps a place in the draw to a row's id.

    A list that has any households, any wishes or any rules keeps its own of that kind, since those may be newer.
    """
    rows = deepcopy(list(rows))
    by_id = {row["id"]: row for row in rows}
    row_of = {person: by_id[id] for person, id in ids.items()}
    if not any(row.get("household") for row in rows):
        for members in remembered.households:
            for person in row_of.keys() & members:
                row_of[person].update({"household": f"drawn-{members[0]}", "ownHousehold": True})
    if not any(row.get("wishes") for row in rows):
        for person, wishes in remembered.wishes:
            if person in row_of:
                row_of[person]["wishes"] = wishes
    if not any(row.get("never") or row.get("must") for row in rows):
        for giver, other in remembered.never:
            if giver in ids and other in ids:
                row_of[giver].setdefault("never", []).append(ids[other])
        for giver, other in remembered.must:
            if giver in ids and other in ids:
                row_of[giver]["must"] = [ids[other]]
    return rows
