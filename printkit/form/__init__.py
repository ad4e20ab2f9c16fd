"""A party as a form holds it: fields, their values and labels, and buttons that change them.

A front end with a form imports these names, the `review` package for guest lists, and everything else from api.py.
"""

from printkit.form.buttons import Button, button_for, fix_buttons
from printkit.form.description import describe_form
from printkit.form.fields import (
    FIELDS,
    Control,
    Field,
    Values,
    as_settings,
    family_of,
    field_at,
    is_blank,
    usual_values,
)
from printkit.form.game_fields import GAME_FIELDS, GameFields
from printkit.form.games import GameLength, game_length, inherited_values
from printkit.form.limits import CONTACT_PATTERNS, LIMITS, Limits
from printkit.form.party_file import values_in_party_file
from printkit.form.player_names import PlayerNames
from printkit.form.rows import (
    NameNote,
    Row,
    as_party_file,
    as_row,
    notes_on_names,
    people_from_rows,
    with_given_households,
)
from printkit.form.spoken_text import ReadAloud, read_aloud
from printkit.form.wording import Wording, missing_language
from printkit.game.families import FAMILIES
from printkit.inputs.own_list.person import Person, names_of_players
from printkit.inputs.players.households import household_text, split_household
from printkit.inputs.players.remote import EVERYONE
from printkit.inputs.settings import Group
from printkit.inputs.times.dates import next_date_like
from printkit.kit.printable import load_fonts_for
from printkit.pdf.shaping import split_graphemes

__all__ = [
    "CONTACT_PATTERNS",
    "EVERYONE",
    "FAMILIES",
    "FIELDS",
    "GAME_FIELDS",
    "LIMITS",
    "Button",
    "Control",
    "Field",
    "GameFields",
    "GameLength",
    "Group",
    "Limits",
    "NameNote",
    "Person",
    "PlayerNames",
    "ReadAloud",
    "Row",
    "Values",
    "Wording",
    "as_party_file",
    "as_row",
    "as_settings",
    "button_for",
    "describe_form",
    "family_of",
    "field_at",
    "fix_buttons",
    "game_length",
    "household_text",
    "inherited_values",
    "is_blank",
    "load_fonts_for",
    "missing_language",
    "names_of_players",
    "next_date_like",
    "notes_on_names",
    "people_from_rows",
    "read_aloud",
    "split_graphemes",
    "split_household",
    "usual_values",
    "values_in_party_file",
    "with_given_households",
]
