"""No email or phone number in a list or a name reaches any output."""

import json
import re
from pathlib import Path

import pytest
from helpers import run, text
from hypothesis import example, given, settings
from hypothesis import strategies as st
from test_browser import Host, confirmed

import printkit

# Each has SECRET in it, or a run of figures with 4477.
emails = st.sampled_from(
    [
        "secret@example.org",
        "ivo.secret+x@mail.example.co.uk",
        "SECRET@EXAMPLE.ORG",
        "o'secret@bücher.example",
        "secret @ example.org",
        "secret(at)example.org",
        "secret at example dot org",
        "secret@example",
    ]
)
phones = st.sampled_from(
    [
        *("555-010-4477", "(555) 010-4477", "+1 555 010 4477", "+1 (555) 010‑4477", "555.010.4477", "5550104477"),
        *(
            "010-4477",
            "+44 (0)7700 904477",
            "0171/0104477",
            "06 12 34 4477",
            "+15550104477 ext. 12",
            "５５５-０１０-４４７７",
        ),
    ]
)
BESIDE = [
    "{} {}",
    "{} <{}>",
    "{} ({})",
    "{} - {}",
    "{}: {}",
    "{1} {0}",
    "{} tel:{}",
    "{} [{}] +1",
    "{}/{}",
    "{1}",
    "{} | {}",
]
contacts = emails | phones
people = st.builds(str.format, st.sampled_from(BESIDE), st.sampled_from(["Ivo Hart", "Mina", "Zoë", "王伟"]), contacts)
SHAPES = [
    "{0}\n{1}\nAna\nBen\nCho",
    "{0}, {1}, Ana, Ben and Cho",
    "Going:\nAna\nBen\nCho\n{0}\nCall {2} if late:\n{1} - no\n\nThanks,\nPia\n{2}",
    'Name,RSVP,Notes\nAna,yes,\nBen,yes,\nCho,yes,\n"{0}",yes,"{2}"\n"{1}",no,"sick, so ring {2}"',
    'Name,RSVP\nAna,yes\nBen,yes\nCho,yes\n"{0}","ask {2}"\n"{1}","no, but {2}"',
    'List from {2}\nName,"Coming? Or tell {2}",Game\nAna,yes,yes\nBen,yes,no\nCho,yes,yes\n"{0}",yes,yes',
    "[7:02 PM] Ana: yes\n[7:03 PM] {2}: yes\n[7:04 PM] Ben: I'm in, {2}\n[7:05 PM] Cho: yes\n[7:06 PM] {0}: yes",
    'Name,Plays,Why\n"{0}",yes,"{2}"\n"{1}",{2},\nAna,yes,\nBen,yes,',
    '"{0}"\t"{1}"\nAna\tBen\nCho\tDev',
    'Name,RSVP\nAna,yes\n"{0}",yes,{2}',
]
lists = st.builds(str.format, st.sampled_from(SHAPES), people, people, contacts)


def assert_private(*outputs):
    assert [found for each in outputs for found in re.findall(r"(?i).{0,30}(?:secret|4477|４４７７).{0,9}", each)] == []


@settings(max_examples=120)
@given(lists, people)
@example(
    "Ana 555-010-4477\nBen secret@example.org", "Mina Roe"
)  # which is read with no question, so its names are listed
def test_nothing_that_the_command_says_or_writes_has_one(typed, name):
    Path("list.txt").write_text(typed, encoding="utf-8")
    Path("party.toml").unlink(missing_ok=True)
    options = ["--guests", "list.txt", "--name", name, "--not-going", name.replace("Mina", "Lou"), "--players", 12]
    results = [
        run("check", *options),
        run("guests", "list.txt"),
        run("init", "--guests", "-", "--name", name, input=typed),
    ]
    report = json.dumps(json.loads(run("check", "--json", *options).stdout), ensure_ascii=False)
    saved = Path("party.toml").read_text(encoding="utf-8") if results[-1].exit_code == 0 else ""
    assert_private(report, saved, *(each.stdout + each.stderr for each in results))


@settings(max_examples=40)
@given(lists, people)
def test_nothing_that_the_page_prints_links_or_saves_has_one(typed, name):
    host = Host()
    proposed = host.about("check", {"guests": typed})
    rows = [*confirmed(proposed), {"id": "own", "name": name, "plays": True}]
    values = {"players": "12", "only": ["roster"], "rules.order": "list"}
    sent = [host.about("share", values, rows, names=True), host.about("text", values, rows, which="rules")]
    answers = [json.dumps(each, ensure_ascii=False) for each in (proposed, rows[:-1], *sent)]
    assert_private(*answers, host.about("save", values, rows)["text"], text(host.pdf(values, rows)))


@pytest.mark.parametrize("name", ["Guest 12", "Ana 2026", "Ben 1985-86", "Cho 12/18/2026", "Dev @ work", "Eli +12"])
def test_what_is_no_contact_stays(name):
    assert printkit.plan(names=[name], players=20).names[0] == name.removesuffix(" +12")
