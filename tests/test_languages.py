"""Every language's catalogues and data files. test_translated.py has what comes of them."""

import re
from functools import cache
from gettext import GNUTranslations

import pytest
from helpers import problems
from PIL import ImageColor

import printkit
from printkit.browser.description import describe_page, reworded_fields
from printkit.form.wording import Wording
from printkit.inputs.typed.colour import read_colour
from printkit.languages import LANGUAGES, load_toml
from printkit.pdf.colour import from_hex
from printkit.words.phrasebook import phrasebook
from templates.check_translations import fault_in, faults_in_files, forms_of
from templates.update_translations import (
    TEMPLATE,
    catalogue_paths,
    english_messages,
    read_catalogue,
    updated_catalogue,
)

OTHERS = LANGUAGES[1:]
# The names that a sentence may quote, as a host would type them.
CODE = re.compile(r"\{\{.*?\}\}|https?://\S+|\[\w+\]|--?[a-z-]+|\w+[_=]\S+|printkit \w+|python-calamine|Path\S+")
ENGLISH_WORDS = re.compile(r"\b(?:the|and|with|your|you|is|of|gifts?|steals?|player|sheets?|this|that|from)\b", re.I)

english = cache(english_messages)


def messages_of(catalogue):
    return [message for message in catalogue if message.id]


@cache
def translations(language):
    """Its regions' too."""
    paths = [path for path in catalogue_paths() if path.parent.name == language]
    return [message for path in paths for message in messages_of(read_catalogue(path))]


def sentences(language):
    return [form for message in translations(language) for form in forms_of(message.string)]


@pytest.mark.parametrize("path", [TEMPLATE, *catalogue_paths()], ids=lambda path: path.name)
def test_each_catalogue_has_todays_english(path):
    saved, due = (
        [(each.context, each.id) for each in messages_of(catalogue)]
        for catalogue in (read_catalogue(path), updated_catalogue(path, english()))
    )
    assert saved == due, "run `make translations`"


@pytest.mark.parametrize("path", catalogue_paths(), ids=lambda path: path.name)
def test_each_sentence_is_translated_checked_and_compiled(path):
    messages, grammar = messages_of(read_catalogue(path)), load_toml(path.parent.name, "language")
    assert [each.context for each in messages if each.fuzzy or not any(forms_of(each.string))] == []
    assert {each.context: fault for each in messages if (fault := fault_in(each, grammar))} == {}
    with path.with_suffix(".mo").open("rb") as file:
        compiled = GNUTranslations(file)

    def is_compiled(message):
        if not message.pluralizable:
            return compiled.pgettext(message.context, message.id) == message.string
        return all(
            compiled.npgettext(message.context, *message.id, n) == message.string[compiled.plural(n)] for n in range(12)
        )

    assert [each.context for each in messages if not is_compiled(each)] == [], "run `make translations`"


@pytest.mark.parametrize("language", OTHERS)
def test_a_language_has_a_catalogue_and_the_data_that_the_code_looks_for(language):
    assert {each.context for each in translations(language)} == {each.context for each in english()}
    assert list(faults_in_files(TEMPLATE.parent / language / f"{language}.po")) == []


def test_the_english_keeps_to_the_rules_for_a_translation():
    copies = [message.clone() for message in english()]
    for message in copies:
        message.string = message.id
    assert {each.context: fault for each in copies if (fault := fault_in(each, load_toml("en", "language")))} == {}


def test_a_singular_stands_only_beside_its_plural():
    assert [each.context for each in english() if re.search(r"=one\b", each.context)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_no_english_is_left(language):
    assert [each for each in sentences(language) if ENGLISH_WORDS.search(CODE.sub("", each))] == []


def test_french_keeps_its_no_break_spaces():
    examples_to_type = re.compile(r'--renamed "[^"]*"|Ana: ')
    printed = (CODE.sub("x", examples_to_type.sub("x", each)) for each in sentences("fr"))
    assert [each for each in printed if re.search(r" [:;?!»]|« |[^\W\d][;?!»]|[^\W\d]: ", each)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_that_a_problem_asks_for_are_taken(language):
    limits = load_toml(language, "language")["limits"]
    for word, preset, key in [
        ("none", "classic", "chain_limit"),
        ("all", "classic", "blind_last"),
        ("auto", "doubles", "cups"),
    ]:
        with pytest.raises(printkit.InvalidParty) as invalid:
            printkit.plan(players=9, language=language, preset=preset, rules={key: "x"})
        assert limits[word] in invalid.value.problems[0].hint
    assert printkit.plan(players=9, preset="doubles", rules={"cups": limits["auto"]}).rules.cups == "auto"
    rules = printkit.plan(players=9, rules={"chain_limit": limits["none"], "blind_last": limits["all"]}).rules
    assert (rules.chain_limit, rules.blind_last) == (None, "all")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("times", [{"minutes": 1}, {"start": "19:00", "finish": "19:01"}])
def test_one_minute_is_singular(language, times):
    (error, *_) = problems(players=9, language=language, **times)
    assert re.search(r"(?i)\b1\smin(ute|uto)?\b", error.message)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_colour_that_a_language_lists_is_the_one_it_is_listed_under(language):
    for name, listed in load_toml(language, "reading")["colour"].items():
        assert {read_colour(each.title()) for each in listed.split(", ")} == {
            from_hex(bytes(ImageColor.getrgb(name)).hex())
        }


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_another_word_for_frozen_no_other_field_keeps_the_first(language):
    stem = {"en": "fr[eo]+z", "es": "congel", "fr": r"\bg[eè]l", "de": "sperr", "pt": "congel"}.get(language)
    stem = stem or phrasebook(language).look_up("steal/rules.frozen-words.frozen")
    fields = describe_page(language)["fields"] | reworded_fields(Wording(language, "locked"))
    del fields["frozen_word"]
    shown = [field[key] for field in fields.values() for key in ("label", "hint")]
    shown += [option[key] for field in fields.values() for option in field["options"] for key in ("label", "help")]
    assert [each for each in shown if re.search(stem, each, re.IGNORECASE)] == []
