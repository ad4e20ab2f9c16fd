"""Finds the answer that stands beside a name: a tick, a box, or a word after a dash or a gap."""

import re
from collections.abc import Sequence, Set

from printkit.inputs.guests.rows import GAP, WIDE_GAP
from printkit.inputs.guests.vocabulary import (
    LONGEST_PHRASE,
    MARKS,
    Answer,
    answer_in,
    is_about_attending,
    is_known_answer,
    plain,
)

BULLET = re.compile(
    r"^(?:(?:[•·◦▪●○‣⁃・\uf0b7①-⑳]\ufe0f?|\d\ufe0f?\u20e3|[-*–—>](?![-*–—>])|\+(?=\s\D)|o(?=\t)|[a-z][.)](?=\s)"
    r"|[(#]?\d{1,5}(?:[.):](?!\d)|、|\s[-–]|[-–](?=\s?[^\W\d])))\s*){1,3}"
)
UNTICKED = "[ ]"
STROKE = "\u0336"  # through the letter before it
BOX = r"\[ ?\]|\( \)|[☐⬜◻□]\ufe0f?"
TICKED_BOX = r"\[[xX✓✔]\]|☒"
MARK = rf"(?P<mark>{BOX}|{TICKED_BOX}|[{MARKS}][\ufe0f\U0001f3fb-\U0001f3ff]?)"
BEFORE, AFTER = re.compile(rf"{MARK}\s*(?P<name>.+)"), re.compile(rf"(?P<name>.+?)[\s:=–—-]*{MARK}")
PARTING = re.compile(r"\s[-=>]+\s?|-\s|\s?[–—→]\s?|[:,;]\s|[：，\t]|\s?[(\[（](?=[^()]*[)\]）]$)")


def without_bullet(line: str) -> str:
    return BULLET.sub("", line)


def is_bullet(cell: str) -> bool:
    return bool(cell) and not without_bullet(cell + GAP) and not cell[0].isdigit()


def answers_beside(lines: Sequence[str], also_yes: Set[str]) -> list[tuple[str, str]]:
    """For each line, the name and its answer, or "" if it has none. The whole list settles what one line can't."""
    found = [_split(line, also_yes, in_earnest=False) for line in lines]
    # "Hye In" and "Malcolm X" are names, unless most lines end in such a word.
    eager = [_split(line, also_yes, in_earnest=True) for line in lines]
    agreed = sum(bool(answer) for _, answer in eager)
    could_be_initials = any(len(answer) == 1 and answer.isalpha() for _, answer in eager)
    if len(lines) > 1 and (agreed == len(lines) if could_be_initials else 2 * agreed > len(lines)):
        found = eager
    # What follows a wide gap, and is no answer that we know, must not pass for a surname.
    found = [(name.replace(WIDE_GAP, " - "), answer) for name, answer in found]
    answers = {answer for _, answer in found}
    if UNTICKED in answers and answers <= {UNTICKED, ""}:  # boxes that nobody has ticked are only bullets
        return [(name, "") for name, _ in found]
    return found


def _split(line: str, also_yes: Set[str], in_earnest: bool) -> tuple[str, str]:
    if len(line) > LONGEST_PHRASE:
        return line, ""
    if struck := re.fullmatch(r"~~?([^~]+)~~?", line):
        return struck[1], "✗"
    if STROKE in line:
        return line.replace(STROKE, ""), "✗"
    if marked := BEFORE.fullmatch(line) or AFTER.fullmatch(line):
        name, said = _split(without_bullet(marked["name"]), also_yes, in_earnest=False)
        mark = marked["mark"]
        return name, said or (
            UNTICKED if re.fullmatch(BOX, mark) else "✓" if re.fullmatch(TICKED_BOX, mark) else mark[0]
        )
    for parting in PARTING.finditer(line, 1):
        answer = line[parting.end() :].strip(" \t)]）")
        if _means_something(answer, also_yes) and (in_earnest or len(answer) > 1 or not answer.isalnum()):
            return line[: parting.start()].strip(), answer
    if line.endswith("?") and len(line.split()) < 3:
        return line.rstrip("? "), "?"
    for space in re.finditer(r"[ -]", line):
        name, answer = line[: space.start()], line[space.end() :]
        is_taken = plain(answer) in also_yes or _is_no_surname(name, answer) or (in_earnest and space[0] == " ")
        if is_taken and _means_something(answer, also_yes):
            return name, answer
    return line, ""


def _means_something(answer: str, also_yes: Set[str]) -> bool:
    return not plain(answer).isdigit() and answer_in(answer, also_yes) is not None  # "(+1)" is a companion


def _is_no_surname(name: str, answer: str) -> bool:
    if answer.istitle():  # as in "Joy Going" and "Kim No"
        is_likely = " " in name or answer_in(answer) is Answer.NO
        return is_likely and is_known_answer(answer) and is_about_attending(answer) and len(answer) > 3
    differs_from_name = not (name.islower() or name.isupper()) and (len(answer) > 2 or answer.casefold() == "no")
    return differs_from_name or (is_about_attending(answer) and len(answer) > 3)
