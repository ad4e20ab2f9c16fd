"""Words a form for a host: labels, the names of values, problems, and what a button will do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import Any, NamedTuple

from printkit.form.fields import FACES, FIELDS, Control, Field, Values, as_values
from printkit.game.families import FAMILIES
from printkit.game.forecast import Forecast
from printkit.inputs.settings import EVERY_FAMILY, FROZEN_WORDS, SETTINGS
from printkit.inputs.typed.glossaries import phrases_in, translations
from printkit.inputs.typed.language import read_language
from printkit.inputs.typed.plain_values import LONGEST_PHRASE
from printkit.kinds import Number, OneOf, Typed
from printkit.languages import ENGLISH, LANGUAGES, load_toml, split_tag
from printkit.party.clock import Clock
from printkit.party.model import Party
from printkit.problems import BadValue, Change, Finding, Problem
from printkit.words.locale_formats import has_formats
from printkit.words.phrasebook import Phrasebook, capitalized, phrasebook
from printkit.words.problem_messages import Audience, word_problem
from printkit.words.value_text import budget_text, clock_text, date_text, number_ranges_text

WITH_EXAMPLES = (Control.TEXT, Control.SHORT, Control.PARAGRAPH, Control.LINES, Control.DATE, Control.COLOUR)
MOST_DIGITS = 9


class Option(NamedTuple):
    """One value that the host can pick for a field, with its label, and the families in which it is offered."""

    value: str
    label: str
    help: str = ""
    families: tuple[str, ...] = EVERY_FAMILY


def missing_language(tag: object) -> str | None:
    """Return the code of the language that this tag needs if it has yet to be fetched, or None if it is here already.

    A tag that isn't valid needs English.
    """
    try:
        code = split_tag(read_language(tag))[0]
    except BadValue:
        code = ENGLISH
    return None if has_formats(code) else code


@cache
def _phrasebook_with(language: str, frozen_word: str) -> Phrasebook:
    """Return a phrasebook whose labels, menus and problems use the host's word for "frozen", such as "locked"."""
    book = phrasebook(language)
    if frozen_word == FROZEN_WORDS[0]:
        return book
    word = book.look_up(f"steal/rules.frozen-words.{frozen_word}")

    def with_own_word(entry: Any) -> Any:
        """Put the host's word for frozen into a sentence, or into every sentence of a nested table."""
        if isinstance(entry, str):
            return entry.replace("{{ frozen_word }}", word)
        return {key: with_own_word(inner) for key, inner in entry.items()}

    return Phrasebook(language, with_own_word(book.look_up("page.own-frozen-word")))


