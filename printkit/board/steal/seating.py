"""Asks who is here and how the order was drawn, and seats the players by the answers."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import count
from random import Random
from typing import Any

from printkit.board.frame import Screen
from printkit.board.saved import Refused, Saved, Seat
from printkit.game.steal.rules import Order
from printkit.party.circles import Circle
from printkit.party.model import FEWEST_PLAYERS, MOST_PLAYERS
from printkit.words.phrasebook import Phrasebook
from printkit.words.steal.game_words import StealWords

MOST_AT_THE_BOARD = 200
LETTERED_SLIP = re.compile(r"(?P<letter>[A-Za-z]{1,2})[ -]?(?P<number>\d+)")


class Draw(StrEnum):
    """How the order of play comes about."""

    BOWL = "bowl"
    HEADS = "heads"
    TAILS = "tails"
    EACH_ROUND = "each-round"
    SEATS = "seats"
    LIST = "list"
    BOARD = "board"


AS_ON_PAPER = {
    Order.NUMBERS: (Draw.BOWL,),
    Order.COIN_FLIP: (Draw.HEADS, Draw.TAILS),
    Order.DRAW_EACH_ROUND: (Draw.EACH_ROUND,),
    Order.SEATS: (Draw.SEATS,),
    Order.LIST: (Draw.LIST,),
}


def questions(words: StealWords) -> Screen:
    draws = (*AS_ON_PAPER[words.game.rules.order], Draw.BOARD)
    return {
        "kind": "lobby",
        "circles": [_circle(words, circle) for circle in words.plan.circles],
        "everyone": list(map(words.name, words.party.named)),
        "draws": [
            {
                "value": draw,
                "label": words.say(f"board.draws.{draw}"),
                "hint": words.say("board.numbering", draw=draw),
                "takesNumbers": _goes_by_number(draw, words),
            }
            for draw in draws
        ],
    }


def seated(saved: Saved, words: StealWords, answers: Mapping[str, Any], random: Random) -> Saved:
    """`answers` has the `circle`'s place, the `draw`, how many `players`, and who is `here`, with any number."""
    rules, circle, draw = words.game.rules, words.plan.circles[answers["circle"]], Draw(answers["draw"])
    names, here = _names_in(words, circle), answers["here"]
    players = _whole_number(answers["players"], max(FEWEST_PLAYERS, len(here)), MOST_AT_THE_BOARD, "players")
    if _goes_by_number(draw, words):
        typed = [(guest["name"], guest["number"]) for guest in here]
        seats = _by_number(typed, players, circle, words.book)
    else:  # a printed list numbers its blank lines on from the names
        first_blank = len(names) + 1 if draw is Draw.LIST else 1
        seats = [Seat(0, guest["name"]) for guest in here]
        seats += map(Seat, range(first_blank, first_blank + players - len(here)))
    if draw is Draw.TAILS:
        seats.reverse()
    laps = [list(lap) for lap in rules.laps(players)]
    if draw is Draw.BOARD:
        random.shuffle(seats)
        for lap in laps[1:] if rules.order is Order.DRAW_EACH_ROUND else ():
            random.shuffle(lap)
    return replace(
        saved,
        settings=saved.settings | {"players": players},
        circle=circle.letter,
        seats=tuple(seats),
        laps=tuple(map(tuple, laps)),
        host_draws=draw is Draw.EACH_ROUND,
        guests=tuple(names),
    )


def _circle(words: StealWords, circle: Circle) -> Screen:
    return {
        "label": words.say("board.circle", letter=circle.letter) if circle.letter else "",
        "players": circle.players,
        "names": _names_in(words, circle) if words.game.rules.prints_order or not words.plan.is_split else None,
    }


def _names_in(words: StealWords, circle: Circle) -> list[str]:
    """Those who may be in it. Only a printed order says beforehand who plays where."""
    plan = words.plan
    return list(map(words.name, plan.named_in(circle) if plan.rules.prints_order else plan.party.named))


def _goes_by_number(draw: Draw, words: StealWords) -> bool:
    draws_names = draw is Draw.EACH_ROUND and words.facts["has=name_draw"]
    return not (draws_names or draw in (Draw.LIST, Draw.BOARD))


def _by_number(typed: Sequence[tuple[str, str]], players: int, circle: Circle, book: Phrasebook) -> list[Seat]:
    """Whoever was given no number plays as one of the lowest that are left, with no name."""
    seats = [Seat(_slip_number(text, name, circle), name) for name, text in typed if text.strip()]
    taken = Counter(seat.number for seat in seats)
    if twice := [number for number, holders in taken.items() if holders > 1]:
        names = book.listed((seat.name for seat in seats if seat.number == twice[0]), most=4)
        raise Refused("same-number", number=twice[0], names=names)
    unused = (number for number in count(1) if number not in taken)
    blanks = [Seat(next(unused)) for _ in range(players - len(seats))]
    if len(blanks) == 1 and len(typed) == players:  # that can only be the one name left
        blanks = [Seat(blanks[0].number, next(name for name, text in typed if not text.strip()))]
    return sorted(seats + blanks, key=lambda seat: seat.number)


def _slip_number(text: str, name: str, circle: Circle) -> int:
    """Parse a number as its slip prints it, such as "B1", or without the circle's letter."""
    lettered = LETTERED_SLIP.fullmatch(text.strip()) if circle.letter else None
    if lettered and lettered["letter"].upper() != circle.letter:
        raise Refused("other-circle", name=name, text=text.strip(), letter=circle.letter)
    return _whole_number(lettered["number"] if lettered else text, 1, MOST_PLAYERS, "number", name)


def _whole_number(text: str, least: int, most: int, what: str, name: str = "") -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        raise Refused(f"bad-{what}", text=digits, least=least, most=most, name=name)
    return int(digits)
