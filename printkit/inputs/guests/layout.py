"""Finds the lines of a note that only their place sets apart: headings, and an email's addresses and signature."""

import re
from itertools import pairwise

from printkit.inputs.guests.answer_words import answer_in, may_mean_absence
from printkit.inputs.guests.lines import Line
from printkit.inputs.guests.name_shapes import is_family, is_name, may_change_list, names_in_prose
from printkit.inputs.guests.people import read_people
from printkit.inputs.guests.records import Why
from printkit.inputs.guests.words import has_phrase, is_phrase, starts_with_phrase

EMPHASIS = re.compile(r"#+ .*|\*.+\*|_.+_|==.*")
LONGEST_SIGNATURE = 8  # lines


def skip_envelope(lines: list[Line]) -> None:
    """Skip an email's signature, and its recipients too if its body has a list."""
    first_name = next((place for place, line in enumerate(lines) if line.people), len(lines))
    for place in range(max(first_name + 1, len(lines) - LONGEST_SIGNATURE), len(lines)):
        if _is_closing(lines[place], lines[place + 1 :]):
            for line in lines[place:]:
                if line is lines[place] or not _may_change_the_list(line):
                    line.people, line.label, line.skipped = [], "", Why.NOT_A_NAME
            break
    for above, line in pairwise(lines):
        if above.label and above.people and line.people and not line.label and not line.follows_gap:
            line.label = above.label if above.text.endswith((",", ";", "、")) or line.text.startswith("<") else ""
        if line.text.startswith("<") and above.people and len(line.people) > 1:  # an address wrapped off its name
            above.people[-1] = above.people[-1]._replace(contact=line.people.pop(0).contact)
    recipients = [line for line in lines if line.label and is_phrase(line.label, "recipients")]
    in_the_body = sum(len(line.people) for line in lines) - sum(len(line.people) for line in recipients)
    for line in recipients:
        line.label = ""
        if in_the_body > 1:
            line.people, line.skipped = [], Why.TITLE


def _is_closing(line: Line, below: list[Line]) -> bool:
    if line.row.cells[0] == "--":
        return True
    is_set_off = line.follows_gap or "," in line.text or not is_name(line.text)
    is_short = len(line.text.split()) <= 5 and not line.is_bullet
    is_signature = sum(len(other.people) for other in below) <= 2
    return starts_with_phrase(line.text, "closings") and is_set_off and is_short and is_signature


def _may_change_the_list(line: Line) -> bool:
    if line.people:
        return bool(line.label or answer_in(line.people[0].remark))
    return bool(line.label) or (bool(names_in_prose(line.text)) and may_change_list(line.text))


def find_headings(lines: list[Line]) -> None:
    """Turn into headings the lines that stand over names and are set apart from them."""
    named = [line for line in lines if line.people]
    most = len(named) / 2
    are_emphasised = sum(bool(EMPHASIS.fullmatch(line.text)) for line in named) > most
    are_bullets = sum(line.is_bullet for line in named) > most
    are_capitals = sum(line.text.isupper() for line in named) > most
    are_full_names = sum(" " in line.people[0].name for line in named) >= max(len(named) - 2, most)
    has_bare_headings = any(line.label and not line.people and line.text[-1].isalpha() for line in lines)
    has_blocks = sum(line.follows_gap and not below.follows_gap for line, below in pairwise(lines)) > 1
    has_labelled_runs = sum(bool(line.label and line.people) for line in named) >= most
    for place, (line, below) in enumerate(pairwise(lines)):
        if line.label or line.skipped or len(line.people) > 1 or (line.people and answer_in(line.people[0].remark)):
            continue
        starts_block = line.follows_gap and not below.follows_gap and bool(below.people)
        is_outdented = below.row.indent > line.row.indent + 1 if line.is_bullet else line.follows_gap or are_bullets
        is_over_bullets = below.is_bullet and is_outdented
        is_marked = bool(EMPHASIS.fullmatch(line.text)) and not are_emphasised
        if is_marked or _counts_names_below(lines, place) or (place == 0 and line.is_lone_name and below.label):
            line.make_heading()
        elif not line.people or is_family(line.text):
            is_short = len(line.text.split()) <= 6 and not (names_in_prose(line.text) and not line.people and place)
            if is_short and (is_over_bullets or (starts_block and (has_blocks or may_mean_absence(line.text)))):
                line.make_heading()
        elif line.is_lone_name and is_over_bullets and (below.people or line.is_bullet):
            line.make_heading(may_be_guest=line.is_bullet or place > 0)
        elif line.is_lone_name and starts_block and has_blocks and not line.is_bullet:
            stands_out = (line.text.isupper() and not are_capitals) or (are_full_names and " " not in line.text)
            if stands_out or (has_bare_headings and bool(lines[place - 1].people)):
                line.make_heading(may_be_guest=True)
    for line in named if has_labelled_runs else ():
        label, _, name = line.text.partition(": ")
        if not line.label and is_name(name) and not has_phrase(name, "harmless"):  # a household of one
            line.label, line.people = label, read_people(line.row, name)


def _counts_names_below(lines: list[Line], place: int) -> bool:
    """Return True for a line such as "Design (3)" over just three names."""
    if not lines[place].text.endswith(")") or not (count := re.search(r"\((\d\d?)\)$", lines[place].text)):
        return False
    below = lines[place + 1 : place + int(count[1]) + 2]
    are_names = [bool(line.people) and not line.text.endswith(")") for line in below]
    return [*are_names, False].index(False) == int(count[1]) and (place == 0 or any(line.label for line in lines[:3]))
