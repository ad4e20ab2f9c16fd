"""Asks who is here and how the order was drawn, and seats the players by the answers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import count
from random import Random

from printkit.board import protocol
from printkit.board.errors import Refused
from printkit.board.protocol import Answers, Frame, GuestHere, LobbyScreen
from printkit.board.saved import SavedGame
from printkit.board.steal.saved import MOST_AT_THE_BOARD, SavedStealGame, Seat
from printkit.game.steal.rules import Order
from printkit.party.circles import Circle
from printkit.party.model import FEWEST_PLAYERS, MOST_PLAYERS
from printkit.party.remote import labels_by_place, remote_places
from printkit.words.phrasebook import Phrasebook
from printkit.words.steal.game_words import StealWords

LETTERED_SLIP = re.compile(r"(?P<letter>[A-Za-z]{1,2})[ -]?(?P<number>\d+)")
MOST_DIGITS = 9


class Draw(StrEnum):
    """How the order of play is decided."""

    BOWL = "bowl"  # by numbered slips
    HEADS = "heads"  # by numbered slips, lowest first after a coin flip
    TAILS = "tails"  # by numbered slips, highest first after a coin flip
    EACH_ROUND = "each-round"  # the host draws a player for each round
    SEATS = "seats"  # round the room
    LIST = "list"  # as the kit prints it
    BOARD = "board"  # the board shuffles the players


# The draws that agree with each order of the printed rules. The board also offers to shuffle the players itself.
DRAWS_OF_ORDER = {
    Order.NUMBERS: (Draw.BOWL,),
    Order.COIN_FLIP: (Draw.HEADS, Draw.TAILS),
    Order.DRAW_EACH_ROUND: (Draw.EACH_ROUND,),
    Order.SEATS: (Draw.SEATS,),
    Order.LIST: (Draw.LIST,),
}


def lobby_screen(frame: Frame, words: StealWords) -> LobbyScreen:
    """Return the screen of questions before a steal game, with the party's circles, names and ways to draw an order."""
    order = words.game.rules.order
    draws = [*DRAWS_OF_ORDER[order], Draw.BOARD]
    asks_if_drawn = order in (Order.NUMBERS, Order.COIN_FLIP) and bool(words.party.named_players)
    if asks_if_drawn:
        draws.insert(0, draws.pop())  # It shows every name with nothing to type.
    labels = "board.slips-drawn" if asks_if_drawn else "board.draws"
    return {
        **frame,
        "kind": "lobby",
        "circles": [_circle_option(words, circle) for circle in words.plan.circles],
        "everyone": [words.name(player) for player in words.party.named_players],
        "question": words.say("board.order-question", slips_and_names=asks_if_drawn),
        "draws": [
            {
                "value": draw,
                "label": words.say(f"{labels}.{draw}"),
                "detail": words.say("board.draw-detail", draw=draw) if asks_if_drawn else "",
                "hint": words.say("board.numbering", draw=draw),
                "takesNumbers": _uses_slip_numbers(draw, words),
            }
            for draw in draws
        ],
    }


def seat_players(common: SavedGame, words: StealWords, answers: Answers, random: Random) -> SavedStealGame:
    """Return a new steal game whose seats and order of play follow the lobby's answers, or raise Refused."""
    rules, circle, draw = words.game.rules, words.plan.circles[answers["circle"]], Draw(answers["draw"])
    names, here = _possible_names(words, circle), answers["here"]
    fewest = max(FEWEST_PLAYERS, len(here))
    players = _parse_whole_number(answers["players"], fewest, MOST_AT_THE_BOARD, "bad-players")
    if _uses_slip_numbers(draw, words):
        seats = _seats_by_slip(here, players, circle, words.book)
    else:
        # A printed list numbers its blank lines on from the names.
        first_number = len(names) + 1 if words.game.rules.prints_order else 1
        seats = [Seat(0, guest["name"]) for guest in here]
        seats += [Seat(first_number + blank) for blank in range(players - len(here))]
    if draw is Draw.TAILS:
        seats.reverse()
    common = replace(common, settings=common.settings | {"players": players}, circle=circle.letter)
    saved = SavedStealGame(
        **vars(common),
        seats=(),
        laps=tuple(map(tuple, rules.laps(players))),
        host_draws=draw is Draw.EACH_ROUND,
        guests=tuple(names),
        remote_guests=_remote_guests(words, circle, names),
        is_all_remote=words.party.people.is_all_remote,
    )
    labelled: list[Seat] = []
    for seat in seats:
        labelled.append(replace(seat, labels=labels_for(seat.name, labelled, saved)))
    saved = replace(saved, seats=tuple(labelled))
    return _shuffled(saved, rules.order, random) if draw is Draw.BOARD else saved


