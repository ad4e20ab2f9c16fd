"""Finds the lines of a note that only their place sets apart: details under names, headings, titles and signatures."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from printkit.inputs.guests.answer_words import answer_in, may_head_absentees
from printkit.inputs.guests.lines import Line
from printkit.inputs.guests.name_shapes import is_about_the_event, is_family, is_name, may_change_list, names_in_prose
from printkit.inputs.guests.people import read_people
from printkit.inputs.guests.records import Doubt, Why, excerpt
from printkit.inputs.guests.rows import is_figures
from printkit.inputs.guests.words import has_phrase, is_phrase, starts_with_phrase
from printkit.inputs.players.names import is_role

EMPHASIS = re.compile(r"#+ .*|\*.+\*|_.+_|==.*")
DAY_AND_TIME = re.compile(r"\w+,?(?: [a-zà]{1,2})? \d\d?:\d\d(?: ?[AaPp][Mm])?")  # as in "Today at 10:02"
MOST_PREAMBLE_LINES = 6
MOST_SIGNATURE_LINES = 8


def apply_layout(lines: list[Line]) -> None:
    """Change each line that its place in the note shows to be something other than it looks."""
    _skip_app_text(lines)
    _attach_details(lines)
    _skip_signature(lines)
    _continue_labels(lines)
    _skip_repeated_host(lines)
    _skip_preamble(lines)
    _find_headings(lines)
    _find_lone_members(lines)
    _doubt_lone_heading(lines)


def _skip_app_text(lines: list[Line]) -> None:
    """Skip what an app puts between names: roles such as "Admin", an avatar's initials, times, and buttons."""
    times_seen = Counter(line.text for line in lines)
    for line, below in pairwise([*lines, *lines[-1:]]):
        text = line.text
        is_initials = len(text) == 2 and text == "".join(word[0] for word in below.text.split())
        is_time = (
            DAY_AND_TIME.fullmatch(text) and starts_with_phrase(text, "days") and not has_phrase(text, "lone-names")
        )
        is_button = times_seen[text] > 2 and is_phrase(text, "buttons")
        stands_for_guest = times_seen[text] == 1 and is_phrase(text, "stand-ins")  # such as "Me"
        if is_initials or is_time or is_button or (is_role(text) and not stands_for_guest):
            line.skip(Why.NOT_A_NAME)
        elif stands_for_guest and line.people and not is_phrase(text, "lone-names"):
            line.people[0].ask(Doubt.NOT_A_PERSON, probably_plays=True)


def _attach_details(lines: list[Line]) -> None:
    """Give each name the answer, contact or label on the line below it, if most names have one."""
    times_seen = Counter(line.text for line in lines)
    details: set[int] = set()
    for place, (above, line) in enumerate(pairwise(lines), 1):
        is_detail = not (line.people and line.people[0].name) or (times_seen[line.text] > 1 and " " in above.text)
        is_parted = line.follows_gap or line.text.endswith(":") or line.skipped in (Why.DIVIDER, Why.TOTAL)
        if is_detail and not is_parted and above.is_lone_name and place - 1 not in details:
            details.add(place)
    others = [line for place, line in enumerate(lines) if place not in details]
    has_answer_on_top = any(line.label and answer_in(line.label) for line in others[:2])
    if len(details) < max(2, 0.6 * len([line for line in others if line.people])) or has_answer_on_top:
        return
    for place in details:
        guest, line = lines[place - 1].people[0], lines[place]
        contact = line.people[0].contact if line.people else ""
        says_nothing = contact or line.skipped or line.text == guest.text or is_figures(line.text)
        guest.contact, guest.remark = contact or guest.contact, "" if says_nothing else excerpt(line.text)
        line.skip(Why.NO_NAME if contact or guest.remark else Why.NOT_A_NAME)


