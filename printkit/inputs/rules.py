"""Splits the `rules` setting into keys and values, and parses the faces of a die."""

import re
from collections.abc import Iterator, Mapping

from printkit.inputs.typed.plain_values import as_list, as_short_text, as_text, read_whole_number, says_none
from printkit.kinds import DIE_FACES, Number
from printkit.problems import BadValue, Report

FACE = Number(1, DIE_FACES)


def rule_pairs(value: object, report: Report) -> Iterator[tuple[str, object]]:
    """Yield the key and unparsed value of each rule. Rules come as a mapping, or as texts such as "freeze=2"."""
    for item in as_list(value):
        with report.catch_bad_value("rules"):
            if isinstance(item, Mapping):
                yield from ((as_text(key), "none" if given is None else given) for key, given in item.items())
                continue
            key, equals, given = as_text(item).strip("'").partition("=")
            if not equals:
                raise BadValue("rule-without-value", text=key)
            yield key, given


def read_faces_or_none(value: object) -> tuple[object, ...] | None:
    """Parse faces of a die as `read_faces` does, but return None for "none"."""
    return None if says_none(value) else read_faces(value, may_be_none=True)


def read_faces(value: object, may_be_none: bool = False) -> tuple[object, ...]:
    """Parse faces of a die such as "5 or 6" or "4-6" into a sorted tuple. Raise BadValue if there are no valid faces.

    `may_be_none` only changes the error's hint.
    """
    text = ",".join(map(as_short_text, as_list(value)))
    listed = re.sub(r"\b([1-6]) ?[-–] ?([1-6])\b", _expand_range, re.sub(r"(?i) (?:or|and|&) ", ",", text))
    try:
        faces = {read_whole_number(face, FACE) for face in re.findall(r"[^,;\s\[\]]+", listed)}
    except BadValue:
        faces = set()
    if not faces:
        raise BadValue("not-faces", text=text, most=DIE_FACES, needs_one=not may_be_none)
    return tuple(sorted(faces, key=str))


def _expand_range(span: re.Match[str]) -> str:
    """Expand a matched range such as "4-6" to "4,5,6". A backwards range is returned as it is, to be refused later."""
    return ",".join(map(str, range(int(span[1]), int(span[2]) + 1))) or span[0]
