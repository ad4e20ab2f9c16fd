"""The one table of settings. The options, the party file, its starter, Python's keywords, the form and the docs all
come from it. Each row has its label in templates/en/settings.toml."""

from collections.abc import Mapping
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from printkit.game.families import FAMILIES, PRESETS, PRESETS_ALSO_CALLED, STEAL, USUAL_PRESET, VARIANTS
from printkit.game.forecast import Pace
from printkit.kinds import File, Kind, Number, OneOf, Text, Typed
from printkit.kit.options import NO_LABELS, Piece
from printkit.kit.styles import STYLES, USUAL_STYLE
from printkit.languages import ENGLISH
from printkit.party.event import Day
from printkit.party.model import FEWEST_PLAYERS, FIRST_SHUFFLE, LONGEST_LINE, MOST_CIRCLES, MOST_PLAYERS
from printkit.pdf.stock import LABEL_STOCK, PART_NUMBERS, Paper
from printkit.problems import Change

EVERY_FAMILY = tuple(family.name for family in FAMILIES)


class Group(StrEnum):
    WHO = "who"
    EVENT = "event"
    INVITATION = "invitation"
    TIME = "time"
    GAME = "game"
    PRINT = "print"


class Setting(NamedTuple):
    name: str
    kind: Kind
    group: Group
    example: object
    default: object = None
    repeats: bool = False  # whether it takes a list
    most: int | None = None  # in that list
    adds: bool = False  # whether an option adds to the party file's list, and doesn't replace it
    singular: str = ""  # its name as an option, which gives one value at a time
    families: tuple[str, ...] = EVERY_FAMILY  # those that have a use for it

    @property
    def option(self) -> str:
        return "--" + (self.singular or self.name).replace("_", "-")

    @property
    def off_option(self) -> str:
        return "--no-" + self.option.removeprefix("--")


WHO, EVENT, INVITATION, TIME, GAME, PRINT = Group
LINE = Text(LONGEST_LINE)
UNKNOWN = "unknown-name"
FROZEN_WORDS = ("frozen", "locked", "retired")
STEAL_ONLY = (STEAL.name,)
# The examples are next December's, so that a host who copies them is never told that they have passed.
EXAMPLE_REPLY_DATE = date((date.today() + timedelta(weeks=4)).year, 12, 11)
EXAMPLE_DATE = EXAMPLE_REPLY_DATE + timedelta(weeks=1)

