"""What the invitation says beyond when: how to reply, what to bring and where, and making one from Python."""

import io
from pathlib import Path

import icalendar
import preflight
import pytest
from helpers import check, kit, pages, planned, problems, run, text
from PIL import Image

import printkit
from printkit.languages import LANGUAGES


def said(**settings):
    return printkit.text(printkit.invitation(**settings), "invitation")


@pytest.mark.parametrize("way", ["ana@example.org", "555-0100 123", "https://example.org/rsvp", "Tell Ana"])
@pytest.mark.parametrize("piece", ["invitation", "invitation-cards"])
def test_the_hosts_own_way_to_reply_prints(way, piece):
    assert f"Please reply by Friday To reply: {way}" in text(kit({"reply_to": way, "rsvp_by": "Friday"}, only=piece))
    assert f"To reply: {way}" in said(reply_to=way)


def test_a_way_to_reply_is_saved_in_the_hosts_party_file():
    assert run("init", "--players", 12, "--reply-to", "ana@example.org").exit_code == 0
    assert "ana@example.org" in run("text", "invitation", "party.toml").stdout


@pytest.mark.parametrize("variants", [[], ["buy-or-regift"], ["junk"]])
def test_bring_replaces_our_sentences_but_not_the_budget(variants):
    invitation = said(bring="Bring one book.", budget="$15", variants=variants)
    assert ("Bring one book.\n" in invitation, "$15" in invitation) == (True, True)
    assert ("wrapped" in invitation, "home" in invitation) == (False, False)


@pytest.mark.parametrize(
    ("budget", "worth"),
    [("$5", "about $5."), ("$5-10", "$5–10."), ("min $5", "$5 or more."), ("under $5", "$5 at most.")],
)
def test_a_budget_for_junk_says_what_it_should_be_worth(budget, worth):
    invitation = said(variants="junk", budget=budget)
    assert ("used or not" in invitation, f"should be worth {worth}" in invitation) == (True, True)
    assert "Spend" not in invitation


def test_junk_serves_every_family_and_names_schrottwichteln():
    assert "Schrottwichteln" in text(kit({"preset": "wuerfelwichteln", "variants": "junk"}, only="rules"))
    assert "no longer wanted" in printkit.text(planned(players=12, preset="left-right", variants="junk"), "rules")
    assert [problem.code for problem in problems(players=12, budget="none", variants="junk,regift")] == ["conflict"]


def test_a_place_of_several_lines_is_joined_with_commas():
    party = {"players": 12, "place": "The Annex,\r\n12 Maple Street\n\nSpringfield", "date": "2099-12-18"}
    joined = "The Annex, 12 Maple Street, Springfield"
    (event,) = icalendar.Calendar.from_ical(printkit.text(planned(**party), "calendar")).events
    assert (event["LOCATION"], joined in text(kit(party, only="rules"))) == (joined, True)
    assert run("init", "--players", 12, "--place", party["place"]).exit_code == 0
    assert joined in run("text", "invitation", "party.toml").stdout


@pytest.mark.parametrize(
    ("language", "typed", "mended"),
    [
        ("en-GB", "10-15", "£10-15"),
        ("en-US", "under 20", "under $20"),
        ("de-DE", "bis 20", "bis 20 €"),
        ("de-CH", "20", "CHF 20"),
        ("es-MX", "hasta 300", "hasta $300"),
        ("fr-CA", "10 à 15", "10 à 15 $"),
        ("pt-BR", "50", "R$50"),
    ],
)
def test_a_bare_budget_is_offered_its_regions_currency(language, typed, mended):
    (advice,) = problems(players=12, language=language, budget=typed)
    assert (advice.level, advice.fixes) == ("advice", ({"budget": mended},))
    assert problems(players=12, language=language, budget=mended) == ()


def test_the_command_knows_its_hosts_region_and_a_program_does_not(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    assert [problem["fixes"] for problem in check("--players", 12, "--budget", 20)["problems"]] == [[{"budget": "£20"}]]
    assert problems(players=12, budget=20) == ()


def test_a_very_tall_note_is_run_together_with_a_warning():
    party = printkit.invitation(note="\n".join("x" * 199), budget="$20")
    assert [problem.code for problem in party.problems] == ["long-note"]
    assert Image.open(io.BytesIO(printkit.picture(party))).height < 4000
    (page,) = pages(printkit.render(party))
    assert page.split().count("x") == 199


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("piece", ["invitation", "invitation-cards"])
def test_an_invitation_with_every_setting_is_one_clean_page(language, piece):
    party = printkit.invitation(
        language=language, title="Maple Street Holiday Party", date="2099-12-18", place="12 Maple Street\nSpringfield",
        arrive="6-7pm ET", ends="10pm", start="7:30", minutes=45, host="Ana", rsvp_by="2099-12-11", budget="$5",
        reply_to="https://example.org/" + "reply" * 20, bring="Bring one book.", note="Soup.", url="example.org",
    )  # fmt: skip
    pdf = printkit.render(party, only=piece)
    assert (len(pages(pdf)), list(preflight.faults(pdf))) == (1, [])


def test_python_makes_the_invitation_with_no_head_count_as_the_command_does():
    party = printkit.invitation(title="Book Club", date="2099-12-18", arrive="6-9pm")
    options = ["--only", "invitation", "--title", "Book Club", "--date", "2099-12-18", "--arrive", "6-9pm"]
    for name, made in (("a.pdf", printkit.render), ("a.png", printkit.picture)):
        assert run("make", *options, "--style", "winter", "-o", name).exit_code == 0
        assert made(party, style="winter") == Path(name).read_bytes()


def test_the_rest_of_a_kit_still_needs_players():
    party = printkit.invitation(title="Book Club")
    for attempt in (lambda: printkit.text(party, "rules"), lambda: printkit.render(party, only="invitation,tags")):
        with pytest.raises(printkit.InvalidParty, match="number of players is missing"):
            attempt()
    with pytest.raises(printkit.InvalidParty, match="not a time of day"):
        printkit.invitation(ends="late")
