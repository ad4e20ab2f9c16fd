"""A family of games plugs in with its own files and one line in each registry."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit.game.families import FAMILIES
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS
from printkit.kit.families import KITS, families_with_piece
from printkit.kit.options import Piece
from printkit.words.families import WORDS

ROOT = Path(__file__).parent.parent

# For each file: a line to add at its top, the start of a line to look for, and a line to add after that one.
REGISTRATIONS = [
    ("printkit/game/families.py", "from printkit.game.dip import DipPlanner", "    story.", "    DipPlanner(),"),
    (
        "printkit/words/families.py",
        "from printkit.words.dip import DipWords",
        '    "story":',
        '    "dip": FamilyWords(PartyWords, DipWords),',
    ),
    ("printkit/kit/families.py", "from printkit.kit.dip import DipKit", '    "story":', '    "dip": DipKit(),'),
]


def test_the_registries_list_the_same_families():
    assert [family.name for family in FAMILIES] == list(WORDS) == list(KITS)


def test_families_name_only_settings_that_exist_and_every_piece_has_a_family():
    assert {name for family in FAMILIES for name in family.settings} <= set(PARTY_SETTINGS)
    assert {name for kit in KITS.values() for name in kit.settings} <= set(PRINT_SETTINGS)
    assert all(families_with_piece(piece) for piece in Piece)


@pytest.fixture(scope="module")
def with_a_new_family(tmp_path_factory):
    """Copy the package, add the family in example_family/, and return a function that runs Python on that copy."""
    copy = tmp_path_factory.mktemp("new-family")
    for folder in ("printkit", "templates"):
        shutil.copytree(ROOT / folder, copy / folder)
    (copy / "fonts").symlink_to(ROOT / "fonts")
    shutil.copytree(ROOT / "tests" / "example_family", copy, dirs_exist_ok=True)
    for name, first_line, anchor, added in REGISTRATIONS:
        lines = (copy / name).read_text(encoding="utf-8").splitlines()
        position = next(index for index, line in enumerate(lines) if line.startswith(anchor))
        lines.insert(position + 1, added)
        (copy / name).write_text("\n".join([first_line, *lines, ""]), encoding="utf-8")

    def run(*arguments):
        return subprocess.run([sys.executable, *map(str, arguments)], cwd=copy, capture_output=True, encoding="utf-8")

    return run


def test_a_new_family_with_no_forecast_prints_its_own_slips(with_a_new_family, tmp_path):
    options = ["--preset", "lucky-dip", "--players", 7, "--rule", "gifts_each=5", "--budget", "$5", "--minutes", 20]
    made = with_a_new_family("-m", "printkit", "make", *options, "-o", tmp_path / "kit.pdf")
    said = " ".join((made.stdout + made.stderr).split())
    assert made.returncode == 0, said
    assert "The tub is too full." in said
    assert "--minutes has no effect with --preset lucky-dip. It is for another kind of game" in said
    assert "Estimate" not in said
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "kit.pdf").pages)
    assert "Draw your slips from the tub." in text
    assert "Take gift 35." in text


@pytest.mark.parametrize(
    ("preset", "gifts", "is_allowed"), [("lucky-dip", 5, True), ("classic", 5, False), ("pakkeleg", 7, False)]
)
def test_a_shared_rule_has_each_familys_own_limits(with_a_new_family, preset, gifts, is_allowed):
    options = ["--preset", preset, "--players", 4, "--rule", f"gifts_each={gifts}", "--budget", "$5", "--json"]
    checked = with_a_new_family("-m", "printkit", "check", *options)
    report = json.loads(checked.stdout)
    errors = [problem["path"] for problem in report["problems"] if problem["level"] == "error"]
    assert errors == ([] if is_allowed else [["rules", "gifts_each"]])


def test_the_page_offers_a_new_family_its_own_choices_and_no_estimate_or_board(with_a_new_family):
    program = """
import json
from printkit.browser.description import describe_page
from printkit.browser.session import Session
values = {"preset": "lucky-dip", "players": "4", "rules.gifts_each": "6", "date": "2099-12-18", "arrive": "6pm"}
print(json.dumps([describe_page("en"), Session("en", "US").check({"values": values})]))
"""
    result = with_a_new_family("-c", program)
    assert result.returncode == 0, result.stderr
    page, answer = json.loads(result.stdout)
    fields = page["fields"]
    offered = {option["value"]: option["families"] for option in fields["rules.gifts_each"]["options"]}
    assert {"steal", "dip"} <= set(offered["3"])
    assert {"steal", "dip"} & set(offered["6"]) == {"dip"}
    with_slips = next(option["families"] for option in fields["only"]["options"] if option["value"] == "slips")
    assert {"steal", "dice", "dip"} & set(with_slips) == {"steal", "dip"}
    assert (answer["ok"], answer["estimate"]) == (True, None)
    assert sum(family["hasBoard"] for family in page["families"]) == sum(family.has_board for family in FAMILIES)
    assert len(page["families"]) == len(FAMILIES) + 1
    assert "steal" in answer["lengths"]
    assert "dip" not in answer["lengths"]
