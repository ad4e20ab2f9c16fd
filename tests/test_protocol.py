"""The page's TypeScript types are generated from Python's, and must be up to date."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NotRequired, TypedDict

import pytest

from printkit.browser import protocol
from web.builder.protocol import BOARD_FILE, PAGE_FILE, TypeScriptModule, generate


class Suit(StrEnum):
    RED = "red"
    BLACK = "black"


class Card(TypedDict):
    """A playing card."""

    suit: Suit
    back: NotRequired[Literal["plain", "striped"]]  # absent if it is face up


class Hand(Card):
    cards: Sequence[Card | None]
    scores: dict[str, tuple[int, float]]


@pytest.mark.parametrize("path", [BOARD_FILE, PAGE_FILE], ids=["board", "page"])
def test_the_committed_typescript_is_up_to_date(path):
    assert path.read_text(encoding="utf-8") == generate()[path], "It is out of date: run `make protocol`."


def test_a_typed_dict_becomes_an_interface_with_its_comments():
    module = TypeScriptModule(protocol)
    assert module.translate(list[Hand]) == "Hand[]"
    assert module.text("// Cards").splitlines() == [
        "// Cards",
        "",
        'export type Suit = "red" | "black";',
        "",
        "/** A playing card. */",
        "export interface Card {",
        "  suit: Suit;",
        "  /** absent if it is face up */",
        '  back?: "plain" | "striped";',
        "}",
        "",
        "export interface Hand extends Card {",
        "  cards: (Card | null)[];",
        "  scores: Record<string, [number, number]>;",
        "}",
    ]


@pytest.mark.parametrize("hint", [bytes, object, set[str]])
def test_a_type_that_json_cannot_carry_is_refused(hint):
    with pytest.raises(TypeError, match="no JSON form"):
        TypeScriptModule(protocol).translate(hint)
