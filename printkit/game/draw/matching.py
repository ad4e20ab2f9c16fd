"""Gives every giver a recipient of their own, by bipartite matching, or finds the people who make that impossible."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.game.draw.options import Options, first_member, members

NOBODY = -1


class Bottleneck(NamedTuple):
    """Some givers, and the smaller set of recipients that they have between them."""

    givers: list[int]
    recipients: int


def complete_matching(options: Options, recipients: list[int]) -> list[Bottleneck]:
    """Fill in as many as possible of the `recipients` that are NOBODY, in place, moving others where that helps.

    Return a bottleneck for each giver who is left without one. A later bottleneck omits the people of earlier ones.
    """
    giver_of = {recipient: giver for giver, recipient in enumerate(recipients) if recipient != NOBODY}
    untaken = sum(1 << person for person in range(len(options)) if person not in giver_of)
    waiting = [giver for giver, recipient in enumerate(recipients) if recipient == NOBODY]
    bottlenecks: list[Bottleneck] = []
    dead_ends = 0  # No later search can succeed by way of a recipient whom a failed search reached.
    # Serving the givers with the fewest options first means that few have to be moved later.
    for first_giver in sorted(waiting, key=lambda giver: options[giver].bit_count()):
        path = _find_augmenting_path(options, giver_of, first_giver, untaken, dead_ends)
        if isinstance(path, Bottleneck):
            bottlenecks.append(path)
            dead_ends |= path.recipients
            continue
        # Looking just past the giver's own number tends to make long chains, and not people who swap.
        recipient = first_member(options[path[0]] & untaken, start=path[0])
        untaken ^= 1 << recipient
        for giver in path:
            giver_of[recipient] = giver
            recipients[giver], recipient = recipient, recipients[giver]
    return bottlenecks


def _find_augmenting_path(
    options: Options, giver_of: dict[int, int], first_giver: int, untaken: int, dead_ends: int
) -> list[int] | Bottleneck:
    """Search breadth first for a way to give `first_giver` a recipient. Return the bottleneck if there is none.

    The path starts with a giver who can have an untaken recipient, and ends with `first_giver`. Each giver on it can
    have the present recipient of the one before.
    """
    if options[first_giver] & untaken:
        return [first_giver]
    displaced_by: dict[int, int] = {}
    queue, seen = [first_giver], dead_ends
    for giver in queue:
        for recipient in members(options[giver] & ~seen):
            rival = giver_of[recipient]
            displaced_by[rival] = giver
            if options[rival] & untaken:
                path = [rival]
                while path[-1] != first_giver:
                    path.append(displaced_by[path[-1]])
                return path
            queue.append(rival)
        seen |= options[giver]
    return Bottleneck(queue, seen & ~dead_ends)


def any_matching(options: Options) -> list[int]:
    """Return a recipient for each giver. Raise ValueError if the options allow no draw."""
    recipients = [NOBODY] * len(options)
    if complete_matching(options, recipients):
        raise ValueError("these options allow no draw")
    return recipients


def other_matchings(
    options: Options, recipients: Sequence[int], givers: Iterable[int]
) -> Iterator[tuple[Options, list[int]]]:
    """Split the draws in which any of these `givers` has another recipient into groups that don't overlap.

    Yield the options of each group, with one of its draws. In a group, one of the givers has another recipient, and
    those before that giver keep theirs.
    """
    kept = list(options)
    for giver in givers:
        present = 1 << recipients[giver]
        if kept[giver] != present:
            group, changed = list(kept), list(recipients)
            group[giver] ^= present
            changed[giver] = NOBODY
            if not complete_matching(group, changed):
                yield group, changed
        kept[giver] = present
