"""Drawing, avoiding earlier years and updating, from Python and from the command."""

import csv
import io
import random
import shlex
from pathlib import Path

import pytest
from drawing import NAMES, errors_from, santa, save_party, saved_pairs, seeded_draws  # noqa: F401
from helpers import check, folder_contents, run, text
from links import SITE

import printkit
from printkit import draw_names, reveal_draw, update_draw
from printkit.inputs.draw import steps

USUAL_SOURCE = steps.SECURE_SOURCE


def changed_givers(before, after):
    """Return those who are in both draws, and have another recipient in the second."""
    old, new = reveal_draw(before), reveal_draw(after)
    return {giver for giver in old.keys() & new.keys() if old[giver] != new[giver]}


def shared_pairs(first, second):
    return reveal_draw(first).items() & reveal_draw(second).items()


def ring_of(*names):
    """Return a draw in which each of these people gives to the next."""
    draw = draw_names(santa(names, must=dict(zip(names, [*names[1:], names[0]], strict=True))))
    return update_draw(santa(names, must=[]), draw).draw


def test_the_randomness_is_the_systems_and_nothing_else_decides_a_draw(monkeypatch):
    assert type(USUAL_SOURCE) is random.SystemRandom
    monkeypatch.setattr(steps, "SECURE_SOURCE", USUAL_SOURCE)
    plan = santa([f"{name} {surname}" for name in NAMES for surname in ("Ruiz", "Park", "Shah")])
    assert reveal_draw(draw_names(plan)) != reveal_draw(draw_names(plan))


def test_the_rules_hold_and_must_beats_a_household():
    plan = santa(households=["Ana, Ben, Cho", "Dev, Eli"], never=["ben: DEV, Eli and Fay"], must={"Ana": "Cho"})
    draws = [reveal_draw(draw_names(plan)) for _ in range(30)]
    assert {pairs["Ana"] for pairs in draws} == {"Cho"}
    assert {pairs["Ben"] for pairs in draws} == {"Gus", "Hal"}
    assert "Ben" in {pairs["Dev"] for pairs in draws}, "never is one-way"


def test_earlier_years_are_avoided_by_name_whatever_the_order_or_case():
    plan, earlier = santa(), []
    for _ in range(4):
        earlier.append(draw_names(plan, avoid=earlier))
    pairs = reveal_draw(draw_names(santa(name.upper() for name in reversed(NAMES)), avoid=earlier))
    assert not any(
        pairs[giver.upper()] == other.upper() for old in earlier for giver, other in reveal_draw(old).items()
    )


@pytest.mark.parametrize("order", [list, reversed])
def test_the_oldest_year_is_given_up_first_with_a_warning(order):
    oldest, latest, warnings = ring_of("Ana", "Ben", "Cho"), ring_of("Cho", "Ben", "Ana"), []
    draw = draw_names(santa(NAMES[:3]), avoid=order([oldest, latest]), on_problem=warnings.append)
    assert reveal_draw(draw) == reveal_draw(oldest)
    assert [(warning.code, warning.message[:7]) for warning in warnings] == [("repeated-pairs", "3 pairs")]


@pytest.mark.parametrize("leaver", NAMES[:3])
def test_a_dropout_changes_one_slip(leaver):
    draw = draw_names(santa())
    update = update_draw(santa(name for name in NAMES if name != leaver), draw)
    assert (update.number, update.changed, update.left, update.joined) == (1, 1, (leaver,), ())
    assert [reveal_draw(draw)[giver] for giver in changed_givers(draw, update.draw)] == [leaver]


def test_a_newcomer_changes_one_slip_and_gets_one():
    draw = draw_names(santa())
    update = update_draw(santa([*NAMES, "Ivy"]), draw)
    assert (update.changed, update.joined, len(changed_givers(draw, update.draw))) == (2, ("Ivy",), 1)


def test_a_new_rule_changes_two_slips_and_each_update_has_the_next_number():
    first = update_draw(santa(NAMES[:7]), ring_of(*NAMES))
    second = update_draw(santa(NAMES[:7], never=["Ana: Ben"]), first.draw)
    assert (second.number, second.changed) == (2, 2)
    assert reveal_draw(second.draw)["Ana"] != "Ben"


def test_an_update_still_avoids_the_earlier_years():
    for _ in range(8):
        last_year = draw_names(santa([*NAMES, "Ivy"]))
        update = update_draw(santa([*NAMES, "Ivy"]), draw_names(santa(), avoid=last_year))
        assert shared_pairs(last_year, update.draw) == set()


@pytest.mark.parametrize(
    ("old", "new", "renamed"),
    [
        ("Jose", "José", {}),
        ("Jon", "John", {}),
        ("Kaite", "Katie", {}),
        ("Sam", "Sam Ruiz", {}),
        ("Mum", "Susan", {"mum": "Susan"}),
    ],
)
def test_a_corrected_name_or_a_new_wish_changes_no_pair(old, new, renamed):
    draw = draw_names(santa([old, *NAMES]))
    update = update_draw(santa([*NAMES, new], wishes={"Ana": "socks"}), draw, renamed=renamed)
    assert (update.number, update.changed, update.left, update.joined) == (0, 0, (), ())
    now = {old: new}
    expected = {now.get(giver, giver): now.get(other, other) for giver, other in reveal_draw(draw).items()}
    assert reveal_draw(update.draw) == expected


