"""Tells whether the link in a timing card's QR code is a part of a party that the host has in full."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from printkit.inputs.party_to_settings import settings_of
from printkit.inputs.play_link import LAST_TO_GO, LEFT_OUT, as_form_values
from printkit.inputs.printed_party import ONLY_ON_THE_INVITATION
from printkit.kit.options import PrintOptions
from printkit.party.model import Party

# A link with any of these is one that a host shared, and may bring changes.
NEVER_IN_A_CODE = (LEFT_OUT | ONLY_ON_THE_INVITATION) - {"only"}
# A code lacks these if its PDF doesn't print them, or its card has no room.
MAY_BE_MISSING = {"title", "game_name", "gift_theme", "extra_rules", *LAST_TO_GO}
# The first three change only the paper. The people have a looser test of their own.
NOT_COMPARED = {"only", "style", "accent", "players", "names", "remote", *NEVER_IN_A_CODE}
# These are the categories of emoji and their joiners, which a PDF drops if no font has them, and of spaces.
IGNORED_CATEGORIES = {"So", "Sk", "Mn", "Cf", "Cn", "Zs"}


def is_play_link_of(
    linked: Mapping[str, Any], party: Party, printing: PrintOptions, listed: Collection[str], is_playing: bool
) -> bool:
    """Return whether a link's values say nothing that differs from this party, except for who has come or dropped out.

    `listed` has every name on the host's list, ticked or not. `is_playing` says that the party has a game on the board.
    """
    if linked.keys() & NEVER_IN_A_CODE:
        return False
    if "themed" not in linked.get("variants", ()):  # The twist is left out along with its theme.
        party = replace(party, setup=party.setup.without_variants("themed"))
    own: dict[str, Any] = {"language": party.language, **as_form_values(settings_of(party, printing), party)}
    may_be_missing = MAY_BE_MISSING | {f"rules.{key}" for key in party.setup.own_texts}
    compared = (linked.keys() | (own.keys() - may_be_missing)) - NOT_COMPARED
    if any(_plain(linked.get(name)) != _plain(own.get(name)) for name in compared):
        return False
    if names := {_plain(name) for name in linked.get("names", ()) if name}:
        known = {_plain(name) for name in (*listed, *own.get("names", ()))}
        return len(names & known) > len(names) / 2
    # With no names to go by, another head count means another party, unless something else says that it is this one.
    # Adding or unticking guests never leaves a list shorter than the count that was printed.
    possible_counts = {str(count) for count in (party.people.head_count, *range(len(listed) + 1))}
    return linked.get("players") in possible_counts or is_playing or "title" in linked


def _plain(value: object) -> str:
    """Return a value as a text to compare, without spaces or emoji."""
    text = "\n".join(map(str, value)) if isinstance(value, list) else str(value)
    return "".join(letter for letter in text if unicodedata.category(letter) not in IGNORED_CATEGORIES)
