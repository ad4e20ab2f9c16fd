"""A draw's file: the stored format opens, a faulty one gets a clear message, and none is ever lost."""

import base64
import errno
import json
import os
import signal
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from drawing import NAMES, santa, save_party, saved_pairs, seeded_draws, slow_except  # noqa: F401
from helpers import CASES, folder_contents, run

from printkit import InvalidParty, draw_names, reveal_draw, update_draw

STORED = (CASES / "format-1.draw").read_bytes()
STORED_PAIRS = {"Ana": "Chloé", "Chloé": "Eli", "Eli": "Ben", "Ben": "张伟", "张伟": "Ana"}


def repacked(**changes):
    """Return the stored draw with other values in its JSON, and a checksum that is right for them."""
    heading, notice, body = STORED.split(b"\n", 2)
    record = json.loads(zlib.decompress(base64.b64decode(body))) | changes
    return b"\n".join([heading, notice, base64.encodebytes(zlib.compress(json.dumps(record).encode()))])


FAULTY = {
    "empty": (b"", "not one that printkit saved"),
    "a party file": (b"names = ['Ana']", "not one that printkit saved"),
    "only its heading": (STORED[:16], "damaged"),
    "cut off": (STORED[:-30], "damaged"),
    "twice over": (STORED * 2, "damaged"),
    "newer": (STORED.replace(b"draw 1", b"draw 2"), "newer version"),
    "format 0": (STORED.replace(b"draw 1", b"draw 0"), "damaged"),
    "a gift to oneself": (repacked(recipients=[0, 2, 3, 4, 1]), "damaged"),
    "two gifts to one": (repacked(recipients=[1, 0, 0, 0, 0]), "damaged"),
    "a number for a name": (repacked(names=[1, 2, 3, 4, 5]), "damaged"),
    "a slip from a later update": (repacked(slip_updates=[9] * 5), "damaged"),
    "no earlier years": (repacked(earlier=None), "damaged"),
    "a stranger in a household": (repacked(households=[[0, 5]]), "damaged"),
    "half a rule": (repacked(never=[[0]]), "damaged"),
    "a must that isn't kept": (repacked(must=[[0, 0]]), "damaged"),
    "a number for a wish": (repacked(wishes=[[0, 1]]), "damaged"),
    "too large unpacked": (repacked(id="x" * 21_000_000), "damaged"),
}


def test_format_1_opens_whole():
    assert reveal_draw(STORED) == STORED_PAIRS
    plan = santa(STORED_PAIRS)
    assert update_draw(plan, STORED).number == 1
    # The year before, Ana gave to Eli. Without Chloé she has to again, and the file remembers that.
    warnings = []
    update_draw(santa(["Ana", "Ben", "Eli", "张伟"]), STORED, on_problem=warnings.append)
    assert [warning.message for warning in warnings] == ["1 pair is the same as in the draw of 2025-11-20."]


def test_no_name_can_be_read_at_a_glance():
    names = ["Anastasia", "Benedict", "Chloé"]
    assert not any(name.encode() in draw_names(santa(names)) for name in names)


@pytest.mark.parametrize(
    "saved_again",
    [
        STORED.replace(b"\n", b"\r\n"),
        STORED.replace(b"\n", b" \n\n  "),
        STORED.rstrip(),
        STORED.decode().encode("utf-8-sig"),
        STORED.decode().encode("utf-16"),
    ],
    ids=["Windows", "pasted from an email", "no last newline", "byte order mark", "UTF-16"],
)
def test_a_draw_survives_an_editor_or_an_email(saved_again):
    assert reveal_draw(saved_again) == STORED_PAIRS


def test_no_changed_letter_ever_gives_other_pairs():
    body_starts = STORED.index(b"\n", STORED.index(b"#")) + 1
    for place in range(body_starts, len(STORED)):
        letter = b"B" if STORED[place : place + 1] == b"A" else b"A"
        with suppress(InvalidParty):  # Some bits of compressed data mean nothing.
            assert reveal_draw(STORED[:place] + letter + STORED[place + 1 :]) == STORED_PAIRS


@pytest.mark.parametrize("fault", slow_except(FAULTY, "a party file", "cut off", "newer", "two gifts to one"))
def test_a_faulty_file_is_explained_and_left_alone(fault):
    contents, explanation = FAULTY[fault]
    save_party(STORED_PAIRS)
    Path("old.draw").write_bytes(contents)
    before = folder_contents()
    for command in (
        "draw party.toml --update old.draw",
        "draw party.toml --avoid old.draw",
        "draw --reveal old.draw",
        "make party.toml --draw old.draw",
    ):
        result = run(*command.split())
        assert (result.exit_code, explanation in result.stderr) == (2, True), command
    assert folder_contents() == before


@pytest.mark.parametrize("command", ["draw party.toml --update old.draw", "make party.toml --draw old.draw"])
@pytest.mark.parametrize("names", ["Ana Ivy Jo Kit Lou", "Ana Ben Cho Ivy", "Ana Ben Cho Dev Ivy Jo Kit Lou Max"])
def test_other_peoples_draw_is_refused_and_left_alone_though_some_names_match(command, names):
    save_party(names.split())
    Path("old.draw").write_bytes(draw := draw_names(santa()))
    result = run(*command.split())
    assert (result.exit_code, "That draw is for other people" in result.stderr) == (2, True)
    assert ("--update" in result.stderr, "--renamed" in result.stderr) == (False, "--update" in command)
    assert Path("old.draw").read_bytes() == draw


def test_half_may_leave_at_once_and_more_if_the_host_says_who():
    draw = draw_names(santa())
    assert update_draw(santa(NAMES[:4]), draw).left == tuple(NAMES[4:])
    assert update_draw(santa(NAMES[:3]), draw, renamed=dict.fromkeys(NAMES[3:])).left == tuple(NAMES[3:])


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("draw party.toml", "old.draw"),
        ("make party.toml --only invitation", "old.draw"),
        ("make party.toml --only invitation", "renamed.pdf"),
        ("text invitation party.toml", "renamed.txt"),
        ("draw --reveal old.draw", "old.draw"),
    ],
)
def test_no_output_replaces_a_draw_whatever_its_name(command, name):
    save_party()
    Path(name).write_bytes(STORED)
    assert run(*command.split(), "-o", name).exit_code != 0
    assert Path(name).read_bytes() == STORED


def test_an_update_that_is_impossible_leaves_the_file_as_it_was():
    save_party(["Ana", "Ben", "Eli"], households=["Ana, Ben"])
    Path("party.draw").write_bytes(STORED)
    assert "No draw is possible" in run("draw", "party.toml", "--update", "party.draw").stderr
    assert Path("party.draw").read_bytes() == STORED


def full_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def stop_request(*_):
    signal.raise_signal(signal.SIGTERM)


@pytest.mark.parametrize(("mishap", "status"), [(full_disk, 1), (stop_request, 128 + signal.SIGTERM)])
@pytest.mark.parametrize("options", ["--update party.draw", "-o new.draw"])
def test_a_write_that_fails_or_is_interrupted_leaves_the_folder_as_it_was(mishap, status, options, monkeypatch):
    save_party()
    run("draw", "party.toml")
    save_party(NAMES[1:])
    before = folder_contents()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", mishap)
        result = run("draw", "party.toml", *options.split())
    assert (result.exit_code, result.stdout, folder_contents()) == (status, "", before)
    assert run("draw", "party.toml", "--update", "party.draw").exit_code == 0
    assert sorted(saved_pairs()) == NAMES[1:]
