"""Every language's folder, held to English's. test_translated.py has what comes of them."""

import re
import tomllib

import pytest
from helpers import ROOT, problems
from jinja2 import Environment, nodes
from PIL import ImageColor

import printkit
from printkit.browser.description import describe_page, fields_reworded_by
from printkit.browser.wording import book_with
from printkit.inputs.colour import read_colour
from printkit.languages import LANGUAGES
from printkit.pdf.colour import from_hex
from printkit.words.phrasebook import phrasebook

TEMPLATES = ROOT / "templates"
OTHERS = LANGUAGES[1:]
OF_ITS_OWN = {"language", "reading", "guest-lists"}
GLOSSARIES = ("budget", "clock", "length", "limit", "colour")
PAGES = sorted({file.stem for file in (TEMPLATES / "en").glob("*.toml")} - OF_ITS_OWN)
MORE_PLURALS = re.compile(r"=(zero|two|few|many)$")
# The names that a sentence may quote, as a host would type them.
CODE = re.compile(r"\{\{.*?\}\}|https?://\S+|\[\w+\]|--?[a-z-]+|\w+[_=]\S+|printkit \w+|python-calamine|Path\S+")
ENGLISH_WORDS = re.compile(r"\b(?:the|and|with|your|you|is|of|gifts?|steals?|player|sheets?|this|that|from)\b", re.I)


def loaded(language, page):
    return tomllib.loads((TEMPLATES / language / f"{page}.toml").read_text(encoding="utf-8"))


def leaves(table, path=()):
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from leaves(entry, (*path, key))
        elif not MORE_PLURALS.search(key):
            yield (*path, key), entry


def is_condition(key, entry):
    return key == "when" and "=" in entry


def shape(key, entry):
    """What a translation must keep: its variables, the names in its calls, and whether it says anything."""
    if is_condition(key, entry) or not isinstance(entry, str):
        return entry if not isinstance(entry, list) else list
    tree = Environment().parse(entry)
    calls = [[(each.key) for each in call.kwargs] for call in tree.find_all(nodes.Call) if call.kwargs]
    return {name.name for name in tree.find_all(nodes.Name)}, sorted(calls), bool(entry)


def sentences(language):
    regional = leaves(loaded(language, "language")["regions"])
    own = (((page, *path), entry) for page in PAGES for path, entry in leaves(loaded(language, page)))
    return [
        (path, entry)
        for path, entry in (*own, *regional)
        if isinstance(entry, str) and not is_condition(path[-1], entry)
    ]


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("page", PAGES)
def test_it_has_englishs_keys_facts_and_variables(language, page):
    english, own = (dict(leaves(loaded(each, page))) for each in ("en", language))
    assert list(own) == list(english)
    assert {
        path: entry for path, entry in own.items() if shape(path[-1], entry) != shape(path[-1], english[path])
    } == {}


@pytest.mark.parametrize("language", OTHERS)
def test_its_own_files_have_what_the_code_looks_for(language):
    english, own = loaded("en", "language"), loaded(language, "language")
    assert own.keys() | {"lists_as_in"} == english.keys()
    assert own["frozen_words"].keys() == english["frozen_words"].keys()
    assert all(len(own[key]) == len(english[key]) for key in english if key.startswith(("example", "quotes")))
    assert loaded(language, "reading").keys() == {"names", "months", "roles", "and", "companions", *GLOSSARIES}
    assert dict(leaves(loaded(language, "guest-lists"))).keys() <= dict(leaves(loaded("en", "guest-lists"))).keys()


@pytest.mark.parametrize("language", OTHERS)
def test_a_regions_words_replace_entries_and_keep_their_variables(language):
    for (_, page, *path), entry in leaves(loaded(language, "language")["regions"]):
        assert shape(path[-1], entry) == shape(path[-1], dict(leaves(loaded(language, page)))[tuple(path)])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_filter_exists(language):
    known = phrasebook(language)._environment.filters
    used = {each.name for _, entry in sentences(language) for each in Environment().parse(entry).find_all(nodes.Filter)}
    assert used <= known.keys()


@pytest.mark.parametrize("language", OTHERS)
def test_no_english_is_left(language):
    assert [entry for _, entry in sentences(language) if ENGLISH_WORDS.search(CODE.sub("", entry))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browser_can_fill_in_the_pages_words(language):
    assert [each for each in loaded(language, "page")["words"].values() if "|" in each] == []


def test_french_keeps_its_no_break_spaces():
    printed = (CODE.sub("x", entry) for path, entry in sentences("fr"))
    assert [each for each in printed if re.search(r" [:;?!»]|« |[^\W\d][;?!»]|[^\W\d]: ", each)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_that_a_problem_asks_for_are_taken(language):
    limits = loaded(language, "language")["limits"]
    with pytest.raises(printkit.InvalidParty) as invalid:
        printkit.plan(players=9, language=language, rules={"chain_limit": "x", "blind_last": "x"})
    assert [word in problem.hint for word, problem in zip(limits.values(), invalid.value.problems, strict=False)] == [
        True
    ] * 2
    rules = printkit.plan(players=9, rules={"chain_limit": limits["none"], "blind_last": limits["all"]}).rules
    assert (rules.chain_limit, rules.blind_last) == (None, "all")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("times", [{"minutes": 1}, {"start": "19:00", "finish": "19:01"}])
def test_one_minute_is_singular(language, times):
    (error, *_) = problems(players=9, language=language, **times)
    assert re.search(r"(?i)\b1\smin(ute|uto)?\b", error.message)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_colour_that_a_language_lists_is_the_one_it_is_listed_under(language):
    for name, listed in loaded(language, "reading")["colour"].items():
        assert {read_colour(each.title()) for each in listed.split(", ")} == {
            from_hex(bytes(ImageColor.getrgb(name)).hex())
        }


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_another_word_for_frozen_no_other_field_keeps_the_first(language):
    stem = {"en": "fr[eo]+z", "es": "congel", "fr": r"\bg[eè]l", "de": "sperr", "pt": "congel"}[language]
    fields = describe_page(language)["fields"] | fields_reworded_by(book_with(language, "locked"))
    del fields["frozen_word"]
    shown = [field[key] for field in fields.values() for key in ("label", "hint")]
    shown += [option[key] for field in fields.values() for option in field["options"] for key in ("label", "help")]
    assert [each for each in shown if re.search(stem, each, re.IGNORECASE)] == []
