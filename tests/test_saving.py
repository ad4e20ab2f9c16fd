import errno
import os
import signal
import subprocess
import sys
import types
from pathlib import Path

import pytest
from helpers import folder_contents, kit, run

import printkit.cli

MAKE = ("make", "--players", "12", "--budget", "20 USD")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, /dev/full or a shell")


def command(*arguments, redirect="", **environment):
    line = ["sh", "-c", f'"$@" {redirect}', "sh", sys.executable, "-m", "printkit", *arguments]
    return subprocess.run(line, capture_output=True, env=os.environ | environment)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.parametrize(
    ("step", "call", "is_saved"), [("os.fsync", 3, False), ("os.replace", 3, False), ("shutil.rmtree", 2, True)]
)
def test_a_signal_leaves_one_whole_kit_and_nothing_else(monkeypatch, name, step, call, is_saved):
    run(*MAKE, "--split")
    new = folder_contents()
    run("make", "--players", 5, "--split")
    module, function = step.split(".")
    old, real, calls, number = folder_contents(), getattr(sys.modules[module], function), [], getattr(signal, name)

    def signalled(*arguments, **keywords):
        calls.append(real(*arguments, **keywords))
        if len(calls) == call:
            signal.raise_signal(number)

    monkeypatch.setattr(step, signalled)
    handler = signal.signal(number, signal.default_int_handler)  # in case the tests were started with it ignored
    try:
        assert run(*MAKE, "--split").exit_code == 128 + number
    finally:
        assert signal.signal(number, handler) is signal.default_int_handler
    assert folder_contents() == (new if is_saved else old)


def test_pieces_of_an_earlier_kit_are_named_and_kept():
    run(*MAKE, "--split", "--name", "Ana")
    Path("kit/notes.pdf").write_text("mine")
    warning = run(*MAKE, "--split").stderr
    assert ("roster.pdf" in warning, "notes" in warning, Path("kit/roster.pdf").exists()) == (True, False, True)


def test_output_may_be_a_new_folder_or_start_at_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert run(*MAKE, "-o", "new/").exit_code == run(*MAKE, "-o", "~/k.pdf").exit_code == 0
    assert folder_contents() == {
        "new": False,
        str(Path("new/kit.pdf")): kit({"budget": "$20"}),
        "k.pdf": kit({"budget": "$20"}),
    }


def test_a_dash_sends_the_pdf_alone_to_standard_output(monkeypatch):
    result = run(*MAKE, "-o", "-")
    assert (result.stdout_bytes, folder_contents()) == (kit({"budget": "$20"}), {})
    assert "Wrote standard output" in result.stderr
    assert "Leave out --split" in run(*MAKE, "-o", "-", "--split").stderr
    monkeypatch.setattr("printkit.cli.kit_output.is_terminal", lambda _: True)
    assert "can't show a PDF" in run(*MAKE, "-o", "-").stderr


@pytest.mark.parametrize(
    ("number", "words"),
    [(errno.ENAMETOOLONG, "shorter"), (errno.EDQUOT, "full"), (errno.EFBIG, "full"), (errno.EIO, "another name")],
)
def test_only_a_lock_is_blamed_on_a_viewer(monkeypatch, number, words):
    def failing(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", failing)
    said = run(*MAKE).stderr
    assert (words in said, "viewer" in said) == (True, False)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("arguments", "redirect", "status", "words"),
    [
        (("text", "rules", *MAKE[1:]), ">/dev/full", 1, b"Can't write to standard output"),
        ((*MAKE, "-o", "-"), ">/dev/full", 1, b"Can't write to standard output"),
        ((*MAKE, "-o", "-"), ">&-", 1, b"Can't write to standard output"),
        ((*MAKE, "--guests", "-"), "<&-", 1, b"from standard input"),
        (("init", *MAKE[1:]), "<&-", 0, b""),
    ],
)
def test_a_full_or_closed_stream_gets_no_traceback(arguments, redirect, status, words):
    result = command(*arguments, redirect=redirect)
    assert (result.returncode, words in result.stderr, len(result.stderr.splitlines())) == (status, True, 2 * status)


@posix_only
def test_redirected_text_is_utf8_whatever_the_code_page():
    result = command("text", "invitation", "--players", "3", "--title", "王伟 🎁", PYTHONIOENCODING="cp1252")
    assert result.stdout.decode().startswith("王伟 🎁\n")


def test_arguments_arrive_whole_as_on_windows(monkeypatch, capsys):
    monkeypatch.setattr("typer.core.os", types.SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr("os.path.expanduser", lambda name: name.replace("~", "C:/Users/"))
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr(sys, "argv", ["printkit", "check", "--players", "12", "--budget", "~25"])
    with pytest.raises(SystemExit):
        printkit.cli.main()
    assert "budget about 25," in capsys.readouterr().out