@dataclass(frozen=True)
class Wording:
    """Words everything on the form in one language."""

    language: str
    frozen_word: str = FROZEN_WORDS[0]
    columns: tuple[tuple[str, str], ...] = ()  # For each column of a guest list, the value that picks it and its label.

    @property
    def book(self) -> Phrasebook:
        """The phrasebook for this language and the host's word for frozen."""
        return _phrasebook_with(self.language, self.frozen_word)

    def problem(self, finding: Finding) -> Problem:
        """Word a finding for the page, where settings are called by their fields' labels."""
        return word_problem(
            finding, self.book, Audience("page", self._quoted_setting, self._quoted_change, "page-problems")
        )

    def time(self, clock: Clock | None) -> str | None:
        """Format a time of day in this language. None gives None."""
        return clock_text(clock, self.book)

    def budget_and_date(self, party: Party) -> tuple[str, str]:
        """Return a party's budget and date as its paper has them. Either is "" if the party has none."""
        return budget_text(party.budget, self.book), date_text(party.event.day, self.book)

    def spans(self, numbers: Sequence[int]) -> str:
        """Format ascending numbers as a list of ranges, such as "1–3 and 5"."""
        return number_ranges_text(numbers, self.book)

    def say(self, path: str, **values: object) -> str:
        """Return the sentence at this path in page.toml, with its blanks filled in."""
        return self.book.say(f"page.{path}", values)

    def label(self, field: Field) -> str:
        """Return the label that stands beside a field."""
        return str(self._labels(field)["label"])

    def hint(self, field: Field) -> str:
        """Return the line of help that stands under a field."""
        return str(self.book.look_up("page.hints").get(field.name, self._labels(field)["help"]))

    def options(self, field: Field) -> list[Option]:
        """Return a field's choices with their labels, in the order of choices.toml. Any others come last."""
        named = self.book.look_up("choices").get(field.names_table, {}) if isinstance(field.kind, OneOf) else {}
        helps = self.book.look_up("settings.choices").get(field.name, {})
        helps = helps | self.book.look_up("page.blurbs").get(field.name, {})
        choices = field.choices
        values = [value for value in dict.fromkeys([*named, *choices]) if value in choices]
        options = [
            Option(value, self._option_label(field, value), helps.get(value, ""), field.families_with(value))
            for value in values
        ]
        if field.kind is Typed.LANGUAGE and SETTINGS[field.name].default is None:
            return [Option("", self.book.look_up(f"choices.{field.name}.cleared")), *options]
        return options

    def families(self) -> list[dict[str, Any]]:
        """Return each family's name, label and help, its usual preset, and whether it has a board or a draw."""
        return [
            {
                "name": family.name,
                "preset": family.usual_preset,
                "hasBoard": family.has_board,
                "hasDraw": family.has_draw,
                **self.book.look_up(f"settings.families.{family.name}"),
            }
            for family in FAMILIES
        ]

    def length(self, forecast: Forecast) -> str:
        """Word a forecast briefly, as its range of minutes or as "over four hours"."""
        return self.say(
            "time.over-four-hours" if forecast.capped else "time.range", low=forecast.low, high=forecast.high
        )

    def as_typed(self, values: Values) -> dict[str, Any]:
        """Return the values with "none" and "all" in the host's language, wherever a box for typing shows them."""
        limits = self.book.grammar["limits"]
        boxes = (id for id in values if FIELDS[id].control is Control.SHORT and isinstance(FIELDS[id].kind, Number))
        return {**values, **{id: limits.get(values[id], values[id]) for id in boxes}}

    def example(self, field: Field) -> str:
        """Return the placeholder that a box shows while it is empty, or "" for a field that has none."""
        usual = SETTINGS[field.name].example if field.group else None
        example = self.book.look_up("page.examples").get(field.name, usual)
        if example is None or field.control not in WITH_EXAMPLES:
            return ""
        return self.say("form.example", example=example)

    def name_of(self, field: Field, value: object) -> str:
        """Return what to call one value of a field, in words that make sense without the field's label beside them."""
        if field.control is Control.FACE:
            return self._with_label(field, self._option_label(field, str(value)))
        key = self._key_in_choices(field, value)
        if field.kind is Typed.LANGUAGE and (code := split_tag(key)[0]) in LANGUAGES:
            return capitalized(phrases_in(load_toml(code, "reading")["names"])[0])
        names = self.book.look_up("choices").get(field.name, {})
        if key in names and key not in ("other", "cleared"):
            return str(names[key])
        is_number_field = isinstance(field.kind, Number)
        if is_number_field and isinstance(value, str):
            value = self.book.grammar["limits"].get(key, value)
        if field.kind is Typed.COLUMN:
            value = dict(self.columns).get(key, value)
        # The entry "other" is a sentence for any value that has no name. A number field's needs a real number.
        if "other" in names and not is_number_field:
            return self.book.say(f"choices.{field.name}.other", {"value": value})
        if "other" in names and key.isdecimal() and len(key) <= MOST_DIGITS:
            return self.book.say(f"choices.{field.name}.other", {"value": int(key)})
        return self.label(field) if value is True else self._with_label(field, value)

    def _key_in_choices(self, field: Field, value: object) -> str:
        """Return the key under which choices.toml would name this value, such as "none" for "keine" or for []."""
        if isinstance(field.kind, Number) and isinstance(value, str):
            return next(translations(value[:LONGEST_PHRASE], "limit"), value)
        if isinstance(value, bool):
            return str(value).lower()
        return "none" if value == [] else str(value)

    def _with_label(self, field: Field, value: object) -> str:
        """Return the field's label and the value together, such as "Budget: $20"."""
        return self.say("form.hinted", label=self.label(field), value=value)

    def change_label(self, change: Values, values: Values) -> str:
        """Return a button's label, which says what making this change will do to a form with these values."""
        steps = [step for id, new in change.items() for step in self._describe_edit(FIELDS[id], values.get(id), new)]
        return self._joined(steps or self._value_names(change))

    def _labels(self, field: Field) -> Any:
        """Return the field's table in settings.toml, which has its `label` and `help`."""
        return self.book.look_up(f"settings.{'settings' if field.group else 'rules'}.{field.name}")

    def _option_label(self, field: Field, value: str) -> str:
        """Return the label of one choice in a field's menu or row of ticks."""
        if field.kind is Typed.LANGUAGE:
            return capitalized(phrasebook(value).formats.name())
        if field.control is Control.FACE:
            return str(self.book.look_up(f"choices.{field.names_table}").get(value, value))
        return value if field.kind in FACES else self.name_of(field, value)

    def _value_names(self, change: Values) -> list[str]:
        """Return the name of every value in a change, taking each item of a list separately."""
        pairs = ((FIELDS[id], value) for id, value in change.items())
        return [self.name_of(field, item) for field, value in pairs for item in (value if field.repeats else [value])]

    def _joined(self, steps: list[str]) -> str:
        """Join phrases into one label with the language's "and", leaving out repeats."""
        return reduce(lambda first, second: self.say("form.both", first=first, second=second), dict.fromkeys(steps))

    def _describe_edit(self, field: Field, old: object, new: object) -> Iterator[str]:
        """Yield a phrase for each effect of changing a field from `old` to `new`. A `new` of None clears it."""
        cleared = self.book.look_up("choices").get(field.name, {}).get("cleared")
        if new == old and not (new is None and cleared):
            return
        if field.repeats and field.control is Control.TICKS and isinstance(new, list) and (new or not cleared):
            before = old if isinstance(old, list) else []
            yield from (self.name_of(field, item) for item in new if item not in before)
            yield from self._describe_removal(field, [item for item in before if item not in new])
        elif field.control in (Control.PAIRS, Control.WISHES):
            yield cleared  # A fix for these takes one entry out, and gives the rest again.
        elif new is not None and field.group and field.choices:
            yield self.say("form.switch", name=self.name_of(field, new))
        elif new is not None and (new != [] or field.kind in FACES):
            yield self.name_of(field, new)
        elif cleared:
            yield cleared
        elif field.group:
            yield self.say("form.clear", name=self._quoted(self.label(field)))
        else:
            yield from self._describe_removal(field, [old])

    def _describe_removal(self, field: Field, values: list[object]) -> Iterator[str]:
        """Yield one phrase which says that these values of a field are removed, or nothing if there are none."""
        if values:
            is_known = not field.repeats or set(values) <= set(field.choices)
            names = (self.name_of(field, value) if is_known else str(value) for value in values)
            yield self.say("form.drop", names=list(map(self._quoted, names)))

    def _quoted_setting(self, name: str) -> str:
        """Return a setting's label in quotation marks, for use in a problem's message."""
        return self._quoted(self.label(FIELDS[name]))

    def _quoted_change(self, change: Change) -> str:
        """Return the names of a change's values in quotation marks, for use in a problem's hint."""
        return self._quoted(self._joined(self._value_names(as_values(change))))

    def _quoted(self, text: str) -> str:
        """Put this language's quotation marks round a text."""
        return self.say("form.quoted", text=text)
