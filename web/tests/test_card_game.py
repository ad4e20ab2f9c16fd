"""The card game on the page."""

from driving import pdf_from_command
from helpers import pictures, text
from test_keeping import follow


def test_the_page_prints_the_same_illustrated_cards_as_the_command(at):
    follow(at, "players=4&preset=swap-cards&rules.deck=kids&shuffle=3&extra_cards=Hum%2C%20then%20swap")
    made = at.download()
    options = ("--rule", "deck=kids", "--shuffle", 3, "--extra-card", "Hum, then swap")
    expected = pdf_from_command("--players", 4, "--preset", "swap-cards", *options)
    assert "Hum, then swap" in text(made)
    assert pictures(made, dpi=40) == pictures(expected, dpi=40)
