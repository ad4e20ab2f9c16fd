"""Words the lists that account for a finished game: who has what, what nobody has, and who posts what to whom."""

from collections import defaultdict

from printkit.board.steal.names import Names
from printkit.board.steal.posting import Parcel, parcels
from printkit.board.steal.protocol import ResultList, ResultRow
from printkit.board.steal.replay import Replay
from printkit.party.remote import label_text
from printkit.words.steal.game_words import StealWords


def who_has_what(replay: Replay, names: Names, words: StealWords) -> ResultList:
    """Return a row for every player with their gifts, including those who left and those who have none."""
    gifts_by_seat = defaultdict(list)
    for gift in range(len(replay.game.state.holders)):
        gifts_by_seat[replay.winner_of(gift)].append(names.gift_with_note(gift))
    rows: list[ResultRow] = []
    for seat in range(replay.game.players):
        name = names.player(seat)
        player = words.say("board.gift.gone", player=name) if seat in replay.game.left else name
        rows.append(
            {"lead": player, "rest": words.book.listed(gifts_by_seat[seat]) or words.say("board.lists.no-gift")}
        )
    return {"heading": words.say("board.lists.who-has-what"), "rows": rows}


def gifts_that_nobody_has(replay: Replay, names: Names, words: StealWords) -> ResultList:
    """Return rows for any gift in the middle and those still in the pile. A remote one stays with its owner."""
    game, remote, say = replay.game, replay.remote, words.say
    rows: list[ResultRow] = []
    for gift in range(len(game.state.holders)):
        if replay.winner_of(gift) is None:
            owner = remote.owner_of(gift)
            stays = "" if owner is None else say("board.lists.stays", player=names.player(owner))
            rows.append({"lead": names.gift_with_note(gift), "rest": f"{say('board.lists.middle')} {stays}".strip()})
    if (in_the_room := game.pile - len(remote.in_pile)) > 0:
        rows.append({"lead": say("board.lists.pile", count=in_the_room), "rest": say("board.lists.unpicked")})
    for label in sorted(remote.in_pile):
        stays = say("board.lists.stays", player=names.player(remote.owner_of_label[label]))
        rows.append({"lead": label_text(label), "rest": f"{say('board.lists.unpicked')} {stays}"})
    return {"heading": say("board.lists.nobody-has"), "rows": rows}


def posting_list(replay: Replay, names: Names, words: StealWords) -> ResultList | None:
    """Return a row for each gift to post, or one that says there is none. Return None if nobody played remotely."""
    if not replay.remote.owner_of_label:
        return None
    rows = [_parcel_row(parcel, replay.remote.label(parcel.gift), names, words) for parcel in parcels(replay)]
    nothing: ResultRow = {"lead": words.say("board.posting.nothing"), "rest": ""}
    return {"heading": words.say("board.posting.heading"), "rows": rows or [nothing]}


def _parcel_row(parcel: Parcel, label: str, names: Names, words: StealWords) -> ResultRow:
    """Return a row such as "From Priya to the host" and "Gift 3 · R1 (mug), for Ben"."""
    gift, winner = names.gift_with_note(parcel.gift, label), names.player(parcel.winner)
    if parcel.sender is None:
        return {"lead": words.say("board.posting.from-host", winner=winner), "rest": gift}
    sender = names.player(parcel.sender)
    if parcel.receiver is None:
        rest = words.say("board.posting.for", gift=gift, winner=winner)
        return {"lead": words.say("board.posting.to-host", sender=sender), "rest": rest}
    return {"lead": words.say("board.posting.direct", sender=sender, winner=winner), "rest": gift}
