"""Kits, texts and problems in each language, and what its hosts type."""

import io
import json
import re
import shutil
import subprocess
import sys
from datetime import date
from functools import cache
from math import ceil
from pathlib import Path

import preflight
import pypdf
import pytest
from babel.messages.pofile import write_po
from helpers import CASES, EVERY_PIECE, GAMES, ROOT, URL, check, in_words, kit, pages, planned, run, text, valid_rules
from hypothesis import given, settings
from hypothesis import strategies as st
from test_languages import OTHERS, messages_of, translations
from test_problems import CAUSES, PARTY, found_in

import printkit
from printkit.cli.terminal import word_for_terminal
from printkit.form.wording import Wording
from printkit.game.choices import as_plain_data
from printkit.inputs.times.duration import read_minutes
from printkit.inputs.times.time_of_day import read_clock
from printkit.kit.styles import STYLES
from printkit.languages import DATA_FILES, LANGUAGES, WRITING, load_toml, offered_tags
from printkit.pdf.paper import LABEL_STOCK
from printkit.resources import TEMPLATES
from printkit.words.phrasebook import phrasebook
from templates.update_translations import forms_of, read_catalogue

NBSP = "\u00a0"
EVENT = {"title": "Zed", "date": "2027-12-17", "place": "Zed", "url": URL, "start": "19:30", "finish": "20:15"}
EVENT |= {"budget": "20-30 €", "names": ["Zed +1", "Yan +2"], "host": "Zed", "rsvp_by": "2027-12-10", "arrive": "19:00"}
GIVEN_WORDS = {*re.findall(r"[a-z]+", URL), "zed", "yan", "mugs", "avery"}
DRAW = {"preset": "secret-santa", "names": ["Zed", "Yan", "Avery"], "players": 3, "wishes": ["Zed: mugs"]}
OF_A_DRAW = ["guide", "slips", "tags", "rules", "wish-cards", "invitation"]
EVERY_OTHER_KIT = [
    (DRAW, {"only": OF_A_DRAW}),
    (DRAW, {"only": OF_A_DRAW, "large_print": True, "sealed": True, "site": "https://example.org/"}),
    ({"players": 20, "circles": 2, "rules": {"order": "draw-each-round", "robbed_limit": 2}}, {}),
    ({"rules": {"order": "list", "steals_per_player": 2, "steal_back": "never"}}, {}),
    ({"rules": {"steals_per_player": 3, "robbed_limit": 3, "freeze": 6}}, {"only": "one-sheet"}),
    ({"frozen_word": "locked", "pile_only": False, "rules": {"freeze": 6, "order": "draw-each-round"}}, {}),
    ({"frozen_word": "retired", "players": 28, "rules": {"steals_per_player": 2, "robbed_limit": 2}}, {}),
    ({"date": None, "place": None, "start": None, "finish": None, "arrive": None}, {"only": EVERY_PIECE}),
    *(({}, {"only": ["tags", "alignment"], "labels": stock}) for stock in LABEL_STOCK),
    *(({}, {"only": EVERY_PIECE, "style": style}) for style in STYLES),
    (
        {"players": 20, "circles": 2, "rules": {"robbed_limit": 2}},
        {"large_print": True, "only": [*EVERY_PIECE, "sign"]},
    ),
    ({"rules": {"robbed_limit": 2}}, {"large_print": True, "only": "one-sheet"}),
]


def words_in(written):
    return set(re.findall(r"[^\W\d_]{2,}", written.casefold()))


def vocabulary(messages, language):
    """Every whole word that its sheets may hold."""
    printed = (each for each in messages if not each.context.startswith(("problems", "page", "settings", "choices")))
    grammar = load_toml(language, "language")
    texts = [form for each in printed for form in forms_of(each.string)]
    texts += (file.read_text(encoding="utf-8") for file in (TEMPLATES / language).glob(f"*/{WRITING}/*.toml"))
    texts += (word for words in grammar["spellings"].values() for word in words)
    texts += (word for shapes in grammar["shapes"].values() for word in shapes.values())
    texts += (phrasebook(language).formats.date(date(2027, 12, day)) for day in (10, 17))
    texts += (
        *grammar["clock_styles"].values(),
        *(phrasebook(language).listed("ab", style=each) for each in ("standard", "or")),
    )
    return words_in(re.sub(r"\{\{.*?\}\}", " ", " ".join(texts))) | GIVEN_WORDS


