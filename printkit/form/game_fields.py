"""Says which of a form's fields belong to one game, and so are set aside when the host picks another."""

from typing import TypedDict

from printkit.form.fields import FIELDS, Field
from printkit.game.families import FAMILIES
from printkit.game.family import SHARED_VARIANTS, TIMED_GAME_SETTINGS
from printkit.inputs.settings import Group


class GameFields(TypedDict):
    """The fields that each game remembers for itself. All others belong to the party, whatever it plays."""

    ofPreset: list[str]  # each preset has its own values for these
    ofFamily: list[str]  # the presets of one family share their values for these
    partyVariants: list[str]  # the theme and where gifts come from, which stay ticked in every game


def _belongs_to_family(field: Field) -> bool:
    """Return whether a field is the choice of pieces, or a setting that some family lacks, such as labels.

    The game's times and circles are not, since they carry over between all the games that have them.
    """
    is_lacked_by_some = field.group is not None and len(field.families) < len(FAMILIES)
    return field.id == "only" or (is_lacked_by_some and field.id not in TIMED_GAME_SETTINGS)


def _belongs_to_preset(field: Field) -> bool:
    """Return whether a field is a rule, or another change to how the game is played or what it is called."""
    is_about_the_game = field.group in (None, Group.GAME) and field.id not in ("preset", "gift_theme")
    return is_about_the_game and not _belongs_to_family(field)


GAME_FIELDS: GameFields = {
    "ofPreset": [id for id, field in FIELDS.items() if _belongs_to_preset(field)],
    "ofFamily": [id for id, field in FIELDS.items() if _belongs_to_family(field)],
    "partyVariants": [name for name, values in SHARED_VARIANTS.items() if "circles" not in values],
}