def labels_for(name: str, seated: Sequence[Seat], saved: SavedStealGame, is_on_call: bool = False) -> tuple[int, ...]:
    """Return the labels of the gifts of a player who sits down after `seated`, or () if they are in the room.

    They are those of the printed key. A player who isn't in it gets new ones, if they or all are on the call.
    """
    in_use = {label for seat in seated for label in seat.labels}
    for guest in saved.remote_guests:
        if guest.name.casefold() == name.casefold() and in_use.isdisjoint(guest.labels):
            return guest.labels
    if not (is_on_call or saved.is_all_remote):
        return ()
    highest = max(in_use.union(*(guest.labels for guest in saved.remote_guests)), default=0)
    gifts_each = len(saved.laps) - 1  # The last lap is for a round of swaps.
    return tuple(range(highest + 1, highest + 1 + gifts_each))


def _remote_guests(words: StealWords, circle: Circle, names: Sequence[str]) -> tuple[Seat, ...]:
    """Return the remote players of the printed key with their labels, given the circle's names in the order of play."""
    name_by_place, key = dict(enumerate(names)), labels_by_place(words.plan, circle)
    return tuple(Seat(0, name_by_place.get(place, ""), labels) for place, labels in sorted(key.items()))


def _shuffled(saved: SavedStealGame, order: Order, random: Random) -> SavedStealGame:
    """Return a new game in a random order of play. Players with no name keep their numbers."""
    seats, laps = list(saved.seats), [list(lap) for lap in saved.laps]
    random.shuffle(seats)
    if order is Order.DRAW_EACH_ROUND:
        for lap in laps[1:]:
            random.shuffle(lap)
    return replace(saved, seats=tuple(seats), laps=tuple(map(tuple, laps)))


def _circle_option(words: StealWords, circle: Circle) -> protocol.Circle:
    """Return a circle as the lobby offers it: its label, its head count and, if they are known, its players' names."""
    are_names_known = words.game.rules.prints_order or not words.plan.is_split
    names = _possible_names(words, circle)
    on_the_call = set() if words.party.people.is_all_remote else remote_places(words.plan, circle)
    return {
        "label": words.say("board.circle", letter=circle.letter) if circle.letter else "",
        "players": circle.players,
        "names": names if are_names_known else None,
        "remote": [name for place, name in enumerate(names) if place in on_the_call],
    }


def _possible_names(words: StealWords, circle: Circle) -> list[str]:
    """Return the names of those who may play in a circle: everyone, unless a printed order says who plays where."""
    plan = words.plan
    if not plan.rules.prints_order:
        return [words.name(player) for player in plan.party.named_players]
    names, on_the_call = [words.name(player) for player in plan.named_in(circle)], remote_places(plan, circle)
    # The lobby answers with names alone, so a remote player must be told apart from a namesake in the room.
    in_the_room = {name.casefold() for place, name in enumerate(names) if place not in on_the_call}
    return [
        words.say("steal/remote.marked", name=name) if place in on_the_call and name.casefold() in in_the_room else name
        for place, name in enumerate(names)
    ]


def _uses_slip_numbers(draw: Draw, words: StealWords) -> bool:
    """Return whether, with this way of drawing the order, each player has a number that the host can type in."""
    draws_names = draw is Draw.EACH_ROUND and words.facts["has=name_draw"]
    return not (draws_names or draw in (Draw.LIST, Draw.BOARD))


def _seats_by_slip(here: Sequence[GuestHere], players: int, circle: Circle, book: Phrasebook) -> list[Seat]:
    """Return a seat for each player, in the order of their slips. Raise Refused if a number is wrong or repeated.

    Players for whom no number was typed get the lowest numbers that are left, and no name.
    """
    numbered = [Seat(_parse_slip(guest, circle), guest["name"]) for guest in here if guest["number"].strip()]
    times_given = Counter(seat.number for seat in numbered)
    for number, times in times_given.items():
        if times > 1:
            names = book.listed((seat.name for seat in numbered if seat.number == number), most=4)
            raise Refused("same-number", number=number, names=names)
    unused_numbers = (number for number in count(1) if number not in times_given)
    others = [Seat(next(unused_numbers)) for _ in range(players - len(numbered))]
    if len(others) == 1 and len(here) == players:
        # The one number left can only belong to the one name left.
        last_name = next(guest["name"] for guest in here if not guest["number"].strip())
        others = [Seat(others[0].number, last_name)]
    return sorted(numbered + others, key=lambda seat: seat.number)


def _parse_slip(guest: GuestHere, circle: Circle) -> int:
    """Return the number that the host typed for a guest's slip, such as 1 for "B1" or "1", or raise Refused."""
    text, name = guest["number"].strip(), guest["name"]
    lettered = LETTERED_SLIP.fullmatch(text) if circle.letter else None
    if lettered and lettered["letter"].upper() != circle.letter:
        raise Refused("other-circle", name=name, text=text, letter=circle.letter)
    return _parse_whole_number(lettered["number"] if lettered else text, 1, MOST_PLAYERS, "bad-number", name)


def _parse_whole_number(text: str, least: int, most: int, refusal: str, name: str = "") -> int:
    """Return typed digits as a number from `least` to `most`, or raise Refused with the key `refusal`.

    `name` is the guest whom the number is for, if the refusal's sentence names one.
    """
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) <= MOST_DIGITS and least <= int(digits) <= most):
        raise Refused(refusal, text=digits, least=least, most=most, name=name)
    return int(digits)
