"""Remote players on the board: their gifts, who posts what to whom, and what the room's screen may know."""

import base64
import json
import re
import zlib
from collections import Counter
from random import Random

import pytest
from board_host import NAMES, Host
from helpers import pages

import printkit
from printkit import board

SEVEN = [*NAMES, "Eli", "Fay", "Gil"]
HYBRID = {"names": NAMES, "remote": ["Ben", "Dev"], "shuffle": "none"}
GAMES = [
    {},
    {"preset": "yankee-swap", "rules": {"ending": "swap-round"}},
    {"rules": {"ending": "put-back", "blind_last": 3}},
    {"rules": {"blind_last": "all"}},
    {"rules": {"gifts_each": 2, "ending": "swap-chain", "take": "pick-then-steal"}},
]
ROOM = "the host"  # where a gift or a player is, if not in a remote player's home


def key_of(host):
    """Return whose each label is, as the saved game has it."""
    return {f"R{label}": seat["name"] for seat in json.loads(host.saved)["seats"] for label in seat["labels"]}


def pick(host, label):
    """Open the gift with this label, or "One in the room"."""
    host.play("open")
    return host.tap(**next(button["action"] for button in host.screen["picks"] if button["label"] == label))


def posting(host):
    return [(row["lead"], row["rest"]) for row in host.screen["end"]["posting"]["rows"]]


def random_game(seed):
    """Yield the host after each tap of a random game with latecomers, leavers, drop-offs, undos and early stops."""
    random = Random(seed)
    remote = SEVEN if seed % 4 == 0 else random.sample(SEVEN, random.randint(1, 5))
    late = random.choice(SEVEN)
    on_time = {"players": "6", "here": [{"name": name, "number": ""} for name in SEVEN if name != late]}
    host = Host(on_time, names=SEVEN, remote=remote, **GAMES[seed % len(GAMES)])
    while not host.screen["end"]:
        screen = host.screen
        takes = [choice for gift in screen["gifts"] for choice in gift["choices"]]
        moves = [button["action"] for button in [screen["main"], *screen["picks"], *takes] if button]
        mishaps = [{"what": "stop"}] * (random.random() < 0.4) + [{"what": "undo"}] * screen["may"]["undo"]
        mishaps += [screen["skip"]["action"]] * 2 if screen["skip"] else []
        joins = [{"what": "join", "name": late, "where": where} for where in ("", "", "room", "call")]
        joins = joins if screen["remoteGuests"] is not None else joins[:2] * 2
        mishaps += joins if screen["may"]["join"] and late in screen["guests"] else []
        seat, player = random.choice(list(enumerate(screen["players"])))
        mishaps += [player["call"]["action"]] if player["call"] else []
        mishaps += [{"what": "leave", "numbers": [seat]}] * 3 * player["mayLeave"]
        host.tap(**random.choice(mishaps if mishaps and random.random() < 0.25 else moves))
        assert not host.refusal
        yield host


@pytest.mark.parametrize("seed", range(30))
def test_following_the_posting_list_puts_every_gift_with_its_winner_and_posts_none_needlessly(seed):
    *_, host = random_game(seed)
    key, end = key_of(host), host.screen["end"]
    place_of_player = {name: name if name in key.values() else ROOM for name in SEVEN}
    places = {gift["name"]: key.get(gift["label"], ROOM) for gift in host.screen["gifts"]}
    winners = {
        gift: row["lead"].removesuffix(" (left)")
        for row in end["lists"][0]["rows"]
        for gift in re.findall(r"Gift \d+", row["rest"])
    }
    parcels = [row for row in posting(host) if row[1]] if end["posting"] else []
    for lead, rest in parcels:
        sender, receiver = re.fullmatch("From (.+) to (.+)", lead).groups()
        gift, _, handed_to = rest.partition(", for ")
        gift, _, label = gift.partition(" · ")
        assert key.get(label, ROOM) == sender
        assert places[gift] == sender != receiver
        assert (handed_to or receiver) == winners[gift]
        places[gift] = receiver
    assert all(places[gift] == place_of_player[winner] for gift, winner in winners.items())
    assert len({rest.partition(",")[0] for _, rest in parcels}) == len(parcels)

    # The results name every player once, and every gift that left the pile once.
    leads = [row["lead"].removesuffix(" (left)") for row in end["lists"][0]["rows"]]
    assert leads == [player["called"] for player in host.screen["players"]]
    rows = [row for listed in end["lists"] if listed != end["posting"] for row in listed["rows"]]
    assert Counter(re.findall(r"Gift \d+", json.dumps(rows))) == Counter(places.keys())


def room_of(record, host):
    return board.play(json.dumps(record), None, host.now, Random(), "en")["room"]