# fmt: off
_ROWS = (
    Setting("players", Number(FEWEST_PLAYERS, MOST_PLAYERS), WHO, 12),
    Setting("names", Typed.NAME, WHO, ["Ana", "Ben", "Chloé"], repeats=True, most=MOST_PLAYERS, singular="name"),
    Setting("households", Typed.HOUSEHOLD, WHO, ["Ana, Ben"], repeats=True, most=MOST_PLAYERS, singular="household"),
    Setting("guests", File(most_megabytes=10), WHO, "guests.csv"),
    Setting("going", Typed.ANSWER, WHO, ["with bells on"], repeats=True),
    Setting("not_going", Typed.ANSWER, WHO, ["on leave"], repeats=True),
    Setting("name_column", Typed.COLUMN, WHO, "A", default=""),
    Setting("answer_column", Typed.COLUMN, WHO, "none", default=""),
    Setting("hidden_rows", OneOf(("skip", "read")), WHO, "skip"),
    Setting("companions", OneOf(("none", "extra", "total")), WHO, "extra"),

    Setting("budget", Typed.BUDGET, EVENT, "$20-30"),
    Setting("title", LINE, EVENT, "Maple Street Holiday Party", default=""),
    Setting("date", Typed.DATE, EVENT, EXAMPLE_DATE.isoformat(), default=Day()),
    Setting("place", Text(LONGEST_LINE, keeps_lines=True), EVENT, "12 Maple Street", default=""),
    Setting("url", Typed.LINK, EVENT, "https://example.org/party", default=""),
    Setting("language", Typed.LANGUAGE, EVENT, "en-GB", default=ENGLISH),

    Setting("host", LINE, INVITATION, "The Maple Street Committee", default=""),
    Setting("arrive", LINE, INVITATION, "from 6:30 pm", default=""),
    Setting("ends", Typed.CLOCK, INVITATION, "10 pm"),
    Setting("timezone", Typed.ZONE, INVITATION, "America/New_York", default=""),
    Setting("bring", Text(400), INVITATION, "Bring one book. Second-hand is fine.", default=""),
    Setting("rsvp_by", Typed.DATE, INVITATION, EXAMPLE_REPLY_DATE.isoformat(), default=Day()),
    Setting("reply_to", LINE, INVITATION, "party@example.org", default=""),
    Setting("note", Text(400, keeps_lines=True), INVITATION, "There will be soup.", default=""),

    Setting("start", Typed.CLOCK, TIME, "7:30 pm"),
    Setting("finish", Typed.CLOCK, TIME, "8:15 pm"),
    Setting("minutes", Typed.LENGTH, TIME, 45),
    Setting("pace", OneOf(tuple(Pace)), TIME, "leisurely", default=Pace.NORMAL),
    Setting("pile_only", Typed.YES_NO, TIME, False, default=True, families=STEAL_ONLY),

    Setting("preset", OneOf(PRESETS, UNKNOWN, also_called=PRESETS_ALSO_CALLED), GAME, "strict", default=USUAL_PRESET),
    Setting("variants", OneOf(tuple(VARIANTS), UNKNOWN), GAME, ["two-circles"],
            repeats=True, most=200, adds=True, singular="variant"),
    Setting("rules", Typed.RULE, GAME, {"freeze": 2}, repeats=True, singular="rule"),
    Setting("extra_rules", Text(400), GAME, ["Whoever opens the fruitcake sings."],
            repeats=True, most=20, adds=True, singular="extra_rule"),
    Setting("gift_theme", LINE, GAME, "mugs", default=""),
    Setting("circles", Number(1, MOST_CIRCLES), GAME, 2),
    Setting("shuffle", Number(0, 999_999_999, "none"), GAME, 2, default=FIRST_SHUFFLE, families=STEAL_ONLY),
    Setting("game_name", Text(40), GAME, "Thieving Elves", default=""),
    Setting("frozen_word", OneOf(FROZEN_WORDS), GAME, "locked", default=FROZEN_WORDS[0], families=STEAL_ONLY),

    Setting("paper", OneOf(tuple(Paper)), PRINT, "a4"),
    Setting("style", OneOf(STYLES), PRINT, "winter", default=USUAL_STYLE),
    Setting("accent", Typed.COLOUR, PRINT, "#0a66c2"),
    Setting("logo", File(most_megabytes=10), PRINT, "logo.png"),
    Setting("large_print", Typed.YES_NO, PRINT, True, default=False),
    Setting("only", OneOf(tuple(Piece), UNKNOWN), PRINT, ["rules", "tags"], repeats=True, most=200),
    Setting("also_in", Typed.LANGUAGE, PRINT, "fr"),
    Setting("spares", Number(0, 100), PRINT, 3, families=STEAL_ONLY),
    Setting("from_number", Number(1, MOST_PLAYERS), PRINT, 5, families=STEAL_ONLY),
    Setting("labels", OneOf((*LABEL_STOCK, NO_LABELS), UNKNOWN, part_numbers=PART_NUMBERS), PRINT, "avery-l7165",
            default=NO_LABELS, families=STEAL_ONLY),
    Setting("offset", Typed.OFFSET, PRINT, "0.5,-1", default=(0, 0), families=STEAL_ONLY),
)
# fmt: on

SETTINGS: Mapping[str, Setting] = {row.name: row for row in _ROWS}
PARTY_SETTINGS = tuple(row.name for row in _ROWS if row.group is not PRINT)
PRINT_SETTINGS = tuple(row.name for row in _ROWS if row.group is PRINT)
FILE_SETTINGS = {row.name: row.kind for row in _ROWS if isinstance(row.kind, File)}
# These say how to read `guests`.
GUEST_LIST_SETTINGS = ("name_column", "answer_column", "going", "not_going", "hidden_rows", "companions")


def as_options(change: Change) -> tuple[str, ...]:
    """The words of a command line that give these settings."""

    def words(setting: Setting, value: object) -> list[str]:
        if setting.kind is Typed.YES_NO:
            return [setting.option if value else setting.off_option]
        if isinstance(value, dict):
            value = [f"{key}={_rule_text(each)}" for key, each in value.items()]
        values = value if isinstance(value, list) else [value]
        return [word for each in values for word in (setting.option, str(each))]

    return tuple(word for name, value in change.items() for word in words(SETTINGS[name], value))


def _rule_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else str(value).lower()
