"""The card game: the written decks, the choice of a circle's cards, the estimate, and what is printed."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

import preflight
import pypdfium2
import pytest
from helpers import URL, check, kit, pages, planned, problems, run, spoken, text
from hypothesis import given, settings
from hypothesis import strategies as st
from test_kit import LONGEST, bookmarks
from test_reopening import reopened
from test_translated import EVENT, faults, vocabulary_of

import printkit
from printkit.game.cards.rules import Deck
from printkit.kit.styles import STYLES
from printkit.languages import LANGUAGES
from printkit.pdf.fonts import EMOJI_FONT, load_font
from printkit.pdf.paper import Paper, cut_grid
from printkit.resources import bundled_font
from printkit.words.cards.decks import Action, Card, Kind, choose_deck, written_cards

SLOW = pytest.mark.slow
CARDS = {"preset": "swap-cards"}
EVERY_DECK = [(language, deck) for language in LANGUAGES for deck in Deck]
LEFT_AND_RIGHT = {
    "en": ("left", "right"),
    "de": ("links", "rechts"),
    "es": ("izquierda", "derecha"),
    "fr": ("gauche", "droite"),
    "pt": ("esquerda", "direita"),
}


def printed_cards(party, **printing):
    """Return the text of each cell on a party's sheets of cards, in order."""
    pdf = printkit.render(printkit.plan(**CARDS | party), only="cards", **{"paper": "letter"} | printing)
    grid = cut_grid(Paper(printing.get("paper", "letter")), 2 if printing.get("large_print") else 3, 3)
    cells = []
    for page in pypdfium2.PdfDocument(pdf):
        words = page.get_textpage()
        for left, top in map(grid.corner, range(grid.cells)):
            upper = page.get_height() - top
            cell = words.get_text_bounded(left, upper - grid.height, left + grid.width, upper)
            cells.append(" ".join(cell.split()))
    return cells


def in_play(cells):
    return [cell for cell in cells if cell and "SPARE" not in cell.upper().split()]


def letters(written):
    return re.sub(r"[\s\x02\ufffe-]", "", written)  # pdfium has marks of its own for a hyphen that ends a line


@pytest.mark.parametrize(("language", "deck"), EVERY_DECK)
def test_a_deck_has_sixty_different_cards_that_agree_with_their_pictures(language, deck):
    cards = written_cards(language, deck)
    assert len({card.title for card in cards}) == len({card.text for card in cards}) == len(cards) >= 60
    assert {card.action for card in cards} == set(Action) - {Action.OWN}
    assert len({card.emblem for card in cards}) == len(cards)
    font = load_font(EMOJI_FONT, bundled_font)
    assert [card for card in cards if not font.get_nominal_glyph(ord(card.emblem))] == []
    for card in cards:
        for side, word in zip(("left", "right"), LEFT_AND_RIGHT[language], strict=True):
            if card.action.endswith(("left", "right")):
                assert (word in card.text) == card.action.endswith(side), card


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_language_borrows_an_english_card(language):
    english = {card.text for deck in Deck for card in written_cards("en", deck)}
    assert english.isdisjoint(card.text for deck in Deck for card in written_cards(language, deck))


@settings(max_examples=80)
@given(st.sampled_from(EVERY_DECK), st.integers(3, 200), st.integers(1, 4), st.integers(0, 60), st.none() | st.text())
def test_any_deck_has_the_right_count_and_mix_and_is_chosen_alike_again(which, players, each, own_count, seed):
    written, size = written_cards(*which), players * each
    own = [Card(Action.OWN, "Mine", str(number)) for number in range(own_count)]
    deck = choose_deck(written, own, size, seed)
    kinds = Counter(card.action.kind for card in deck.cards)
    assert len(deck.cards) == size
    assert deck.cards == choose_deck(written, own, size, seed).cards
    assert [card for card in (*deck.cards, *islice(deck.spares, own_count)) if card in own] == own
    # So there is always a wrapped gift left for a card that opens one.
    assert kinds[Kind.UNWRAP] <= players
    if not own:
        shares = {Kind.FIND: 1 / 2, Kind.MOVE: 1 / 4, Kind.UNWRAP: 1 / 4}
        assert all(abs(kinds[kind] - size * share) <= 1 for kind, share in shares.items())
    times_used = [deck.cards.count(card) for card in written if card.action is Action.FIND]
    assert max(times_used) - min(times_used) <= 1


