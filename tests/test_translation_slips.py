"""A translator's slip that Poedit lets through gives the English for that sentence, and one warning."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from helpers import ROOT, text
from test_languages import english

from printkit.languages import load_toml
from printkit.words.phrasebook import Phrasebook, phrasebook
from templates.check_translations import fault_in
from templates.update_translations import read_catalogue

FREEZE = "steal/rules.clauses.freeze.keeps.else"
FREEZE_IN_ENGLISH = "Nobody can take it from the third thief"
NO_PLAYERS = "problems.players-missing.hint.else"
SHEETS = "page.sheets.count"
REMOVED = "page.words.removed"
ROUND = "board.turn.round"
VALUES = {
    "freeze": 3,
    "count": 2,
    "name": "Ana",
    "frozen_word": "congelado",
    "setting": {"names": "--name", "guests": "--guests"}.__getitem__,
    "change": lambda players: f"--players {players}",
}
SLIPS = [
    (FREEZE, "El {{ frezee }} robo.", "untranslated: freeze"),
    (FREEZE, "El robo.", "untranslated: freeze"),
    (FREEZE, "El {{ freeze } robo.", "is broken"),
    (FREEZE, "El { freeze }} robo.", "is broken"),
    (FREEZE, "El {{ freeze }}} robo.", "is broken"),
    (FREEZE, "El {{ freeze | numero }} robo.", "filter numero"),
    (FREEZE, "El {{ freeze | listed }} robo.", "filter listed"),
    (NO_PLAYERS, "{{ change(players=12) }} {{ setting(«names») }} {{ setting('guests') }}", "is broken"),
    (NO_PLAYERS, "{{ change(players=12) }} {{ setting('nombres') }} {{ setting('guests') }}", "untranslated"),
    (SHEETS, ("{{ count }} hoja",), "all 2 plural forms"),
    (SHEETS, ("{{ count }} hoja", "{{ cuenta }} hojas"), "untranslated: count"),
    (REMOVED, "Se quitó a {{name}}.", "spaces included"),
    ("page.own-frozen-word.choices.freeze.none", "{{ frozen_word | capitalize }}, nunca", "spaces included"),
]


@pytest.fixture
def no_faulty_translation():
    """Turn off the shared check that no translation is faulty, since these tests make faulty ones."""


def message_with(key, translation):
    message = next(message for message in english() if message.context == key).clone()
    message.string = translation
    return message


def compile_as_poedit_does(catalogue, path):
    with path.open("wb") as file:
        write_mo(file, catalogue)


@pytest.fixture
def book_with(monkeypatch, tmp_path):
    """Return a function that gives a Spanish phrasebook whose catalogue has just one message."""
    monkeypatch.setattr("printkit.words.catalogues.TEMPLATES", tmp_path / "templates")
    Path("templates/es").mkdir(parents=True)

    def make(message):
        catalogue = Catalog()
        catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
        catalogue[message.id] = message
        compile_as_poedit_does(catalogue, Path("templates/es/es.mo"))
        return Phrasebook("es")

    return make


@pytest.mark.parametrize(("key", "slip", "advice"), SLIPS)
def test_a_slip_gives_the_english_and_one_warning_that_says_where_and_what_to_do(book_with, caplog, key, slip, advice):
    for _ in range(2):
        assert book_with(message_with(key, slip)).say(key, VALUES) == phrasebook("en").say(key, VALUES)
    (warning,) = caplog.messages
    assert [words for words in ("templates/es/es.po", key, advice, "Poedit") if words not in warning] == []


@pytest.mark.parametrize(("key", "slip", "advice"), SLIPS)
def test_the_check_of_the_languages_that_we_ship_finds_the_same_slip(key, slip, advice):
    forms = slip if isinstance(slip, str) else (*slip, "")[:2]  # Reading a .po file pads a plural with empty forms.
    assert advice in fault_in(message_with(key, forms), load_toml("es", "language"))


def test_a_slip_that_shows_only_when_the_blank_is_filled_gives_the_english_too(book_with, caplog):
    book = book_with(message_with(FREEZE, "El {{ freeze.ordinal }} robo."))
    assert all(FREEZE_IN_ENGLISH in book.say(FREEZE, VALUES) for _ in range(2))
    (warning,) = caplog.messages
    assert FREEZE in warning


def test_a_value_that_the_code_forgot_is_an_error_and_no_fault_of_the_translation(book_with, caplog):
    book = book_with(message_with(FREEZE, "El {{ freeze | ordinal }} robo."))
    assert book.say(FREEZE, VALUES) == "El tercer robo."
    with pytest.raises(Exception, match="'freeze' is undefined"):
        book.say(FREEZE, {})
    assert caplog.messages == []


@pytest.fixture(scope="module")
def run_with_slips(tmp_path_factory):
    """Return a function that runs Python on a copy of the project whose Spanish has three slips."""
    project = tmp_path_factory.mktemp("project")
    for folder in ("printkit", "templates", "fonts"):
        shutil.copytree(ROOT / folder, project / folder)
    catalogue = read_catalogue(project / "templates/es/es.po")
    for message in catalogue:
        if message.context in (FREEZE, REMOVED, ROUND):
            message.string = "Hola, {{ nmae }}"
    compile_as_poedit_does(catalogue, project / "templates/es/es.mo")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(project), str(ROOT / "tests")])}

    def run(*arguments):
        command = [sys.executable, "-X", "utf8", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=True)

    return run


def test_the_command_prints_the_kit_and_warns_once(run_with_slips):
    result = run_with_slips("-m", "printkit", "make", "--players", "20", "--circles", "2", "--language", "es-MX")
    printed = text(Path("kit.pdf").read_bytes())
    assert FREEZE_IN_ENGLISH in printed
    assert phrasebook("es-MX").look_up("steal/rules.clauses.opener.tag.else") in printed
    (warning,) = [line for line in result.stderr.splitlines() if FREEZE in line]
    assert warning.startswith("warning: ")


@pytest.mark.parametrize(("set_up", "warnings"), [("", 0), ("import logging; logging.basicConfig()", 1)])
def test_python_warns_only_through_logging(run_with_slips, set_up, warnings):
    program = f"""{set_up}
import printkit
plan = printkit.plan(players=9, language="es")
print(printkit.text(plan, "rules"), printkit.render(plan)[:4])"""
    result = run_with_slips("-c", program)
    assert FREEZE_IN_ENGLISH in result.stdout
    assert (len(result.stderr.splitlines()), result.stderr.count(FREEZE)) == (warnings, warnings)


def test_the_page_and_the_board_show_the_english_and_warn_in_the_console(run_with_slips):
    program = """
from board_host import Host
from printkit.browser.description import describe_page
from printkit.browser.session import Session
Session("es", "MX").ask("draw", '{"draft": {"values": {"players": "9", "language": "es"}}}')
print(describe_page("es"), Host(language="es").screen)"""
    result = run_with_slips("-c", program)
    assert "Removed {{ name }}." in result.stdout
    assert "Round 1 of 4" in result.stdout
    assert [result.stderr.count(key) for key in (FREEZE, REMOVED, ROUND)] == [1, 1, 1]
