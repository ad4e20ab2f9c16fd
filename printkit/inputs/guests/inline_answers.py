"""Splits a name from what is on its line: an answer such as a tick or "- no", or a remark that we don't know."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.inputs.guests.answer_words import (
    MARKS,
    answer_in,
    hints_at_absence,
    is_about_attending,
    is_absence,
    is_known_answer,
    is_undecided,
)
from printkit.inputs.guests.heading_words import may_mean_absent
from printkit.inputs.guests.host_answers import LONGEST_PHRASE, UNTAUGHT, Answer, Taught, plain
from printkit.inputs.guests.rows import GAP, WIDE_GAP
from printkit.inputs.guests.skipped_lines import may_name_someone
from printkit.inputs.guests.vocabulary import DECORATIONS, is_a_tag
from printkit.inputs.odd_names import TAG, is_emoji, is_garbled, is_sentence

BULLET = re.compile(
    r"^(?:(?:[•·◦▪●○‣⁃・\uf0b7①-⑳]\ufe0f?|\d\ufe0f?\u20e3|[-*–—>](?![-*–—>])|\+(?=\s\D)|o(?=\t)|[a-z][.)](?=\s)"
    r"|[(#]?\d{1,5}(?:[.):](?!\d| ?\d{3}[-. ]?\d{4})|、|\s[-–]|[-–](?=\s?[^\W\d])))\s*){1,3}"
)
UNTICKED = "[ ]"
STROKE = "\u0336"  # through the letter before it
STRUCK = r"~~?[^~]+~~?"  # as chats write it, and as a workbook's struck text comes to us
BOX = r"\[ ?\]|\( \)|[☐⬜◻□]\ufe0f?"
TICKED_BOX = r"\[[xX✓✔]\]|☒"
MARK = rf"(?P<mark>{BOX}|{TICKED_BOX}|[{MARKS}][\ufe0f\U0001f3fb-\U0001f3ff]?)"
BEFORE, AFTER = re.compile(rf"{MARK}\s*(?P<name>.+)"), re.compile(rf"(?P<name>.+?)[\s:=–—-]*{MARK}")
PARTING = re.compile(r"\s[-=>]+\s?|-\s|\s?[–—→]\s?|[:,;]\s|[：，\t]|\s?[(\[（](?=[^()]*[)\]）]$)")
BEFORE_A_REMARK = re.compile(rf"\s+[-=>|]+\s*|-\s+|\s*[—→]\s*|\s–\s*|:\s+|：|{WIDE_GAP}")


def without_bullet(line: str) -> str:
    return BULLET.sub("", line)


def is_bullet(cell: str) -> bool:
    return bool(cell) and not without_bullet(cell + GAP) and not cell[0].isdigit()


class NameAndAnswer(NamedTuple):
    name: str
    answer: str = ""
    remark: str = ""  # whatever else stands there
    is_struck: bool = False


def split_answers(lines: Sequence[str], taught: Taught) -> list[NameAndAnswer]:
    """Splits each line into a name and its answer. Where one line is unclear, the rest of the list settles it."""
    found = [split_answer(line, taught) for line in lines]
    # "Hye In" and "Malcolm X" are names, unless most lines end in such a word.
    eager = [split_answer(line, taught, in_earnest=True) for line in lines]
    agreed = sum(bool(answer) for _, answer in eager)
    could_be_initials = any(len(answer) == 1 and answer.isalpha() for _, answer in eager)
    # Three Sims are a family, and not three yeses in Portuguese.
    said = {answer for _, answer in eager if answer}
    could_be_surname = len(said) == 1 and all(
        each.istitle() and plain(each) != "yes" and not is_about_attending(each) for each in said
    )
    if (
        len(lines) > 1
        and not could_be_surname
        and (agreed == len(lines) if could_be_initials else 2 * agreed > len(lines))
    ):
        found = eager
    if {answer for _, answer in found} <= {UNTICKED, ""}:  # boxes that nobody has ticked are only bullets
        found = [(name, "") for name, _ in found]
    return [_with_remark(name, answer) for name, answer in found]


def split_answer(line: str, taught: Taught, in_earnest: bool = False) -> tuple[str, str]:
    """The name, and its answer or "" if it has none."""
    if len(line) > LONGEST_PHRASE or (_is_only_words(line) and not _may_end_in_answer(line, taught)):
        return line, ""
    if marked := BEFORE.fullmatch(line) or AFTER.fullmatch(line):
        name, said = split_answer(without_bullet(marked["name"]), taught)
        mark = marked["mark"]
        return name, said or (
            UNTICKED if re.fullmatch(BOX, mark) else "✓" if re.fullmatch(TICKED_BOX, mark) else mark[0]
        )
    for parting in PARTING.finditer(line, 1):
        answer = line[parting.end() :].strip(" \t)]）")
        may_be_a_name = parting[0][0] in ",;，"  # which the host may have named
        is_long_enough = in_earnest or len(answer) > 1 or not answer.isalnum()
        if _is_an_answer(answer, UNTAUGHT if may_be_a_name else taught) and is_long_enough:
            return line[: parting.start()].strip(), answer
    for space in re.finditer(r"[ -]", line):
        name, answer = line[: space.start()], line[space.end() :]
        is_taught = taught.of(answer) and answer == answer.lower() and not name.islower()  # "Lou" isn't for Mary Lou
        if space[0] == "-" and " " in name and not (in_earnest or (is_about_attending(answer) and len(answer) > 3)):
            continue  # as in "Kim Ji-no"
        if _is_an_answer(answer, taught) and (
            is_taught or _is_no_surname(name, answer) or (in_earnest and space[0] == " " and answer != "-")
        ):
            return name, answer
    word, _, name = line.partition(" ")
    if word.islower() and is_undecided(word) and name.istitle():  # "maybe Len"
        return name, word
    if re.fullmatch(r"(?:[^\W\d]+ ?){1,2}\?", line[:60]) and not is_sentence(line):
        return line.rstrip("? "), "?"
    return line, ""


def _is_only_words(text: str) -> bool:
    """As nearly every line of a long list is, which spares it the search for marks."""
    return text.replace(" ", "").isalpha()


def _may_end_in_answer(line: str, taught: Taught) -> bool:
    words = line.split()
    return line[0].islower() or any(answer_in(" ".join(words[at:]), taught) for at in range(1, len(words)))


def _is_an_answer(text: str, taught: Taught) -> bool:
    if taught.of(text):
        return True
    # "(+1)" is a companion, and in "Ana - yes, Ben - yes" what follows the first dash isn't Ana's alone.
    _, *rest = re.split(r"[,;.!] ?", text, maxsplit=1)
    has_another = any(may_name_someone(f"So {each}") for each in rest) and not text.isupper()
    return not plain(text).isdigit() and answer_in(text) is not None and not has_another


def _is_no_surname(name: str, answer: str) -> bool:
    if not answer_in(answer):
        return False
    if answer.istitle():  # as in "Joy Going" and "Kim No"
        is_likely = " " in name or answer_in(answer) is Answer.NO
        return is_likely and is_known_answer(answer) and is_about_attending(answer) and len(answer) > 3
    differs_from_name = not (name.islower() or name.isupper()) and (len(answer) > 2 or answer.casefold() == "no")
    return differs_from_name or (is_about_attending(answer) and len(answer) > 3)


def _with_remark(text: str, answer: str) -> NameAndAnswer:
    if _is_only_words(text) and text.istitle():
        return NameAndAnswer(text, answer)
    if STROKE in text or re.fullmatch(rf"(?:{STRUCK}[ ,;]*)+", text):
        return NameAndAnswer(" ".join(text.replace(STROKE, "").replace("~", "").split()), answer, is_struck=True)
    if (partly := re.search(STRUCK, text)) and "~~" in text:
        return NameAndAnswer(" ".join(re.sub(STRUCK, " ", text).split()), answer, partly[0])
    name, remark = _split_remark(text) if len(text) <= LONGEST_PHRASE else (text, "")
    return NameAndAnswer(" ".join(name.split()), answer, " ".join(remark.split()))


def _split_remark(text: str) -> tuple[str, str]:
    if (parting := BEFORE_A_REMARK.search(text, 1)) and text.count("(", 0, parting.start()) == text.count(
        ")", 0, parting.start()
    ):
        return text[: parting.start()], text[parting.end() :] or parting[0].strip(" :")
    if (tag := re.search(rf"{TAG}| ?\[([^\[\]]+)\]$", text)) and tag.start():
        return (text[: tag.start()], tag[1] or tag[2]) if tag[2] or not is_tag(tag[1]) else (text, "")
    if signs := "".join(char for char in text if char in "*†" or (is_emoji(char) and char not in DECORATIONS)):
        name = re.sub(f"[{re.escape(signs)}\ufe0f\u200d]", "", text).strip()
        if name and name in text and not is_garbled(text):
            return name, text.replace(name, "", 1).strip()
    for space in re.finditer(",? ", text):
        if (rest := text[space.end() :]).islower() and (is_absence(rest) or ("," in space[0] and not text.islower())):
            return text[: space.start()], rest
    return text, ""


def is_tag(text: str) -> bool:
    """Whether these words in brackets tell one Chris from another, and say nothing of coming."""
    is_plain = text[0].isalnum() and not text[0].islower() and not re.search(r"[?!:]", text)
    return is_a_tag(text) or (is_plain and not hints_at_absence(text) and not may_mean_absent(text))
