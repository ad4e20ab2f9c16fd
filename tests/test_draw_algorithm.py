"""The drawing algorithm against brute force: it is complete, changes the fewest pairs, makes one loop, and is fair."""

from collections import Counter
from itertools import permutations
from math import sqrt
from random import Random

import pytest
from helpers import cases

import printkit
from printkit.game.draw import shuffling
from printkit.game.draw.diagnosis import find_shortage, is_easy_to_guess
from printkit.game.draw.drawing import DrawRequest, choose_recipients
from printkit.game.draw.options import allowed_recipients, members
from printkit.game.pairing import Pairing


@pytest.fixture(params=["shuffled", "matched"])
def either_way(request, monkeypatch):
    """Run a test as usual, and again without shuffling, which large and tightly ruled groups have to do without."""
    if request.param == "matched":
        monkeypatch.setattr(shuffling, "MOST_SHUFFLES", 0)


def is_allowed(request, giver, recipient):
    """Return True if the rules allow this pair. It shares no code with the algorithm."""
    households, (never, must) = request.households, request.pairing
    if any(giver == forced_giver or recipient == forced_recipient for forced_giver, forced_recipient in must):
        return (giver, recipient) in must
    are_housemates = households[giver] and households[giver] == households[recipient]
    return giver != recipient and not are_housemates and (giver, recipient) not in never


def every_draw(request):
    """Return every draw that keeps the rules, by trying every permutation."""
    people = range(len(request.households))
    allowed = {(giver, other) for giver in people for other in people if is_allowed(request, giver, other)}
    return [draw for draw in permutations(people) if allowed.issuperset(enumerate(draw))]


def is_one_loop(draw):
    person, steps = draw[0], 1
    while person:
        person, steps = draw[person], steps + 1
    return steps == len(draw)


def random_pairs(chance, count):
    """Return the pairs of some earlier draw, without those of anyone who has left since."""
    ring = chance.sample(range(count + 1), count + 1)
    return {pair for pair in zip(ring, ring[1:] + ring[:1], strict=True) if count not in pair}


def random_rules(chance):
    """Return a request for three to six people, with households and rules that range from none to impossible."""
    count, strictness = chance.randint(3, 6), chance.choice([0, 0.1, 0.3, 0.5])
    households = [chance.randrange(count) * (chance.random() < 0.6) for _ in range(count)]
    must = frozenset(pair for pair in sorted(random_pairs(chance, count)) if chance.random() < 0.1)
    never = frozenset(pair for pair in permutations(range(count), 2) if chance.random() < strictness) - must
    return DrawRequest(households, Pairing(never, must))


def cost(request, draw):
    """Return what a draw should keep low, most important first: changes, each year's repeats, and several loops."""
    pairs = set(enumerate(draw))
    repeats = [len(pairs & year) for year in reversed(request.earlier_years)]
    return len(set(request.kept) - pairs), *repeats, not is_one_loop(draw)


@pytest.mark.parametrize("case", cases("draws.json")["cases"], ids=lambda case: case["kind"])
def test_the_counted_cases(case):
    settings = {key: case[key] for key in ("names", "households", "never", "must")}
    if not case["draws"]:
        with pytest.raises(printkit.InvalidParty) as invalid:
            printkit.plan(preset="secret-santa", **settings)
        assert [problem.code for problem in invalid.value.problems if problem.level == "error"] == ["no-draw"]
        return
    plan, advice = printkit.plan(preset="secret-santa", **settings), []
    options = allowed_recipients([player.household for player in plan.party.named_players], plan.party.pairing)
    draws = [()]
    for allowed in options:
        draws = [(*start, recipient) for start in draws for recipient in members(allowed) if recipient not in start]
    assert (len(draws), sum(map(is_one_loop, draws))) == (case["draws"], case["one_loop_draws"])

    pairs = printkit.reveal_draw(printkit.draw_names(plan, on_problem=advice.append))
    drawn = tuple(plan.names.index(pairs[name]) for name in plan.names)
    assert drawn in draws
    assert is_one_loop(drawn) == bool(case["one_loop_draws"])
    assert [problem.code for problem in advice] == ([] if case["one_loop_draws"] else ["several-loops"])


