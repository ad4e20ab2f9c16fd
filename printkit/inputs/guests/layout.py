"""Finds the lines of a note that only their place sets apart: details under names, headings, titles and signatures."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from printkit.inputs.guests.answer_words import answer_in, may_mean_absence
from printkit.inputs.guests.lines import Line
from printkit.inputs.guests.name_shapes import is_about_the_event, is_family, is_name, may_change_list, names_in_prose
from printkit.inputs.guests.people import read_people
from printkit.inputs.guests.records import Doubt, Why, shown
from printkit.inputs.guests.rows import is_figures
from printkit.inputs.guests.words import has_phrase, is_phrase, starts_with_phrase
from printkit.inputs.names import is_role

EMPHASIS = re.compile(r"#+ .*|\*.+\*|_.+_|==.*")
LONGEST_PREAMBLE = 6  # lines
LONGEST_SIGNATURE = 8


def apply_layout(lines: list[Line]) -> None:
    """Change each line that its place shows to be something other than it looks."""
    _skip_labels(lines)
    _attach_details(lines)
    _skip_signature(lines)
    _continue_labels(lines)
    _skip_preamble(lines)
    _find_headings(lines)


def _skip_labels(lines: list[Line]) -> None:
    """Skip what a list of members puts between its names: roles such as "Admin", and the initials on an avatar."""
    roles = Counter(line.text for line in lines if is_role(line.text))
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        is_initials = len(line.text) == 2 and below and line.text == "".join(word[0] for word in below.text.split())
        if is_initials or roles[line.text] > is_phrase(line.text, "stand-ins"):
            line.skip(Why.NOT_A_NAME)
        elif line.text in roles and not is_phrase(line.text, "lone-names"):
            line.people = [entry.asking(Doubt.NOT_A_PERSON, probably_plays=True) for entry in line.people]


def _attach_details(lines: list[Line]) -> None:
    """Give each name the answer, contact or label on the line below it, if most names have one."""
    times_seen = Counter(line.text for line in lines)
    details: set[int] = set()
    for place, (above, line) in enumerate(pairwise(lines), 1):
        is_detail = not (line.people and line.people[0].name) or (times_seen[line.text] > 1 and " " in above.text)
        is_joined = not (line.follows_gap or line.text.endswith(":") or line.skipped in (Why.DIVIDER, Why.TOTAL))
        if is_detail and is_joined and above.is_lone_name and place - 1 not in details:
            details.add(place)
    others = [line for place, line in enumerate(lines) if place not in details]
    has_answer_on_top = any(line.label and answer_in(line.label) for line in others[:2])
    if len(details) < max(2, 0.6 * sum(bool(line.people) for line in others)) or has_answer_on_top:
        return
    for place in details:
        above, line = lines[place - 1 : place + 1]
        contact = line.people[0].contact if line.people else ""
        says_nothing = contact or line.skipped or line.text == above.text or is_figures(line.text)
        remark = "" if says_nothing else shown(line.text)
        above.people = [above.people[0]._replace(contact=contact or above.people[0].contact, remark=remark)]
        line.skip(Why.NO_NAME if contact or remark else Why.NOT_A_NAME)


def _skip_signature(lines: list[Line]) -> None:
    """Skip a closing such as "Best," and the lines under it, except for a postscript that may change the list."""
    first_name = next((place for place, line in enumerate(lines) if line.people), len(lines))
    places = range(max(first_name + 1, len(lines) - LONGEST_SIGNATURE), len(lines))
    start = next((place for place in places if _is_closing(lines[place])), len(lines))
    if sum(bool(entry.name) and not entry.questions for line in lines[start + 1 :] for entry in line.people) > 2:
        return
    for line in lines[start:]:
        is_postscript = line.label or (names_in_prose(line.text) and may_change_list(line.text))
        if line is lines[start] or not is_postscript:
            line.skip(Why.NOT_A_NAME)


def _is_closing(line: Line) -> bool:
    is_set_off = line.follows_gap or "," in line.text or not starts_with_phrase(line.text, "also-names")
    is_short = len(line.text.split()) <= 5 and not line.is_bullet
    return line.row.cells[0] == "--" or (starts_with_phrase(line.text, "closings") and is_set_off and is_short)


def _continue_labels(lines: list[Line]) -> None:
    """Carry a label on over a wrapped line. Then skip an email's recipients, if its body has a list."""
    for above, line in pairwise(lines):
        if above.people and line.people and not line.label and not line.follows_gap:
            is_split_address = line.text.startswith("<") and len(line.people) > 1
            if is_split_address:
                above.people[-1] = above.people[-1]._replace(contact=line.people.pop(0).contact)
            line.label = above.label if is_split_address or above.text.endswith((",", ";", "、")) else ""
    recipients = [line for line in lines if line.label and is_phrase(line.label, "recipients")]
    in_the_body = sum(len(line.people) for line in lines) - sum(len(line.people) for line in recipients)
    for line in recipients:
        line.label = ""
        if in_the_body > 1:
            line.skip(Why.TITLE)


