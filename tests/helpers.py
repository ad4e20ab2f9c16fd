"""Helpers that many tests share: running the command, making kits, reading PDFs, and generating rules."""

import io
import json
import random
import re
import string
from dataclasses import replace
from functools import cache
from pathlib import Path

import openpyxl
import pypdfium2
import typer.testing
from hypothesis import strategies as st

import printkit
from printkit.cli.commands import app
from printkit.game import dice
from printkit.game.steal.presets import PRESETS, VARIANTS
from printkit.game.steal.rules import RULES, Rules
from printkit.kinds import Number, OneOf, Text, Typed
from printkit.words.families import game_words
from printkit.words.phrasebook import phrasebook
from printkit.words.problem_messages import word_problems
from printkit.words.rules_and_invitation import spoken_rules

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
URL = "https://example.org/e/maple-street"
MM = 72 / 25.4  # points in a millimetre
EVERY_PIECE = ["rules", "timing", "guide", "slips", "tags", "roster", "invitation", "invitation-cards"]
_PLANS_BY_SETTINGS = {}


# Short words of random letters, which can't be compressed to fit a QR code.
NOISE = " ".join("".join(random.Random(seed).choices(string.ascii_letters, k=7)) for seed in range(200))


def cases(name):
    """Return the parsed JSON file of this name in tests/cases/."""
    return json.loads((CASES / name).read_text(encoding="utf-8"))


# The runner would build every command and option afresh for each run, which takes longer than most runs do.
typer.testing._get_command = cache(typer.testing._get_command)


def run(*arguments, input=None):
    """Run the printkit command in this process, and return the result, with its exit code and output."""
    return typer.testing.CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)


def check(*arguments):
    """Run `printkit check --json` with these arguments, and return the parsed report."""
    result = run("check", "--json", *arguments)
    report = json.loads(result.stdout)
    assert report["ok"] == (result.exit_code == 0)
    return report


def folder_contents():
    """Return all that is under the current folder, by path: a file's bytes, or False for a folder."""
    return {str(path): path.read_bytes() if path.is_file() else False for path in Path().rglob("*")}


def messages_and_hints(report):
    """Return every message and hint of a `check` report, joined into one string."""
    return " ".join(f"{problem['message']} {problem['hint']}" for problem in report["problems"])


def problems(**settings):
    """Return the problems of a party with these settings, whether or not it is valid."""
    try:
        return printkit.plan(**settings).problems
    except printkit.InvalidParty as invalid:
        return invalid.problems


def problems_in(prepared):
    """Return the findings of a prepared party as problems worded in English."""
    return in_words(prepared.findings)


def in_words(findings, language="en"):
    """Return these findings as problems worded in the language."""
    return word_problems(findings, phrasebook(language))


def kit(party=None, **printing):
    """Return the PDF for a dict of party settings and these print options. The default is 12 players.

    The names of a Secret Santa are drawn afresh.
    """
    plan = planned(**{"players": 12, **(party or {})})
    draw = printkit.draw_names(plan) if plan.party.setup.family.has_draw else None
    return printkit.render(plan, draw=draw, **printing)


def planned(**settings):
    """Return `printkit.plan` of these settings. It is cached, since many tests print the same party."""
    key = repr(settings)
    if key not in _PLANS_BY_SETTINGS:
        _PLANS_BY_SETTINGS[key] = printkit.plan(**settings)
    return _PLANS_BY_SETTINGS[key]


def with_rules(plan, rules):
    """Return the plan with other rules and the same forecast, which is quicker than planning again."""
    return replace(plan, game=replace(plan.game, rules=rules))


def spoken(plan):
    """Return the rules that the host reads aloud, as one line of text."""
    aloud = " ".join(f"{clause.lead} {clause.body}" for clause in spoken_rules(game_words(plan)))
    return re.sub(r" *\n", " ", aloud)


