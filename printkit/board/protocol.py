"""The JSON that the page and the board exchange, as far as every family shares it.

A family's own screen is in the protocol.py of its folder. `make protocol` generates web/src/board/protocol.ts from
these types, with their docstrings and trailing comments.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Literal, NewType, NotRequired, TypedDict

BoardWord = NewType("BoardWord", str)  # the key of a fixed label, from `[words]` in board.toml
Now = tuple[float, int]  # seconds since 1970, and the minutes that the device's time zone is ahead of UTC


class Action(TypedDict):
    """What a button does. The page sends it back when the host taps that button."""

    what: str  # such as "steal" or "undo"
    numbers: NotRequired[Sequence[int]]  # the seats or gifts that it is about, counted from 0
    texts: NotRequired[Mapping[str, str]]  # what the host typed, by the name of the box


class Button(TypedDict):
    label: str
    action: Action


class Countdown(TypedDict):
    """The time left on an alarm or a timer, which the page counts down by itself."""

    left: float  # in seconds, at the time of the request
    runs: bool  # false while it is paused


class Look(TypedDict):
    """The kit's style, which the board copies."""

    style: str
    picture: str  # the name of one of the style's drawings
    accent: str  # the colour that replaces the accent in the drawings, as #rrggbb
    colours: dict[str, str]  # by role, such as "main" or "ink"


class Ring(StrEnum):
    """What has run out, which decides how long the page rings."""

    MOVE_TIMER = "move-timer"
    HALFWAY = "halfway"
    ALARM = "alarm"


class Alert(TypedDict):
    """An alarm or a timer that is running or ringing. The page shows it even while the board is closed."""

    headline: str
    countdown: Countdown | None  # null for a secret alarm, and once time is up
    ring: Ring | None  # null until time is up
    button: Button | None  # stops the ring


class Frame(TypedDict):
    """The fields that every screen has."""

    language: str
    words: Mapping[BoardWord, str]
    heading: str  # the game's name
    title: str  # the party's title, with the circle
    look: Look | None
    party: NotRequired[str]  # a hash of the party that the game came from, which differs once that party is edited


class GameFrame(Frame):
    """The fields that the screen of every family's game has."""

    alert: Alert | None
    hasBegun: bool  # the device stores a game only once it has begun
    makesSound: bool  # whether the game has a timer or an alarm
    wakeAt: float | None  # when the screen will be out of date, in seconds since 1970


class Screen(Frame):
    """Any screen: a message, the lobby, or a family's game. In TypeScript it is their union, told apart by `kind`."""


class RoomScreen(Frame):
    """The fields of a game's screen that the whole room may see. In TypeScript it is the union of each family's."""


class MessageScreen(Frame):
    """Says that the saved game can't be read, or that this kind of game has no board."""

    kind: Literal["unreadable", "none"]
    message: str


class Circle(TypedDict):
    """One of the party's circles, of which the host picks the one that this device runs."""

    label: str
    players: int
    names: list[str] | None  # null if only the host knows who is in it, and ticks them among everyone's names
    remote: list[str]  # those of `names` who join by video, unless everyone does


class DrawOption(TypedDict):
    """One way to decide the order of play."""

    value: str
    label: str
    detail: str  # a short line under the label, or ""
    hint: str
    takesNumbers: bool  # whether the host types the number on each guest's slip


class LobbyScreen(Frame):
    """The questions before a game: which circle this is, who is here, and how the order is drawn."""

    kind: Literal["lobby"]
    circles: list[Circle]
    everyone: list[str]  # the names of all the party's players
    question: str  # what `draws` answer
    draws: list[DrawOption]  # the likeliest first


class GuestHere(TypedDict):
    name: str
    number: str  # on their slip, as the host typed it, or ""


class Answers(TypedDict):
    """The host's answers to the lobby's questions."""

    circle: int  # an index into the lobby's `circles`
    draw: str  # the value of one of the lobby's `draws`
    players: str  # the head count, as the host typed it
    here: list[GuestHere]


class Reply(TypedDict):
    """The board's reply to any request."""

    screen: Screen | None  # null leaves the last screen in view
    room: RoomScreen | None  # all that the room's window may be sent, or null if `screen` shows no game
    saved: str | None  # the text of the game as it now stands, or null if there is no game
    refusal: str  # why the host's tap or answers weren't accepted, or ""