def _skip_signature(lines: list[Line]) -> None:
    """Skip a closing such as "Best," and the lines under it, except for a postscript that may change the list."""
    places = range(max(place_of_first_name(lines) + 1, len(lines) - MOST_SIGNATURE_LINES), len(lines))
    start = next((place for place in places if _is_closing(lines[place])), len(lines))
    sure_names = [entry for line in lines[start + 1 :] for entry in line.people if entry.name and not entry.questions]
    if len(sure_names) > 2:
        return
    for line in lines[start:]:
        is_postscript = line.label or (names_in_prose(line.text) and may_change_list(line.text))
        if line is lines[start] or not is_postscript:
            line.skip(Why.NOT_A_NAME)


def place_of_first_name(lines: list[Line]) -> int:
    """Return the index of the first line that names anyone, or 0 if none does."""
    return next((place for place, line in enumerate(lines) if line.people), 0)


def _is_closing(line: Line) -> bool:
    """Return True if the line signs a message off, as "Thanks, Pia" or "--" does."""
    is_set_off = line.follows_gap or "," in line.text or not starts_with_phrase(line.text, "also-names")
    is_short = len(line.text.split()) <= 5 and not line.is_bullet
    return line.row.cells[0] == "--" or (starts_with_phrase(line.text, "closings") and is_set_off and is_short)


def _continue_labels(lines: list[Line]) -> None:
    """Carry a label on over a wrapped line. Then skip an email's recipients, if its body has a list."""
    for above, line in pairwise(lines):
        if above.people and line.people and not line.label and not line.follows_gap:
            is_split_address = line.text.startswith("<") and len(line.people) > 1
            if is_split_address:
                above.people[-1].contact = line.people.pop(0).contact
            if is_split_address or above.text.endswith((",", ";", "、")):
                line.label = above.label
    recipients = [line for line in lines if line.label and is_phrase(line.label, "recipients")]
    in_the_body = sum(len(line.people) for line in lines) - sum(len(line.people) for line in recipients)
    for line in recipients:
        line.label = ""
        if in_the_body > 1:
            line.skip(Why.TITLE)


def _skip_repeated_host(lines: list[Line]) -> None:
    """Skip a line such as "Host: Ana Ruiz" if she is in the list as well."""
    for line in (line for line in lines[:MOST_PREAMBLE_LINES] if line.people and is_phrase(line.label, "hosts")):
        listed = {entry.name for other in lines if other is not line for entry in other.people}
        if all(entry.name in listed for entry in line.people):
            line.skip(Why.TITLE)


def _skip_preamble(lines: list[Line]) -> None:
    """Skip a title or a place that looks like a name, where it stands among dates and titles above the list."""
    top = lines[: MOST_PREAMBLE_LINES + 1]
    end = next((place for place, line in enumerate(top) if place and line.follows_gap), 0)
    others = [line for line in top[:end] if line.people or line.label or not is_about_the_event(line.text)]
    has_details = any(line.skipped is Why.NO_NAME for line in top[:end])  # so the name is a guest's
    if end < 2 or len(others) != 1 or has_details:
        return
    (line,) = others
    if len(line.people) != 1 or line.label or line.is_bullet or answer_in(line.people[0].remark):
        return
    if line is lines[end - 1] and not re.search(r"\d", line.text):
        line.people[0].ask(Doubt.FIRST_LINE, line.people[0].text)
    else:
        line.skip(Why.TITLE)


class Habits(NamedTuple):
    """How most lines of a note are written. A line that differs from these may be a heading."""

    emphasis: bool
    bullets: bool
    capitals: bool
    whole_names: bool
    blocks: bool  # of lines, with empty lines between them
    groups_over_blocks: bool  # such as "Day shift" and "Night shift"
    bare_headings: bool  # which have no colon


def _habits_of(lines: list[Line]) -> Habits:
    """Return how most lines of this note are written."""
    named = [line for line in lines if line.people]
    half = len(named) / 2
    block_tops = [line.text for line, below in pairwise(lines) if line.follows_gap and not below.follows_gap]
    return Habits(
        emphasis=len([line for line in named if EMPHASIS.fullmatch(line.text)]) > half,
        bullets=len([line for line in named if line.is_bullet]) > half,
        capitals=len([line for line in named if line.text.isupper()]) > half,
        whole_names=len([line for line in named if " " in line.people[0].name]) >= max(len(named) - 2, half),
        blocks=len(block_tops) > 1,
        groups_over_blocks=len([text for text in block_tops if has_phrase(text, "groups")]) > 1,
        bare_headings=any(line.label and not line.people and line.text[-1].isalpha() for line in lines),
    )