@cache
def vocabulary_of(language):
    return vocabulary(translations(language), language)


def faults(pdf, known, printing):
    """A word that isn't the language's own is English that was left, or a word that was broken."""

    def is_two(word):  # pdfium runs two together where the second is drawn far from the first
        return any({word[:at], word[at:]} <= known for at in range(len(word)))

    known = known | {word + "r" for word in known}  # German declines an ordinal after its blank

    printed = re.sub(r"\S*…|example\S*", "", text(pdf).replace("\ufffe", "-"))
    strangers = [word for word in sorted(words_in(printed) - known) if not is_two(word)]
    return [*preflight.faults(pdf, margin_mm=3 if printing.get("labels") else 6), *strangers]


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("game", GAMES)
def test_the_rules_keep_to_one_page_and_to_the_language(language, game):
    for paper in ("letter", "a4"):
        sheets = pages(kit({**EVENT, **GAMES[game], "language": language}, only="rules", paper=paper))
        assert len(sheets) == (2 if game == "two-circles" else 1)
        assert words_in(" ".join(sheets)) <= vocabulary_of(language)


@pytest.mark.slow
@pytest.mark.pairwise
@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_preflight_in_every_game(language, game, paper):
    pdf = kit({**EVENT, **GAMES[game], "language": language}, paper=paper)
    assert faults(pdf, vocabulary_of(language), {}) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize(("party", "printing"), EVERY_OTHER_KIT, ids=str)
def test_preflight_of_every_piece_stock_and_style(language, party, printing):
    assert faults(kit({**EVENT, **party, "language": language}, **printing), vocabulary_of(language), printing) == []


@pytest.mark.slow
@pytest.mark.parametrize("tag", [tag for tag in offered_tags() if "-" in tag])
@pytest.mark.parametrize("style", ["festive", "plain"])
def test_preflight_in_each_region(tag, style):
    assert list(preflight.faults(kit({**EVENT, "language": tag}, only=EVERY_PIECE, style=style))) == []


@pytest.mark.slow
@settings(max_examples=120)
@given(valid_rules, st.sampled_from(offered_tags()))
def test_any_rules_have_all_their_sentences(rules, tag):
    party = {"players": 6, "minutes": 30, "rules": {key: as_plain_data(value) for key, value in vars(rules).items()}}
    english, own = (printkit.plan(**party, language=each) for each in ("en", tag))
    assert len(printkit.text(own, "rules").splitlines()) == len(printkit.text(english, "rules").splitlines())
    assert "None" not in text(printkit.render(own, only=["rules", "timing", "guide", "invitation"]))


def lengthened(entry):
    def longer(match):
        return match[0] if match[0][0] == "{" else match[0] + match[0].lower()[: ceil(0.4 * len(match[0]))]

    if isinstance(entry, tuple):
        return tuple(map(lengthened, entry))
    return re.sub(r"\{\{.*?\}\}|[^\W\d]+", longer, entry)


