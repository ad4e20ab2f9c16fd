"""The one table of settings.

The command's options, the party file, Python's keywords, the page's form and the manual all come from it. Each row has
its label in templates/en/settings.toml.
"""

from collections.abc import Mapping
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from printkit.game.families import FAMILIES, PRESET_ALIASES, PRESETS, USUAL_PRESET, VARIANTS
from printkit.game.forecast import Pace
from printkit.kinds import File, Kind, Number, OneOf, Text, Typed
from printkit.kit.families import KITS
from printkit.kit.options import NO_LABELS, Piece
from printkit.kit.styles import STYLES, USUAL_STYLE
from printkit.languages import ENGLISH
from printkit.party.event import Day
from printkit.party.model import FEWEST_PLAYERS, FIRST_SHUFFLE, LONGEST_LINE, MOST_CIRCLES, MOST_PLAYERS
from printkit.pdf.paper import LABEL_STOCK, PART_NUMBERS, Paper
from printkit.problems import Change

EVERY_FAMILY = tuple(family.name for family in FAMILIES)


class Group(StrEnum):
    """The heading under which a setting is listed."""

    WHO = "who"
    EVENT = "event"
    INVITATION = "invitation"
    TIME = "time"
    GAME = "game"
    PRINT = "print"


class Setting(NamedTuple):
    """One row of the table: a setting's name, the kind of value that it takes, and its default."""

    name: str
    kind: Kind
    group: Group
    example: object
    default: object = None
    repeats: bool = False  # Whether it takes a list of values.
    most: int | None = None  # The most values that the list may have.
    adds: bool = False  # Whether an option adds to the party file's list, rather than replacing it.
    singular: str = ""  # Its name as an option, if that differs because an option gives one value at a time.
    is_private: bool = False  # Whether it goes only in the host's own party file, and never in a link or a PDF.

    @property
    def families(self) -> tuple[str, ...]:
        """The names of the families that use this setting. One that no family lists as its own is used by all."""
        users = (family.name for family in FAMILIES if self.name in family.settings + KITS[family.name].settings)
        return tuple(users) or EVERY_FAMILY

    @property
    def option(self) -> str:
        """The command-line option for this setting, such as "--gift-theme"."""
        return "--" + (self.singular or self.name).replace("_", "-")

    @property
    def off_option(self) -> str:
        """The option that turns a yes-or-no setting off, such as "--no-pile-only"."""
        return "--no-" + self.option.removeprefix("--")


WHO, EVENT, INVITATION, TIME, GAME, PRINT = Group
LINE = Text(LONGEST_LINE)
UNKNOWN = "unknown-name"
MOST_ENTRIES = 5 * MOST_PLAYERS  # In a setting that may have several entries for each player.
FROZEN_WORDS = ("frozen", "locked", "retired")
# The examples are next December's, so that a host who copies them is never told that they have passed.
EXAMPLE_REPLY_DATE = date((date.today() + timedelta(weeks=4)).year, 12, 11)
EXAMPLE_DATE = EXAMPLE_REPLY_DATE + timedelta(weeks=1)

