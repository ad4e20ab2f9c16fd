"""Narrows the givers' options to the draws that best meet a preference, such as keeping the pairs that they have."""

from collections import defaultdict

from printkit.game.draw.matching import NOBODY, complete_matching
from printkit.game.draw.options import Options


def narrow_options(options: Options, preferred: Options) -> list[int]:
    """Return options that allow exactly those draws in which the most givers have a `preferred` recipient.

    `options` must allow some draw. Narrowing the result again meets a second preference without harming the first.

    This is the Hungarian method, where a preferred pair costs 0 and any other costs 1. Every giver has a budget and
    every recipient a surcharge, and a pair is kept if its cost and the surcharge use up the budget exactly. Both rise
    in each bottleneck until the kept pairs allow a draw. Then all such draws are the cheapest, and no other is.
    """
    count = len(options)
    budgets, recipients = [0] * count, [NOBODY] * count
    with_surcharge = defaultdict(int, {0: (1 << count) - 1})  # The set of recipients who have each surcharge.
    while True:
        kept = [
            allowed & (liked & with_surcharge[budget] | ~liked & with_surcharge[budget - 1])
            for allowed, liked, budget in zip(options, preferred, budgets, strict=True)
        ]
        bottlenecks = complete_matching(kept, recipients)
        if not bottlenecks:
            return kept
        in_demand = 0
        for bottleneck in bottlenecks:
            in_demand |= bottleneck.recipients
            for giver in bottleneck.givers:
                budgets[giver] += 1
        for surcharge in sorted(with_surcharge, reverse=True):
            with_surcharge[surcharge + 1] |= with_surcharge[surcharge] & in_demand
            with_surcharge[surcharge] &= ~in_demand
