"""Reads a list that was typed as lines: decides who plays from each line's remark and heading, and asks about prose."""

import re
from collections.abc import Sequence
from itertools import pairwise

from printkit.inputs.guests.answer_words import (
    NO,
    YES,
    answer_in,
    is_undecided,
    may_head_absentees,
    may_mean_absence,
    tells_of_absence,
)
from printkit.inputs.guests.layout import apply_layout, place_of_first_name
from printkit.inputs.guests.lines import Line, parse_lines
from printkit.inputs.guests.name_shapes import is_about_the_event, is_family, is_name, may_change_list, names_in_prose
from printkit.inputs.guests.people import MARKS, add_head_count, ask_if_one_person, ask_if_surname_first, doubtful_entry
from printkit.inputs.guests.records import MOST_FIXES, Doubt, Entry, Row, Why, excerpt, skipped_entry
from printkit.inputs.guests.remarks import Heading, apply_remark, ask_about_second_thoughts
from printkit.inputs.guests.words import has_known_word, has_phrase, is_phrase, starts_with_phrase
from printkit.problems import Report

FIGURE = re.compile(r"(?: [-–] |[:,] | \()(\d\d?)\)?$")
LARGEST_HEAD_COUNT = 4


def read_note(rows: Sequence[Row], report: Report, has_header: bool = False) -> list[Entry]:
    """Return the entries of a note. `has_header` says that "Name" stood above these rows."""
    lines = parse_lines(rows, has_header)
    apply_layout(lines)
    named = [line for line in lines if line.people]
    _ask_about_figures(named)
    _ask_about_odd_lines(lines, named, has_header)
    _check_line_breaks(lines, report)
    _drop_idle_marks(named)
    are_remarks_usual = _are_remarks_usual(named)
    first_name = place_of_first_name(lines)
    headings = _read_headings(lines, first_name)
    entries: list[Entry] = []
    absences: list[str] = []
    above = Heading()
    for place, line in enumerate(lines):
        if line.follows_gap and line.people and (above.is_aside or above.household) and place - 1 not in headings:
            above = Heading()
        if line.skipped:
            entries.append(skipped_entry(line.row, line.skipped, line.text))
        elif line.label and not line.people:
            above = headings[place]
            entries.append(skipped_entry(line.row, Why.HEADING if above.text else Why.TITLE, line.text))
        elif above.is_aside and not line.label and not (names_in_prose(line.text) and may_change_list(line.text)):
            entries.append(skipped_entry(line.row, Why.NOT_A_NAME, line.text))
        elif line.people:
            for person in line.people:
                for entry in apply_remark(person, are_remarks_usual):
                    headings.get(place, above).apply_to(entry)
                    entries.append(entry)
        else:
            entries.append(_read_prose(line, first_name - place, lines[first_name].is_bullet))
            if tells_of_absence(line.text) or (place > first_name and _may_remove_guest(line.text, entries[-1])):
                absences.append(line.text)
    _ask_about_unanswered(entries)
    ask_about_second_thoughts(entries, absences + _absences_by_first_name(entries))
    return entries


def _read_headings(lines: list[Line], first_name: int) -> dict[int, Heading]:
    """Return the meaning of each heading and label, by its line's index. `first_name` is the first guest's index."""
    labels = {place: excerpt(line.label) for place, line in enumerate(lines) if line.label}
    distinct = set(labels.values())
    households = _households_among(distinct)
    is_only_label = len(distinct) == 1 and min(labels) <= first_name
    all_have_answers = is_only_label and all(answer_in(entry.remark) for line in lines for entry in line.people)
    headings = {}
    outer_answer = None  # that of the last heading which had one, since groups and households may stand under it
    for place, label in labels.items():
        line, answer = lines[place], _answer_in_label(label)
        is_title = is_only_label or any(other in labels for other in range(place + 1, min(first_name + 1, place + 9)))
        is_later_heading = place > first_name and not line.people and not answer
        is_household = label in households and (
            line.people or is_family(label) or (len(households) > 1 and not is_title)
        )
        if line.may_be_guest and not (has_phrase(label, "groups") and len(labels) > 1):
            headings[place] = Heading(label, is_unknown=True)
        elif is_title and is_undecided(label):  # such as "Invited", which only the guests' own answers settle
            headings[place] = Heading() if all_have_answers else Heading(label, is_unknown=True)
        elif is_phrase(label, "asides") or (is_later_heading and has_phrase(label, "asides")):
            headings[place] = Heading(is_aside=True)
        elif answer:
            headings[place] = Heading(label, answer)
            outer_answer = outer_answer if line.people else answer
        else:
            headings[place] = _heading_without_answer(label, outer_answer, is_title, bool(is_household))
    return headings


