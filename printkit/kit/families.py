"""The registry of what each family prints. A new family adds one line to `KITS`."""

from collections.abc import Mapping

from printkit.kit.cards.kit import CardsKit
from printkit.kit.dice.kit import DiceKit
from printkit.kit.draw.kit import DrawKit
from printkit.kit.family import FamilyKit
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.steal.kit import StealKit
from printkit.kit.story.kit import StoryKit
from printkit.party.model import Party
from printkit.party.suggestions import PrintNeeds

KITS: Mapping[str, FamilyKit] = {
    "steal": StealKit(),
    "dice": DiceKit(),
    "story": StoryKit(),
    "cards": CardsKit(),
    "draw": DrawKit(),
}


def kit_for(party: Party) -> FamilyKit:
    """Return the object that checks and lays out the kits of this party's family."""
    return KITS[party.setup.family.name]


def families_with_piece(piece: Piece) -> tuple[str, ...]:
    """Return the names of the families that can print this piece."""
    return tuple(name for name, kit in KITS.items() if piece in kit.pieces)


def print_needs(party: Party, printing: PrintOptions) -> PrintNeeds:
    """Return what these print settings require of the party, which suggestions must then leave alone."""
    possible_families = frozenset(
        name
        for name, kit in KITS.items()
        if printing.only <= kit.pieces and (not printing.from_number or "from_number" in kit.settings)
        if Piece.POSTING in kit.pieces or not party.people.has_remote
    )
    return PrintNeeds(kit_for(party).already_printed(printing), possible_families)
