"""Tells the guide's worked chain, which the engine has played."""

from printkit.game.example import Step, example_rounds
from printkit.party.circles import Circle
from printkit.words.game_words import Clause, GameWords


def worked_chain(words: GameWords, circle: Circle) -> list[Clause]:
    """One clause for each move. The first of a round has the round as its lead."""
    rules = words.plan.rules
    first_blind = circle.gifts - rules.blind_gifts(circle.gifts)
    look_up = words.book.look_up
    players = look_up("language.example_players")

    def gift(index: int | None) -> str:
        if index is None:
            return ""
        return str(look_up("language.example_parcels" if index >= first_blind else "language.example_gifts")[index])

    def tell(step: Step) -> str:
        names = {"mover": players[step.mover], "new_gift": gift(step.new_gift)}
        if step.victim is None:
            barred, wrapped = gift(step.barred), (step.new_gift or 0) >= first_blind
            return words.say(
                "guide.example.opens", barred_gift=barred, wrapped_gift=wrapped, no_choice=step.forced, **names
            )
        steal = words.say("guide.example.steals", victim=players[step.victim], gift=gift(step.stolen_gift), **names)
        return f"{steal} {words.say('guide.example.freezes')}" if step.freezes else steal

    return [
        Clause("" if index else words.say("guide.example.round", number=number), tell(step))
        for number, steps in enumerate(example_rounds(rules, circle.players), start=1)
        for index, step in enumerate(steps)
    ]