@pytest.mark.slow
def test_a_made_up_language_40_percent_longer_is_one_folder_and_passes_preflight():
    shutil.copytree(ROOT / "templates", "templates")
    for name in ("printkit", "fonts"):
        shutil.copytree(ROOT / name, name)
    Path("templates/it").mkdir()
    for name in DATA_FILES:
        shutil.copy(f"templates/{'es' if name == 'reading' else 'en'}/{name}.toml", "templates/it")
    catalogue = read_catalogue(Path("templates/printkit.pot"))
    for message in catalogue:
        message.string = lengthened(message.id)
    with Path("templates/it/it.po").open("wb") as file:
        write_po(file, catalogue)
    subprocess.run([sys.executable, "-m", "templates.update_translations"], check=True)
    kits = [({"players": 12, **EVENT, **party, "language": "it"}, printing) for party, printing in EVERY_OTHER_KIT]
    script = """import json, pathlib, printkit, sys
for number, (party, printing) in enumerate(json.load(sys.stdin)):
    plan = printkit.plan(**party)
    draw = printkit.draw_names(plan) if plan.party.setup.family.has_draw else None
    pathlib.Path(f"{number}.pdf").write_bytes(printkit.render(plan, draw=draw, **printing))"""
    subprocess.run([sys.executable, "-c", script], input=json.dumps(kits), text=True, check=True)
    known = vocabulary(messages_of(catalogue), "en") | words_in("venerdì dicembre")
    found = {at: faults(Path(f"{at}.pdf").read_bytes(), known, printing) for at, (_, printing) in enumerate(kits)}
    assert {at: each for at, each in found.items() if each} == {}


@pytest.mark.parametrize("language", OTHERS)
def test_the_title_bookmarks_language_and_texts_are_translated(language):
    plan = planned(players=12, language=language, names=["Zed +1"], rules={"order": "list"})
    reader = pypdf.PdfReader(io.BytesIO(printkit.render(plan)))
    said = [reader.metadata.title, *(each.title for each in reader.outline)]
    said += (printkit.text(plan, which) for which in ("rules", "invitation"))
    assert reader.root_object["/Lang"] == language
    assert words_in(" ".join(said)) <= vocabulary_of(language)


@pytest.mark.parametrize("language", OTHERS)
def test_every_problem_is_worded_for_python_the_terminal_and_the_page(language):
    def for_each_audience(finding, tag):
        return (*in_words([finding], tag), *word_for_terminal([finding], tag), Wording(tag).problem(finding))

    for wording, causes in CAUSES.items():
        for finding in (each for index in range(len(causes)) for each in problems_of(wording, index)):
            for own, english in zip(
                for_each_audience(finding, language), for_each_audience(finding, "en"), strict=True
            ):
                assert own.message not in ("", english.message), wording
                assert own.hint not in ("", english.hint) or own.hint == english.hint == "", wording


@cache
def problems_of(wording, index):
    return [each for each in found_in(PARTY | CAUSES[wording][index]) if each.wording == wording][:1]


def test_problems_follow_the_party_and_never_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    Path("party.toml").write_text('language = "es"\nplayers = 2', encoding="utf-8")
    with pytest.raises(printkit.InvalidParty) as spanish:
        printkit.plan(players=2, budget=20, language="es")
    assert spanish.value.problems[0].hint in run("check", "party.toml").stderr
    assert "Give a whole number" not in str(spanish.value)
    assert "Give a whole number" in run("check", "--players", 2).stderr
    assert "Draw a number." in run("text", "rules", "--players", 5).stdout


@pytest.mark.parametrize(
    ("typed", "tag"),
    [("ES_mx", "es-MX"), ("es-419", "es-419"), ("Deutsch", "de"), ("en-UK", "en-GB"), ("fr_CA.UTF-8", "fr-CA")],
)
def test_a_language_as_people_type_it(typed, tag):
    assert pypdf.PdfReader(io.BytesIO(kit({"language": typed}, only="rules"))).root_object["/Lang"] == tag


@pytest.mark.parametrize("typed", ["it", "es-Mexico", "../en", "styles", ""])
def test_a_language_that_we_lack_lists_those_we_have(typed):
    (problem,) = [each for each in check("--players", 12, "--language", typed)["problems"] if each["level"] == "error"]
    assert all(re.search(rf"\b{code}\b", problem["hint"]) for code in LANGUAGES)


