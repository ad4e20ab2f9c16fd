"""Reads a list that was typed as lines: decides who plays from each line's remark and heading, and asks about prose."""

import re
from collections.abc import Sequence
from itertools import pairwise

from printkit.inputs.guests.answer_words import Answer, answer_in, tells_of_absence
from printkit.inputs.guests.headings import Heading, read_headings
from printkit.inputs.guests.layout import apply_layout
from printkit.inputs.guests.lines import Line, parse_lines
from printkit.inputs.guests.name_shapes import is_about_the_event, is_family, is_name, may_change_list, names_in_prose
from printkit.inputs.guests.people import MARKS, ask_if_surname_first, odd_entry, with_head_count
from printkit.inputs.guests.records import MOST_FIXES, Doubt, Entry, Row, Why, skipped
from printkit.inputs.guests.remarks import ask_about_second_thoughts, judge_remark
from printkit.inputs.guests.words import has_phrase, starts_with_phrase
from printkit.problems import Report

FIGURE = re.compile(r"(?: [-–] |[:,] | \()(\d\d?)\)?$")
DAY_AND_TIME = re.compile(r"\w+,?(?: [a-zà]{1,2})? \d\d?:\d\d(?: ?[AaPp][Mm])?")  # as in "Today at 10:02"
LARGEST_HEAD_COUNT = 4


def read_note(rows: Sequence[Row], report: Report, has_header: bool = False) -> list[Entry]:
    """Return the entries of a note. `has_header` says that "Name" stood above these rows."""
    lines = parse_lines(rows, has_header)
    on_top = lines[0].people if lines and lines[0].is_lone_name else []
    apply_layout(lines)
    if on_top and _is_name_made_title(lines[0], on_top[0].name):
        lines[0].label, lines[0].people = "", [on_top[0].asking(Doubt.FIRST_LINE)]
    _ask_about_figures(lines)
    _ask_about_odd_lines(lines, has_header)
    _check_line_breaks(lines, report)
    are_remarks_usual = _prepare_remarks(lines)
    first_name = next((place for place, line in enumerate(lines) if line.people), 0)
    headings = read_headings(lines, first_name)
    entries: list[Entry] = []
    absences: list[str] = []
    above = Heading()
    for place, line in enumerate(lines):
        if line.follows_gap and line.people and (above.is_aside or above.household) and place - 1 not in headings:
            above = Heading()
        if line.skipped:
            entries.append(skipped(line.row, line.skipped, line.text))
        elif line.label and not line.people:
            above = headings[place]
            entries.append(skipped(line.row, Why.HEADING if above.text else Why.TITLE, line.text))
        elif above.is_aside and not line.label and not (names_in_prose(line.text) and may_change_list(line.text)):
            entries.append(skipped(line.row, Why.NOT_A_NAME, line.text))
        elif line.people:
            for person in line.people:
                entries += map(headings.get(place, above).applied_to, judge_remark(person, are_remarks_usual))
        else:
            entries.append(_read_prose(line, first_name - place))
            absences += [line.text] if tells_of_absence(line.text) else []
    return ask_about_second_thoughts(_ask_about_unanswered(entries), absences + _absences_by_first_name(entries))


def _is_name_made_title(line: Line, name: str) -> bool:
    """Return True if only the bullets under a name made it a title. A parent over their children looks the same."""
    is_marked = not line.text.startswith(name) or FIGURE.search(line.text) or has_phrase(name, "groups")
    return bool(line.label) and not (line.may_be_guest or is_marked or is_family(name))


def _prepare_remarks(lines: list[Line]) -> bool:
    """Drop the marks that are only bullets. Return True if most names have a remark, such as a dish or a team."""
    named = [line for line in lines if line.people]
    mark = MARKS.match(named[0].text) if len(named) > 2 else None
    if mark and not answer_in(mark[0]) and all(line.text.startswith(mark[0]) for line in named):
        for line in named:
            line.people = [entry._replace(remark=entry.remark.removeprefix(mark[0]).strip()) for entry in line.people]
    remarks = [entry.remark for line in lines for entry in line.people if entry.remark]
    if not any(answer_in(remark) is Answer.YES for remark in remarks):
        for line in (line for line in named if line.people[0].remark.startswith("☐")):
            line.people = [entry._replace(remark=entry.remark.lstrip("☐ ")) for entry in line.people]
    unknown = [remark for remark in remarks if not answer_in(remark)]
    # Just two different remarks may be a yes and a no in words that we don't know.
    return 2 * len(unknown) > len(named) and len(set(unknown)) > 2


def _ask_about_figures(lines: list[Line]) -> None:
    """Ask about the figure in "Ana - 2" or "Ana (2)". If any is too large for a head count, they are all ages."""
    figures = {place: match for place, line in enumerate(lines) if line.people and (match := FIGURE.search(line.text))}
    if any(int(match[1]) > LARGEST_HEAD_COUNT for match in figures.values()):
        return
    for place, match in figures.items():
        people = lines[place].people
        name = people[-1].guest._replace(name=people[-1].name.removesuffix(match[0]))
        people[-1] = with_head_count(people[-1]._replace(guest=name), int(match[1]), len(people), match[1])