def _find_headings(lines: list[Line]) -> None:
    """Turn into headings the lines that stand over names and are set apart from them."""
    usual = _habits_of(lines)
    for place, (line, below) in enumerate(pairwise(lines)):
        if line.label or line.skipped or len(line.people) > 1 or (line.people and answer_in(line.people[0].remark)):
            continue
        text, is_over_list = line.text, _is_over_list(line, below, usual)
        starts_block = line.follows_gap and not below.follows_gap and below.people
        if (not usual.emphasis and EMPHASIS.fullmatch(text)) or _counts_names_below(lines, place):
            line.make_heading()
        elif not line.people or (line.people[0].questions and is_family(text)):
            is_set_apart = is_over_list or (starts_block and (usual.blocks or may_head_absentees(text)))
            may_name_guests = place > 0 and not line.people and names_in_prose(text) and not has_phrase(text, "groups")
            if is_set_apart and len(text.split()) <= 6 and not may_name_guests:
                line.make_heading()
        elif is_over_list and line.is_lone_name:
            is_title = place == 0 and below.is_bullet and not line.is_bullet
            is_marked = text != line.people[0].name and not line.people[0].contact
            if is_title and not (is_marked or has_phrase(text, "groups")):  # it may be a parent over children
                line.people[0].ask(Doubt.FIRST_LINE)
            else:
                line.make_heading(may_be_guest=not is_title)
        elif starts_block and usual.blocks and line.is_lone_name and not line.is_bullet:
            stands_out = (text.isupper() and not usual.capitals) or (usual.whole_names and " " not in text)
            is_group = usual.groups_over_blocks and has_phrase(text, "groups")
            if stands_out or is_group or (usual.bare_headings and place > 0 and lines[place - 1].people):
                line.make_heading(may_be_guest=True)


def _is_over_list(line: Line, below: Line, usual: Habits) -> bool:
    """Return True if the line below starts a list under this one, with bullets or with an indent."""
    is_indented = below.row.indent > line.row.indent + 1
    if not below.is_bullet:
        return is_indented and bool(below.people)
    return not below.skipped and (is_indented if line.is_bullet else line.follows_gap or usual.bullets)


def _find_lone_members(lines: list[Line]) -> None:
    """Read "Parks: Min" as a label and a name, where other lines have a label and several names."""
    named = [line for line in lines if line.people]
    if len([line for line in named if line.label]) > 1:
        for line in named:
            label, _, name = line.text.partition(": ")
            if not line.label and is_name(name) and not has_phrase(name, "harmless"):
                line.label, line.people = label, read_people(line.row, name)


def _doubt_lone_heading(lines: list[Line]) -> None:
    """Doubt a note's only heading if it is one bare word in among the names, since a guest may be called "Branch"."""
    headings = [(above, line) for above, line in pairwise(lines) if line.label]
    if len(headings) != 1 or lines[0].label:
        return
    above, line = headings[0]
    is_like_name_above = (
        above.people and line.is_bullet == above.is_bullet and (above.follows_gap or not line.follows_gap)
    )
    if line.text.isalpha() and not is_phrase(line.text, "undecided") and (is_like_name_above or line is lines[-1]):
        line.may_be_guest = True
        if line is lines[-1]:
            line.label = ""


def _counts_names_below(lines: list[Line], place: int) -> bool:
    """Return True if the line at `place` is like "Design (3)" over just three names, and is first or among headings."""
    text = lines[place].text
    count = re.search(r"\((\d\d?)\)$", text) if text.endswith(")") else None
    if not count:
        return False
    below = lines[place + 1 : place + int(count[1]) + 2]
    names = list(takewhile(lambda line: line.people and not line.text.endswith(")"), below))
    return len(names) == int(count[1]) and (place == 0 or any(line.label for line in lines[:3]))
