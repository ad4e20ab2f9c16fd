import doctest
import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from helpers import CASES, ROOT, pages, pictures, run

import printkit
import printkit.game

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.DOTALL)
    return [block for page in DOCS for block in pattern.findall(page.read_text(encoding="utf-8"))]


COMMANDS = [line for block in blocks("sh") for line in block.replace("\\\n", " ").splitlines()]


@pytest.mark.parametrize("command", [line for line in COMMANDS if line.startswith("printkit ")])
def test_each_command_runs(command):
    shutil.copy(CASES / "guest-lists" / "partiful.csv", "rsvp.csv")
    shutil.copy(ROOT / "samples" / "maple-street.pdf", "kit.pdf")
    if "init" not in command:
        shutil.copy(ROOT / "samples" / "maple-street.toml", "party.toml")
    assert run(*shlex.split(command, comments=True)[1:]).exit_code == 0


def test_each_make_target_exists_and_the_demo_prints_a_kit():
    makefile = (ROOT / "Makefile").read_text()
    targets = {line.split()[1] for line in COMMANDS if line.startswith("make ")}
    assert {"demo", "test"} <= targets <= set(re.findall(r"(?m)^([\w-]+):", makefile))
    command, party = re.search(r"demo:.*\n\t\S+printkit (\w+) (\S+)", makefile).groups()
    assert run(command, ROOT / party).exit_code == 0
    assert len(pages(Path("kit.pdf").read_bytes())) == 6


@pytest.mark.parametrize("example", blocks("python"), ids=lambda example: example[:30])
def test_each_python_example_runs(example):
    names = {}
    exec(example, names)
    assert names["pdf"].startswith(b"%PDF") if "pdf" in names else names["game"].over


@pytest.mark.parametrize("public", [*(getattr(printkit, name) for name in printkit.__all__), printkit.game.Game])
def test_each_public_name_has_an_example_that_runs(public):
    (test,) = [each for each in doctest.DocTestFinder().find(public) if each.examples]
    assert doctest.DocTestRunner().run(test).failed == 0


def test_the_manuals_tables_are_those_of_the_code():
    rebuilt = runpy.run_path(str(ROOT / "docs" / "rebuild.py"))["rebuilt_pages"]()
    assert {page.name for page in rebuilt} == {"settings.md", "rules.md", "dice.md"}
    assert all(page.read_text(encoding="utf-8") == content for page, content in rebuilt.items()), "run `make docs`"


def test_the_architecture_names_what_is_in_the_package():
    overview = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8").split("\n## ")[0]
    described = re.findall(r"(?m)^\| (`.*?`) \|", overview)
    present = {each.name for each in (ROOT / "printkit").iterdir() if not each.name.startswith(("_", "py."))}
    assert set(re.findall(r"`([\w.]+)/?`", " ".join(described))) == present


@pytest.mark.parametrize("example", blocks("toml"), ids=lambda example: example[:30])
def test_each_party_file_is_valid(example):
    Path("party.toml").write_text(example, encoding="utf-8")
    assert run("check", "party.toml").exit_code == 0


@pytest.mark.parametrize("shown", blocks("console"), ids=lambda shown: shown[:50])
def test_the_output_shown_is_what_the_command_says(shown):
    command, *output = shown.splitlines()
    assert run(*shlex.split(command)[2:]).stdout.splitlines() == output


def test_links_lead_somewhere_and_public_names_are_listed():
    for page in DOCS:
        links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
        assert [link for link in links if not (page.parent / link).exists()] == []
    listed = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert all(f"`printkit.{name}" in listed for name in printkit.__all__)
    assert all(f"`printkit.game.{name}" in listed for name in printkit.game.__all__)


@pytest.mark.parametrize("party", sorted((ROOT / "samples").glob("*.toml")), ids=lambda party: party.stem)
def test_samples_are_up_to_date_to_the_pixel(party):
    assert run("make", party).exit_code == 0
    made, kept = Path("kit.pdf").read_bytes(), party.with_suffix(".pdf").read_bytes()
    assert pages(made) == pages(kept), "run `make samples`"
    sheets = enumerate(zip(pictures(made), pictures(kept), strict=True), start=1)
    assert [number for number, (new, old) in sheets if new != old] == [], "these sheets differ: run `make samples`"
