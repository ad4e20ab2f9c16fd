"""Words a form for a host: labels, the names of values, problems, and what a button will do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import Any, NamedTuple

from printkit.form.fields import FACES, FIELDS, Control, Field, Values, as_values
from printkit.game.families import FAMILIES
from printkit.game.forecast import Forecast
from printkit.inputs.glossaries import phrases_in, translations
from printkit.inputs.language import read_language
from printkit.inputs.settings import EVERY_FAMILY, FROZEN_WORDS, SETTINGS
from printkit.inputs.values import LONGEST_PHRASE
from printkit.kinds import Number, OneOf, Typed
from printkit.languages import ENGLISH, LANGUAGES, load_toml, split_tag
from printkit.party.clock import Clock
from printkit.problems import BadValue, Change, Finding, Problem
from printkit.words.formats import clock_text, spans
from printkit.words.locales import has_formats
from printkit.words.messages import Audience, as_problem
from printkit.words.phrasebook import Phrasebook, capitalized, phrasebook

WITH_EXAMPLES = (Control.TEXT, Control.SHORT, Control.PARAGRAPH, Control.LINES, Control.DATE, Control.COLOUR)


class Option(NamedTuple):
    value: str
    label: str
    help: str = ""
    families: tuple[str, ...] = EVERY_FAMILY


def missing_language(tag: object) -> str | None:
    """The code of the language that this tag needs, if that has yet to be fetched. A bad tag needs English."""
    try:
        code = split_tag(read_language(tag))[0]
    except BadValue:
        code = ENGLISH
    return None if has_formats(code) else code


@cache
def _phrasebook_with(language: str, frozen_word: str) -> Phrasebook:
    """A phrasebook whose labels, menus and problems use the host's word for frozen."""
    book = phrasebook(language)
    if frozen_word == FROZEN_WORDS[0]:
        return book
    word = book.look_up(f"steal/rules.frozen-words.{frozen_word}")

    def filled(entry: Any) -> Any:
        if isinstance(entry, str):
            return entry.replace("{{ frozen_word }}", word)
        return {key: filled(each) for key, each in entry.items()}

    return Phrasebook(language, filled(book.look_up("page.own-frozen-word")))


