"""No drawn pair, private rule or wish gets anywhere that it shouldn't.

The test of a leak is exact: whatever is the same for two different draws of one party tells nothing about either.
"""

import base64
import io
import json
import zlib
from pathlib import Path
from random import Random

import pypdf
import pytest
from drawing import save_party, saved_pairs, seeded_draws  # noqa: F401
from helpers import run, text
from links import SITE, guest_page

NAMES = ["Anouk", "Bastien", "Chloé", "Devika", "Elias", "Farah", "Gustavo", "Hana", "Ingrid", "Jorge", "Kofi", "Lúcia"]
# Between them, these give both papers, large print and two languages.
SEEDS = [1, pytest.param(2, marks=pytest.mark.slow)]


def random_party(seed):
    """Return the names and the other settings of a party that has every kind of private setting."""
    chance = Random(seed)
    names = chance.sample(NAMES, chance.randint(7, 9))
    first, second, third, fourth = chance.sample(names, 4)
    return names, {
        "households": [names[:2], names[2:4]],
        "never": [f"{first}: {second}"],
        "must": [f"{third}: {fourth}"],
        "wishes": [f"{name}: wish{number}x {'and more ' * chance.randrange(9)}" for number, name in enumerate(names)],
        "language": ["en", "de", "es", "fr", "pt"][seed % 5],
        "title": "Maple Street",
        "date": "2099-12-18",
    }


def shown_by(*arguments):
    """Return all that a command shows. It must succeed."""
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.output


def all_but_the_pages(pdf):
    """Return a PDF's number of pages, bookmarks, title and other properties, and attachments."""
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    bookmarks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    return len(reader.pages), bookmarks, dict(reader.metadata), dict(reader.attachments)


def everything_public(seed):
    """Draw the names in party.toml afresh. Return the pairs, and all that anyone but a giver gets to see."""
    Path("party.draw").unlink(missing_ok=True)
    Path("next.toml").unlink(missing_ok=True)
    party = ["party.toml", "--draw", "party.draw", "--site", SITE]
    printing = [*party, "--paper", ["a4", "letter"][seed % 2], *["--large-print"][: seed % 3 == 2]]
    public = {"draw": shown_by("draw", "party.toml")}
    public["check"] = shown_by("check", *party) + shown_by("check", "--json", *party)
    public["texts"] = [shown_by("text", which, *party) for which in ("rules", "invitation", "calendar", "link")]
    public["make"] = shown_by("make", *printing, "-o", "whole.pdf")
    public["whole kit"] = all_but_the_pages(Path("whole.pdf").read_bytes())
    shown_by("init", "next.toml", "--from", "whole.pdf")
    public["party files"] = Path("party.toml").read_bytes(), Path("next.toml").read_bytes()
    shown_by("make", *printing, "--only", "rules,guide,tags,wish-cards,invitation", "-o", "pieces.pdf")
    public["other pieces"] = Path("pieces.pdf").read_bytes()
    shown_by("make", *printing, "--only", "slips", "--sealed", "-o", "sealed.pdf")
    public["sealed slips"] = text(Path("sealed.pdf").read_bytes())
    return saved_pairs(), public


@pytest.mark.parametrize("seed", SEEDS)
def test_two_draws_differ_only_on_the_slips_and_in_the_private_links(seed):
    names, settings = random_party(seed)
    save_party(names, **settings)
    (first_pairs, first), (second_pairs, second) = everything_public(seed), everything_public(seed)
    assert first_pairs != second_pairs
    assert [where for where in first if first[where] != second[where]] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_the_private_settings_change_nothing_that_is_passed_on(seed):
    names, settings = random_party(seed)
    passed_on = []
    for kept in (settings, {name: settings[name] for name in settings.keys() - {"never", "must", "wishes"}}):
        save_party(names, **kept)
        Path("party.draw").unlink(missing_ok=True)
        shown_by("draw", "party.toml")
        shown_by("make", "party.toml", "--draw", "party.draw", "-o", "kit.pdf")
        attachments = all_but_the_pages(Path("kit.pdf").read_bytes())[-1]
        link = run("text", "link", "party.toml", "--site", SITE).stdout.strip()
        passed_on.append((attachments, guest_page(link)))
    assert passed_on[0][0].keys() == {"party.toml"}
    assert passed_on[0] == passed_on[1]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_private_link_holds_one_pair_and_one_persons_wishes(seed):
    names, settings = random_party(seed)
    save_party(names, **settings)
    shown_by("draw", "party.toml")
    rows = run("text", "links", "party.toml", "--draw", "party.draw", "--site", SITE).stdout.splitlines()[1:]
    assert len(rows) == len(names)
    assert len({len(row.partition(",")[2]) for row in rows}) == 1, "a link's length would show who has the long wishes"
    for giver, link in (row.split(",") for row in rows):
        letters = link.partition("#draw1-")[2].replace("-", "")
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8))
        contents = json.dumps(json.loads(zlib.decompressobj().decompress(packed[2:])), ensure_ascii=False)
        recipient = saved_pairs()[giver]
        assert {name for name in names if name in contents} == {giver, recipient}
        assert [name for number, name in enumerate(names) if f"wish{number}x" in contents] == [recipient]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_update_and_a_refusal_to_print_name_only_those_who_left_or_joined(seed):
    names = random_party(seed)[0]
    save_party(names)
    shown_by("draw", "party.toml")
    pairs = saved_pairs()
    forbidden = next(f"{giver}: {pairs[giver]}" for giver in names[1:] if pairs[giver] != names[0])
    for now, never, expected in [
        (names, [forbidden], set()),
        (names[1:], [], {names[0]}),
        ([*names[1:], "Zadie"], [], {"Zadie"}),
    ]:
        save_party(now, never=never)
        refusal = run("make", "party.toml", "--draw", "party.draw")
        assert refusal.exit_code == 2
        for shown in (refusal.output, shown_by("draw", "party.toml", "--update", "party.draw")):
            assert {name for name in [*names, "Zadie"] if name in shown} == expected