def test_a_draw_is_impossible_only_when_brute_force_finds_none_and_the_reason_is_true():
    chance, impossible = Random(1), 0
    for _ in range(300):
        request = random_rules(chance)
        shortage = find_shortage(request.households, request.pairing)
        assert bool(shortage) == (not every_draw(request)), request
        if shortage:
            impossible += 1
            partners = {
                other
                for person in shortage.people
                for other in range(len(request.households))
                if is_allowed(request, *((other, person) if shortage.lacks_givers else (person, other)))
            }
            assert partners == set(shortage.partners)
            assert len(partners) < len(shortage.people)
    assert 50 < impossible < 250


@pytest.mark.usefixtures("either_way")
def test_no_draw_has_fewer_changes_or_repeats_and_none_as_good_has_one_loop_if_ours_has_more():
    chance, tried = Random(2), 0
    while tried < 120:
        request = random_rules(chance)
        if draws := every_draw(request):
            tried, count = tried + 1, len(request.households)
            request = request._replace(
                earlier_years=[random_pairs(chance, count) for _ in range(chance.randrange(4))],
                kept=random_pairs(chance, count) if chance.random() < 0.5 else (),
            )
            drawn = tuple(choose_recipients(request, chance))
            assert drawn in draws
            assert cost(request, drawn) == min(cost(request, draw) for draw in draws), request


@pytest.mark.parametrize("sizes", [[6, *[1] * 6], [3] * 5, [20, 19, 1], [30, 10, 10, 10], [4] * 100, [150, *[2] * 75]])
def test_households_alone_always_give_one_loop(sizes):
    households = [number for number, size in enumerate(sizes, start=1) for _ in range(size)]
    for seed in range(3):
        drawn = choose_recipients(DrawRequest(households), Random(seed))
        assert sorted(drawn) == list(range(len(households)))
        assert is_one_loop(drawn)
        assert all(households[giver] != households[recipient] for giver, recipient in enumerate(drawn))


@pytest.mark.parametrize(
    ("households", "must", "shuffles", "runs"),
    [
        ([0] * 6, [], shuffling.MOST_SHUFFLES, 2000),
        ([1, 1, 2, 2, 0, 0], [(4, 0)], shuffling.MOST_SHUFFLES, 1500),
        ([1, 1, 2, 2, 0], [], 0, 600),
    ],
    ids=["no rules", "couples and a forced pair", "without shuffling"],
)
def test_each_pair_comes_up_as_often_as_it_does_among_all_the_single_loops(
    households, must, shuffles, runs, monkeypatch
):
    monkeypatch.setattr(shuffling, "MOST_SHUFFLES", shuffles)
    request, chance = DrawRequest(households, Pairing(must=frozenset(must))), Random(3)
    loops = list(filter(is_one_loop, every_draw(request)))
    expected = Counter(pair for loop in loops for pair in enumerate(loop))
    seen = Counter(pair for _ in range(runs) for pair in enumerate(choose_recipients(request, chance)))
    assert seen.keys() == expected.keys()
    for pair, count in expected.items():
        share = count / len(loops)
        standard_deviation = sqrt(runs * share * (1 - share))
        assert abs(seen[pair] - runs * share) <= 4 * standard_deviation, pair


@pytest.mark.parametrize(
    ("households", "is_easy"),
    [([0, 0, 0], True), ([1, 1, 2, 2], True), ([0, 0, 0, 0], False), ([1, 1, 1, 2, 2, 2], False), ([0] * 50, False)],
)
def test_a_draw_is_easy_to_guess_if_one_slip_gives_the_others_away(households, is_easy):
    assert is_easy_to_guess(allowed_recipients(households, Pairing())) == is_easy
