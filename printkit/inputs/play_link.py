"""Writes the link behind the timing card's QR code, which opens the party at the page's Play step.

It is the page's own party link, format 1, which web/src/party/link.ts reads.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any

from printkit.game.families import rule_kind
from printkit.inputs.printed_party import party_as_printed, printed_settings
from printkit.inputs.settings import PRINT_SETTINGS
from printkit.kinds import Kind, Typed
from printkit.kit.options import INVITATIONS, Piece, PrintOptions
from printkit.party.lineup import shuffle_lineup, shuffle_remote_owners
from printkit.party.model import Party
from printkit.party.plan import Plan

PLAY_STEP = "#play&party1="
# The board has no use for these, and each would make the code larger.
LEFT_OUT = {"url", "households", *PRINT_SETTINGS} - {"style", "accent"}
LAST_TO_GO = {"date", "place", "budget"}  # after the names, for a card that has room for only a small code


def play_links(
    on_paper: Party, plan: Plan, printing: PrintOptions, pieces: frozenset[Piece], prints_names: bool
) -> tuple[str, ...]:
    """Return the links that the code could hold, for a PDF of these pieces, from the fullest to the shortest.

    `printing` is that of the whole kit, even if this PDF has only a part of it.
    """
    named, nameless = (party_as_printed(on_paper, pieces, with_names) for with_names in (prints_names, False))
    has_one_sheet = Piece.ONE_SHEET in printing.only
    # The order comes from the names, title and date. If one of them lost a letter, the phone would call another order.
    order_is_printed = plan.rules.prints_order or plan.is_split or has_one_sheet
    would_disagree = order_is_printed and shuffle_lineup(named) != plan.lineup
    has_key = on_paper.people.has_remote and bool(on_paper.named_players)
    if has_key and (would_disagree or shuffle_remote_owners(named) != plan.remote_owners):
        return ()  # The key to the remote gifts comes from the names, so a link without them all would contradict it.
    links = []
    for party in (nameless,) if would_disagree else (named, nameless):
        settings = printed_settings(party, printing, pieces - INVITATIONS)
        settings = {name: value for name, value in settings.items() if name not in LEFT_OUT}
        if has_one_sheet:  # Its printed order of play takes the place of a draw, on the board too.
            settings["only"] = [Piece.ONE_SHEET]
        links.append(_pack(printing.site, as_form_values(settings, party)))
    if has_key:
        return tuple(links[:1])
    shortest = {name: value for name, value in settings.items() if name not in LAST_TO_GO}
    return tuple(dict.fromkeys([*links, _pack(printing.site, as_form_values(shortest, nameless))]))


def as_form_values(settings: Mapping[str, Any], party: Party) -> dict[str, object]:
    """Convert the settings of a party to the values that the page's form holds, in which each rule has its own key."""
    values = {name: _as_form_value(value) for name, value in settings.items() if name != "rules"}
    for key, value in settings.get("rules", {}).items():
        values[f"rules.{key}"] = _as_form_value(value, rule_kind(key, party.setup.family))
    return values


def _as_form_value(value: object, kind: Kind | None = None) -> object:
    """Convert one value to a tick, a list of texts, or a text. A rule with no faces of the die is an empty list."""
    if kind is Typed.FACES and value == "none":
        return []
    if isinstance(value, list | tuple):
        return list(map(str, value))
    return value if isinstance(value, bool) else str(value)


def _pack(site: str, values: Mapping[str, object]) -> str:
    """Return the address that opens the Play step of the page at `site`, with these values in its form."""
    contents = json.dumps({"values": values, "files": {}}, ensure_ascii=False, separators=(",", ":"))
    packed = base64.urlsafe_b64encode(zlib.compress(contents.encode(), level=9))
    return f"{site}{PLAY_STEP}{packed.decode().rstrip('=')}"
