"""A draw's file remembers its households, rules and wishes, for a party that leaves them out."""

from pathlib import Path

import pytest
from drawing import NAMES, santa, save_party, saved_pairs, seeded_draws  # noqa: F401
from helpers import CASES, run, text
from links import SITE

import printkit
from printkit import api, draw_names, reveal_draw, update_draw

SETTINGS = {
    "households": ["Ana, Ben, Cho", "Dev, Eli"],
    "never": ["Fay: Ana, Gus"],
    "must": ["Gus: Hal"],
    "wishes": ["Ana: socks", "Hal: green tea"],
}
BY_NAME = {
    "households": {frozenset(["Ana", "Ben", "Cho"]), frozenset(["Dev", "Eli"])},
    "never": {("Fay", "Ana"), ("Fay", "Gus")},
    "must": {("Gus", "Hal")},
    "wishes": {("Ana", "socks"), ("Hal", "green tea")},
}


def remembered_in(draw):
    """Return what a draw remembers, with names in place of indexes."""
    names, *_, found = api.describe_draw(draw)
    return {
        "households": {frozenset(names[person] for person in members) for members in found.households},
        "never": {(names[giver], names[other]) for giver, other in found.never},
        "must": {(names[giver], names[other]) for giver, other in found.must},
        "wishes": {(names[person], wishes) for person, wishes in found.wishes},
    }


def name_options(names):
    return [word for name in names for word in ("--name", name)]


@pytest.fixture
def draw():
    file = draw_names(santa(**SETTINGS))
    Path("party.draw").write_bytes(file)
    return file


def test_the_stored_format_opens_whole_with_or_without_them():
    assert remembered_in((CASES / "format-1-remembering.draw").read_bytes()) == {
        "households": {frozenset(["Ana", "Ben"]), frozenset(["Chloé", "Dev"])},
        "never": {("Eli", "Ana")},
        "must": {("Ben", "Eli")},
        "wishes": {("Chloé", "thé vert, size 38")},
    }
    assert not any(remembered_in((CASES / "format-1.draw").read_bytes()).values())


def test_an_update_with_names_alone_never_pairs_housemates():
    # Ana can only give to Eli, who then gives to Ben. Without Eli, the fewest changes would pair Ana with Ben.
    ring = santa(["Ana", "Eli", "Ben", "Cho", "Dev"], households=["Ana, Ben"], never=["Ana: Cho, Dev", "Eli: Cho, Dev"])
    Path("party.draw").write_bytes(draw_names(ring))
    assert saved_pairs()["Eli"] == "Ben"
    result = run("draw", *name_options(["Dev", "Cho", "Ben", "Ana", "Ivy"]), "--update", "party.draw")
    assert (saved_pairs()["Ana"], saved_pairs()["Ben"] != "Ana") == ("Ivy", True)
    assert "remembers: households and never" in " ".join(result.stderr.split())


def test_they_follow_the_people_who_remain_through_a_new_order_and_a_new_name(draw):
    update = update_draw(santa(["Ivy", "Gus", "Fay", "Eli", "Cho", "Ben", "Nan"]), draw, renamed={"Ana": "Nan"})
    assert remembered_in(update.draw) == {
        "households": {frozenset(["Nan", "Ben", "Cho"])},
        "never": {("Fay", "Nan"), ("Fay", "Gus")},
        "must": set(),
        "wishes": {("Nan", "socks")},
    }


@pytest.mark.parametrize(
    ("name", "option", "value", "expected"),
    [
        ("households", "--household", "Fay, Hal", frozenset(["Fay", "Hal"])),
        ("never", "--never", "Ben: Dev", ("Ben", "Dev")),
        ("must", "--must", "Ben: Dev", ("Ben", "Dev")),
        ("wishes", "--wish", "Ben: jam", ("Ben", "jam")),
    ],
)
def test_a_setting_that_is_given_replaces_only_that_one_and_none_clears_it(draw, name, option, value, expected):
    assert remembered_in(update_draw(santa(**{name: [value]}), draw).draw) == BY_NAME | {name: {expected}}
    assert remembered_in(update_draw(santa(**{name: []}), draw).draw) == BY_NAME | {name: set()}
    assert update_draw(santa(**{name: None}), draw).draw == draw
    save_party(**SETTINGS)
    assert run("draw", "party.toml", option, "none", "--update", "party.draw").exit_code == 0
    assert remembered_in(Path("party.draw").read_bytes()) == BY_NAME | {name: set()}


def test_a_guest_lists_columns_count_as_given(draw):
    rows = "".join(f"{name},{'Ruiz' if name > 'G' else name},{'jam' if name == 'Ben' else ''}\n" for name in NAMES)
    plan = printkit.plan(preset="secret-santa", guests=f"Name,Household,Wishes\n{rows}".encode())
    changes = {"households": {frozenset(["Gus", "Hal"])}, "wishes": {("Ben", "jam")}}
    assert remembered_in(update_draw(plan, draw).draw) == BY_NAME | changes


def test_a_new_rule_beats_a_remembered_one_that_it_contradicts(draw):
    assert reveal_draw(update_draw(santa(never=["Gus: Hal"]), draw).draw)["Gus"] != "Hal"
    update = update_draw(santa(must=["Fay: Ana"]), draw)
    assert (reveal_draw(update.draw)["Fay"], remembered_in(update.draw)["never"]) == ("Ana", {("Fay", "Gus")})


def test_if_what_is_remembered_leaves_no_draw_the_host_is_told_how_to_clear_it(draw):
    command = ["draw", *name_options(NAMES[:5]), "--update", "party.draw"]
    shown = " ".join(run(*command).stderr.split())
    assert ("No draw is possible" in shown, "--household none" in shown) == (True, True)
    assert Path("party.draw").read_bytes() == draw
    assert run(*command, "--household", "none").exit_code == 0


def test_a_reprint_and_the_links_from_names_alone_are_the_same_as_from_the_whole_party(draw):
    whole, bare = santa(**SETTINGS), santa()
    assert printkit.render(bare, draw=draw) == printkit.render(whole, draw=draw)
    links = printkit.text(whole, "links", site=SITE, draw=draw)
    assert printkit.text(bare, "links", site=SITE, draw=draw) == links
    save_party()
    assert run("text", "links", "party.toml", "--draw", "party.draw", "--site", SITE).stdout.split() == links.split()
    assert run("make", "party.toml", "--draw", "party.draw", "--only", "slips", "-o", "kit.pdf").exit_code == 0
    assert "green tea" in text(Path("kit.pdf").read_bytes())


def test_printing_a_new_wish_says_how_to_store_it_and_that_changes_no_pair(draw):
    save_party(NAMES[::-1], wishes=["Ben: jam"])
    command = ["text", "links", "party.toml", "--draw", "party.draw", "--site", SITE]
    before = run(*command)
    assert run(*before.stderr.partition(": printkit")[2].split()).exit_code == 0
    after = run(*command)
    assert (after.stderr, after.stdout, saved_pairs()) == ("", before.stdout, reveal_draw(draw))


def test_a_whole_party_takes_nothing_from_its_draw(draw):
    prepared = api.prepare({"preset": "secret-santa", "names": NAMES}, {}, draw=draw, is_whole_party=True)
    assert not any(player.wishes for player in prepared.party.named_players)
    assert not any(remembered_in(api.mend_draw(prepared, draw).file).values())


def test_next_years_draw_takes_nothing_from_the_one_that_it_avoids(draw):
    assert not any(remembered_in(draw_names(santa(), avoid=draw)).values())
