"""Helpers for the tests of the name draw's steps."""

import json
from pathlib import Path
from random import Random

import pytest

import printkit

NAMES = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal"]


@pytest.fixture(autouse=True)
def seeded_draws(monkeypatch):
    """Make the draws repeatable, in each test file that imports this."""
    monkeypatch.setattr("printkit.inputs.draw.steps.SECURE_SOURCE", Random(32))


def santa(names=NAMES, **settings):
    """Return the plan of a Secret Santa."""
    return printkit.plan(preset="secret-santa", names=list(names), budget="$20", **settings)


def save_party(names=NAMES, **settings):
    """Write party.toml for a Secret Santa."""
    values = {"preset": "secret-santa", "names": list(names), "budget": "$20", **settings}
    lines = [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in values.items()]
    Path("party.toml").write_text("\n".join(lines), encoding="utf-8")


def saved_pairs(name="party.draw"):
    """Map each giver in a draw's file to their recipient."""
    return printkit.reveal_draw(Path(name).read_bytes())


def errors_from(step, *arguments, **keywords):
    """Return the errors with which a step is refused."""
    with pytest.raises(printkit.InvalidParty) as invalid:
        step(*arguments, **keywords)
    return [problem for problem in invalid.value.problems if problem.level == "error"]


def slow_except(cases, *quick):
    """Return the cases of a parameter, with all but the `quick` ones marked as slow."""
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]