def workbook(**sheets):
    """Return the bytes of an .xlsx file. Each keyword names a sheet, and gives its cells, as in {"A1": "Name"}."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for place, value in cells.items():
            sheet[place] = value
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def image_file(image, format="PNG", **options):
    """Return the bytes of a Pillow image saved in this format."""
    saved = io.BytesIO()
    image.save(saved, format, **options)
    return saved.getvalue()


def with_variant(name):
    """Return the settings that turn on this variant, with any others that it needs."""
    needed = {"themed": {"gift_theme": "mugs"}, "regift": {"budget": None}}
    return {"variants": [name], **needed.get(name, {})}


# The settings for each preset and each variant of the steal game, by its name.
GAMES = {name: {"preset": name} for name in PRESETS}
GAMES |= {name: with_variant(name) for name in VARIANTS}
RING_PRESETS = [*dice.FAMILY.presets, "left-right"]  # the dice games and the story


def pages(pdf):
    """Return the text of each page of a PDF, with every run of white space as one space."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def text(pdf):
    """Return all the text of a PDF, as one line."""
    return " ".join(pages(pdf))


def pictures(pdf, dpi=150):
    """Return each page of a PDF as a Pillow image."""
    return [page.render(scale=dpi / 72).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def shapes(pdf):
    """Return (left, top, right, bottom) for each path on the first page, in points from its top left corner."""
    page = pypdfium2.PdfDocument(pdf)[0]

    def walk(form, matrix):
        for item in page.get_objects(max_depth=1, form=form):
            if item.type == pypdfium2.raw.FPDF_PAGEOBJ_FORM:
                yield from walk(item, item.get_matrix().multiply(matrix))
            elif item.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH:
                left, bottom, right, top = matrix.on_rect(*item.get_bounds())
                yield left, page.get_height() - top, right, page.get_height() - bottom

    return list(walk(None, pypdfium2.PdfMatrix()))


def condition_keys(table):
    """Yield every key of a template's nested tables that chooses between wordings.

    These are the conditions, such as "freeze=1" or "else", and all the keys beside or below one.
    """
    is_fork = any("=" in key or key == "else" for key in table)
    for key, entry in table.items():
        if is_fork:
            yield key
        if isinstance(entry, dict):
            yield from condition_keys({"else": ""} | entry if is_fork else entry)


def sample_values(kind):
    """Return sample values for a rule of this kind: the ends of its range, and those that are worded differently."""
    match kind:
        case Number(least, most, "all"):
            return [least, 1, 2, "all"]
        case Number(least, most, word):
            numbers = [least, least + 1, most]
            return [None, *numbers] if word else numbers
        case OneOf(names):
            return list(names)
        case Text():
            return ["", "", "", "Sing a line of a carol"]
    return {Typed.YES_NO: [False, True], Typed.FACES: [None, (6,), (1, 2), (1, 2, 3, 4, 5, 6)]}[kind]


def any_value(kind):
    """Return a Hypothesis strategy for the values of a rule of this kind."""
    match kind:
        case Number(_, _, "all"):
            return st.sampled_from([0, 0, 0, 1, 3, "all"])
        case Number(least, most, word):
            return st.none() | st.integers(least, most) if word else st.integers(least, most)
        case Typed.FACES:
            return st.none() | st.sets(st.integers(1, 6), min_size=1).map(lambda faces: tuple(sorted(faces)))
    return st.sampled_from(sample_values(kind))


any_rules = st.builds(Rules, **{key: any_value(rule.kind) for key, rule in RULES.items()})
valid_rules = any_rules.filter(
    lambda rules: not (rules.is_endless and rules.steal_back == "any-time") and not rules.conflicts()
)


def _is_playable(rules):
    """Return True if a dice game with these rules moves gifts, comes to an end and doesn't contradict itself."""
    has_clash = rules.unwrap != "last" and rules.face_rules_with(dice.rules.UNWRAPPING)
    gives_alarm_away = rules.has_secret_alarm and rules.unwrap == "halfway"
    return rules.face_rules_with(dice.rules.MOVING) and not (rules.is_endless or has_clash or gives_alarm_away)


_action = st.sampled_from([*dice.rules.Action, *[dice.rules.Action.NOTHING] * 4])
valid_dice_rules = st.builds(
    dice.Rules,
    **{key: any_value(kind) for key, kind in dice.FAMILY.rule_kinds.items() if key not in ("deal_on", "cups")}
    | dict.fromkeys(dice.rules.FACE_KEYS, _action),
    deal_on=any_value(Typed.FACES).filter(bool),
    cups=st.sampled_from(["auto", 1, 2]),
).filter(_is_playable)
