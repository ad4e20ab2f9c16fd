"""Finds a draw with as few loops as possible. In a loop, each person gives to the next, and the last to the first."""

from collections.abc import Iterator, Sequence

from printkit.game.draw.matching import any_matching, other_matchings
from printkit.game.draw.options import Options, members, set_of

# Finding one loop is NP-hard, so the search is limited. Each draw takes time in proportion to its people.
MOST_DRAWS_SEARCHED = 2000
MOST_PEOPLE_SEARCHED = 100_000


def loops_in(recipients: Sequence[int]) -> list[list[int]]:
    """Return the loops of a draw, shortest first, each in the order of giving.

    >>> loops_in([2, 3, 4, 1, 0])
    [[1, 3], [0, 2, 4]]
    """
    loops, seen = [], set()
    for person in range(len(recipients)):
        loop = []
        while person not in seen:
            seen.add(person)
            loop.append(person)
            person = recipients[person]
        if loop:
            loops.append(loop)
    return sorted(loops, key=len)


def loop_faults(recipients: Sequence[int]) -> tuple[int, int]:
    """Return a draw's number of loops, and how many of those are two people who just swap. Fewer is better."""
    loops = loops_in(recipients)
    return len(loops), sum(len(loop) == 2 for loop in loops)


def draw_with_fewest_loops(options: Options) -> list[int]:
    """Return a recipient for each giver, in one loop if the search finds one. The options must allow some draw."""
    first = any_matching(options)
    forced_loops = [loop for loop in loops_in(first) if not _has_a_choice(options, loop)]
    has_others = sum(map(len, forced_loops)) < len(options)
    fewest_possible = len(forced_loops) + has_others
    best = _join_loops(options, first)
    limit = min(MOST_DRAWS_SEARCHED, MOST_PEOPLE_SEARCHED // len(options))
    # This is a depth-first search. Each level breaks one loop of the draw above it, in every possible way.
    levels = [_draws_without_shortest_loop(options, first)]
    while levels and limit and len(loops_in(best)) > fewest_possible:
        group = next(levels[-1], None)
        if group is None:
            levels.pop()
            continue
        limit -= 1
        best = min(best, _join_loops(options, group[1]), key=loop_faults)
        levels.append(_draws_without_shortest_loop(*group))
    return best


def _has_a_choice(options: Options, givers: Sequence[int]) -> bool:
    """Return True if any of these givers has more than one option."""
    return any(options[giver].bit_count() > 1 for giver in givers)


def _draws_without_shortest_loop(options: Options, recipients: list[int]) -> Iterator[tuple[Options, list[int]]]:
    """Yield the groups of draws that lack this draw's shortest loop, passing over any loop that is forced."""
    breakable = (loop for loop in loops_in(recipients) if _has_a_choice(options, loop))
    return other_matchings(options, recipients, next(breakable, []))


def _join_loops(options: Options, draw: Sequence[int]) -> list[int]:
    """Return the draw with its loops joined, wherever two givers in different loops may exchange recipients.

    If the only rules are households, any two loops have two such givers, so the result is one loop.
    """
    recipients = list(draw)
    giver_of = {recipient: giver for giver, recipient in enumerate(recipients)}
    loops = [set_of(loop) for loop in reversed(loops_in(recipients))]
    while len(loops) > 1:
        loop = loops.pop()
        exchanges = (
            (giver, giver_of[wanted])
            for giver in members(loop)
            for wanted in members(options[giver] & ~loop)
            if options[giver_of[wanted]] >> recipients[giver] & 1
        )
        if exchange := next(exchanges, None):
            giver, other = exchange
            recipients[giver], recipients[other] = recipients[other], recipients[giver]
            giver_of[recipients[giver]], giver_of[recipients[other]] = giver, other
            loops = [people | loop if people >> other & 1 else people for people in loops]
    return recipients
