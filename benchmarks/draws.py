"""Times the name draw on large groups, and counts how complete and fair it is on small ones.

Run it from the project's root: .venv/bin/python -m benchmarks.draws
"""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from statistics import median

import printkit
from benchmarks.report import Measure, describe_machine, print_targets
from printkit.game.draw.diagnosis import find_shortage
from printkit.game.draw.drawing import DrawRequest, choose_recipients
from printkit.game.draw.loops import loops_in
from printkit.game.pairing import Pairing

TIMED_RUNS = 7
SMALL_RUNS = 1000
FAIRNESS_RUNS = 100_000
SYLLABLES = ("ba", "den", "ko", "li", "mar", "nu", "ras", "ti", "vo", "zel", "chi", "fer")


def invented_names(count: int) -> list[str]:
    """Return this many different names, which are the same on every run."""
    chance, names = Random(1), dict[str, None]()
    while len(names) < count:
        names[" ".join("".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(2))] = None
    return list(names)


def plan_with_households(sizes: Sequence[int]) -> printkit.Plan:
    """Return the plan of a Secret Santa whose households have these sizes."""
    names = iter(invented_names(sum(sizes)))
    return printkit.plan(preset="secret-santa", households=[[next(names) for _ in range(size)] for size in sizes])


def seconds_for(step: Callable[[], object]) -> float:
    """Return the median of the processor seconds that a step takes."""
    times = []
    for _ in range(TIMED_RUNS):
        start = time.process_time()
        step()
        times.append(time.process_time() - start)
    return median(times)


def times() -> Iterator[Measure]:
    """Yield the seconds that 2,000 people take, from a plan to the bytes of the draw's file."""
    fours, half = plan_with_households([4] * 500), plan_with_households([1000, *[4] * 250])
    yield Measure("2,000 in households of four: seconds to draw", seconds_for(partial(printkit.draw_names, fours)), 0.1)
    yield Measure("the same with a household of 1,000", seconds_for(partial(printkit.draw_names, half)), 2)
    earlier = [printkit.draw_names(fours) for _ in range(5)]
    avoiding = partial(printkit.draw_names, fours, avoid=earlier)
    yield Measure("households of four, avoiding five years", seconds_for(avoiding), None)
    updating = partial(printkit.update_draw, plan_with_households([*[4] * 499, 3]), earlier[0])
    yield Measure("households of four, updating after a dropout", seconds_for(updating), None)
    yield Measure("households of four, checking the party", seconds_for(partial(plan_with_households, [4] * 500)), None)


def mistakes() -> Iterator[Measure]:
    """Yield the seconds that 2,000 people take when their rules, or the draws to avoid, are full of strangers."""
    names = invented_names(42_000)
    ours, *others = (names[start : start + 2000] for start in range(0, len(names), 2000))
    plan = partial(printkit.plan, preset="secret-santa")
    never = [f"{giver}: {other}" for giver, other in zip(names[2000:12_000], names[12_000:22_000], strict=True)]

    def check_rules() -> None:
        """Check the party whose rules name only strangers."""
        with suppress(printkit.InvalidParty):
            plan(names=ours, never=never)

    yield Measure("10,000 rules that name strangers: seconds to refuse", seconds_for(check_rules), 2)
    earlier = [printkit.draw_names(plan(names=strangers)) for strangers in others]
    avoiding = partial(printkit.draw_names, plan(names=ours), avoid=earlier)
    yield Measure("avoiding 20 draws of 2,000 strangers", seconds_for(avoiding), 2)


def qualities() -> Iterator[Measure]:
    """Yield how often small draws are called impossible or have several loops, and how even their pairs are."""
    source, crowded = SystemRandom(), [1] * 6 + [0] * 6
    refused = find_shortage(crowded, Pairing()) is not None
    split = sum(len(loops_in(choose_recipients(DrawRequest(crowded), source))) > 1 for _ in range(SMALL_RUNS))
    yield Measure("12 people, 6 of one household: called impossible", refused, 0)
    yield Measure(f"the same: draws of {SMALL_RUNS:,} with several loops", split, 0)
    five_households = DrawRequest([1, 2, 3, 4, 5] * 3)
    split = sum(len(loops_in(choose_recipients(five_households, source))) > 1 for _ in range(SMALL_RUNS))
    yield Measure(f"15 people, 5 households: draws of {SMALL_RUNS:,} with several loops", split, 0)
    six = DrawRequest([0] * 6)
    counts = Counter(pair for _ in range(FAIRNESS_RUNS) for pair in enumerate(choose_recipients(six, source))).values()
    # By chance alone the ratio is about 1.03, and hardly ever over 1.05.
    yield Measure(f"6 people, {FAIRNESS_RUNS:,} draws: likeliest pair ÷ least likely", max(counts) / min(counts), 1.05)


def dropouts() -> Iterator[Measure]:
    """Yield how many slips change when one of 15 people in 5 households drops out."""
    everyone, one_fewer = plan_with_households([3] * 5), plan_with_households([3, 3, 3, 3, 2])
    changes = [printkit.update_draw(one_fewer, printkit.draw_names(everyone)).changed for _ in range(SMALL_RUNS)]
    yield Measure(
        "15 people, 5 households: share of dropouts that change one slip", changes.count(1) / SMALL_RUNS, None
    )
    yield Measure("the same: most slips changed", max(changes), None)


if __name__ == "__main__":
    print(f"{describe_machine()}, load {os.getloadavg()[0]:.1f}")
    print_targets([*times(), *mistakes(), *qualities(), *dropouts()])
