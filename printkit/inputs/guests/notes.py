"""Reads a single column, as in a note: bullets, headings such as "Maybe:", and answers beside names."""

import re
from collections.abc import Sequence

from printkit.inputs.guests.vocabulary import (
    LONGEST_PHRASE,
    answer_in,
    is_about_attending,
    is_name_heading,
    is_title,
    plain,
)
from printkit.problems import BadValue

BULLET = re.compile(
    r"^(?:(?:[•·◦▪●○‣☐☑✓✔]\ufe0f?|[-*–—>](?![-*–—>])|\[[ xX]?\]|[(#]?\d{1,5}(?:[.):](?!\d)| [-–]))\s*){1,3}"
)
BARE_NUMBER = re.compile(r"^#?\d{1,5} ")
REMARK = re.compile(r"(?P<name>.+?)(?: [-–—] |: | ?\((?=[^()]*\)$))(?P<answer>[^()]+)\)?")
GOING = "yes"


def without_bullet(line: str) -> str:
    return BULLET.sub("", line)


def read_note(lines: Sequence[str], has_header: bool) -> tuple[list[tuple[str, str]], list[str]]:
    """(name, answer) for each guest, and the lines that were titles or headings."""
    filled = [line for line in lines if line]
    if 2 * sum(bool(BARE_NUMBER.match(line)) for line in filled) > len(filled):  # or it is part of a name: 50 Cent
        filled = [BARE_NUMBER.sub("- ", line) for line in filled]
    # In a list with bullets, what stands above the first bullet is its title.
    bulleted = [index for index, line in enumerate(filled) if BULLET.match(line)]
    first_bullet = bulleted[0] if 2 * len(bulleted) > len(filled) and not has_header else 0
    entries: list[tuple[str, str]] = []
    headings: list[str] = []
    section = GOING
    for index, line in enumerate(filled):
        label = re.sub(r" ?\(\d+\)", "", line).strip("#*: ")
        is_heading = line.endswith(":") or line.startswith("# ")
        if is_about_attending(label) or (answer_in(label) and (is_heading or plain(label) in ("yes", "no"))):
            section = label
        elif (
            is_heading
            or plain(line) == "name"
            or index < first_bullet
            or (not entries and not has_header and _is_title(line))
        ):
            headings.append(line)
        elif name := without_bullet(line):
            remark = REMARK.fullmatch(name) if len(name) < LONGEST_PHRASE else None
            answered = remark and len(remark["answer"]) > 1 and answer_in(remark["answer"])
            entries.append((remark["name"], remark["answer"]) if remark and answered else (name, section))
    if not has_header and entries and _stands_apart(entries[0][0], lines):
        raise BadValue("title-or-guest", text=entries[0][0])
    return entries, headings


def _is_title(line: str) -> bool:
    return not BULLET.match(line) and "@" not in line and (is_title(line) or is_name_heading(line))


def _stands_apart(first: str, lines: Sequence[str]) -> bool:
    blocks = re.split(r"\n{2,}", "\n".join(lines).strip())
    return len(blocks) == 2 and blocks[0] == first and "\n" in blocks[1]