@pytest.mark.parametrize("game", GAMES)
def test_the_room_gets_the_same_screen_whoever_brought_the_gifts_that_are_still_wrapped(game):
    host, random, changes = Host(names=SEVEN, remote=SEVEN[1:], **game), Random(1), 0
    while not host.screen["end"]:
        record = json.loads(host.saved)
        unwrapped = {gift["label"] for gift in host.screen["gifts"] if not gift["isWrapped"]}
        secret = [label for seat in record["seats"] for label in seat["labels"] if f"R{label}" not in unwrapped]
        others = dict(zip(secret, secret[1:] + secret[:1], strict=True))
        for seat in record["seats"]:
            seat["labels"] = [others.get(label, label) for label in seat["labels"]]
        assert room_of(record, host) == host.room
        changes += record != json.loads(host.saved)
        what, *numbers = random.choice(sorted(host.offered()))
        assert not host.tap(what, numbers).refusal
    assert changes > len(SEVEN)


def test_the_room_gets_no_posting_list():
    host = pick(Host(**HYBRID), "R1").play("stop")
    assert "From " in json.dumps(host.screen["end"])
    assert host.room["summary"]
    assert not re.search("From |stays with [A-Z]|next year", json.dumps(host.room))


def test_the_room_gets_the_same_screen_whenever_a_secret_alarm_will_ring():
    host = Host(preset="pakkeleg", rules={"alarm": 10})
    host.tap(**host.screen["alarm"]["button"]["action"]).wait(2)
    assert host.room["alarm"]["stage"] == "running"
    record = json.loads(host.saved)
    assert room_of(record | {"alarm": 500}, host) == room_of(record | {"alarm": 700}, host) == host.room


@pytest.mark.parametrize(
    "party",
    [
        {"names": SEVEN, "remote": ["Ana", "Dev", "Gil"], "title": "Book Club", "rules": {"gifts_each": 2}},
        {"names": [*SEVEN, "Hal", "Ivy"], "remote": ["Ana", "Ben", "Cho", "Dev", "Eli", "Ivy"], "circles": 2},
        {"names": NAMES, "players": 6, "remote": ["all"]},
    ],
)
def test_the_board_calls_the_printed_order_and_watches_the_camera_of_the_printed_key(party):
    plan = printkit.plan(**party)
    guides = [page for page in pages(printkit.render(plan, only="guide")) if "Whose gift is which" in page]
    for circle, one_sheet in enumerate(pages(printkit.render(plan, only="one-sheet"))):
        key = dict(re.findall(r"(R\d+) (Number \d+|\w+)", guides[circle].partition("Playing by video")[0]))
        order = re.findall(r"\b(\d+) ([A-Z][a-z]{2}\b)? ?(?:\((R[^)]*)\))?", one_sheet.partition("ORDER OF PLAY")[2])
        order = [(name or f"Number {number}", labels) for number, name, labels in order if name or labels]
        assert {label: name for name, labels in order for label in labels.split(", ") if label} == key
        host, called, watched = Host({"circle": circle}, **party), [], {}
        while host.screen["pile"]:
            called.append(host.who)
            if host.play("open").screen["picks"]:
                host.tap(**host.screen["picks"][-1]["action"])
            if label := host.screen["gifts"][-1]["label"]:
                watched[label] = re.fullmatch("Watch (.+)’s camera!", host.room["camera"])[1]
        assert called == [name for name, _ in order]
        assert watched == key != {}


def test_opening_asks_which_gift_only_while_there_is_a_choice():
    host = Host(**HYBRID).play("open")
    assert [button["label"] for button in host.room["picks"]] == ["One in the room", "R1", "R2"]
    assert host.tap("pick", [3]).refusal
    assert host.tap("undo").screen["picks"] == []
    pick(pick(host, "R2"), "R1").play("open")
    assert (host.screen["picks"], host.screen["camera"], len(host.screen["gifts"])) == ([], "", 3)


def test_a_player_who_drops_off_stays_in_the_game_and_their_gift_is_posted():
    host = Host(**HYBRID).tap("off-call", [1])
    label = next(label for label, name in key_of(host).items() if name == "Ben")
    assert "Ben has Gift 1 at home, but is off the call" in pick(host, label).screen["camera"]
    assert (host.who, host.screen["skip"]) == ("Ben", None)
    assert "Take a gift for them" in host.screen["hint"]
    pick(host, "One in the room").play("stop")
    assert posting(host) == [("From the host to Ben", "Gift 2"), ("From Ben to the host", f"Gift 1 · {label}, for Ana")]
    assert "Never picked. It stays with Dev." in host.screen["end"]["text"]


def label_of(host, player):
    return next(label for label, name in key_of(host).items() if name == player)


def test_a_remote_player_who_leaves_for_good_is_sent_their_share_and_their_gift_stays_in_the_game():
    host = Host(**HYBRID)
    assert [player["leaveLabel"] for player in host.screen["players"][:2]] == ["Ana", "Ben has left for good"]
    label = label_of(host.tap("leave", [1]), "Ben")
    assert "Ben has Gift 2 at home, but is off the call" in pick(host, label).screen["camera"]
    assert posting(host.play("stop")) == [
        ("From the host to Ben", "Gift 1"),
        ("From Ben to the host", f"Gift 2 · {label}, for Ana"),
    ]


def test_a_round_keeps_its_number_when_someone_else_leaves():
    host = Host(names=NAMES).play("open")
    assert (host.who, host.screen["turn"]["why"]) == ("Ben", "Up now · Round 2 of 4")
    assert (host.tap("leave", [3]).who, host.screen["turn"]["why"]) == ("Ben", "Up now · Round 2 of 3")


