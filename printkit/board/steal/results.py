"""The end of a game: who has what, the most stolen gift, and the real minutes beside the estimate."""

from collections.abc import Iterator

from printkit.board.frame import title_with_circle
from printkit.board.protocol import Frame
from printkit.board.steal.names import Names
from printkit.board.steal.protocol import PaceOffer, ResultList, Results, Summary
from printkit.board.steal.replay import Replay
from printkit.board.steal.result_lists import gifts_that_nobody_has, posting_list, who_has_what
from printkit.board.steal.saved import SavedStealGame
from printkit.board.steal.timekeeping import Timekeeper
from printkit.game.steal.state import MIDDLE
from printkit.words.guest_link import ListsPage, TitledList, pack_lists_link
from printkit.words.rules_and_invitation import join_paragraphs
from printkit.words.steal.game_words import StealWords


def summarise(saved: SavedStealGame, replay: Replay, keeper: Timekeeper, names: Names, words: StealWords) -> Summary:
    """Return what the whole room may see of a finished game: some facts about it, and anything still to do."""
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
    to_do = _trade_between_circles(replay, words) if saved.circle else ""
    return {"toDo": to_do, "facts": facts, "mostStolen": most_stolen}


def results(
    summary: Summary,
    saved: SavedStealGame,
    replay: Replay,
    keeper: Timekeeper,
    names: Names,
    words: StealWords,
    frame: Frame,
) -> Results:
    """Return the host's results: the summary, any pace to offer, and the lists, also as text and as a link."""
    pace, advice, offer = keeper.closest_pace(), "", None
    if pace is words.game.pace:
        advice = words.say("board.end.pace-was-right")
    elif pace:
        advice = words.say("board.end.pace", name=words.book.look_up(f"choices.pace.{pace}"))
        offer = PaceOffer(label=words.say("board.end.use-pace"), change={"pace": pace})
    posting = posting_list(replay, names, words)
    every_list = who_has_what(replay, names, words), gifts_that_nobody_has(replay, names, words), posting
    lists = [listed for listed in every_list if listed and listed["rows"]]
    heading, note = title_with_circle(saved.title or saved.game_name, saved, words), words.say("board.end.has-names")
    lists_as_text = (_as_text(listed, words) for listed in lists)
    return {
        **summary,
        "pace": advice,
        "offer": offer,
        "heading": heading,
        "lists": lists,
        "posting": posting,
        "namesNote": note,
        "text": join_paragraphs(heading, *lists_as_text, "\n".join(summary["facts"]), note),
        "link": _link(heading, lists, note, words, frame),
    }


def _as_text(listed: ResultList, words: StealWords) -> str:
    """Return a list as its heading, and then a line such as "Ana: Gift 2" for each row."""
    lines = (
        words.say("rules.fact", what=row["lead"], value=row["rest"]) if row["rest"] else row["lead"]
        for row in listed["rows"]
    )
    return "\n".join([listed["heading"], *lines])


def _link(title: str, lists: list[ResultList], note: str, words: StealWords, frame: Frame) -> str:
    """Return the address, relative to the host's page, at which the guest page shows these lists in the kit's style."""
    look = frame["look"]
    assert look
    titled_lists = tuple(
        TitledList(listed["heading"], tuple(f"{row['lead']}\n{row['rest']}".strip() for row in listed["rows"]))
        for listed in lists
    )
    page = ListsPage(
        style=look["style"],
        lang=words.party.language,
        heading=words.say("board.end.heading"),
        lists=titled_lists,
        title=title,
        note=note,
        accent=look["accent"],
        elephant=look["picture"] == "elephant",
    )
    return pack_lists_link("", page)


def _trade_between_circles(replay: Replay, words: StealWords) -> str:
    """Return the sentences that say how gifts pass between circles once each circle has finished."""
    sentences = [words.say("steal/rules.clauses.circles.pass"), words.say("steal/rules.clauses.circles.frozen")]
    if replay.remote.owner_of_label:
        sentences.append(words.say("board.posting.circles"))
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
    if game.gifts < game.players * game.rules.gifts_each - replay.remote.withdrawn:
        yield words.say("board.news.left-over", remote=bool(replay.remote.owner_of_label))
    if replay.remote.in_pile:
        yield words.say("steal/guide.rulings.left-over.remote", remote=True)
