"""What a family of games declares about itself, so that shared code can read and combine its settings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from printkit.game.choices import Choice
from printkit.kinds import Kind

# Maps each variant's name to the values that it sets. A key is a rule, or else `circles`, `source` or `themed`.
Variants = Mapping[str, Mapping[str, object]]

# Any family may offer these, since they set no rule.
SHARED_VARIANTS: Variants = {
    "two-circles": {"circles": 2},
    "regift": {"source": "home, unused"},
    "junk": {"source": "home, unwanted"},
    "buy-or-regift": {"source": "shop or home"},
    "themed": {"themed": True},
}

# The settings of a game that is played in circles and has a forecast.
TIMED_GAME_SETTINGS = ("circles", "start", "finish", "minutes", "pace")


@dataclass(frozen=True)
class FamilyRules:
    """The base of each family's rules. A subclass adds a field for each rule, and overrides what differs here."""

    @property
    def gifts_each(self) -> int:
        """The number of gifts that each player brings."""
        return 1

    @property
    def is_endless(self) -> bool:
        """Whether a game with these rules could go on for ever."""
        return False

    @property
    def needs_slips(self) -> bool:
        """Whether slips are drawn from a bowl to decide the order of play."""
        return False

    @property
    def prints_order(self) -> bool:
        """Whether the kit prints the order of play as a list of names."""
        return False

    def idle_rules(self) -> dict[str, str]:
        """Map each rule that can have no effect in this game to the rule that is the cause."""
        return {}


RulesT = TypeVar("RulesT", bound=FamilyRules, covariant=True)


def _never_supersedes(new: Choice, old: Choice) -> bool:
    """Return False: by default, two choices that give one rule different values are a conflict."""
    return False


@dataclass(frozen=True, eq=False, repr=False)
class Family(Generic[RulesT]):
    """One kind of game, such as stealing or dice: its rules, presets, variants and settings."""

    name: str  # Its folders in game/, words/, kit/, board/ and templates/en/ have this name.
    rule_kinds: Mapping[str, Kind]  # The kind of value that each rule takes.
    presets: Mapping[str, RulesT]
    usual_preset: str
    variants: Variants
    # The party settings that it uses, beyond those that every party has. A setting that some family lists here has
    # no effect in a family that doesn't list it.
    settings: tuple[str, ...] = ()
    has_board: bool = False  # Whether the page can run this game on a screen.
    has_draw: bool = False  # Whether names are drawn beforehand, in a step of its own that the slips then print.
    is_last_resort: bool = False  # Whether to suggest it when another family's game can't be made short enough.
    preset_aliases: Mapping[str, str] = field(default_factory=dict)  # Other names for presets, to offer in a hint.
    twists: tuple[str, ...] = ()  # The variants that change how a move is played, so that guests must learn them.
    childrens_presets: tuple[str, ...] = ()
    # For a rule that has no effect on its own, the values that other rules need for it to have one.
    prerequisites: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # The values that rules take, whatever the preset says, if anyone plays remotely.
    remote_rules: Mapping[str, object] = field(default_factory=dict)
    # Says whether a later choice replaces an earlier one with no conflict. A suggestion must do so, because the host
    # adds it to the end of a command that may already set the same rule.
    supersedes: Callable[[Choice, Choice], bool] = _never_supersedes

    def offers(self, choice: Choice) -> bool:
        """Return False if the choice is a rule or a variant that this family doesn't have."""
        if choice.setting == "rules":
            return choice.name in self.rule_kinds
        if choice.is_variant:
            return choice.name in self.variants
        return True

    @property
    def usual_rules(self) -> RulesT:
        """The rules of the family's default preset."""
        return self.presets[self.usual_preset]