def _read_prose(line: Line, lines_to_first_name: int) -> Entry:
    """Skip a line that is no list of names, or ask about it. Above the first name it is probably a title."""
    if lines_to_first_name > 0:
        is_unsure, why = _is_unsure_above(line, is_over_first_name=lines_to_first_name == 1), Why.TITLE
    else:
        is_unsure, why = _is_unsure(line), Why.NOT_A_NAME
    return odd_entry(line.row, line.text) if is_unsure else skipped(line.row, why, line.text)


def _is_sentence(text: str) -> bool:
    return text[-1] in ".!?。！" or starts_with_phrase(text, "starters", "greetings") or "://" in text


def _is_unsure_above(line: Line, is_over_first_name: bool) -> bool:
    """Return True if a line of prose above the list may be its first guest, or may name guests."""
    text, names = line.text, names_in_prose(line.text)
    starts_with_guest = text.startswith(tuple(names)) and has_phrase(text, "and") and not has_phrase(text, "titles")
    has_run = sum(is_name(part.strip()) for part in re.split("[,:]", text)[:MOST_FIXES]) > 1
    if starts_with_guest or has_run or (names and may_change_list(text)):
        return True
    if is_about_the_event(text) or starts_with_phrase(text, "greetings"):
        return False
    is_short = len(text.split()) < 5 and not _is_sentence(text) and not has_phrase(text, "not-names")
    return len(names) > 1 or line.is_bullet or (is_over_first_name and is_short)


def _is_unsure(line: Line) -> bool:
    """Return True if a line of prose within or below the list may be a guest, or may add or remove one."""
    text, names = line.text, names_in_prose(line.text)
    if DAY_AND_TIME.fullmatch(text) and starts_with_phrase(text, "days") and not has_phrase(text, "lone-names"):
        return False
    is_count = bool(re.match(r"\W?\d", text)) and not names
    return not is_count and (may_change_list(text) or line.is_bullet or bool(names) or not _is_sentence(text))


def _ask_about_odd_lines(lines: list[Line], has_header: bool) -> None:
    """Ask about names whose place or case differs from that of the rest."""
    named = [line for line in lines if line.people]
    in_lower_case = [line for line in named if line.is_lone_name and line.people[0].name.rpartition(" ")[2].islower()]
    for line in in_lower_case if 3 * len(in_lower_case) <= len(named) else ():
        if " " in line.people[0].name and not has_phrase(line.text, "kin", "tags"):
            line.people = [line.people[0].asking(Doubt.NOT_A_PERSON, probably_plays=True)]
    if len(named) < 2:
        return
    first, last = lines[0], named[-1]
    is_set_apart = [line.follows_gap for line in lines[1:3]] == [True, False] or bool(lines[1].label)
    is_wordy = first.text.count(" ") > 1 and len(named) > 3 and not any(" " in line.text for line in named[1:])
    if first.is_lone_name and (is_set_apart or is_wordy) and not (first.is_bullet or has_header):
        first.people = [first.people[0].asking(Doubt.FIRST_LINE)]
    if last.is_lone_name and last.follows_gap and last.is_bullet != named[-2].is_bullet:  # it may be a signature
        last.people = [last.people[0].asking(Doubt.NOT_A_PERSON)]
    if all(len(line.people) < 3 for line in named) and sum(bool(line.label) for line in lines) < 2:
        for line in (line for line in named if len(line.people) == 2):
            line.people = ask_if_surname_first(line.people, line.text)


def _check_line_breaks(lines: list[Line], report: Report) -> None:
    """Ask if a run of names may have been wrapped in the middle of one. Among first names, only warn."""
    for above, line in pairwise(lines):
        if len(above.people) < 3 or not line.people or line.label or line.follows_gap or line.is_bullet:
            continue
        last, first = above.people[-1], line.people[0]
        if " " in last.name or " " in first.name or last.together or last.remark or first.remark:
            continue
        if any(" " in entry.name for entry in above.people):
            together = f"{last.name} {first.name}"
            above.people[-1] = last._replace(together=together).asking(Doubt.LINE_BREAK, together, True)
            line.people[0] = first._replace(together=together).asking(Doubt.LINE_BREAK, together, True)
        elif len(report.findings) < MOST_FIXES:
            report.warn("line-break", "guests", "unsure-break", above=last.name, below=first.name)


def _ask_about_unanswered(entries: list[Entry]) -> list[Entry]:
    """Ask about the names with no answer, where another has a tick or a bare yes, or where many have said yes."""
    yeses = [entry.answer for entry in entries if entry.why is Why.SAID_YES]
    listed = sum(entry.why is Why.LISTED for entry in entries)
    if not yeses or (4 * len(yeses) < listed and all(" " in answer for answer in yeses)):
        return entries
    return [
        entry.asking(Doubt.UNANSWERED) if entry.why is Why.LISTED and not entry.questions else entry
        for entry in entries
    ]


def _absences_by_first_name(entries: list[Entry]) -> list[str]:
    """Return the lines such as "Len can't come", which may be about someone who is listed elsewhere as playing."""
    noes = [entry for entry in entries if entry.why is Why.SAID_NO and " " not in entry.name]
    playing = {entry.name for entry in entries if entry.players} if noes else set()
    # The same name with a yes and a no is asked about as a repeat.
    said = [entry.text if entry.remark else entry.name for entry in noes if entry.name not in playing]
    return said + [entry.text for entry in entries if entry.questions and tells_of_absence(entry.remark)]
