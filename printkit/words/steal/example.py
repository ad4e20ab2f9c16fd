"""Tells the guide's worked game, which the engine has played."""

from collections.abc import Iterator
from functools import lru_cache

from printkit.game.steal.example import PLAYERS, Step, play_example
from printkit.game.steal.rules import Take
from printkit.words.party_words import Clause
from printkit.words.steal.game_words import StealWords

_cached_example = lru_cache(maxsize=1)(play_example)  # every circle's guide tells the same game


def worked_game(words: StealWords) -> list[Clause]:
    """A clause for each round, and one for an ending that is worth showing."""
    rounds, ending = _cached_example(words.game.rules)
    told = [
        Clause(
            words.say("steal/guide.example.round", number=number, mover=_players(words)[steps[0].mover]),
            " ".join(_round(words, number, steps)),
        )
        for number, steps in enumerate(rounds, start=1)
    ]
    if ending:
        told.append(
            Clause(words.say("steal/guide.example.ending"), " ".join(_say(words, step.kind, step) for step in ending))
        )
    return told


def _round(words: StealWords, number: int, steps: list[Step]) -> Iterator[str]:
    rules, first = words.game.rules, steps[0]
    if rules.snake and number == PLAYERS + 1:
        yield _say(words, "turns-back", first)
    if rules.take is Take.PICK_THEN_STEAL and first.kind == "steal":
        yield _say(words, "picks", first)
    for step in steps:
        yield _say(words, step.kind, step)
        if step.frozen:
            yield _say(words, "freezes", step)


def _players(words: StealWords) -> list[str]:
    return list(words.book.look_up("steal/guide.example-players").values())


def _say(words: StealWords, sentence: str, step: Step) -> str:
    rules = words.game.rules
    players, gifts = _players(words), PLAYERS * rules.gifts_each
    opened = "toys" if words.facts["preset=gentle"] else "gifts"
    first_blind = 0 if words.facts["blind=all"] else gifts - rules.blind_gifts(gifts)

    def gift(index: int | None) -> str:
        if index is None:
            return ""
        return words.say(f"steal/guide.example-{'parcels' if index >= first_blind else opened}.{index + 1}")

    return words.say(
        f"steal/guide.example.{sentence}",
        mover=players[step.mover],
        victim=players[step.victim or 0],
        new_gift=gift(step.new_gift),
        gift=gift(step.taken),
        given=gift(step.given),
        barred_gift=gift(step.barred),
        wrapped_gift=(step.new_gift or 0) >= first_blind,
        frozen_gift=step.frozen,
        no_choice=step.forced,
        no_steals=step.stopped,
        missed_roll=step.missed_roll,
    )
