"""The sheets of one circle's playing cards: its deck, and then its spares and blanks."""

from functools import partial
from itertools import islice

from printkit.kit.cards.face import CardPainter
from printkit.kit.cell_grid import DrawCell, cutting_footer, sheets_of_cells
from printkit.kit.context import GameContext
from printkit.pdf.blocks import Block
from printkit.pdf.paper import cut_grid
from printkit.words.cards.decks import Action, Card, choose_deck, deck_seed, written_cards
from printkit.words.cards.game_words import CardsWords

GRID, LARGE_PRINT_GRID = (3, 3), (2, 3)  # columns and rows
MIN_SPARES, MIN_BLANKS = 2, 1


def sheets(context: GameContext, words: CardsWords) -> list[Block]:
    """Lay out the cards of the context's circle, which start on a sheet of their own."""
    party, rules, printing = context.party, words.game.rules, context.printing
    grid = cut_grid(printing.paper, *(LARGE_PRINT_GRID if context.style.large_print else GRID))
    own = [Card(Action.OWN, words.say("cards/cards.own-title"), text) for text in party.writing.cards]
    written = written_cards(party.language, rules.deck)
    deck = choose_deck(written, own, words.deck_size, deck_seed(party, context.circle.letter))

    # A latecomer should find enough spares to draw as often as the others.
    spares = max(MIN_SPARES, rules.cards_each) if printing.spares is None else printing.spares
    spares = max(spares, len(own) - words.deck_size)
    blanks = MIN_BLANKS if printing.spares is None else 0
    free_cells = -(words.deck_size + spares + blanks) % grid.cells
    further_spares = free_cells // 2 if printing.spares is None else 0
    spares += further_spares
    blanks += free_cells - further_spares

    painter = CardPainter(context, grid.width, grid.height)
    cells: list[DrawCell] = [partial(painter.draw_card, card) for card in deck.cards]
    cells += [partial(painter.draw_card, card, is_spare=True) for card in islice(deck.spares, spares)]
    cells += [painter.draw_blank] * blanks
    return sheets_of_cells(grid, cells, cutting_footer(context, "cards/cards.how"))