def test_a_latecomer_on_the_call_gets_a_new_label_and_one_in_the_room_gets_none():
    host = Host(**HYBRID).tap("join", name="Lou", where="call")
    assert (host.screen["cards"], "cards" in host.room) == ("Put a card marked R3 in the pile.", False)
    assert "gets the next label" in host.screen["rulings"]["latecomer"]
    assert host.tap("join", name="Max", where="room").screen["cards"] == ""
    assert pick(host, "R3").screen["camera"] == "Watch Lou’s camera!"
    assert posting(host.play("stop")) == [("From Lou to the host", "Gift 1 · R3, for Ana")]


def test_the_host_is_told_which_card_to_take_out_for_a_remote_player_who_isnt_there():
    label = label_of(Host(**HYBRID), "Dev")
    host = Host({"players": "3", "here": [{"name": name, "number": ""} for name in NAMES[:3]]}, **HYBRID)
    assert (host.screen["cards"], host.screen["remoteGuests"]) == (f"Take the card {label} out of the pile.", ["Dev"])
    assert host.tap("join", name="Dev", where="call").screen["cards"] == f"Put a card marked {label} in the pile."
    assert Host(names=NAMES, remote=["all"]).tap("drop-out", [0]).screen["cards"].startswith("Cross out R")


def test_only_a_gift_left_over_in_the_room_is_the_hosts():
    host = pick(Host(**HYBRID), "One in the room")
    host.tap(**host.screen["skip"]["action"])
    assert host.screen["news"] == "Ben is out of the game."
    assert host.screen["cards"] == f"Take the card {label_of(host, 'Ben')} out of the pile."
    text = host.play("stop").screen["end"]["text"]
    assert ("An R gift stays with whoever brought it." in text, "host’s" in text) == (True, False)
    host.play("undo").tap(**host.screen["skip"]["action"])
    for words in (host.screen["news"], host.play("stop").screen["end"]["text"]):
        assert "Any gift left over in the room is the host’s." in words


def test_a_remote_player_who_wasnt_ticked_gets_their_label_when_the_host_names_them():
    here = [{"name": name, "number": ""} for name in NAMES[:3]]
    host = Host({"here": here}, **HYBRID).tap("label", **{"seat-3": "dev"})
    assert {label: name.title() for label, name in key_of(host).items()} == key_of(Host(**HYBRID))


def test_a_remote_player_is_told_apart_from_a_namesake_in_the_room():
    host = Host(names=["Sam", "Ana", "Sam"], remote=["Sam #2"], shuffle="none")
    assert [(player["called"], player["isRemote"]) for player in host.screen["players"]] == [
        ("Sam", False),
        ("Ana", False),
        ("Sam (on the call)", True),
    ]


def test_the_results_as_text_and_as_a_link_have_the_same_lists_and_say_that_they_have_names():
    host = pick(Host(**HYBRID, title="R&D <b>"), "R1").tap("label", **{"gift-0": "{{ mug }}"}).play("stop")
    end = host.screen["end"]
    letters = end["link"].removeprefix("guest/#lists1-").replace("-", "")
    page = json.loads(zlib.decompress(base64.b32decode(letters + "=" * (-len(letters) % 8))))
    assert [listed["title"] for listed in page["lists"]] == [
        "Who has what",
        "Gifts that nobody has",
        "Who posts what to whom",
    ]
    assert page["lists"][0]["items"][:2] == ["Ana\nGift 1 ({{ mug }})", "Ben\nNo gift"]
    assert all(item.replace("\n", ": ") in end["text"] for listed in page["lists"] for item in listed["items"])
    assert page["title"] == "R&D <b>"
    assert "people’s names" in page["note"]
    assert end["text"].endswith(page["note"])


def test_a_yankee_move_is_two_taps_and_one_round():
    host = Host(preset="yankee-swap", names=NAMES).play("open")
    assert host.who == "Ben"  # Ana had nothing to swap for.
    assert host.tap("steal", [0]).refusal
    host.play("open")
    assert (host.who, host.room["question"], host.offered()) == ("Ben", "Keep it, or swap?", {("keep",), ("steal", 0)})
    host.play(1)
    assert [gift["holder"] for gift in host.screen["gifts"]] == ["Ben", "Ana"]
    assert host.screen["turn"]["why"].endswith("Round 3 of 4")
    assert host.tap("undo").screen["question"] == "Keep it, or swap?"


def test_a_round_of_swaps_counts_its_players_and_announces_the_last():
    host, turns = Host(names=NAMES[:3], rules={"ending": "swap-round"}).play("open", "open", "open"), []
    while not host.screen["end"]:
        turns.append((host.screen["turn"]["why"], host.screen["turn"]["next"]))
        host.play("keep")
    assert turns == [
        ("Final swap · 1 of 3", "Next: Ben"),
        ("Final swap · 2 of 3", "Next: Cho"),
        ("Final swap · 3 of 3", "This is the last swap"),
    ]
