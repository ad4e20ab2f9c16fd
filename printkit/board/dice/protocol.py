"""The screen of a dice game, as JSON. `make protocol` generates the page's TypeScript from these types."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, TypedDict

from printkit.board.protocol import Button, Countdown, Frame, GameFrame


class Stage(StrEnum):
    """How far a dice game's alarm has got."""

    READY = "ready"
    RUNNING = "running"
    PAUSED = "paused"
    HALFWAY = "halfway"
    RINGING = "ringing"
    DONE = "done"


class Alarm(TypedDict):
    """The alarm that ends a dice game."""

    stage: Stage
    headline: str
    detail: str
    countdown: Countdown | None  # null for a secret alarm
    button: Button | None  # leads to the next stage


class ChartRow(TypedDict):
    """One action of the chart, with the faces of the die that lead to it."""

    faces: Sequence[int]
    action: str  # the name of the picture, which is "dare" for faces that have only a dare
    label: str
    dare: str  # the host's words, or "" if these faces have no dare
    dare_label: str  # a word to put before the dare, or "" if `label` announces it


class DiceView(Frame):
    """What the whole room may see of a dice game: its chart and its alarm, but not when a secret one will ring."""

    kind: Literal["dice"]
    chart: list[ChartRow]
    dice: int  # how many are thrown at once
    question: str  # the chart's heading
    foot: str  # a line under the chart
    stop: str  # the rule that says when the game ends
    alarm: Alarm | None  # null if the game doesn't end by an alarm


class DiceScreen(DiceView, GameFrame):
    """A dice game, as the host's window has it."""
