"""The whole form, as JSON. It is written when the site is built, so that the form needn't wait for Python."""

from functools import cache
from typing import Any

from printkit.browser.fields import FIELDS, Control, Field
from printkit.browser.layout import HAS_THE_ESTIMATE, IN_THE_HEADER, SECTIONS, fields_in
from printkit.browser.wording import Wording
from printkit.game.families import VARIANTS
from printkit.inputs import contacts, logo
from printkit.inputs.files import MEGABYTE
from printkit.inputs.guests import workbook
from printkit.inputs.party_file import PARTY_FILE_KIND
from printkit.inputs.people import OF_THE_LIST
from printkit.kinds import File, Number, OneOf, Typed
from printkit.words.phrasebook import Phrasebook, capitalized, phrasebook

ACCEPTS = {"logo": "image/png,image/jpeg"}


def describe_page(language: str) -> dict[str, Any]:
    wording = Wording(phrasebook(language))
    return {
        "language": language,
        "words": wording.book.look_up("page.words"),
        "inHeader": IN_THE_HEADER,
        "sections": [
            {
                "name": section.name,
                "heading": wording.say(f"sections.{section.name}"),
                "rows": section.rows,
                "hasEstimate": section.name == HAS_THE_ESTIMATE,
                "folds": [
                    {"name": fold, "label": wording.say(f"folds.{fold}"), "fields": fields_in(fold)}
                    for fold in section.folds
                ],
            }
            for section in SECTIONS
        ],
        "fields": {id: _described(field, wording) for id, field in FIELDS.items()},
        "contacts": [contacts.EMAIL.pattern, contacts.PHONE.pattern],
        "limits": {
            "partyFileBytes": PARTY_FILE_KIND.most_megabytes * MEGABYTE,
            "logoPixels": logo.MOST_MEGAPIXELS * 10**6,
            "logoPixelsASide": logo.MOST_PIXELS_A_SIDE,
            "logoSide": logo.LONGEST_SIDE,
            "logoQuality": logo.JPEG_QUALITY / 100,
            "workbookSeconds": workbook.MOST_SECONDS,
            "workbookMemory": workbook.MOST_MEMORY,
        },
    }


@cache
def fields_reworded_by(book: Phrasebook) -> dict[str, object]:
    """Those that this book describes otherwise than its language does."""
    if book is phrasebook(book.tag):
        return {}
    own, usual = Wording(book), Wording(phrasebook(book.tag))
    fields = (each for each in FIELDS.values() if each.kind is not Typed.LANGUAGE)  # whose names need every language
    return {field.id: it for field in fields if (it := _described(field, own)) != _described(field, usual)}


def _described(field: Field, wording: Wording) -> dict[str, object]:
    blurbs = wording.book.look_up("page.blurbs").get(field.name, {})
    helps = wording.book.look_up("settings.choices").get(field.name, {}) | blurbs
    labels = wording.labels(field)

    def option(value: str) -> dict[str, str]:
        return {"value": value, "label": _option_label(field, value, wording), "help": helps.get(value, "")}

    described = {
        "id": field.id,
        "control": field.control,
        "label": labels.label,
        "hint": wording.book.look_up("page.hints").get(field.name, labels.help),
        "example": wording.example(field),
        "options": list(map(option, _in_order(field, wording))),
        "whenNeeded": field.name in OF_THE_LIST,
        "dependents": OF_THE_LIST if field.control is Control.GUESTS else (),
        "isRule": not field.group,
        "twists": [name for name, sets in VARIANTS.items() if field.name in sets],
    }
    match field.kind:
        case Number(least, most):
            return described | {"least": least, "most": most}
        case File(megabytes):
            return described | {"mostBytes": megabytes * MEGABYTE, "accept": ACCEPTS.get(field.name, "")}
    return described


def _in_order(field: Field, wording: Wording) -> list[str]:
    """Names come as choices.toml has them, and then any that it doesn't."""
    named = wording.book.look_up("choices").get(field.name, {}) if isinstance(field.kind, OneOf) else {}
    unset = [""] if field.kind is Typed.LANGUAGE and field.id != IN_THE_HEADER else []
    return unset + [each for each in dict.fromkeys([*named, *field.choices]) if each in field.choices]


def _option_label(field: Field, value: str, wording: Wording) -> str:
    if not value:
        return wording.book.say(f"choices.{field.name}.cleared", {})
    if field.kind is Typed.LANGUAGE:
        return capitalized(phrasebook(value).formats.name())
    return value if field.kind is Typed.FACES else wording.name_of(field, value)
