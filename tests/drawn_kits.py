"""Makes the kit and the links of a draw whose pairs a test chooses, since a real draw can't be repeated."""

import random
from itertools import islice, product

from printkit import api
from printkit.party.assignments import Assignment, Draw

NAMES = ["Ana", "Ben", "Chloé", "Dev", "Eli", "Farah", "Gus", "Hana"]
PARTY = {"title": "Maple Street", "date": "2027-12-24", "budget": "$25", "place": "14 Maple Street", "arrive": "6pm"}
LONGEST_WISH = ("wool socks in size 38, anything with foxes on it, seeds, a crime novel that isn’t gory, " * 5)[:400]


def many_names(count):
    """Return so many different made-up names, up to 2,535."""
    syllables = product("BDFGKLMNPRSTV", "aeiou", "bdfgklmnprstv", "aei")
    return ["".join(letters) for letters in islice(syllables, count)]


def drawn(names=NAMES, seed=0, updated=(), **settings):
    """Return a prepared Secret Santa whose names form a ring that is shuffled by `seed`.

    Update 2 changed the slips of the givers in `updated`. The settings may be the party's or the print's.
    """
    only_changed = settings.pop("only_changed", False)
    prepared = api.prepare({"preset": "secret-santa", "names": list(names), **settings}, {})
    assert prepared.ok, prepared.findings
    ring = random.Random(seed).sample(range(len(names)), len(names))
    pairs = sorted(zip(ring, ring[1:] + ring[:1], strict=True))
    assignments = [Assignment(giver, recipient, 2 if names[giver] in updated else 0) for giver, recipient in pairs]
    draw = Draw(tuple(assignments), update=2 if updated else 0, id="test")
    return prepared._replace(printing=prepared.printing._replace(draw=draw, only_changed=only_changed))


def pairs_of(prepared):
    """Map each giver of a prepared draw to their recipient."""
    names = prepared.plan.names
    return {names[pair.giver]: names[pair.recipient] for pair in prepared.printing.draw.assignments}


def pdf_of(prepared):
    """Return the kit of a prepared draw."""
    return api.render_kit(prepared).pdf


def links_of(prepared):
    """Map each giver of a prepared draw, which must have a site, to their private link."""
    return dict(api.private_links(prepared))
