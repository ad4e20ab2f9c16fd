"""Checks a draft's invitation by itself. A host sends it weeks ahead, whatever the state of the rest of the party."""

from printkit.api import Finding
from printkit.browser.draft import CheckedDraft
from printkit.browser.form_inputs import FormInputs, fields_with_errors
from printkit.browser.unfetched import Unfetched
from printkit.form import EVERYONE, FIELDS, Group, field_at

PLAYER_FIELDS = frozenset(id for id, field in FIELDS.items() if field.group is Group.WHO)
# An invitation shows what these say, so their problems are its problems.
SHOWN_FIELDS = frozenset(
    [
        *(id for id, field in FIELDS.items() if field.group in (Group.EVENT, Group.INVITATION)),
        *("start", "finish", "minutes", "gift_theme", "game_name"),
        *("paper", "style", "accent", "logo", "large_print", "also_in"),
    ]
)
# These say which game it invites to, and what to bring. Only their errors matter to it.
GAME_CHOICE_FIELDS = frozenset(["preset", "variants"])
KIT_ONLY_FIELDS = frozenset(id for id, field in FIELDS.items() if field.group is Group.PRINT) - SHOWN_FIELDS
# An invitation says only whether some or all join by video. One player whom it never names stands for "some".
SOMEONE = "Guest"


def check_invitation(kit: CheckedDraft, unfetched: Unfetched, waits_for_fonts: bool) -> CheckedDraft:
    """Return a checked draft with its invitation in place of its kit, and with only the problems that bear on that.

    Any other field that has an error is treated as empty. So is the head count, if the game can't be played with it.
    """
    inputs = _invitation_inputs(kit)
    while True:
        prepared, font_lacks, awaits_font = inputs.prepare(unfetched, waits_for_fonts)
        unrelated = fields_with_errors(prepared) - SHOWN_FIELDS - GAME_CHOICE_FIELDS
        to_empty = (unrelated & inputs.values.keys()) or ({"players"} & inputs.values.keys())
        if not (unrelated and to_empty):
            break
        inputs = inputs.without(to_empty)
    return kit._replace(
        inputs=inputs,
        prepared=prepared._replace(findings=tuple(filter(_bears_on_invitation, prepared.findings))),
        lacks=[*(lack for lack in kit.lacks if not lack.letters), *font_lacks],
        awaits_font=awaits_font,
        proposal=None,
    )


def _invitation_inputs(kit: CheckedDraft) -> FormInputs:
    """Return a kit's inputs for just the invitation, with a head count in place of names if the host has given one."""
    inputs = kit.inputs.without(PLAYER_FIELDS | KIT_ONLY_FIELDS)
    inputs = inputs.with_values({"only": ["invitation"]})
    if kit.prepared.printing.labels and "paper" not in inputs.values:
        inputs = inputs.with_values({"paper": str(kit.prepared.printing.paper)})
    players = kit.prepared.party.players
    is_counted = "players" in kit.values or "names" in kit.values
    if players and is_counted and PLAYER_FIELDS.isdisjoint(fields_with_errors(kit.prepared)):
        inputs = inputs.with_values({"players": str(players)})
    remote = _remote_without_names(kit)
    return inputs.with_values({"remote": remote}) if remote else inputs


def _remote_without_names(kit: CheckedDraft) -> list[str]:
    """Return a value of `remote` that says whether nobody, some or all join by video, and has no player's name."""
    people = kit.prepared.party.people
    if not PLAYER_FIELDS.isdisjoint(fields_with_errors(kit.prepared)):
        # A fault in the players may have kept the remote ones from being found, so go by what the host entered.
        without_players = kit.inputs.without(PLAYER_FIELDS - {"remote"})
        people = without_players.prepare_without_fonts().party.people
    if people.is_all_remote:
        return [EVERYONE]
    return [SOMEONE] if people.has_remote else []


def _bears_on_invitation(finding: Finding) -> bool:
    """Return whether a finding is an error, or is about something that an invitation shows, such as its QR code."""
    field = field_at(finding.path)
    is_shown = field is None or field.id in SHOWN_FIELDS
    return finding.is_error or (is_shown and finding.code != "too-long")
