"""Whole games on the board, beside the engine."""

from random import Random

import pytest
from driving import PHONE
from playing import Board
from playwright.sync_api import expect
from stand_ins import NOTE_SOUNDS, SLEEP

import printkit
from printkit.game.dice.presets import FAMILY as DICE
from printkit.game.steal.engine import ENDING, KEEP, LAST_ROUND, OPEN
from printkit.game.steal.live import LiveGame
from printkit.game.steal.presets import FAMILY as STEAL
from printkit.game.steal.rules import Ending
from printkit.game.steal.state import GONE, MIDDLE

GAMES = [
    ("classic", {}),
    ("classic", {"ending": "put-back", "gifts_each": 2, "snake": True}),
    ("dirty-santa", {"ending": "swap-chain"}),
    ("yankee-swap", {"ending": "swap-round"}),
    ("strict", {}),
    ("gentle", {}),
]
LEAVER = 0  # who opened, so that the ending passes on


def test_these_games_have_each_preset_and_each_ending():
    assert {preset for preset, _ in GAMES} == set(STEAL.presets)
    assert {printkit.plan(players=5, preset=preset, rules=rules).rules.ending for preset, rules in GAMES} == set(Ending)


def has_two_steps(game):
    return game.rules.opens_then_swaps and game.has_steal_to_choose


def as_it_should_be(game, is_unwrapped=False):
    elsewhere = {GONE: f"Number {LEAVER + 1} (left)", MIDDLE: "In the middle"}
    must_open_first = has_two_steps(game) and not is_unwrapped
    taken = set() if must_open_first else {move.take for move in game.legal_moves()}
    gifts = [
        [elsewhere.get(holder, f"Number {holder + 1}"), gift in taken or holder == MIDDLE]
        for gift, holder in enumerate(game.state.holders)
    ]
    return ["That’s the game!" if game.over else f"Number {game.state.mover + 1}", gifts]


def make_move(board, game, move):
    if has_two_steps(game):
        board.play("Open a gift")
        mover, gifts = as_it_should_be(game, is_unwrapped=True)
        assert board.as_shown() == [mover, [*gifts, [mover, False]]]
        board.play("Keep it" if move == OPEN else move.take + 1)
    elif move == OPEN:
        board.play("Take the middle gift" if game.state.phase is LAST_ROUND else "Open a gift")
    elif move == KEEP:
        board.play("Keep")
    elif game.state.phase is ENDING and len(game.movers_gifts()) > 1:
        board.gift(move.take + 1).click()
        board.play(f"Gift {move.give + 1}")
    else:
        board.play(move.take + 1)
    game.play(move)


@pytest.fixture
def no_animations(at):
    """Ask for reduced motion, since Playwright waits for a tag to stop moving before it taps it."""
    at.page.emulate_media(reduced_motion="reduce")
    yield
    at.page.emulate_media(reduced_motion="no-preference")


@pytest.mark.usefixtures("no_animations")
@pytest.mark.parametrize(("preset", "rules"), GAMES, ids=[f"{name}-{len(rules)}" for name, rules in GAMES])
def test_a_whole_evening(board, preset, rules):
    board.page.set_viewport_size(PHONE)
    board.start(players=5, preset=preset, **{f"rules.{key}": str(value) for key, value in rules.items()})
    game, random = LiveGame(printkit.plan(players=5, preset=preset, rules=rules).rules, 5), Random(2)

    def play_until(pile):
        while not game.over and game.pile > pile:
            assert board.as_shown() == as_it_should_be(game)
            moves = game.legal_moves()
            make_move(board, game, random.choice(moves[1:] if moves[1:] and random.random() < 0.7 else moves))

    play_until(3)
    board.tap("More", "A latecomer joins")
    board.play("Add to the game")
    game.join()
    play_until(2)
    board.play("Open a gift", "Keep it" if has_two_steps(game) else "Open a gift", "Undo", "Undo")
    board.tap("More", "Someone leaves")
    board.play(f"Number {LEAVER + 1}")
    game.leave(LEAVER)
    play_until(1)
    board.tap("More")
    board.play("Call pile only")
    game.call_pile_only()
    play_until(0)
    if not game.over:  # so the reload comes in the middle of any ending that has a second move
        make_move(board, game, game.legal_moves()[-1])
    board.page.reload()
    expect(board.turn).to_be_visible()
    play_until(-1)
    assert board.as_shown() == as_it_should_be(game)
    board.tap("Copy the results")
    expect(board.page.get_by_text("Copied.")).to_be_visible()
    copied = board.page.evaluate("navigator.clipboard.readText()")
    assert f"Number 6: Gift {game.state.holders.index(5) + 1}" in copied
    assert "The estimate was" in copied


