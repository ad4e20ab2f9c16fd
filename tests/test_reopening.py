import io
import random
import tomllib
import zlib
from datetime import time
from pathlib import Path

import pypdf
import pytest
from helpers import GAMES, RING_PRESETS, URL, image_file, kit, run, text
from PIL import Image

import printkit
from printkit import api
from printkit.api import open_kit_file
from printkit.inputs.party_to_settings import settings_of
from printkit.inputs.settings import FILE_SETTINGS, GUEST_LIST_SETTINGS, SETTINGS

NAMES = ["Zoë +2", "Ben +1", "Cleo", "Dev’s +1", "王芳", 'Eli "E" O\\Neil', "Cleo"]
FOR_OTHER_GAMES = ("never", "must", "wishes", "sealed", "only_changed", "extra_cards", "cast", "own_story")
LEFT_OUT = (*FILE_SETTINGS, *GUEST_LIST_SETTINGS, *FOR_OTHER_GAMES)
EVERYTHING = {
    **{name: row.example for name, row in SETTINGS.items() if name not in LEFT_OUT},
    **{"names": NAMES, "title": "R&D\u00a0<b> {{ x }} 🎁", "note": "Soup.\n\nAnd # bread.", "date": "2099-12-18"},
    **{"only": ["rules", "roster", "tags", "invitation"], "rules": {"order": "list", "freeze": None}, "circles": 2},
    "households": ["Zoë, Cleo #2"],
    "remote": ["王芳"],
    "variants": ["dice-steal", "buy-or-regift"],
}
PRINTING = [name for name, row in SETTINGS.items() if row.group == "print"]


def made(settings):
    party = {name: value for name, value in settings.items() if name not in PRINTING}
    return kit(party, **{name: value for name, value in settings.items() if name in PRINTING})


def carried(pdf):
    files = pypdf.PdfReader(io.BytesIO(pdf)).attachments
    assert set(files) <= {"party.toml"}
    return files["party.toml"][0].decode() if files else None


def reopened(pdf, *options):
    Path("old.pdf").write_bytes(pdf)
    assert run("init", "party.toml", "--from", "old.pdf", *options).exit_code == 0
    assert run("make", "party.toml", "-o", "new.pdf").exit_code == 0
    return Path("new.pdf").read_bytes()


def refusal(data):
    Path("old.pdf").write_bytes(data)
    result = run("init", "party.toml", "--from", "old.pdf")
    assert (result.exit_code, Path("party.toml").exists()) == (2, False)
    return result.stderr


def rewritten(pdf, change=lambda writer: None):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    change(writer)
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


def test_every_setting_is_carried_but_the_site_and_those_about_files():
    saved = tomllib.loads(carried(made(EVERYTHING)))
    assert {*saved, *saved["print"]} - {"format", "print"} == EVERYTHING.keys() - {"minutes", "site"}


@pytest.mark.parametrize(
    "settings",
    [
        EVERYTHING,
        {},
        {"names": NAMES, "rules": {"order": "list"}, "shuffle": "none", "budget": "none"},
        {"names": NAMES, "rules": {"order": "draw-each-round"}, "only": ["rules", "slips"]},
        {"names": NAMES, "only": "one-sheet", "budget": "20 beans", "date": "the last Friday"},
        {"finish": time(10, 30), "minutes": 45},
        {"start": "noon", "finish": "14:00", "offset": "0,10", "labels": "5163", "spares": 0},
        {"start": "19 Uhr 30", "minutes": "1h", "language": "de", "budget": "bis 20 €"},
        {"variants": ["two-steal-freeze", "two-circles"], "rules": {"dice": "1,6"}, "shuffle": 0},
        {"preset": "pakkeleg", "rules": {"alarm": 7, "deal_on": [1, 6]}, "names": NAMES},
        {"preset": "swap-cards", "extra_cards": ["Swap with the host."]},
        {"preset": "left-right", "rules": {"story": "office"}, "cast": ["Ana", "Ben"]},
        *(pytest.param(game, marks=pytest.mark.slow) for game in GAMES.values()),
        *(pytest.param({"preset": preset}, marks=pytest.mark.slow) for preset in RING_PRESETS),
    ],
)
def test_a_kit_made_from_a_reopened_one_is_the_same(settings):
    pdf = made(settings)
    assert reopened(pdf) == pdf


def test_the_party_has_one_form_however_it_came_in():
    Path("guests.csv").write_text("Name,Email,RSVP\nAna,ana@example.org,yes\nBen,,yes\nNed,,no\nCho,,yes\n")
    options = ["--variant", "Fair Play", "--variant", "coin-flip", "--rule", "FREEZE=3", "--style", "Festive"]
    run("make", "--guests", "guests.csv", "--start", "7pm", "--minutes", "1 hour", "--budget", "up to 20 USD", *options)
    party = printkit.plan(
        names=["Ana", "Ben", "Cho"], start="7:00pm", finish="8pm", budget="$20 max", variants=["coin-flip", "fair-play"]
    )
    assert Path("kit.pdf").read_bytes() == printkit.render(party)


def test_no_path_and_no_logo_is_carried():
    Path("private-logo.png").write_bytes(image_file(Image.new("RGB", (600, 600), "navy")))
    run("make", "--players", 12, "--logo", "private-logo.png")
    assert carried(Path("kit.pdf").read_bytes()) == carried(kit())


