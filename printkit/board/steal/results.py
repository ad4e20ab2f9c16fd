"""The end of a game: who has what, the most stolen gift, and the real minutes beside the estimate."""

from collections import defaultdict
from collections.abc import Iterator

from printkit.board.frame import title_with_circle
from printkit.board.steal.names import Names
from printkit.board.steal.protocol import PaceOffer, Results
from printkit.board.steal.replay import Replay
from printkit.board.steal.saved import SavedStealGame
from printkit.board.steal.timekeeping import Timekeeper
from printkit.game.steal.state import MIDDLE
from printkit.words.rules_and_invitation import join_paragraphs
from printkit.words.steal.game_words import StealWords


def results(saved: SavedStealGame, replay: Replay, keeper: Timekeeper, names: Names, words: StealWords) -> Results:
    """Return the results of a finished game: some facts about it, the text to copy, and any pace to offer."""
    times_stolen = replay.game.state.times_stolen
    most_steals = max(times_stolen, default=0)
    most_stolen = [gift for gift, times in enumerate(times_stolen) if times > 0 and times == most_steals]
    most_stolen_names = words.book.listed(map(names.gift_with_note, most_stolen), most=4)
    minutes_taken = words.say("board.end.took", minutes=max(1, round(keeper.minutes_gone)))
    facts = [
        words.say("board.end.most-stolen", gifts=most_stolen_names, count=most_steals),
        f"{minutes_taken} {words.say('board.end.estimate')}",
        *_unmatched_players_and_gifts(replay, names, words),
    ]
    pace = keeper.closest_pace()
    offer: PaceOffer | None = None
    if pace is words.game.pace:
        facts.append(words.say("board.end.pace-was-right"))
    elif pace:
        facts.append(words.say("board.end.pace", name=words.book.look_up(f"choices.pace.{pace}")))
        offer = {"label": words.say("board.end.use-pace"), "change": {"pace": pace}}
    heading = title_with_circle(saved.title or saved.game_name, saved, words)
    return {
        "toDo": _trade_between_circles(words) if saved.circle else "",
        "facts": facts,
        "mostStolen": most_stolen,
        "offer": offer,
        "text": join_paragraphs(heading, _who_has_what(replay, names, words), "\n".join(facts)),
    }


def _trade_between_circles(words: StealWords) -> str:
    """Return the sentences of the rules that say how gifts pass between circles once each circle has finished."""
    sentences = [words.say("steal/rules.clauses.circles.pass"), words.say("steal/rules.clauses.circles.frozen")]
    return " ".join(filter(None, sentences))


def _unmatched_players_and_gifts(replay: Replay, names: Names, words: StealWords) -> Iterator[str]:
    """Yield sentences that name the players who have no gift, and the gifts that no player has."""
    game, holders = replay.game, replay.game.state.holders
    if empty_handed := [seat for seat in game.present if seat not in holders]:
        yield words.say("board.end.without", players=words.book.listed(map(names.player, empty_handed)))
    if dropped_out := sorted(game.left.difference(replay.leaver_of_gift.values())):
        yield words.say("board.end.dropped-out", players=words.book.listed(map(names.player, dropped_out)))
    if MIDDLE in holders:
        yield words.say("board.end.in-the-middle", gift=names.gift_with_note(holders.index(MIDDLE)))
    if game.pile:
        yield words.say("board.end.in-the-pile", count=game.pile)
    if game.gifts < game.players * game.rules.gifts_each:
        yield words.say("board.news.left-over")


def _who_has_what(replay: Replay, names: Names, words: StealWords) -> str:
    """Return a line such as "Ana: Gift 2" for each player who has a gift, including those who left with one."""
    gifts_by_seat: dict[int, list[str]] = defaultdict(list)
    for gift, holder in enumerate(replay.game.state.holders):
        owner = replay.leaver_of_gift.get(gift, holder)
        gifts_by_seat[owner].append(names.gift_with_note(gift))
    lines = []
    for seat in range(replay.game.players):
        if seat in gifts_by_seat:
            name = names.player(seat)
            player = words.say("board.gift.gone", player=name) if seat in replay.game.left else name
            lines.append(words.say("rules.fact", what=player, value=words.book.listed(gifts_by_seat[seat])))
    return "\n".join(lines)
