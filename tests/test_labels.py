"""Tests that each part number selects the right label stock."""

from pathlib import Path

import pytest
from helpers import check, kit, pages, run, shapes


@pytest.mark.parametrize(
    ("typed", "stock"),
    [
        *((typed, "avery-5160") for typed in ("avery-5520", "Avery 8160", "8160", 8160, "Avery® 8160™", "AVERY8160")),
        *((typed, "avery-5163") for typed in ("avery-8163", "5963", "Avery #18163")),
        *((typed, "avery-l7160") for typed in ("J8160", "Avery J 8160", "7160", "L7160-100", "Avery Zweckform L7160")),
        ("8371", "avery-5371"),
        ("8395", "avery-5395"),
        ("J8163", "avery-l7163"),
        ("J8165", "avery-l7165"),
    ],
)
def test_a_number_that_shares_a_layout_prints_the_same_sheet(typed, stock):
    assert kit(only="tags", labels=typed) == kit(only="tags", labels=stock)


@pytest.mark.parametrize("typed", ["avery-5161", "5164", "avery-5136", "5390", "L7161", "L8160", "J5160", "Herma 5160"])
def test_another_number_is_refused_with_no_guess(typed):
    (problem,) = check("--players", 12, "--budget", 20, "--labels", typed)["problems"]
    assert (problem["level"], problem["code"], problem["fixes"]) == ("error", "unknown-name", [])
    assert problem["hint"].startswith("Check the number on the packet.")


def test_only_the_makers_name_is_ever_corrected():
    (problem,) = check("--players", 12, "--budget", 20, "--labels", "avry-5520")["problems"]
    assert problem["fixes"] == [{"labels": "avery-5160"}]


def test_a_party_file_may_give_the_number_alone():
    Path("party.toml").write_text("players = 12\n[print]\nlabels = 8163\n")
    assert run("make", "party.toml", "--only", "tags", "-o", "tags.pdf").exit_code == 0
    assert pages("tags.pdf") == pages(kit(only="tags", labels="avery-5163"))
    assert shapes("tags.pdf") == shapes(kit(only="tags", labels="avery-5163"))