@pytest.mark.parametrize(
    ("tag", "budget", "money", "day"),
    [
        ("en", "1500.5 €", "€1,500.50", "Friday, December 17, 2027"),
        ("en-GB", "20-30 GBP", "£20–30", "Friday, 17 December 2027"),
        ("es", "€7.50", f"7,50{NBSP}€", "viernes, 17 de diciembre de 2027"),
        ("es-MX", "7,50 $", "$7.50", "viernes, 17 de diciembre de 2027"),
        ("es-MX", "hasta 1500 pesos", "1,500 pesos", "viernes"),
        ("es-MX", "$300 pesos", "$300 pesos", "viernes"),
        ("fr-CA", "$10-15", f"10–15{NBSP}$", "vendredi 17 décembre 2027"),
        ("de", "bis 1500 €", f"1.500{NBSP}€", "Freitag, 17. Dezember 2027"),
        ("de-CH", "CHF 7,50", f"CHF{NBSP}7.50", "Freitag"),
        ("de-US", "$20", f"20{NBSP}$", "Freitag"),
        ("pt-BR", "até R$ 7.50", f"R${NBSP}7,50", "sexta-feira, 17 de dezembro de 2027"),
    ],
)
def test_money_and_dates_are_the_regions(tag, budget, money, day):
    invitation = printkit.text(planned(players=5, language=tag, budget=budget, date="2027-12-17"), "invitation")
    assert money in invitation
    assert day.casefold() in invitation.casefold()


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("de", "ab 18:30 Uhr", f"18:30{NBSP}Uhr"),
        ("en", "ab 18:30 Uhr", "at 18:30\n"),
        ("fr", "à 19 h 30", f"19{NBSP}h{NBSP}30"),
        ("fr", "19h30", "19h30"),
        ("pt", "às 19h30", "19h30"),
        ("es", "a las 7 y media de la tarde", "19:30"),
        ("es-MX", "7:30 p.m.", "7:30 p.m."),
    ],
)
def test_times_keep_the_hosts_style(language, typed, printed):
    assert printed in printkit.text(planned(players=5, language=language, start=typed), "invitation")


@pytest.mark.parametrize("language", OTHERS)
def test_what_its_hosts_type_is_read(language):
    typed = json.loads((CASES / f"typed-{language}.json").read_text(encoding="utf-8"))

    def budget(text):
        read = printkit.plan(players=3, budget=text).party.budget
        return [text, read.kind, *(None if each is None else float(each) for each in (read.low, read.high))]

    def time(text):
        return [text, "{:02}:{:02}".format(*divmod(read_clock(text).minute, 60))]

    def names(text):
        return [text, list(printkit.plan(players=20, guests=text.encode()).names)]

    assert [budget(row[0]) for row in typed["budgets"]] == typed["budgets"]
    assert [time(row[0]) for row in typed["times"]] == typed["times"]
    assert [[row[0], read_minutes(row[0])] for row in typed["lengths"]] == typed["lengths"]
    assert [names(row[0]) for row in typed["lists"]] == typed["lists"]


@pytest.mark.parametrize("typed", ["1 gift up to $20", "1 regalo hasta 20 €", "2 cadeaux jusqu’à 20 €"])
def test_a_count_of_gifts_is_no_amount(typed):
    assert printkit.plan(players=3, budget=typed).party.budget.kind == "text"


@pytest.mark.parametrize("typed", ["BIS 20", "ATE 20", "no max 20"])
def test_a_ceiling_that_looks_like_english_is_a_ceiling(typed):
    assert printkit.plan(players=3, budget=typed).party.budget.kind == "max"


@pytest.mark.parametrize("language", ["fr", "pt"])
def test_nothing_is_said_of_none_where_none_counts_as_one(language):
    say = Wording(language).say
    assert [say(path, count=0, sheets="") for path in ("sheets.cut", "sheets.labels", "review.skipped")] == [""] * 3


def test_times_that_are_easy_to_misread():
    assert [str(read_clock(typed)) for typed in ("halb 1 Uhr", "19 Uhr 30")] == ["12:30", "19:30"]
    unsure = PARTY | {"minutes": "1.30 Std", "start": "dans une heure"}
    assert [each.wording for each in found_in(unsure)] == ["not-a-time", "not-a-length"]


