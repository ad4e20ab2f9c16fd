"""The page's pictures of dice and of dice actions, which are made from the shapes that the kit prints."""

import pytest
from playwright.sync_api import expect

from printkit.game.dice.rules import Action
from printkit.kit.dice.pictures import PICTURE_HEIGHT, PICTURE_WIDTH, action_shapes

ACTIONS = list(Action)
WHITE = "rgb(255, 255, 255)"


@pytest.mark.parametrize("chart", [ACTIONS[start : start + 6] for start in (0, len(ACTIONS) - 6)])
def test_the_board_shows_every_printed_shape_of_each_action(board, chart):
    faces = {f"rules__on_{face}": action.value for face, action in enumerate(chart, 1)}
    board.open(preset="dice-chart", rules__until="alarm", **faces)
    for face, action in enumerate(chart, 1):
        row = board.page.locator(f".throws li.{action.value}")
        expect(row.get_by_role("img", name=str(face)).locator("circle")).to_have_count(face)
        boxes = row.locator(".scene > *").evaluate_all(
            """(shapes) => shapes.map((shape) => shape.getBBox()).map(
                ({ x, y, width, height }) => [x, y, x + width, y + height])"""
        )
        assert len(boxes) == len(action_shapes(action))
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= PICTURE_WIDTH
            assert 0 <= top <= bottom <= PICTURE_HEIGHT


def test_the_pictures_take_the_style_and_the_hosts_own_colour(board):
    board.open(preset="dice-chart", rules__on_1="steal", style="ink-saver", accent="#000080")
    scene = board.page.locator(".throws li.steal .scene")
    expect(scene.locator("polygon")).to_have_css("fill", "rgb(0, 0, 128)")
    thrower, other_player = scene.locator("circle").all()
    expect(other_player).to_have_css("fill", WHITE)
    expect(thrower).not_to_have_css("fill", WHITE)


def test_the_forms_chart_shows_each_face_of_the_die(at):
    at.page.evaluate("location.hash = 'preset=dice-chart'")
    dice = at.page.locator(".chart .die")
    expect(dice).to_have_count(6)
    assert [die.locator("circle").count() for die in dice.all()] == [1, 2, 3, 4, 5, 6]