def _heading_without_answer(label: str, outer_answer: Why | None, is_title: bool, is_household: bool) -> Heading:
    """Return what a label that is no yes or no means: a household, a group, a title, or something to ask about.

    `outer_answer` is that of a heading further up, which the names still stand under.
    """
    if tells_of_absence(label) if is_title else may_head_absentees(label):
        return Heading(label, is_unknown=True)
    if is_household:
        return Heading(label, outer_answer, household=label, is_unknown=outer_answer is NO)
    if has_phrase(label, "groups") and outer_answer is not NO:
        return Heading(label, outer_answer)
    is_about_guests = has_phrase(label, "titles") or is_phrase(label, "headings.name")
    return Heading() if is_title or (is_about_guests and not outer_answer) else Heading(label, is_unknown=True)


def _answer_in_label(label: str) -> Why | None:
    """Return YES, NO or None for a heading. It may be a question, or go on in other words: "Confirmed so far"."""
    word = label.partition(" ")[0]
    starts_with_yes = len(word) > 3 and is_phrase(word, "yes-rsvp")  # but not "In Ohio"
    if starts_with_yes and not may_head_absentees(label):
        return YES
    return answer_in(label) or answer_in(label.rstrip("?"))


def _households_among(labels: set[str]) -> set[str]:
    """Return those of a note's labels that name households.

    Two unknown words may be a yes and a no in another language, and one beside known answers may be another answer.
    But plurals, or more than two, are families.
    """
    families = set(filter(is_family, labels))
    surnames = {label for label in labels if is_name(label) and not may_head_absentees(label)}
    surnames -= {label for label in surnames if has_phrase(label, "groups")}
    plurals = {label for label in surnames if label.endswith("s")}
    if any(map(answer_in, labels)):
        return families | (plurals if len(plurals) > 1 else set())
    return families | (surnames if families or plurals or len(surnames) > 2 else set())


def _drop_idle_marks(named: list[Line]) -> None:
    """Remove the marks that say nothing: an emoji before every name, boxes with no tick, and decorations."""
    people = [entry for line in named for entry in line.people if entry.remark]
    for entry in (entry for line in named if line.is_bullet for entry in line.people if not entry.name.isascii()):
        entry.guest = entry.guest._replace(name=MARKS.sub("", entry.name).strip())  # such as a cheer after a name
    mark = MARKS.match(named[0].text) if len(named) > 2 else None
    if mark and not answer_in(mark[0]) and all(line.text.startswith(mark[0]) for line in named):
        for entry in people:
            entry.remark = entry.remark.removeprefix(mark[0]).strip()
    if not any(answer_in(entry.remark) is YES for entry in people):
        for entry in people:
            entry.remark = entry.remark.lstrip("☐ ")


def _are_remarks_usual(named: list[Line]) -> bool:
    """Return True if most of these lines have a remark that is no answer, such as a dish or a team."""
    remarks = [entry.remark for line in named for entry in line.people if entry.remark and not answer_in(entry.remark)]
    # In "Baklava - Ana Ruiz" it is the remark that names the guest.
    whole_names = [text for text in remarks if " " in text and text.istitle() and not has_known_word(text)]
    if 2 * len(whole_names) > len(remarks) and not all(" " in line.people[0].name for line in named):
        return False
    # Just two different remarks may be a yes and a no in words that we don't know.
    return 2 * len(remarks) > len(named) and len(set(remarks)) > 2


def _ask_about_figures(named: list[Line]) -> None:
    """Ask about the figure in "Ana - 2" or "Ana (2)". If any is too large for a head count, they are all ages."""
    figures = [(line.people, match) for line in named if (match := FIGURE.search(line.text))]
    if any(int(match[1]) > LARGEST_HEAD_COUNT for _, match in figures):
        return
    for people, match in figures:
        last = people[-1]
        last.guest = last.guest._replace(name=last.name.removesuffix(match[0]))
        add_head_count(last, int(match[1]), len(people), match[1])


def _read_prose(line: Line, lines_to_first_name: int, has_bullets: bool) -> Entry:
    """Return the entry for a line that is no list of names: skipped, or with a question if it may concern a guest.

    `lines_to_first_name` is positive for a line above the first name, which is probably a title.
    `has_bullets` says that the first name has a bullet, so that a line without one is no part of the list.
    """
    if lines_to_first_name > 0:
        is_unsure, why = _is_unsure_above(line, may_be_first=lines_to_first_name == 1 and not has_bullets), Why.TITLE
    else:
        is_unsure, why = _is_unsure_below(line), Why.NOT_A_NAME
    return doubtful_entry(line.row, line.text) if is_unsure else skipped_entry(line.row, why, line.text)


def _may_remove_guest(text: str, entry: Entry) -> bool:
    """Return True if prose, which was read as `entry`, names someone and either hedges or would be skipped unasked."""
    is_suspect = may_mean_absence(text) or not entry.questions
    return is_suspect and bool(names_in_prose(text)) and not has_phrase(text, "whom-to-ask")


def _is_sentence(text: str) -> bool:
    """Return True if the text ends or starts as a sentence does, or holds a link."""
    return text[-1] in ".!?。！" or starts_with_phrase(text, "starters", "greetings") or "://" in text