@dataclass(frozen=True)
class Wording:
    language: str
    frozen_word: str = FROZEN_WORDS[0]
    columns: tuple[tuple[str, str], ...] = ()  # of a guest list: the value that picks each, and what to call it

    @property
    def book(self) -> Phrasebook:
        return _phrasebook_with(self.language, self.frozen_word)

    def problem(self, finding: Finding) -> Problem:
        return as_problem(finding, self.book, Audience("page", self._setting, self._change, "page-problems"))

    def time(self, clock: Clock | None) -> str | None:
        return clock_text(clock, self.book)

    def spans(self, numbers: Sequence[int]) -> str:
        return spans(numbers, self.book)

    def say(self, path: str, **values: object) -> str:
        return self.book.say(f"page.{path}", values)

    def label(self, field: Field) -> str:
        return str(self._labels(field)["label"])

    def hint(self, field: Field) -> str:
        return str(self.book.look_up("page.hints").get(field.name, self._labels(field)["help"]))

    def options(self, field: Field) -> list[Option]:
        """A field's choices, in the order of choices.toml and then any that aren't named there."""
        named = self.book.look_up("choices").get(field.names_table, {}) if isinstance(field.kind, OneOf) else {}
        helps = self.book.look_up("settings.choices").get(field.name, {})
        helps = helps | self.book.look_up("page.blurbs").get(field.name, {})
        values = [each for each in dict.fromkeys([*named, *field.choices]) if each in field.choices]
        options = [
            Option(value, self._option_label(field, value), helps.get(value, ""), field.families_with(value))
            for value in values
        ]
        if field.kind is Typed.LANGUAGE and SETTINGS[field.name].default is None:
            return [Option("", self.book.look_up(f"choices.{field.name}.cleared")), *options]
        return options

    def families(self) -> list[dict[str, str]]:
        """Each one's name, label and help, and the preset that it opens on."""
        return [
            {
                "name": family.name,
                "preset": family.usual_preset,
                **self.book.look_up(f"settings.families.{family.name}"),
            }
            for family in FAMILIES
        ]

    def length(self, forecast: Forecast) -> str:
        return self.say(
            "time.over-four-hours" if forecast.capped else "time.range", low=forecast.low, high=forecast.high
        )

    def as_typed(self, values: Values) -> dict[str, Any]:
        """The same values, with none and all in the host's language wherever a box for typing shows them."""
        limits = self.book.grammar["limits"]
        boxes = (id for id in values if FIELDS[id].control is Control.SHORT and isinstance(FIELDS[id].kind, Number))
        return {**values, **{id: limits.get(values[id], values[id]) for id in boxes}}

    def example(self, field: Field) -> str:
        """The example that a box shows while it is empty."""
        if not (field.group and field.control in WITH_EXAMPLES):
            return ""
        example = self.book.look_up("page.examples").get(field.name, SETTINGS[field.name].example)
        return self.say("form.example", example=example)

    def name_of(self, field: Field, value: object) -> str:
        """What to call one value of a field, in words that make sense without the field's label."""
        if field.control is Control.FACE:
            return self.say("form.hinted", label=self.label(field), value=self._option_label(field, str(value)))
        names = self.book.look_up("choices").get(field.name, {})
        if isinstance(field.kind, Number) and isinstance(value, str):
            key = next(translations(value[:LONGEST_PHRASE], "limit"), value)
            value = self.book.grammar["limits"].get(key, value)
        else:
            key = str(value).lower() if isinstance(value, bool) else "none" if value == [] else str(value)
        is_figures = isinstance(field.kind, Number) and key.isdecimal() and len(key) < 10
        if field.kind is Typed.LANGUAGE and (code := split_tag(key)[0]) in LANGUAGES:
            return capitalized(phrases_in(load_toml(code, "reading")["names"])[0])
        if key in names and key not in ("other", "cleared"):
            return str(names[key])
        if field.kind is Typed.COLUMN:
            value = dict(self.columns).get(key, value)
        if "other" in names and (is_figures or not isinstance(field.kind, Number)):
            return self.book.say(f"choices.{field.name}.other", {"value": int(key) if is_figures else value})
        return self.label(field) if value is True else self.say("form.hinted", label=self.label(field), value=value)

    def change_label(self, change: Values, values: Values) -> str:
        """What that change does to a form with these values."""
        steps = [step for id, new in change.items() for step in self._steps(FIELDS[id], values.get(id), new)]
        return self._joined(steps or self._names(change))

    def _labels(self, field: Field) -> Any:
        return self.book.look_up(f"settings.{'settings' if field.group else 'rules'}.{field.name}")

    def _option_label(self, field: Field, value: str) -> str:
        if field.kind is Typed.LANGUAGE:
            return capitalized(phrasebook(value).formats.name())
        if field.control is Control.FACE:
            return str(self.book.look_up(f"choices.{field.names_table}").get(value, value))
        return value if field.kind in FACES else self.name_of(field, value)

    def _names(self, change: Values) -> list[str]:
        pairs = ((FIELDS[id], value) for id, value in change.items())
        return [self.name_of(field, each) for field, value in pairs for each in (value if field.repeats else [value])]

    def _joined(self, steps: list[str]) -> str:
        return reduce(lambda first, second: self.say("form.both", first=first, second=second), dict.fromkeys(steps))

    def _steps(self, field: Field, old: object, new: object) -> Iterator[str]:
        cleared = self.book.look_up("choices").get(field.name, {}).get("cleared")
        if new == old and not (new is None and cleared):
            return
        if field.repeats and field.control is Control.TICKS and isinstance(new, list) and (new or not cleared):
            before = old if isinstance(old, list) else []
            yield from (self.name_of(field, each) for each in new if each not in before)
            yield from self._dropping(field, [each for each in before if each not in new])
        elif new is not None and field.group and field.choices:
            yield self.say("form.switch", name=self.name_of(field, new))
        elif new is not None and (new != [] or field.kind in FACES):
            yield self.name_of(field, new)
        elif cleared:
            yield cleared
        elif field.group:
            yield self.say("form.clear", name=self._quoted(self.label(field)))
        else:
            yield from self._dropping(field, [old])

    def _dropping(self, field: Field, values: list[object]) -> Iterator[str]:
        if values:
            is_known = not field.repeats or set(values) <= set(field.choices)
            names = (self.name_of(field, each) if is_known else str(each) for each in values)
            yield self.say("form.drop", names=list(map(self._quoted, names)))

    def _setting(self, name: str) -> str:
        return self._quoted(self.label(FIELDS[name]))

    def _change(self, change: Change) -> str:
        return self._quoted(self._joined(self._names(as_values(change))))

    def _quoted(self, text: str) -> str:
        return self.say("form.quoted", text=text)
