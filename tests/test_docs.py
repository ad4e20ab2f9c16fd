"""Checks the manual against the code: its examples run, its links resolve, and its tables and labels are current."""

import doctest
import re
import runpy
import shlex
import shutil
import tomllib
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from helpers import CASES, ROOT, pages, pictures, run
from markdown_it import MarkdownIt

import printkit
import printkit.game

DOCS = ROOT / "docs"
GUIDE = DOCS / "guide"
MANUAL = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
MANUAL_AND_CHANGELOG = [*MANUAL, ROOT / "CHANGELOG.md"]
REPOSITORY_PATH = re.compile(r"(?:printkit|web|templates|tests|benchmarks|samples|docs|fonts|\.ci|\.github)/[\w./-]*")


def page_id(page):
    """Return a page's path from the repository's root, to name its test."""
    return str(page.relative_to(ROOT))


@cache
def blocks_of(page):
    """Return the Markdown tokens of a page's blocks. Those of a block's links, pictures and code are its children."""
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def inline_tokens(page):
    """Return the tokens of all that is inside a page's lines: text, links, pictures, code and emphasis."""
    return [child for block in blocks_of(page) for child in block.children or []]


def examples(language):
    """Return the text of every fenced block in the manual that is marked as this language."""
    return [block.content for page in MANUAL for block in blocks_of(page) if block.info == language]


def links_in(page):
    """Return the file and the anchor of each link and picture on a page, other than those on other sites."""
    links = []
    for token in inline_tokens(page):
        if token.type in ("link_open", "image"):
            address = urlsplit(token.attrGet("href") or token.attrGet("src"))
            if not address.scheme:
                target = (page.parent / address.path).resolve() if address.path else page
                links.append((target, address.fragment))
    return links