@pytest.mark.parametrize(
    ("start", "finish", "printed"),
    [
        ("23h", "minuit", "00h00"),
        ("23:00", "midnight", "00:00"),
        ("7h du soir", "8h", "20h00"),
        ("7h30", "8h30", " 8h30"),
    ],
)
def test_a_finish_follows_its_start(start, finish, printed):
    assert printed in printkit.text(planned(players=5, start=start, finish=finish), "invitation")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("1- João\n2-Maria\n3 - Zé", "João/Maria/Zé"),
        ("Ana, Luis, Eva y Paco", "Ana/Luis/Eva/Paco"),
        ("Ana Paz, Bia Luz, Cléo Sá e Duda Reis", "Ana Paz/Bia Luz/Cléo Sá/Duda Reis"),
        ("Anna, Ben, Clara u. Dirk", "Anna/Ben/Clara/Dirk"),
        ("Ana Paz, Luis Gil, Juan José Ortega y Gasset", "Ana Paz/Luis Gil/Juan José Ortega y Gasset"),
    ],
)
def test_numbers_and_the_last_and_are_no_part_of_a_name(typed, names):
    assert printkit.plan(guests=typed.encode()).names == tuple(names.split("/"))


def test_none_and_all_may_be_typed_in_any_language():
    rules = printkit.plan(players=5, rules={"freeze": "keine", "blind_last": "Todos"}).rules
    assert (rules.freeze, rules.blind_last) == (None, "all")


def test_the_first_of_the_month_is_an_ordinal_where_the_language_has_it_so():
    for language, day in (("fr", "1er décembre"), ("pt", "1º de dezembro")):
        assert day in printkit.text(planned(players=5, language=language, date="2027-12-01"), "invitation")


def test_the_second_invitation_restates_the_arrival():
    german, english = pages(kit({"language": "de", "arrive": "ab 18 Uhr"}, only="invitation", also_in="en"))
    assert ("ab 18 Uhr" in german, "Arrive from 18:00" in english) == (True, True)


def test_a_region_has_its_own_words():
    france, quebec = (printkit.text(planned(players=5, language=tag), "rules") for tag in ("fr", "fr-CA"))
    assert ("Pigez" in france, "Pigez" in quebec) == (False, True)


@pytest.mark.parametrize(
    ("language", "order"),
    [("es", "Ángel Nuria Nuvia Ñeco Oto"), ("de", "Ángel Ñeco Nuria Nuvia Oto")],
)
def test_a_roster_is_sorted_as_the_language_does(language, order):
    roster = text(kit({"language": language, "names": ["Oto", "Ñeco", "Nuvia", "Nuria", "Ángel"]}, only="roster"))
    assert order in roster


@pytest.mark.parametrize("piece", ["roster", "one-sheet"])
def test_a_table_makes_room_for_a_long_name(piece):
    party = {"language": "de", "names": ["Ute Schnarrenberger +1"], "rules": {"robbed_limit": 2}}
    assert text(kit(party, only=piece, large_print=True)).count("Schnarrenberger") == 2


def test_also_in_adds_each_circles_rules_and_the_invitation_after_their_originals():
    party, only = {"players": 20, "circles": 2, "start": "18:30 Uhr"}, ["rules", "invitation"]
    german, english = (pages(kit(party | {"language": each}, only=only)) for each in ("de", "en"))
    both = pages(kit(party | {"language": "de"}, only=only, also_in="en"))
    assert (both[0::2], both[1::2]) == (german, english)


def test_also_in_adds_one_sheet_to_the_usual_kit_and_the_contents_name_its_language():
    assert len(pages(kit(also_in="es"))) == len(pages(kit())) + 1
    contents, _, spanish, *_ = pages(kit({"players": 60}, also_in="es"))
    assert "Rules (español)" in contents
    assert words_in(spanish) <= vocabulary_of("es")


def test_also_in_goes_into_the_rules_own_file_when_split():
    assert run("make", "--players", 5, "--also-in", "pt", "--split").exit_code == 0
    assert [len(pages(Path(f"kit/{piece}.pdf").read_bytes())) for piece in ("rules", "timing")] == [2, 1]
