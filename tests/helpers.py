import io
import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import openpyxl
import pypdfium2
import typer.testing
from hypothesis import strategies as st

import printkit
from printkit.cli.commands import app_for
from printkit.game import dice
from printkit.game.steal.presets import PRESETS, VARIANTS
from printkit.game.steal.rules import RULES, Rules
from printkit.kinds import Number, OneOf, Typed
from printkit.words.families import game_words
from printkit.words.messages import worded
from printkit.words.phrasebook import phrasebook
from printkit.words.script import spoken_rules

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
URL = "https://example.org/e/maple-street"
MM = 72 / 25.4
EVERY_PIECE = ["rules", "timing", "guide", "slips", "tags", "roster", "invitation", "invitation-cards"]
PLANS = {}
app = app_for()


def cases(name):
    return json.loads((CASES / name).read_text(encoding="utf-8"))


# The runner would build every command and option afresh for each run, which takes longer than most runs do.
typer.testing._get_command = cache(typer.testing._get_command)


def run(*arguments, input=None):
    return typer.testing.CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)


def check(*arguments):
    result = run("check", "--json", *arguments)
    report = json.loads(result.stdout)
    assert report["ok"] == (result.exit_code == 0)
    return report


def everything():
    return {str(path): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def said(report):
    return " ".join(f"{problem['message']} {problem['hint']}" for problem in report["problems"])


def problems(**settings):
    try:
        return printkit.plan(**settings).problems
    except printkit.InvalidParty as invalid:
        return invalid.problems


def problems_in(prepared):
    return in_words(prepared.findings)


def in_words(findings, language="en"):
    return worded(findings, phrasebook(language))


def kit(party=None, **printing):
    return printkit.render(planned(**{"players": 12, **(party or {})}), **printing)


def planned(**settings):
    """Many tests print the same party, and a plan never changes."""
    if (key := repr(settings)) not in PLANS:
        PLANS[key] = printkit.plan(**settings)
    return PLANS[key]


def with_rules(plan, rules):
    """Its words then follow these rules, with no new forecast to wait for."""
    return replace(plan, game=replace(plan.game, rules=rules))


def spoken(plan):
    aloud = " ".join(f"{clause.lead} {clause.body}" for clause in spoken_rules(game_words(plan)))
    return re.sub(r" *\n", " ", aloud)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for place, value in cells.items():
            sheet[place] = value
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def image_file(image, format="PNG", **options):
    image.save(saved := io.BytesIO(), format, **options)
    return saved.getvalue()


def with_variant(name):
    return {"variants": [name], **{"themed": {"gift_theme": "mugs"}, "regift": {"budget": None}}.get(name, {})}


GAMES = {name: {"preset": name} for name in PRESETS}
GAMES |= {name: with_variant(name) for name in VARIANTS}
RING_PRESETS = [*dice.FAMILY.presets, "left-right"]  # the games of the other two families


def pages(pdf):
    """Each page's text, on one line."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def text(pdf):
    return " ".join(pages(pdf))


def pictures(pdf, dpi=150):
    return [page.render(scale=dpi / 72).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def shapes(pdf):
    """(left, top, right, bottom) of each path on the first page, in points from its top left."""
    page = pypdfium2.PdfDocument(pdf)[0]

    def walk(form, matrix):
        for each in page.get_objects(max_depth=1, form=form):
            if each.type == pypdfium2.raw.FPDF_PAGEOBJ_FORM:
                yield from walk(each, each.get_matrix().multiply(matrix))
            elif each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH:
                left, bottom, right, top = matrix.on_rect(*each.get_bounds())
                yield left, page.get_height() - top, right, page.get_height() - bottom

    return list(walk(None, pypdfium2.PdfMatrix()))


def forks_in(table):
    """Every key of a template's tables that holds a fact, and every key beside or below one."""
    is_fork = any("=" in key or key == "else" for key in table)
    for key, entry in table.items():
        if is_fork:
            yield key
        if isinstance(entry, dict):
            yield from forks_in({"else": ""} | entry if is_fork else entry)


def some_values(kind):
    """Of a rule, as `Rules` holds them: the ends of its range, and whatever has sentences of its own."""
    match kind:
        case Number(least, most, "all"):
            return [least, 1, 2, "all"]
        case Number(least, most, word):
            return [*([None] if word else []), least, least + 1, most]
        case OneOf(names):
            return list(names)
    return {Typed.YES_NO: [False, True], Typed.FACES: [None, (6,), (1, 2), (1, 2, 3, 4, 5, 6)]}[kind]


def any_value(kind):
    match kind:
        case Number(_, _, "all"):
            return st.sampled_from([0, 0, 0, 1, 3, "all"])
        case Number(least, most, word):
            return st.none() | st.integers(least, most) if word else st.integers(least, most)
        case Typed.FACES:
            return st.none() | st.sets(st.integers(1, 6), min_size=1).map(lambda faces: tuple(sorted(faces)))
    return st.sampled_from(some_values(kind))


any_rules = st.builds(Rules, **{key: any_value(rule.kind) for key, rule in RULES.items()})
valid_rules = any_rules.filter(
    lambda rules: not (rules.is_endless and rules.steal_back == "any-time") and not rules.conflicts()
)


def _is_playable(rules):
    has_clash = rules.unwrap != "last" and rules.keys_with(dice.rules.UNWRAPPING)
    gives_alarm_away = rules.has_secret_alarm and rules.unwrap == "halfway"
    return rules.keys_with(dice.rules.MOVING) and not (rules.is_endless or has_clash or gives_alarm_away)


_action = st.sampled_from([*dice.rules.Action, *[dice.rules.Action.NOTHING] * 4])
valid_dice_rules = st.builds(
    dice.Rules,
    **{key: any_value(kind) for key, kind in dice.FAMILY.rule_kinds.items() if key not in ("deal_on", "cups")}
    | dict.fromkeys(dice.rules.FACE_KEYS, _action),
    deal_on=any_value(Typed.FACES).filter(bool),
    cups=st.sampled_from(["auto", 1, 2]),
).filter(_is_playable)
