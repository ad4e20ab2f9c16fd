"""Decides which of the host's words a PDF may hold, in its attachment or behind a QR code: only those that it prints.

Hosts forward their PDFs to offices and print shops. The game's rules, and other choices from a list, give nothing away.
"""

from dataclasses import replace

from printkit.game.families import planner_for
from printkit.inputs.party_to_settings import settings_of
from printkit.inputs.settings import INVITATION, SETTINGS
from printkit.kit.options import INVITATIONS, WITH_THE_RULES, Piece, PrintOptions
from printkit.party.budget import Budget, Kind
from printkit.party.event import Day
from printkit.party.model import Party
from printkit.party.people import People
from printkit.party.player import NO_HOUSEHOLD

# The zone is a choice from a fixed list, like a rule, and so gives nothing away.
ONLY_ON_THE_INVITATION = {name for name, row in SETTINGS.items() if row.group is INVITATION} - {"timezone"}
# These always print the game's name, the title, the date and the place in full.
WITH_A_MASTHEAD = WITH_THE_RULES | INVITATIONS | {Piece.ROSTER, Piece.SIGN}


def party_as_printed(on_paper: Party, pieces: frozenset[Piece], prints_names: bool) -> Party:
    """Return the party without the names and words that a PDF of these pieces doesn't print.

    What only an invitation prints stays, since the times depend on it. `printed_settings` leaves that out.
    """
    party = replace(on_paper, people=_printed_people(on_paper.people, prints_names, pieces))
    if party.setup.has_remote_players and not party.people.has_remote:
        # The remote players went with the names, but the rules that they called for are still printed.
        in_the_room = replace(party.setup, has_remote_players=False)
        party = replace(party, setup=in_the_room.with_rules(party.setup.family.remote_rules))
    if not pieces & {Piece.RULES, *INVITATIONS}:
        # A one-sheet prints a budget's amounts, but not one in the host's own words.
        keeps_budget = Piece.ONE_SHEET in pieces and party.budget.kind is not Kind.TEXT
        budget = party.budget if keeps_budget else Budget()
        party = replace(party, gift_theme="", setup=party.setup.without_variants("themed"), budget=budget)
    writing = planner_for(party.setup.family).writing_in_use(party.setup.rules, party.writing)
    writing = writing if Piece.CARDS in pieces else writing._replace(cards=())
    party = replace(party, writing=writing if Piece.RULES in pieces else writing._replace(story="", cast=()))
    if not pieces & {Piece.RULES, Piece.CHART}:
        party = replace(party, setup=party.setup.with_rules(dict.fromkeys(party.setup.own_texts, "")))
    if not pieces & WITH_THE_RULES:
        party = replace(party, extra_rules=())
    if not pieces & WITH_A_MASTHEAD:
        party = replace(party, game_name="", event=replace(party.event, title="", day=Day(), place=""))
    return party


def printed_settings(as_printed: Party, printing: PrintOptions, pieces: frozenset[Piece]) -> dict[str, object]:
    """Return the settings that a PDF of these pieces may hold, given the result of `party_as_printed`."""
    unprinted = set() if pieces & INVITATIONS else ONLY_ON_THE_INVITATION
    return {name: value for name, value in settings_of(as_printed, printing).items() if name not in unprinted}


def _printed_people(people: People, prints_names: bool, pieces: frozenset[Piece]) -> People:
    """Return the people without their names unless the PDF prints those, or households unless it has the roster."""
    if not prints_names:
        return People(people.head_count, is_all_remote=people.is_all_remote)
    named = [player for player in people.named if player.name]  # a name that no font has is blank by now
    if Piece.ROSTER not in pieces:
        named = [player._replace(household=NO_HOUSEHOLD) for player in named]
    old_indexes = [index for index, player in enumerate(people.named) if player.name]
    remote = frozenset(new for new, old in enumerate(old_indexes) if old in people.remote)
    return people._replace(named=tuple(named), nameless=people.nameless + len(people.named) - len(named), remote=remote)
