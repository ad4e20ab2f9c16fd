"""The button that splits one row of the host's list into several people."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("typed", "names", "household"),
    [
        ("Fay & Gus Wong", ["Fay Wong", "Gus Wong"], ["Fay Wong", "Gus Wong"]),
        ("Fay, Gus, Hal", ["Fay", "Gus", "Hal"], []),
    ],
)
def test_a_split_row_gives_the_people_and_the_household_that_a_list_would(at, typed, names, household):
    members = at.page.locator(".households .member bdi")
    at.add_list(f"Ana\nBen\n{typed}")
    assert (at.rows(), members.all_text_contents()) == (["Ana", "Ben", *names], household)

    at.start_again()
    at.add_list("Ana\nBen\nCho")
    at.field("Name 3").fill(typed)
    at.button(f"Split into {' · '.join(names)}").click()
    at.settle()
    assert (at.rows(), members.all_text_contents()) == (["Ana", "Ben", *names], household)


def test_the_parts_of_a_split_row_stay_in_its_household(at):
    at.add_list("Ana & Ben\nCho")
    at.field("Name 2").fill("Fay & Gus Wong")
    at.button("Split into Fay Wong · Gus Wong").click()
    at.settle()
    households = at.page.locator(".households li")
    assert [row.locator("bdi").all_text_contents() for row in households.all()] == [["Ana", "Fay Wong", "Gus Wong"]]


def test_the_notice_of_a_split_does_not_double_a_names_full_stop(at):
    at.add_list("Ana\nBen\nCho")
    at.field("Name 3").fill("Fay Lee & Sam King Jr.")
    at.button("Split into Fay Lee · Sam King Jr.").click()
    expect(at.page.locator(".notice p")).to_have_text("Done: Split into Fay Lee · Sam King Jr.")
