"""What `make translations` does with a change, tried on a copy of the templates."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT
from test_languages import messages_of

from templates.update_translations import read_catalogue

pytestmark = pytest.mark.slow

RULES, SPANISH = "templates/en/steal/rules.toml", "templates/es/es.po"
TAG = "steal/rules.clauses.opener.tag.else"


@pytest.fixture(autouse=True)
def copy_of_the_project(empty_folder):
    shutil.copytree(ROOT / "printkit", "printkit")
    shutil.copytree(ROOT / "templates", "templates")


def edit(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def python(*arguments):
    return subprocess.run([sys.executable, "-X", "utf8", "-m", *arguments], capture_output=True, encoding="utf-8")


def update():
    return python("templates.update_translations")


def rules_in(tag):
    return python("printkit", "text", "rules", "--players", "9", "--language", tag).stdout


def flagged():
    paths = Path("templates").glob("*/*.po")
    return {
        (path.stem, each.context): each for path in paths for each in messages_of(read_catalogue(path)) if each.fuzzy
    }


def translation_of(key):
    return next(each.string for each in read_catalogue(Path(SPANISH)) if each.context == key)


def test_a_changed_sentence_flags_its_four_translations_and_prints_in_english_until_they_are_checked():
    spanish = translation_of(TAG)
    edit(RULES, "It gets a tag and stays in view.", "Tag it, and leave it in view.")
    assert "Tag it, and leave it in view." in rules_in("es")
    for _ in range(2):  # a second run forgets nothing
        assert update().stdout.count(f"{TAG}: The English was: It gets a tag and stays in view.") == 4
    assert flagged().keys() == {(language, TAG) for language in ("de", "es", "fr", "pt")}
    assert (translation_of(TAG), "Tag it, and leave it in view." in rules_in("es-MX")) == (spanish, True)
    edit(SPANISH, "#, fuzzy\n", "")
    update()
    assert spanish in rules_in("es-MX")
    assert "The English was" not in Path(SPANISH).read_text(encoding="utf-8")


def test_a_moved_sentence_keeps_its_translation_and_a_new_one_has_none():
    spanish = translation_of(TAG)
    edit(RULES, 'tag.else = "It gets', 'new = "Up to {{ budget | without_by }}."\nlabel = "It gets')
    assert "steal/rules.clauses.opener.new: missing" in update().stdout
    assert flagged()["es", "steal/rules.clauses.opener.label"].string == spanish
    assert "Up to . It gets a tag" in rules_in("es")


@pytest.mark.parametrize(
    ("blank", "advice"),
    [
        ("{{ congelado }}", "untranslated: freeze"),
        ("{{ freeze }", "is broken"),
        ("{{ freeze | numero }}", "numero"),
        ("{{ freeze | listed }}", "listed"),
    ],
)
def test_a_translation_that_would_fail_is_flagged_with_its_fault_and_left_out(blank, advice):
    key = "steal/rules.clauses.freeze.keeps.else"
    edit(SPANISH, f'msgstr "{translation_of(key)}"', f'msgstr "El {blank} robo."')
    assert advice in update().stdout
    assert flagged().keys() == {("es", key)}
    assert "Nobody can take it from the third thief" in rules_in("es")


def test_a_new_region_keeps_only_what_it_translates():
    shutil.copy("templates/printkit.pot", region := "templates/es/es_AR.po")
    edit(region, 'and stays in view."\nmsgstr ""', 'and stays in view."\nmsgstr "Ponele una etiqueta."')
    assert "es_AR.po: 1 translated, 0 to check, 0 missing" in update().stdout
    assert rules_in("es-AR") == rules_in("es").replace(translation_of(TAG), "Ponele una etiqueta.") != rules_in("es")


def test_a_language_has_as_many_plural_forms_as_its_catalogue_says():
    shutil.copytree("templates/pt", "templates/pl", ignore=shutil.ignore_patterns("*.po", "*.mo"))
    shutil.copy("templates/printkit.pot", polish := "templates/pl/pl.po")
    edit(polish, '"MIME-', '"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\\n"\n"MIME-')
    forms = "".join(
        f'msgstr[{at}] "{{{{ count }}}} {word}"\n' for at, word in enumerate(("arkusz", "arkusze", "arkuszy"))
    )
    edit(
        polish,
        'msgid_plural "{{ count | figure }} sheets"\nmsgstr[0] ""\nmsgstr[1] ""\n',
        'msgid_plural "{{ count | figure }} sheets"\n' + forms,
    )
    update()
    Path("counts.py").write_text(
        "from printkit.words.phrasebook import phrasebook\n"
        "print(*(phrasebook('pl').say('page.sheets.count', {'count': count}) for count in (1, 3, 7)))"
    )
    assert python("counts").stdout == "1 arkusz 3 arkusze 7 arkuszy\n"


def test_a_languages_own_filter_takes_any_value_and_a_blank_translation_is_none():
    edit(SPANISH, translation_of("steal/rules.clauses.freeze.keeps.else"), "Robo {{ freeze | capitalize | number }}.")
    edit(SPANISH, f'"{translation_of(TAG)}"', '" "')
    assert f"{TAG}: missing" in update().stdout
    assert ("Robo 3." in rules_in("es"), "It gets a tag" in rules_in("es")) == (True, True)


def test_a_region_drops_the_guesses_of_a_merge_and_takes_a_byte_order_mark():
    saved = Path(region := "templates/es/es_MX.po").read_text(encoding="utf-8")
    guess = f'#, fuzzy\nmsgctxt "{TAG}"\nmsgid "It gets a tag and stays in view."\nmsgstr "Intercambio con robo"\n'
    Path(region).write_text(saved + guess, encoding="utf-8-sig", newline="\r\n")
    update()
    assert Path(region).read_text(encoding="utf-8") == saved


@pytest.mark.parametrize(
    ("name", "old", "new", "advice"),
    [
        ("es.po", 'msgstr "Contenido"', "msgstr Contenido", "can't be read"),
        ("es.po", 'msgstr "Contenido"', 'msgstr "El "contenido" aquí.', "can't be read"),
        ("language.toml", '"«"', "«", "can't be read"),
        ("language.toml", "quotes =", "comillas =", "Keys stay in English"),
        ("language.toml", "times = [", 'times = "nunca"\nothers = [', "must be a list"),
        ("language.toml", "'Antes'", "'(Antes'", "bad regular expression"),
        ("reading.toml", "\nmax =", "\nmaximo =", "Keys stay in English"),
        ("reading.toml", "enero, ", "", "twelve"),
        ("guest-lists.toml", "[answers]", "[respuestas]", "answers is missing"),
    ],
)
def test_a_damaged_file_is_named_and_nothing_is_changed(name, old, new, advice):
    edit(f"templates/es/{name}", old, new)
    before, result = Path(SPANISH).read_bytes(), update()
    assert (result.returncode, Path(SPANISH).read_bytes()) == (1, before)
    assert re.search(f"templates/es/{name}: .*{advice}", result.stderr)


@pytest.mark.parametrize(
    ("name", "advice"), [("es/es-cl.po", "to es_CL.po"), ("it/it.po", "language.toml: It is missing")]
)
def test_a_misplaced_catalogue_is_told_what_it_needs(name, advice):
    Path("templates", name).parent.mkdir(exist_ok=True)
    shutil.copy("templates/printkit.pot", Path("templates", name))
    assert advice in update().stderr