def test_the_host_names_the_players_draws_from_a_bowl_and_settles_an_argument(at, board):
    page = board.page
    board.open(names=["Ana", "Ben", "<i>Cho</i>", "Dev"], rules__order="draw-each-round", rules__freeze=1)
    page.get_by_role("checkbox", name="Dev").uncheck()
    board.play("Start", "Ben", "Open a gift")
    board.tap("What is it?")
    page.keyboard.type("<b>Teapot")
    board.play("Save", "<i>Cho</i>", 1)
    expect(board.turn).to_contain_text("Robbed by <i>Cho</i>")
    expect(board.gift(1)).to_have_accessible_name("Gift 1 <i>Cho</i> Stolen 1 time <b>Teapot Frozen")
    before = board.saved()
    board.gift(1).click(force=True)  # Playwright won't click what is aria-disabled, but a finger does
    expect(board.remark).to_contain_text("One steal and it’s frozen.")
    assert board.saved() == before
    board.play("Open a gift")
    board.tap("More", "Two gifts change hands")
    board.gift(1).click()
    board.play(2)
    assert board.as_shown() == ["Ana", [["Ben", False], ["<i>Cho</i>", True]]]
    board.tap("More", "End the game", "Keep playing")
    expect(board.turn).to_contain_text("Ana")
    board.tap("More", "End the game")
    board.play("End the game")
    board.tap("Use that pace", "New game", "Clear it", "Close the board")
    assert board.saved() is None
    at.go_to("print")
    expect(page.locator("summary", has_text="Pace")).to_contain_text("Quick")


def test_with_names_the_quick_way_shows_every_name_with_nothing_typed(board):
    names = ["Ana", "Ben", "Cho"]
    board.open(names=names)
    question = board.page.get_by_role("group", name="Did everyone draw a number?")
    expect(question.get_by_role("radio", name="Pick a random order")).to_be_checked()
    expect(board.page.get_by_label("Number: Ana")).to_have_count(0)
    board.play("Start", *["Open a gift"] * len(names))
    assert sorted(board.page.locator(".holder").all_inner_texts()) == names


def test_numbers_are_checked_and_a_circle_has_its_own(board):
    board.open(names=["Ana", "Ben", "Cho"], players=8, circles=2)
    board.page.get_by_role("radio", name="Circle B").check()
    board.page.get_by_label("Yes, from the bowl").check()
    for name in ("Ana", "Ben"):
        board.page.get_by_role("checkbox", name=name).check()
        board.page.get_by_label(f"Number: {name}").fill("2")
    board.tap("Start")
    expect(board.remark).to_contain_text("Ana and Ben have the same number, 2")
    board.page.get_by_label("Number: Ben").fill("1")
    expect(board.remark).to_have_count(0)
    board.play("Start", "Open a gift")
    expect(board.turn).to_have_text("Up now · Round 2 of 4AnaNumber B2 Next: Number B3")
    expect(board.gift("B1")).to_contain_text("Ben")


def test_the_die_the_timer_and_the_clock(visit):
    board = Board(visit(script=NOTE_SOUNDS).page)
    page = board.start(players=6, minutes=30, rules__dice="5,6", rules__move_seconds=60).page
    board.play("Open a gift", "Roll the die")
    face = page.locator(".roll .die").get_attribute("aria-label")
    expect(board.gift(1)).to_have_attribute("aria-disabled", "false" if face in "56" else "true")
    board.play("Undo")
    page.evaluate(SLEEP, 27)
    expect(page.get_by_role("timer")).to_have_text("0")
    board.gift(1).click(force=True)
    expect(board.remark).to_contain_text("When time runs out, you open a gift.")
    page.wait_for_function("() => notes > 0")
    expect(page.locator(".time")).to_contain_text("27 min gone")
    board.play("Restart the timer", 1, "Call it now")
    expect(board.news).to_have_text("You called pile only.")


def test_each_dice_game_shows_its_chart_and_any_alarm_rings_after_a_sleep(visit):
    board = Board(visit(script=NOTE_SOUNDS, viewport=PHONE).page)
    page = board.page
    for preset, rules in DICE.presets.items():
        board.open(players=6, preset=preset)
        expect(page.locator(".throws li")).to_have_count(len(rules.chart_rows()))
        assert board.saved() is None  # until the alarm starts, there is no game to come back to
        if rules.until != "alarm":
            board.tap("Close the board")
            continue
        board.play("Start", "Pause", "Play on")
        expect(page.get_by_role("timer")).to_have_count(0 if rules.secret_alarm else 1)
        for stop, button in [("Halfway", "Play on")] * (rules.unwrap == "halfway") + [("Time’s up", "Stop the alarm")]:
            page.evaluate("notes = 0")
            page.evaluate(SLEEP, 30)
            expect(page.locator(".stage")).to_contain_text(stop)
            expect(page.locator(".flash")).to_be_visible()
            page.wait_for_function("() => notes > 0")
            board.play(button)
            expect(page.locator(".flash")).to_have_count(0)
        board.tap("More")
        expect(board.button("End the game")).to_have_count(0)
        board.tap("New game", "Clear it")
        expect(board.button("Start")).to_be_visible()
        board.tap("More", "Close the board")
    page.evaluate("location.hash = 'play&preset=left-right'")
    expect(page.get_by_role("heading", name="Read it out from here")).to_be_visible()
    expect(page.locator("#run-game")).to_have_count(0)