def test_a_name_that_could_be_either_of_two_is_asked_about():
    draw, plan = draw_names(santa(["Sam", *NAMES])), santa(["Sam Ruiz", "Sam Park", *NAMES])
    assert [error.code for error in errors_from(update_draw, plan, draw)] == ["unclear-rename"]
    assert update_draw(plan, draw, renamed={"Sam": "Sam Park"}).joined == ("Sam Ruiz",)
    assert update_draw(plan, draw, renamed={"Sam": None}).left == ("Sam",)


def test_the_command_draws_prints_the_same_bytes_every_time_and_reveals():
    save_party(wishes=["Ana: socks, size 38"])
    assert run("draw", "party.toml", "-o", "2026.draw").exit_code == 0
    assert run("draw", "party.toml", "-o", "2027.draw", "--avoid", "2026.draw").exit_code == 0
    assert not saved_pairs("2026.draw").items() & saved_pairs("2027.draw").items()

    for name in ("first.pdf", "second.pdf"):
        assert run("make", "party.toml", "--draw", "2027.draw", "--only", "slips", "-o", name).exit_code == 0
    assert Path("first.pdf").read_bytes() == Path("second.pdf").read_bytes()
    assert text(Path("first.pdf").read_bytes()).count("socks, size 38") == 1

    revealed = list(csv.reader(io.StringIO(run("draw", "--reveal", "2027.draw").stdout)))
    assert revealed == [["Giver", "Recipient"], *map(list, saved_pairs("2027.draw").items())]


def test_options_alone_imply_the_preset_and_the_next_command_that_is_shown_works():
    shown = run(
        "draw", "--household", "Ana, Ben", "--household", "Cho, Dev", "--household", "Eli", "--must", "Ana: Eli"
    )
    assert saved_pairs()["Ana"] == "Eli"
    assert run(*shlex.split(shown.stdout.partition("run: printkit")[2])).exit_code == 0


@pytest.mark.parametrize(
    ("change", "code"),
    [(None, "draw-missing"), ({"names": NAMES[1:]}, "draw-out-of-date"), ({"never": ["Ana: Ben"]}, "draw-out-of-date")],
)
def test_make_without_a_fitting_draw_gives_the_command_that_cures_it(change, code):
    save_party(**change or {})
    if change:
        Path("party.draw").write_bytes(ring_of(*NAMES))
        assert [problem["code"] for problem in check("party.toml", "--draw", "party.draw")["problems"]] == [code]
    refusal = run("make", "party.toml", *(["--draw", "party.draw"] if change else []))
    assert (refusal.exit_code, Path("kit.pdf").exists()) == (2, False)
    assert run(*shlex.split(refusal.stderr.partition(": printkit")[2])).exit_code == 0
    assert "The draw fits" in run("check", "party.toml", "--draw", "party.draw").stdout


def test_the_invitation_needs_no_draw():
    save_party(date="2099-12-18")
    assert run("text", "invitation", "party.toml").exit_code == 0
    assert run("make", "party.toml", "--only", "invitation").exit_code == 0


def test_the_links_are_one_for_each_giver_or_just_those_that_changed():
    Path("party.draw").write_bytes(ring_of(*NAMES))
    save_party(NAMES[1:])
    assert "Update 1 changed 1 slip." in run("draw", "party.toml", "--update", "party.draw").stdout
    command = ["text", "links", "party.toml", "--draw", "party.draw"]
    assert "--site" in run(*command).stderr

    table = run(*command, "--site", SITE).stdout
    header, *rows = csv.reader(io.StringIO(table))
    assert (header, [name for name, _ in rows]) == (["Name", "Link"], NAMES[1:])
    assert run(*command, "--site", SITE, "--only-changed").stdout.splitlines()[1:] == [",".join(rows[-1])]
    from_python = printkit.text(santa(NAMES[1:]), "links", site=SITE, draw=Path("party.draw").read_bytes())
    assert from_python.splitlines() == table.splitlines()


def test_a_name_in_a_csv_is_never_a_formula():
    Path("party.draw").write_bytes(draw_names(santa(["=Ana", "Ben", "Cho"])))
    assert run("draw", "--reveal", "party.draw", "-o", "pairs.csv").exit_code == 0
    assert Path("pairs.csv").read_text(encoding="utf-8-sig").count("'=Ana") == 2


@pytest.mark.parametrize(
    "options",
    [
        "party.toml --reveal party.draw",
        "party.toml --update party.draw -o new.draw",
        "party.toml --update party.draw --avoid party.draw",
        "party.toml --renamed Ana:Anna",
        "party.toml -o -",
        "party.toml -o new.pdf",
        "party.toml -o new.draw --preset classic",
        "party.draw",
    ],
)
def test_a_muddled_command_changes_nothing(options):
    save_party(NAMES[1:])
    Path("party.draw").write_bytes(draw_names(santa()))
    before = folder_contents()
    assert run("draw", *options.split()).exit_code == 2
    assert folder_contents() == before