def _is_unsure_above(line: Line, may_be_first: bool) -> bool:
    """Return True if a line of prose above the list may name guests, or be one. `may_be_first` says its place fits."""
    text, names = line.text, names_in_prose(line.text)
    starts_with_guest = text.startswith(tuple(names)) and has_phrase(text, "and") and not has_phrase(text, "titles")
    has_run = len([part for part in re.split("[,:]", text)[:MOST_FIXES] if is_name(part.strip())]) > 1
    is_title = starts_with_phrase(text, "titles") and not tells_of_absence(text) and len(names) < 2
    if starts_with_guest or has_run or (names and may_change_list(text) and not is_title):
        return True
    if is_about_the_event(text) or starts_with_phrase(text, "greetings"):
        return False
    is_short = len(text.split()) < 5 and not _is_sentence(text) and not has_phrase(text, "not-names")
    return len(names) > 1 or line.is_bullet or (may_be_first and is_short)


def _is_unsure_below(line: Line) -> bool:
    """Return True if a line of prose within or below the list may be a guest, or may add or remove one."""
    text, names = line.text, names_in_prose(line.text)
    if re.match(r"\W?\d", text) and not names:  # a count, a price or a date
        return False
    if may_change_list(text) or line.is_bullet:
        return True
    is_notice = has_phrase(text, "notices", "whom-to-ask") and not text.startswith(tuple(names))
    return not is_notice and (bool(names) or not _is_sentence(text))


def _ask_about_odd_lines(lines: list[Line], named: list[Line], has_header: bool) -> None:
    """Ask about names whose place or case differs from that of the rest. `named` are the lines that have names."""
    in_lower_case = [line for line in named if line.is_lone_name and line.people[0].name.rpartition(" ")[2].islower()]
    if in_lower_case and 3 * len(in_lower_case) <= len(named):
        are_whole_names = all(" " in line.people[0].name for line in named)
        for line in in_lower_case:
            # Between whole names, "dev patle" is only a name that was typed in haste.
            is_amid_names = are_whole_names and line.text.islower() and line not in (named[0], named[-1])
            if " " in line.people[0].name and not (is_amid_names or has_phrase(line.text, "kin", "tags")):
                line.people[0].ask(Doubt.NOT_A_PERSON, probably_plays=True)
    if len(named) < 2:
        return
    first, last = lines[0], named[-1]
    is_set_apart = [line.follows_gap for line in lines[1:3]] == [True, False] or bool(lines[1].label)
    is_wordy = first.text.count(" ") > 1 and len(named) > 3 and not any(" " in line.text for line in named[1:])
    if first.is_lone_name and (is_set_apart or is_wordy) and not (first.is_bullet or has_header):
        first.people[0].ask(Doubt.FIRST_LINE)
    if last.is_lone_name and last.follows_gap and last.is_bullet != named[-2].is_bullet:  # it may be a signature
        last.people[0].ask(Doubt.NOT_A_PERSON)
    if all(len(line.people) < 3 for line in named) and len([line for line in lines if line.label]) < 2:
        for line in named:
            ask_if_surname_first(line.people, line.text)


def _check_line_breaks(lines: list[Line], report: Report) -> None:
    """Ask if a run of names may have been wrapped in the middle of one. Among first names, only warn."""
    for above, line in pairwise(lines):
        if len(above.people) < 3 or not line.people or line.label or line.follows_gap or line.is_bullet:
            continue
        last, first = above.people[-1], line.people[0]
        if " " in last.name or " " in first.name or last.together or last.remark or first.remark:
            continue
        if any(" " in entry.name for entry in above.people):
            ask_if_one_person([last, first], f"{last.name} {first.name}", Doubt.LINE_BREAK)
        elif len(report.findings) < MOST_FIXES:
            report.warn("line-break", "guests", "unsure-break", above=last.name, below=first.name)


def _ask_about_unanswered(entries: list[Entry]) -> None:
    """Ask about the names with no answer, where another has a tick or a bare yes, or where many have said yes."""
    yeses = [entry.answer for entry in entries if entry.why is YES]
    unanswered = [entry for entry in entries if entry.why is Why.LISTED]
    if not yeses or (4 * len(yeses) < len(unanswered) and all(" " in answer for answer in yeses)):
        return
    for entry in unanswered:
        if not entry.questions:
            entry.ask(Doubt.UNANSWERED)


def _absences_by_first_name(entries: list[Entry]) -> list[str]:
    """Return the lines such as "Len can't come", which may be about someone who is listed elsewhere as playing."""
    # The same name with a yes and a no is asked about as a repeat.
    playing = {entry.name for entry in entries if entry.players}
    noes = [entry for entry in entries if entry.why is NO and " " not in entry.name and entry.name not in playing]
    said = [entry.text if entry.remark else entry.name for entry in noes]
    return said + [entry.text for entry in entries if entry.questions and tells_of_absence(entry.remark)]