@settings(max_examples=6)
@given(st.integers(9, 14), st.integers(1, 3), st.integers(1, 2), st.sampled_from(Deck), st.integers(0, 99))
def test_each_circle_is_printed_its_own_count_and_a_reprint_has_the_same_cards(players, circles, each, deck, shuffle):
    party = {"players": players, "circles": circles, "shuffle": shuffle, "rules": {"cards_each": each, "deck": deck}}
    cards = in_play(printed_cards(party))
    assert len(cards) == players * each
    if circles > 1:
        expected = {circle.letter: circle.players * each for circle in planned(**CARDS | party).circles}
        assert Counter(card[-1] for card in cards) == expected
    assert list(map(letters, in_play(printed_cards(party, paper="a4", style="plain")))) == list(map(letters, cards))


def test_a_deck_that_is_not_shuffled_still_mixes_its_kinds():
    cards = choose_deck(written_cards("en", Deck.FAMILY), [], 24, "seed").cards
    assert all(len({card.action.kind for card in cards[start : start + 4]}) == 3 for start in range(0, 24, 4))


def test_the_date_and_the_shuffle_choose_the_cards_and_their_spelling_and_the_title_do_not():
    def deck(**party):
        cells = in_play(printed_cards({"players": 4, "date": "2098-12-18", "title": "Zed"} | party))
        return [cell.rsplit(" ", 1)[0] for cell in cells]

    usual = deck()
    assert deck(date="18 December 2098", title="Yan") == usual
    assert deck(date="2099-12-18") != usual != deck(shuffle=7)
    assert deck(shuffle="none") == deck(shuffle="none", date="2099-12-18")


def test_the_default_kit_has_its_four_pieces_and_marked_spares_and_blanks():
    pdf = kit(CARDS)
    assert [title for title, _ in bookmarks(pdf)] == ["Rules", "Cards", "Timing card", "Host’s guide"]
    assert len(pages(pdf)) == 5
    assert (text(pdf).count("SPARE"), text(pdf).count("Write your own")) == (3, 1)
    assert "Cut out the 24 cards" in text(pdf)
    assert not re.search(r"(?i)\b(steal|frozen|slips?|tags?|elephant)\b", text(kit(CARDS, only="rules,timing,guide")))


@pytest.mark.parametrize(("each", "spares", "printed"), [(4, None, 4), (1, 0, 0), (1, 5, 5)])
def test_there_are_spares_enough_for_a_latecomer_or_as_many_as_asked(each, spares, printed):
    cells = printed_cards({"players": 3, "rules": {"cards_each": each}}, spares=spares)
    assert sum("SPARE" in cell and "Write your own" not in cell for cell in cells) == printed


def test_the_hosts_cards_replace_ours_print_as_typed_and_come_back_from_the_kit():
    own = ["R&D <b> {{ x }}, again", "Swap with 王芳", "word " * 31 + "last", "W" * 160]
    party = {"players": 4, "extra_cards": own}
    cards = in_play(printed_cards(party))
    assert len(cards) == 8
    assert all(any(letters(typed) in letters(card) for card in cards) for typed in own)
    pdf = kit(CARDS | party)
    assert reopened(pdf) == pdf


def test_cards_that_the_deck_has_no_room_for_become_spares_with_a_warning():
    party = {"players": 3, "budget": "$20", "rules": {"cards_each": 1}, "extra_cards": [f"Zed{n}" for n in range(5)]}
    [problem] = problems(**CARDS | party)
    assert problem.message.startswith("You wrote 5 cards, and the deck has room for 3.")
    assert "cards_each" in problem.hint
    assert not problems(**CARDS | party | {"rules": {"cards_each": 2}})
    assert ["SPARE" in cell for cell in printed_cards(party) if "Zed" in cell] == [False] * 3 + [True] * 2