def anchors_in(page):
    """Return the anchor that GitHub gives each heading of a page."""
    blocks = blocks_of(page)
    headings = [blocks[index + 1].content for index, block in enumerate(blocks) if block.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def texts_in(table):
    """Yield every text in a parsed TOML table, at any depth."""
    for value in table.values():
        if isinstance(value, dict):
            yield from texts_in(value)
        else:
            yield value


SHELL_LINES = [line for example in examples("sh") for line in example.replace("\\\n", " ").splitlines()]


@pytest.mark.parametrize("command", [line for line in SHELL_LINES if line.startswith("printkit ")])
def test_each_command_runs(command):
    shutil.copy(CASES / "guest-lists" / "partiful.csv", "rsvp.csv")
    shutil.copy(ROOT / "samples" / "maple-street.pdf", "kit.pdf")
    if "draw" in command:
        shutil.copy(ROOT / "samples" / "secret-santa.toml", "party.toml")
        for name in ("2026.draw", "2027.draw"):
            if f"-o {name}" not in command:
                shutil.copy(ROOT / "samples" / "secret-santa.draw", name)
    elif "init" not in command:
        shutil.copy(ROOT / "samples" / "maple-street.toml", "party.toml")
    assert run(*shlex.split(command, comments=True)[1:]).exit_code == 0


@pytest.mark.parametrize("example", examples("console"), ids=lambda example: example[:50])
def test_the_output_shown_is_what_the_command_says(example):
    command, *output = example.splitlines()
    assert run(*shlex.split(command)[2:]).stdout.splitlines() == output


def test_each_make_target_exists_and_the_demo_prints_a_kit():
    makefile = (ROOT / "Makefile").read_text()
    code = [token.content for page in MANUAL for token in inline_tokens(page) if token.type == "code_inline"]
    targets = {match[1] for line in SHELL_LINES + code if (match := re.match(r"make (\w[\w-]*)(?:$| +#)", line))}
    assert {"demo", "test"} <= targets <= set(re.findall(r"(?m)^([\w-]+):", makefile))
    command, party = re.search(r"demo:.*\n\t\S+printkit (\w+) (\S+)", makefile).groups()
    assert run(command, ROOT / party).exit_code == 0
    assert len(pages(Path("kit.pdf").read_bytes())) == 6


@pytest.mark.parametrize("example", examples("python"), ids=lambda example: example[:30])
def test_each_python_example_runs(example):
    names = {}
    exec(example, names)
    assert names["pdf"].startswith(b"%PDF") if "pdf" in names else names["game"].over


@pytest.mark.parametrize("example", examples("toml"), ids=lambda example: example[:30])
def test_each_party_file_is_valid(example):
    Path("party.toml").write_text(example, encoding="utf-8")
    assert run("check", "party.toml").exit_code == 0


@pytest.mark.parametrize("public", [*(getattr(printkit, name) for name in printkit.__all__), printkit.game.Game])
def test_each_public_name_has_an_example_that_runs(public):
    (test,) = [found for found in doctest.DocTestFinder().find(public) if found.examples]
    assert doctest.DocTestRunner().run(test).failed == 0


def test_each_public_name_is_in_the_reference():
    reference = (DOCS / "reference" / "python.md").read_text(encoding="utf-8")
    assert all(f"`printkit.{name}" in reference for name in printkit.__all__)
    assert all(f"`printkit.game.{name}" in reference for name in printkit.game.__all__)


def test_each_generated_table_is_in_the_reference_and_is_current():
    rebuild = runpy.run_path(str(DOCS / "rebuild.py"))
    tables = rebuild["generate_tables"]()
    texts = {page.name: page.read_text(encoding="utf-8") for page in (DOCS / "reference").glob("*.md")}
    placed = [match["name"] for text in texts.values() for match in rebuild["GENERATED_TABLE"].finditer(text)]
    assert sorted(placed) == sorted(tables)
    stale = [name for name, text in texts.items() if rebuild["with_tables"](text, tables) != text]
    assert stale == [], "run `make docs`"


@pytest.mark.parametrize("page", MANUAL_AND_CHANGELOG, ids=page_id)
def test_each_link_and_picture_resolves(page):
    for target, anchor in links_in(page):
        assert target.exists()
        if anchor:
            assert anchor in anchors_in(target), target


def test_each_page_and_picture_is_linked_to():
    linked = {target for page in MANUAL for target, _ in links_in(page) if target != page}
    files = {*DOCS.rglob("*.md"), *DOCS.rglob("*.png"), *(ROOT / "samples").glob("*.png")}
    assert files - linked == set()


@pytest.mark.parametrize("page", MANUAL, ids=page_id)
def test_each_path_from_the_root_exists(page):
    code = [token.content for token in inline_tokens(page) if token.type == "code_inline"]
    assert [path for path in code if REPOSITORY_PATH.fullmatch(path) and not (ROOT / path).exists()] == []


@pytest.mark.parametrize("page", sorted(GUIDE.glob("*.md")), ids=page_id)
def test_the_guide_can_be_published_alone_and_describes_its_pictures(page):
    assert [target for target, _ in links_in(page) if not target.is_relative_to(GUIDE)] == []
    assert all(token.content for token in inline_tokens(page) if token.type == "image")


def test_what_the_guide_has_in_bold_is_a_label_on_the_web_page():
    labels = set()
    names = ("page", "board", "room", "settings", "choices")
    for file in (file for name in names for file in (ROOT / "templates" / "en").rglob(f"{name}.toml")):
        sentences = tomllib.loads(file.read_text(encoding="utf-8"))
        # The guide writes 6 for a label's count, and leaves out a count in brackets.
        labels |= {re.sub(r"{{.*?}}", "6", text).removesuffix(" (6)") for text in texts_in(sentences)}
    tokens = [token for page in GUIDE.glob("*.md") for token in inline_tokens(page)]
    bold = {tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "strong_open"}
    assert "Print" in bold
    assert bold - labels == set()


@pytest.mark.parametrize("party", sorted((ROOT / "samples").glob("*.toml")), ids=lambda party: party.stem)
def test_samples_are_up_to_date_to_the_pixel(party):
    draw = party.with_suffix(".draw")
    assert run("make", party, *(["--draw", draw] if draw.exists() else [])).exit_code == 0
    made, kept = Path("kit.pdf").read_bytes(), party.with_suffix(".pdf").read_bytes()
    assert pages(made) == pages(kept), "run `make samples`"
    sheets = enumerate(zip(pictures(made), pictures(kept), strict=True), start=1)
    assert [number for number, (new, old) in sheets if new != old] == [], "these sheets differ: run `make samples`"
