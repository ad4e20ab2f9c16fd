"""What a family of games declares about itself, so that settings can be read and combined without knowing its rules."""

from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from printkit.game.choices import Choice
from printkit.kinds import Kind

Variants = Mapping[str, Mapping[str, object]]  # by name, what each sets: rules, `circles`, `source` or `themed`

# Any family may offer these, since they set no rule.
SHARED_VARIANTS: Variants = {
    "two-circles": {"circles": 2},
    "regift": {"source": "home, unused"},
    "junk": {"source": "home, unwanted"},
    "buy-or-regift": {"source": "shop or home"},
    "themed": {"themed": True},
}


class FamilyRules(Protocol):
    """A frozen dataclass with a field for each of a family's rules."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def gifts_each(self) -> int: ...

    @property
    def is_endless(self) -> bool: ...

    def idle(self) -> dict[str, str]:
        """The rules that can never matter in this game, each with the rule that makes it so."""


RulesT = TypeVar("RulesT", bound=FamilyRules, covariant=True)


@dataclass(frozen=True, eq=False, repr=False)
class Family(Generic[RulesT]):
    name: str  # of its folder in game/, words/, kit/ and templates/en/
    rule_kinds: Mapping[str, Kind]
    presets: Mapping[str, RulesT]
    usual_preset: str
    variants: Variants
    has_board: bool = False  # whether the page can run this game on a screen
    twists: tuple[str, ...] = ()  # the variants that give guests something new to follow, move by move
    childrens_presets: tuple[str, ...] = ()
    # What else to set so that an idle rule counts, where that is plain.
    needs: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # Whether a later choice takes an earlier one's place with no conflict, as a suggestion added to a command must.
    replaces: Callable[[Choice, Choice], bool] = lambda new, old: False

    def offers(self, choice: Choice) -> bool:
        if choice.setting == "rules":
            return choice.name in self.rule_kinds
        return choice.name in self.variants or not choice.is_variant

    @property
    def usual_rules(self) -> RulesT:
        return self.presets[self.usual_preset]