def test_the_command_takes_each_card_whole_and_a_party_file_keeps_them():
    options = ["--players", 4, "--preset", "swap-cards", "--extra-card", "Hum, then swap", "--extra-card", "Zed"]
    assert run("init", "party.toml", *options, "--rule", "deck=kids").exit_code == 0
    assert run("make", "party.toml", "-o", "kit.pdf").exit_code == 0
    printed = text(Path("kit.pdf").read_bytes())
    assert "Hum, then swap" in printed
    assert printed.count("House special") == 2


@pytest.mark.parametrize(
    ("players", "each", "minutes"),
    [(12, 2, 3 + 2 + 8 + 3 + 3 + 1), (12, 1, 3 + 2 + 4 + 1.5 + 3 + 1), (30, 4, 3 + 5 + 40 + 15 + 3 + 1)],
)
def test_the_estimate_adds_up_its_assumptions(players, each, minutes):
    forecast = planned(**CARDS, players=players, rules={"cards_each": each}).game.forecast
    assert sum(length for _, length in forecast.phase_minutes) + 1 == pytest.approx(minutes)


def test_a_game_that_is_too_long_is_offered_fewer_cards_or_circles():
    report = run("check", "--preset", "swap-cards", "--players", 30, "--minutes", 35).stdout
    assert "--rule cards_each=1" in report
    assert "--circles 2" in report


@pytest.mark.parametrize("rule", ["cards_each=0", "cards_each=5", "deck=pirates"])
def test_a_rule_out_of_range_is_refused(rule):
    assert not check("--preset", "swap-cards", "--players", 9, "--rule", rule)["ok"]


@pytest.mark.parametrize(("each", "said"), [(1, "Everyone gets one turn."), (3, "Everyone gets three turns.")])
def test_the_rules_say_how_many_turns_there_are(each, said):
    assert said in spoken(planned(**CARDS, players=9, rules={"cards_each": each}))


@pytest.mark.parametrize("language", [pytest.param(code, marks=SLOW if code != "de" else ()) for code in LANGUAGES[1:]])
def test_a_kit_is_clean_and_in_its_language(language):
    pdf = kit(EVENT | CARDS | {"language": language, "players": 5, "rules": {"cards_each": 1}}, paper="a4")
    assert faults(pdf, vocabulary_of(language), {}) == []


@SLOW
@pytest.mark.pairwise
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("deck", Deck)
@pytest.mark.parametrize(("paper", "large_print"), [("letter", False), ("a4", True)])
def test_every_card_prints_whole_in_its_own_cell(language, deck, paper, large_print):
    party = {"players": 17, "language": language, "rules": {"deck": deck, "cards_each": 4}}
    cells = list(map(letters, printed_cards(party, paper=paper, large_print=large_print)))
    for card in written_cards(language, deck):
        assert any(cell.startswith(letters(card.title + card.text)) for cell in cells), card


@SLOW
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("paper", "large_print"), [("letter", False), ("a4", True)])
def test_preflight_with_the_longest_text_and_the_darkest_accent_in_every_style(style, paper, large_print):
    party = EVENT | LONGEST | CARDS | {"players": 8, "circles": 2, "frozen_word": None, "extra_cards": ["Wow " * 40]}
    pdf = kit(party, style=style, paper=paper, large_print=large_print, accent="black")
    assert list(preflight.faults(pdf, URL)) == []


def test_the_rules_say_who_starts_and_that_nobody_has_to_perform():
    rules = spoken(planned(**CARDS, players=9))
    assert "The player on my left starts." in rules and "Nobody has to answer, or act anything out." in rules


@pytest.mark.parametrize("each", [1, 2])
def test_the_guide_says_what_to_do_when_more_come_than_there_are_spares_for(each):
    assert "Out of spares? Reuse played cards" in text(kit(CARDS | {"rules": {"cards_each": each}}, only="guide"))


def test_a_game_that_is_too_long_is_not_said_to_be_unstoppable():
    assert "You can hurry this kind of game" in problems(**CARDS, players=40, minutes=20, budget="$20")[0].message


def test_large_print_enlarges_the_small_print_where_there_is_room():
    def height(**printing):
        page = pypdfium2.PdfDocument(kit(CARDS | {"shuffle": "none"}, only="cards", **printing))[0].get_textpage()
        _, bottom, _, top = page.get_charbox(page.search("If several").get_next()[0])
        return top - bottom

    assert height(large_print=True) / height() >= 14 / 7.5
