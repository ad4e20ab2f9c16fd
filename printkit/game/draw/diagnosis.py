"""Says why some rules allow no draw, or that they allow too few to keep it secret. Neither depends on chance."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printkit.game.draw.loops import loops_in
from printkit.game.draw.matching import NOBODY, any_matching, complete_matching, other_matchings
from printkit.game.draw.options import Options, allowed_recipients, members
from printkit.game.pairing import Pairing

MOST_DRAWS_COUNTED = 60  # Rules that allow more than this are taken to allow plenty.


class Shortage(NamedTuple):
    """A group of people who have too few partners between them for any draw to exist."""

    people: list[int]
    partners: list[int]
    lacks_givers: bool  # If so, `partners` are all who may give to the people, and otherwise all they may give to.


def find_shortage(households: Sequence[int], pairing: Pairing) -> Shortage | None:
    """Return a small group that shows why no draw keeps these rules, or None if some draw does."""
    of_recipients = _shortage_in(allowed_recipients(households, pairing), lacks_givers=False)
    if not of_recipients:
        return None
    # "Nobody may give to Dev" says more than "the other eleven have only ten people to give to".
    backwards = Pairing(*(frozenset((recipient, giver) for giver, recipient in pairs) for pairs in pairing))
    of_givers = _shortage_in(allowed_recipients(households, backwards), lacks_givers=True)
    return of_givers if of_givers and len(of_givers.people) < len(of_recipients.people) else of_recipients


def _shortage_in(options: Options, lacks_givers: bool) -> Shortage | None:
    """Return the partners in the first bottleneck of these options, and all who have no others, or else None."""
    bottlenecks = complete_matching(options, [NOBODY] * len(options))
    if not bottlenecks:
        return None
    partners = bottlenecks[0].recipients
    people = [person for person, allowed in enumerate(options) if not allowed & ~partners]
    return Shortage(people, list(members(partners)), lacks_givers)


def is_easy_to_guess(options: Options) -> bool:
    """Return True if someone who knows the rules can always work out the whole draw from their own slip."""
    draws = list(islice(_all_draws(options, any_matching(options)), MOST_DRAWS_COUNTED + 1))
    if len(draws) > MOST_DRAWS_COUNTED:
        return False
    likely = [draw for draw in draws if len(loops_in(draw)) == 1] or draws
    return any(len(set(own_recipients)) == len(likely) for own_recipients in zip(*likely, strict=True))


def _all_draws(options: Options, draw: list[int]) -> Iterator[list[int]]:
    """Yield each draw that the options allow once, starting with this one."""
    yield draw
    for group, other_draw in other_matchings(options, draw, range(len(options))):
        yield from _all_draws(group, other_draw)
