"""Scores the guest-list reader on files of lists with their right names, such as tests/cases/everyday-lists.json.

Run it from the project's root: .venv/bin/python -m benchmarks.score_lists FILE...
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any

from printkit.pipeline import prepare_list
from printkit.problems import Change, Finding

MOST_ANSWERS = 4  # that a host is expected to give for one list
Case = dict[str, Any]


class Score(StrEnum):
    """How well the reader did on one list."""

    RIGHT = "right with no question"
    FAIR_QUESTION = "a fair question"
    NEEDLESS_QUESTION = "a needless question"
    NO_RIGHT_ANSWER = "a question with no right answer on offer"
    WRONG = "wrong with no question"


def read(case: Case, answers: Change) -> tuple[list[str], list[Finding]]:
    """Return who plays, and the questions that are still open."""
    settings = case.get("settings", {}) | answers
    guest_list, findings, _ = prepare_list(settings, {"guests": case["text"].encode(case.get("encoding", "utf-8"))})
    listed = [player.in_english for guest in guest_list.going for player in guest.players] if guest_list else []
    return listed + settings.get("names", []), [finding for finding in findings if finding.is_error]


def readings(case: Case, answers: Change, depth: int = MOST_ANSWERS) -> Iterator[list[str]]:
    """Yield the names that each way of answering the questions leads to."""
    names, questions = read(case, answers)
    if not questions:
        yield names
    for fix in questions[0].fixes if questions and depth else ():
        yield from readings(case, answers | fix, depth - 1)


def is_right(names: list[str], case: Case) -> bool:
    """Compare names in any order. A tag in brackets may be kept or dropped, and "Last, First" may stay so."""

    def comparable(name: str) -> str:
        surname, _, given = re.sub(r" \([^()]*\)$", "", name).partition(", ")
        return f"{given} {surname}".strip()

    right_lists = (case["names"], *case.get("also_right", ()))
    return any(sorted(map(comparable, names)) == sorted(map(comparable, right)) for right in right_lists)


def score(case: Case) -> Score:
    """Read a case's list, and return how well that went."""
    names, questions = read(case, {})
    if not questions:
        return Score.RIGHT if is_right(names, case) else Score.WRONG
    if not any(is_right(reading, case) for reading in readings(case, {})):
        return Score.NO_RIGHT_ANSWER
    return Score.FAIR_QUESTION if case.get("may_ask") or "asks" in case else Score.NEEDLESS_QUESTION


def main(paths: list[str]) -> None:
    """Print each list that falls short, and the totals for each file."""
    for path in paths:
        totals = Counter[Score]()
        for case in json.loads(Path(path).read_text(encoding="utf-8"))["cases"]:
            totals[result := score(case)] += 1
            if result not in (Score.RIGHT, Score.FAIR_QUESTION):
                print(f"{result}: {case.get('file', '')} ({case['kind']})")
        print(f"{path}, {totals.total()} lists:", *(f"{totals[kind]:5} {kind}" for kind in Score), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
