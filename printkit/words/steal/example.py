"""Describes the example game in the host's guide, which the engine plays by the party's own rules."""

from collections.abc import Iterator
from functools import lru_cache

from printkit.game.steal.example import PLAYERS, Step, play_example
from printkit.game.steal.rules import Take
from printkit.words.party_words import Clause
from printkit.words.steal.game_words import StealWords

_cached_example = lru_cache(maxsize=1)(play_example)  # Every circle's guide describes the same game.


def example_game(words: StealWords) -> list[Clause]:
    """Return the guide's example game as text: a clause for each round, and one for the ending if it has steps."""
    rounds, ending = _cached_example(words.game.rules)
    clauses = []
    for number, steps in enumerate(rounds, start=1):
        heading = words.say("steal/guide.example.round", number=number, mover=_player_names(words)[steps[0].mover])
        clauses.append(Clause(heading, " ".join(_round_sentences(words, number, steps))))
    if ending:
        sentences = [_step_sentence(words, step.kind, step) for step in ending]
        clauses.append(Clause(words.say("steal/guide.example.ending"), " ".join(sentences)))
    return clauses


def _round_sentences(words: StealWords, number: int, steps: list[Step]) -> Iterator[str]:
    """Yield the sentences that describe one round of the example game, in order."""
    rules, first = words.game.rules, steps[0]
    if rules.snake and number == PLAYERS + 1:
        yield _step_sentence(words, "turns-back", first)
    if rules.take is Take.PICK_THEN_STEAL and first.kind == "steal":
        yield _step_sentence(words, "picks", first)
    for step in steps:
        yield _step_sentence(words, step.kind, step)
        if step.frozen:
            yield _step_sentence(words, "freezes", step)


def _player_names(words: StealWords) -> list[str]:
    """Return the names of the example game's players, in seat order."""
    return list(words.book.look_up("steal/guide.example-players").values())


def _step_sentence(words: StealWords, sentence: str, step: Step) -> str:
    """Return the example game's sentence of this name, filled in with the players and gifts of one step."""
    rules = words.game.rules
    players, gift_count = _player_names(words), PLAYERS * rules.gifts_each
    opened_gifts = "toys" if words.facts["preset=gentle"] else "gifts"
    first_wrapped = 0 if words.facts["blind=all"] else gift_count - rules.blind_gifts(gift_count)

    def gift_name(index: int | None) -> str:
        """Return what the example calls the gift at this place in the pile, such as "the mug", or "" for None."""
        if index is None:
            return ""
        table = "parcels" if index >= first_wrapped else opened_gifts
        return words.say(f"steal/guide.example-{table}.{index + 1}")

    return words.say(
        f"steal/guide.example.{sentence}",
        mover=players[step.mover],
        victim=players[step.victim or 0],
        new_gift=gift_name(step.new_gift),
        gift=gift_name(step.taken),
        given=gift_name(step.given),
        barred_gift=gift_name(step.barred),
        wrapped_gift=(step.new_gift or 0) >= first_wrapped,
        frozen_gift=step.frozen,
        no_choice=step.forced,
        no_steals=step.stopped,
        missed_roll=step.missed_roll,
    )
