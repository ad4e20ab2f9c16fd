"""Single rules, as a host types them."""

import re
from collections.abc import Iterator, Mapping

from printkit.inputs.values import as_list, as_short_text, as_text, says_none, whole_number
from printkit.kinds import DIE_FACES, Number
from printkit.problems import BadValue, Report

FACE = Number(1, DIE_FACES)


def rule_pairs(value: object, report: Report) -> Iterator[tuple[str, object]]:
    """Rules come as a table from a file or from Python, and as KEY=VALUE from options."""
    for item in as_list(value):
        with report.reading("rules"):
            if isinstance(item, Mapping):
                yield from ((as_text(key), "none" if each is None else each) for key, each in item.items())
                continue
            key, equals, given = as_text(item).strip("'").partition("=")
            if not equals:
                raise BadValue("rule-without-value", text=key)
            yield key, given


def read_faces_or_none(value: object) -> tuple[object, ...] | None:
    return None if says_none(value) else read_faces(value, may_be_none=True)


def read_faces(value: object, may_be_none: bool = False) -> tuple[object, ...]:
    text = ",".join(map(as_short_text, as_list(value)))
    listed = re.sub(r"\b([1-6]) ?[-–] ?([1-6])\b", _spelled_out, re.sub(r"(?i) (?:or|and|&) ", ",", text))
    try:
        faces = {whole_number(face, FACE) for face in re.findall(r"[^,;\s\[\]]+", listed)}
    except BadValue:
        faces = set()
    if not faces:
        raise BadValue("not-faces", text=text, most=DIE_FACES, needs_one=not may_be_none)
    return tuple(sorted(faces, key=str))


def _spelled_out(span: re.Match[str]) -> str:
    """Gives "4,5,6" for "4-6". One that runs backwards is left to be refused."""
    return ",".join(map(str, range(int(span[1]), int(span[2]) + 1))) or span[0]