# fmt: off
_ROWS = (
    Setting("players", Number(FEWEST_PLAYERS, MOST_PLAYERS), WHO, 12),
    Setting("names", Typed.NAME, WHO, ["Ana", "Ben", "Chloé"], repeats=True, most=MOST_PLAYERS, singular="name"),
    Setting("households", Typed.HOUSEHOLD, WHO, ["Ana, Ben"], repeats=True, most=MOST_PLAYERS, singular="household"),
    Setting("guests", File(most_megabytes=10), WHO, "guests.csv"),
    Setting("going", Typed.ANSWER, WHO, ["with bells on"], repeats=True, adds=True),
    Setting("not_going", Typed.ANSWER, WHO, ["on leave"], repeats=True, adds=True),
    Setting("name_column", Typed.COLUMN, WHO, "A", default=""),
    Setting("answer_column", Typed.COLUMN, WHO, "none", default=""),
    Setting("hidden_rows", OneOf(("skip", "read")), WHO, "skip"),
    Setting("companions", OneOf(("none", "extra", "total")), WHO, "extra"),
    Setting("never", Typed.PAIRS, WHO, ["Ana: Chloé"], repeats=True, most=MOST_ENTRIES, adds=True, is_private=True),
    Setting("must", Typed.PAIRS, WHO, ["Ben: Chloé"], repeats=True, most=MOST_PLAYERS, adds=True, is_private=True),
    Setting("wishes", Typed.WISH, WHO, ["Ana: socks, size 38"],
            repeats=True, most=MOST_ENTRIES, adds=True, singular="wish", is_private=True),
    Setting("remote", Typed.HOUSEHOLD, WHO, ["Ana", "Ben"], repeats=True, most=MOST_PLAYERS),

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
    Setting("pile_only", Typed.YES_NO, TIME, False, default=True),

    Setting("preset", OneOf(PRESETS, UNKNOWN, also_called=PRESET_ALIASES), GAME, "strict", default=USUAL_PRESET),
    Setting("variants", OneOf(VARIANTS, UNKNOWN), GAME, ["two-circles"],
            repeats=True, most=200, adds=True, singular="variant"),
    Setting("rules", Typed.RULE, GAME, {"freeze": 2}, repeats=True, singular="rule"),
    Setting("extra_rules", Text(400), GAME, ["Whoever opens the fruitcake sings."],
            repeats=True, most=20, adds=True, singular="extra_rule"),
    Setting("extra_cards", Text(160), GAME, ["Swap with whoever made the soup."],
            default=(), repeats=True, most=60, adds=True, singular="extra_card"),
    Setting("gift_theme", LINE, GAME, "mugs", default=""),
    Setting("cast", Text(60), GAME, ["Ana", "Ben", "Chloé"], default=(), repeats=True, most=3),
    Setting("own_story", Text(20_000, keeps_lines=True, is_file=True), GAME, "Turn left, and come right in.",
            default=""),
    Setting("circles", Number(1, MOST_CIRCLES), GAME, 2),
    Setting("shuffle", Number(0, 999_999_999, "none"), GAME, 2, default=FIRST_SHUFFLE),
    Setting("game_name", Text(40), GAME, "Thieving Elves", default=""),
    Setting("frozen_word", OneOf(FROZEN_WORDS), GAME, "locked", default=FROZEN_WORDS[0]),

    Setting("paper", OneOf(tuple(Paper)), PRINT, "a4"),
    Setting("style", OneOf(STYLES), PRINT, "winter", default=USUAL_STYLE),
    Setting("accent", Typed.COLOUR, PRINT, "#0a66c2"),
    Setting("logo", File(most_megabytes=10), PRINT, "logo.png"),
    Setting("large_print", Typed.YES_NO, PRINT, True, default=False),
    Setting("only", OneOf(tuple(Piece), UNKNOWN), PRINT, ["rules", "tags"], repeats=True, most=200),
    Setting("also_in", Typed.LANGUAGE, PRINT, "fr"),
    Setting("spares", Number(0, 100), PRINT, 3),
    Setting("from_number", Number(1, MOST_PLAYERS), PRINT, 5),
    Setting("labels", OneOf((*LABEL_STOCK, NO_LABELS), UNKNOWN, part_numbers=PART_NUMBERS), PRINT, "avery-l7165",
            default=NO_LABELS),
    Setting("offset", Typed.OFFSET, PRINT, "0.5,-1", default=(0, 0)),
    Setting("site", Typed.SITE, PRINT, "https://example.org/printkit/"),
    Setting("sealed", Typed.YES_NO, PRINT, True, default=False),
    Setting("only_changed", Typed.YES_NO, PRINT, True, default=False),
)
# fmt: on

SETTINGS: Mapping[str, Setting] = {row.name: row for row in _ROWS}
PARTY_SETTINGS = tuple(row.name for row in _ROWS if row.group is not PRINT)
PRINT_SETTINGS = tuple(row.name for row in _ROWS if row.group is PRINT)
PRIVATE_SETTINGS = tuple(row.name for row in _ROWS if row.is_private)
FILE_SETTINGS = {row.name: row.kind for row in _ROWS if isinstance(row.kind, File)}
TEXT_FILE_SETTINGS = tuple(row.name for row in _ROWS if isinstance(row.kind, Text) and row.kind.is_file)
# These say how to read `guests`.
GUEST_LIST_SETTINGS = ("name_column", "answer_column", "going", "not_going", "hidden_rows", "companions")


def as_options(change: Change) -> tuple[str, ...]:
    """Return the command-line arguments that give these settings: ("--circles", "2") for {"circles": 2}."""
    return tuple(argument for name, value in change.items() for argument in _arguments_for(SETTINGS[name], value))


def _arguments_for(setting: Setting, value: object) -> list[str]:
    """Return the command-line arguments that give one setting this value. A list repeats the option for each item."""
    if setting.kind is Typed.YES_NO:
        return [setting.option if value else setting.off_option]
    if isinstance(value, dict):
        value = [f"{key}={_rule_text(rule_value)}" for key, rule_value in value.items()]
    items = value if isinstance(value, list) else [value]
    return [argument for item in items for argument in (setting.option, str(item))]


def _rule_text(value: object) -> str:
    """Write a rule's value as it is typed after `--rule KEY=`, such as "5,6" or "true"."""
    if isinstance(value, str):
        return str(value)
    return ",".join(map(str, value)) if isinstance(value, list) else str(value).lower()