def _skip_preamble(lines: list[Line]) -> None:
    """Skip a title or a place that looks like a name, where it stands among dates and titles above the list."""
    end = next((place for place, line in enumerate(lines[: LONGEST_PREAMBLE + 1]) if place and line.follows_gap), 0)
    others = [line for line in lines[:end] if line.people or line.label or not is_about_the_event(line.text)]
    if end < 2 or len(others) != 1 or len((line := others[0]).people) != 1 or line.label or line.is_bullet:
        return
    if answer_in(line.people[0].remark):
        return
    if line is lines[end - 1] and not re.search(r"\d", line.text):
        line.people = [line.people[0].asking(Doubt.FIRST_LINE, line.people[0].text)]
    else:
        line.skip(Why.TITLE)


def _find_headings(lines: list[Line]) -> None:
    """Turn into headings the lines that stand over names and are set apart from them."""
    named = [line for line in lines if line.people]
    half = len(named) / 2
    are_emphasised = sum(bool(EMPHASIS.fullmatch(line.text)) for line in named) > half
    are_bullets = sum(line.is_bullet for line in named) > half
    are_capitals = sum(line.text.isupper() for line in named) > half
    are_whole_names = sum(" " in line.people[0].name for line in named) >= max(len(named) - 2, half)
    has_bare_headings = any(line.label and not line.people and line.text[-1].isalpha() for line in lines)
    has_blocks = sum(line.follows_gap and not below.follows_gap for line, below in pairwise(lines)) > 1
    for place, (line, below) in enumerate(pairwise(lines)):
        if line.label or line.skipped or len(line.people) > 1 or (line.people and answer_in(line.people[0].remark)):
            continue
        starts_block = line.follows_gap and not below.follows_gap and bool(below.people)
        is_outdented = below.row.indent > line.row.indent + 1 if line.is_bullet else line.follows_gap or are_bullets
        is_over_bullets = below.is_bullet and not below.skipped and is_outdented
        is_over_indent = below.people and not below.is_bullet and below.row.indent > line.row.indent + 1
        if (EMPHASIS.fullmatch(line.text) and not are_emphasised) or _counts_names(lines, place):
            line.make_heading()
        elif not line.people or is_family(line.text):
            is_block_title = starts_block and (has_blocks or may_mean_absence(line.text))
            may_name_guests = place > 0 and not line.people and names_in_prose(line.text)
            is_short = len(line.text.split()) <= 6
            if (is_over_bullets or is_over_indent or is_block_title) and is_short and not may_name_guests:
                line.make_heading()
        elif line.is_lone_name and (is_over_bullets or is_over_indent):
            line.make_heading(may_be_guest=line.is_bullet or place > 0 or not is_over_bullets)
        elif line.is_lone_name and starts_block and has_blocks and not line.is_bullet:
            stands_out = (line.text.isupper() and not are_capitals) or (are_whole_names and " " not in line.text)
            if stands_out or (has_bare_headings and place > 0 and lines[place - 1].people):
                line.make_heading(may_be_guest=True)
    if sum(bool(line.label) for line in named) > 1:  # then "Parks: Min" is a household of one
        for line in named:
            label, _, name = line.text.partition(": ")
            if not line.label and is_name(name) and not has_phrase(name, "harmless"):
                line.label, line.people = label, read_people(line.row, name)


def _counts_names(lines: list[Line], place: int) -> bool:
    """Return True for a line such as "Design (3)" over just three names, at the top or among other headings."""
    text = lines[place].text
    if not text.endswith(")") or not (count := re.search(r"\((\d\d?)\)$", text)):
        return False
    below = lines[place + 1 : place + int(count[1]) + 2]
    names = list(takewhile(lambda line: line.people and not line.text.endswith(")"), below))
    return len(names) == int(count[1]) and (place == 0 or any(line.label for line in lines[:3]))
