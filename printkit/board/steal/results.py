"""The end of a game: who has what, the most stolen gift, and the real minutes beside the estimate."""

from collections import defaultdict
from collections.abc import Iterator

from printkit.board.frame import Screen, with_circle
from printkit.board.saved import Saved
from printkit.board.steal.names import Names
from printkit.board.steal.replay import Replay
from printkit.board.steal.timekeeping import Timekeeper
from printkit.game.steal.state import MIDDLE
from printkit.words.script import paragraphs
from printkit.words.steal.game_words import StealWords


def results(saved: Saved, replay: Replay, keeper: Timekeeper, names: Names, words: StealWords) -> Screen:
    stolen = replay.game.state.times_stolen
    most = max(stolen, default=0)
    wanted = [gift for gift, times in enumerate(stolen) if times == most > 0]
    facts = [
        words.say("board.end.most-stolen", gifts=words.book.listed(map(names.described, wanted), most=4), count=most),
        f"{words.say('board.end.took', minutes=max(1, round(keeper.minutes_gone)))} {words.say('board.end.estimate')}",
    ]
    facts += _loose_ends(replay, names, words)
    pace, offer = keeper.fitting_pace(), None
    if pace is words.game.pace:
        facts.append(words.say("board.end.pace-was-right"))
    elif pace:
        name = words.book.look_up(f"choices.pace.{pace}")
        facts.append(words.say("board.end.pace", name=name))
        offer = {"label": words.say("board.end.use-pace"), "change": {"pace": pace}}
    heading = with_circle(saved.title or saved.game_name, saved, words)
    return {
        "toDo": _trade_between_circles(words) if saved.circle else "",
        "facts": facts,
        "mostStolen": wanted,
        "offer": offer,
        "text": paragraphs(heading, _who_has_what(replay, names, words), "\n".join(facts)),
    }


def _trade_between_circles(words: StealWords) -> str:
    return " ".join(filter(None, (words.say(f"steal/rules.clauses.circles.{part}") for part in ("pass", "frozen"))))


def _loose_ends(replay: Replay, names: Names, words: StealWords) -> Iterator[str]:
    """Yield a sentence for the players who have no gift, and for the gifts that no player has."""
    game, holders = replay.game, replay.game.state.holders
    if empty_handed := [seat for seat in game.present if seat not in holders]:
        yield words.say("board.end.without", players=words.book.listed(map(names.player, empty_handed)))
    if dropped_out := sorted(game.left.difference(replay.went_with.values())):
        yield words.say("board.end.dropped-out", players=words.book.listed(map(names.player, dropped_out)))
    if MIDDLE in holders:
        yield words.say("board.end.in-the-middle", gift=names.described(holders.index(MIDDLE)))
    if game.pile:
        yield words.say("board.end.in-the-pile", count=game.pile)
    if game.gifts < game.players * game.rules.gifts_each:
        yield words.say("board.news.left-over")


def _who_has_what(replay: Replay, names: Names, words: StealWords) -> str:
    """Return a line for each player who has a gift, those who left with one too."""
    held: dict[int, list[str]] = defaultdict(list)
    for gift, holder in enumerate(replay.game.state.holders):
        held[replay.went_with.get(gift, holder)].append(names.described(gift))
    lines = []
    for seat in range(replay.game.players):
        if seat in held:
            name = names.player(seat)
            player = words.say("board.gift.gone", player=name) if seat in replay.game.left else name
            lines.append(words.say("rules.fact", what=player, value=words.book.listed(held[seat])))
    return "\n".join(lines)
