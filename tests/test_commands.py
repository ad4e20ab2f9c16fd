import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from helpers import check, folder_contents, kit, pages, run

import printkit
from printkit.cli import terminal
from printkit.game.steal.rules import RULES

MAKE = ("make", "--players", 12, "--budget", "20-30 USD")


def test_make_says_what_it_did_and_matches_python():
    result = run(*MAKE)
    assert (result.exit_code, result.stderr) == (0, "")
    assert all(words in result.stdout for words in ("12 players", "$20–30", "30 to 40 minutes", "sheets 5–6 (tags)"))
    assert folder_contents() == {"kit.pdf": kit({"budget": "$20-30"})}


def test_an_invalid_party_exits_2_and_writes_nothing():
    result = run("make", "--players", "two", "--paper", "a5", "--only", "slip", "--split")
    assert (result.exit_code, result.stdout, result.stderr.count("error:")) == (2, "", 3)
    assert folder_contents() == {}


def test_check_shows_suggestions_and_writes_nothing():
    result = run("check", "--players", 23, "--minutes", 45)
    assert "--variant dice-steal" in result.stdout
    assert "no chance to steal" in result.stderr
    assert folder_contents() == {}


def test_the_json_report():
    report = check("--players", 20, "--minutes", 45, "--budget", "$20-30", "--variant", "no-final-swap")
    assert (report["players"], report["names"], report["gifts"], report["circles"]) == (20, [], 20, [20])
    assert (report["rules"]["chain_limit"], report["rules"]["ending"], *report["rules"]) == (None, "none", *RULES)
    of_dice = {"throws": None, "empty_handed": None}
    assert report["forecast"] == {"minutes": 62, "low": 55, "high": 70, "capped": False, **of_dice}
    assert report["family"] == "steal"
    assert report["schedule"] == {
        "slot_minutes": 45,
        "pile_only_after": 35,
        "cannot_steal": 7,
        "needs_minutes": 70,
        "deadline": True,
    }
    assert list(report["problems"][0]) == ["level", "code", "setting", "message", "hint", "path", "fixes"]


def test_text_keeps_advice_out_of_what_is_pasted():
    result = run("text", "invitation", "--players", 6)
    assert "Bring one gift" in result.stdout
    assert "advice" in result.stderr
    assert "advice" not in result.stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("check --players=23 --minutes 45", "pile only after 33"),
        ("check --players 23 --minutes 45 --no-pile-only", "allow 80 minutes"),
        ("check --players 12 --budgett 20", "--budget"),
        ("check --players 12 -h", "--also-in"),
    ],
)
def test_a_real_run_has_every_option_that_it_needs(words, said):
    result = subprocess.run([sys.executable, "-m", "printkit", *words.split()], capture_output=True, encoding="utf-8")
    assert said in (result.stdout + result.stderr).lower().replace("--budgett", "")


def test_variants_help_and_version():
    assert "two-steal-freeze" in run("variants").stdout
    assert all(words in run("make", "--help").stdout for words in ("Who plays", "Printing", "Examples"))
    assert run("--version").stdout == f"printkit {printkit.__version__}\n"


def test_split_writes_one_pdf_for_each_piece():
    assert run(*MAKE, "--split", "-o", "new/out").exit_code == 0
    sheets = {path.name: len(pages(path.read_bytes())) for path in Path("new/out").iterdir()}
    assert sheets == {"rules.pdf": 1, "timing.pdf": 1, "guide.pdf": 1, "slips.pdf": 1, "tags.pdf": 2}


@pytest.mark.parametrize(
    "arguments", [["nowhere.toml"], ["--guests", "nowhere.csv"], ["-o", "no/kit.pdf"], ["-o", "."]]
)
def test_a_file_that_cannot_be_read_or_written_exits_1(arguments):
    result = run(*MAKE, *arguments)
    assert (result.exit_code, folder_contents()) == (1, {})
    assert "error: Can't" in result.stderr


@pytest.mark.parametrize("output", ["party.toml", "guests.pdf", "notes.txt"])
def test_output_never_replaces_an_input_or_another_kind_of_file(output):
    Path("party.toml").write_text('guests = "guests.pdf"')
    Path("guests.pdf").write_text("Ana\nBen\nCho")
    Path("notes.txt").write_text("Buy ice")
    before = folder_contents()
    assert run("make", "party.toml", "-o", output).exit_code == 2
    assert folder_contents() == before


@pytest.mark.parametrize("split", [False, True])
@pytest.mark.parametrize(
    ("step", "fault", "status", "words"),
    [
        ("fsync", OSError(errno.ENOSPC, "No space left on device"), 1, "disk is full"),
        ("fsync", OSError(errno.EROFS, "Read-only file system"), 1, "read-only"),
        ("fsync", KeyboardInterrupt(), 130, ""),
        ("replace", PermissionError(errno.EACCES, "Access is denied"), 1, "viewer"),
        ("replace", KeyboardInterrupt(), 130, ""),
    ],
)
def test_a_failed_run_leaves_the_earlier_kit_whole(monkeypatch, split, step, fault, status, words):
    options = ["--split"] * split
    run("make", "--players", 5, *options)
    before, real, calls = folder_contents(), getattr(os, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == (3 if split else 1):
            raise fault
        return real(*arguments)

    monkeypatch.setattr(os, step, failing)
    result = run(*MAKE, *options)
    assert (result.exit_code, folder_contents()) == (status, before)
    assert words in result.stderr


def test_check_loads_no_drawing_library():
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "check", "--players", "12", "--url", "example.org"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "printkit.pipeline" in result.stderr
    assert not any(name in result.stderr for name in ("reportlab", "uharfbuzz", "calamine", "bidi"))


def test_a_console_without_unicode_gets_no_traceback():
    command = [sys.executable, "-m", "printkit", "make", "--players", "3", "--title", "王伟"]
    result = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "cp437"})
    assert (result.returncode, b"Wrote kit.pdf" in result.stdout) == (0, True)


def test_slow_work_shows_progress_at_a_terminal(monkeypatch):
    shown, seen = [], threading.Event()
    monkeypatch.setattr(terminal, "PROGRESS_DELAY_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr("typer.echo", lambda line, **_: (shown.append(line), "sheet 7" in line and seen.set()))
    with terminal.progress("Checking") as update:
        update("Drawing sheet 7")
        assert seen.wait(30)
    assert shown[-1].strip() == ""


def test_python_prints_and_writes_nothing(capfd):
    assert kit({"players": 6}).startswith(b"%PDF")
    assert (capfd.readouterr(), folder_contents()) == (("", ""), {})