@pytest.mark.parametrize(
    ("rules", "only"),
    [
        *(({}, only) for only in ([], ["rules"], ["rules", "slips", "tags"], ["one-sheet"])),
        ({"order": "seats"}, ["one-sheet"]),
        ({"order": "list"}, ["rules", "guide"]),
        ({"order": "draw-each-round"}, ["rules", "slips"]),
    ],
)
def test_names_are_carried_only_if_they_are_printed(rules, only):
    pdf = kit({"names": ["Quillon"], "rules": rules}, only=only)
    assert ("Quillon" in carried(pdf)) == ("Quillon" in text(pdf))
    assert "players = 12" in carried(pdf)


@pytest.mark.parametrize("only", ["invitation", "invitation-cards", "tags"])
def test_a_pdf_without_the_rules_carries_nothing(only):
    pdf = kit({"url": URL}, only=only)
    assert carried(pdf) is None
    assert "can't get a party back from this PDF" in refusal(pdf)


def test_options_change_the_reopened_party():
    pdf = kit({"title": "Book Club", "rules": {"freeze": 2, "ending": "none"}})
    expected = kit({"players": 15, "title": "Book Club", "rules": {"freeze": 4, "ending": "none"}})
    assert reopened(pdf, "--players", 15, "--rule", "freeze=4") == expected


def test_a_new_length_moves_the_finish():
    assert reopened(kit({"start": "7pm", "minutes": 45}), "--minutes", 60) == kit({"start": "7pm", "minutes": 60})


def test_the_rules_of_a_split_kit_reopen_as_the_whole_of_it():
    run("make", "--players", 12, "--split")
    assert reopened(Path("kit/rules.pdf").read_bytes()) == kit()


def test_a_name_that_no_font_can_print_is_not_carried():
    assert tomllib.loads(carried(kit({"names": ["Ana", "བོད་ +1", "Ben"]})))["names"] == ["Ana", "Ben", "", ""]


def test_a_kit_that_another_program_has_saved_still_opens():
    assert reopened(rewritten(kit())) == kit()


def test_what_is_no_kit_is_refused_by_its_cause():
    assert "is not a PDF" in refusal(b"players = 12")
    assert "is not a PDF" in refusal(b"")
    assert "damaged or cut short" in refusal(kit()[:-2000])
    assert "over the limit of 50 MB" in refusal(kit() + b" " * 50 * 2**20)
    assert "damaged or cut short" in refusal(b"%PDF-1.6\n" + b"a\n" * 10**7)
    assert "locked" in refusal(rewritten(kit(), lambda writer: writer.encrypt("secret")))
    assert run("init", "party.toml", "--from", "missing.pdf").exit_code == 1


def test_a_kit_given_as_the_party_file_says_how_to_reopen_it():
    Path("old.pdf").write_bytes(kit())
    assert "init --from" in run("make", "old.pdf").stderr


@pytest.mark.parametrize(
    ("party", "words"),
    [
        ('players = 12\nguests = "../private.csv"', "can't get a party back from this PDF"),
        ("format = 2", "Upgrade printkit"),
        ("#" * 2**21, "damaged"),
    ],
    ids=["path", "newer", "bomb"],
)
def test_a_party_that_no_kit_of_ours_has_is_refused(party, words, monkeypatch):
    monkeypatch.setattr("printkit.api.party_attachment", lambda *_: printkit.saving.Attachment("party.toml", party))
    assert words in refusal(kit())


def test_a_damaged_party_is_never_read_as_another():
    pdf, dice = made(EVERYTHING), random.Random(1)
    whole = open_kit_file(pdf).settings
    stream = zlib.compress(carried(pdf).encode())
    start = pdf.index(stream)
    for _ in range(40):
        at = start + dice.randrange(len(stream))
        opened = open_kit_file(pdf[:at] + bytes([pdf[at] ^ 1 << dice.randrange(8)]) + pdf[at + 1 :])
        assert opened.settings == whole or [each.wording for each in opened.findings] == ["kit-damaged"]


TIMES = ["7", "7:30", "11:45", "7.30 PM", "noon", "midnight", "19:30", "00:15", "9h", "11h30", "19 h 30", "10 Uhr"]
BUDGETS = ["20", "12,50 €", "Rs. 500", "CHF 20-30", "$20 CAD", "20 pesos or more", "$20 total", "20 beans", "no limit"]


def said_of(**settings):
    """What a kit could print of these settings, or None if they make no party."""
    prepared = api.prepare({"only": "invitation", "players": 3, **settings}, {})
    party = prepared.party
    clocks = [end and (str(end.after(shift)), end.style) for end in party.slot[:2] for shift in (0, 1, -1)]
    return prepared.ok and (clocks, party.slot.minutes, party.budget._replace(typed=""), prepared)


def test_times_and_budgets_are_restated_as_they_were_meant():
    slots = [{end: at, "minutes": length} for at in TIMES for end in ("start", "finish") for length in (45, 300, 720)]
    slots += [{"start": start, "finish": finish} for start in TIMES for finish in TIMES]
    for settings in [*slots, *({"start": at} for at in TIMES), *({"budget": each} for each in BUDGETS)]:
        if said := said_of(**settings):
            restated = settings_of(said[-1].party, said[-1].printing)
            assert (said_of(**restated) or ())[:-1] == said[:-1], settings


def test_a_draws_kit_reopens_with_its_people_and_prints_again_from_its_draw():
    party = printkit.plan(preset="secret-santa", names=["Ana", "Ben", "Cho", "Dev"], budget="$25", title="Maple")
    Path("maple.draw").write_bytes(draw := printkit.draw_names(party))
    Path("old.pdf").write_bytes(pdf := printkit.render(party, draw=draw, style="winter"))
    assert run("init", "party.toml", "--from", "old.pdf").exit_code == 0
    assert run("make", "party.toml", "--draw", "maple.draw", "-o", "new.pdf").exit_code == 0
    assert Path("new.pdf").read_bytes() == pdf
