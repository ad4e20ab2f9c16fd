"""The whole form, as JSON. It is written when the site is built, so that the form needn't wait for Python."""

from functools import cache
from typing import Any

from printkit.browser.layout import HAS_THE_ESTIMATE, IN_THE_HEADER, SECTIONS, fields_in
from printkit.form import CONTACT_PATTERNS, FIELDS, LIMITS, Control, Field, Wording

ACCEPTS = {"logo": "image/png,image/jpeg"}


def describe_page(language: str) -> dict[str, Any]:
    wording = Wording(language)
    return {
        "language": language,
        "words": wording.book.look_up("page.words"),
        "families": wording.families(),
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
        "contacts": CONTACT_PATTERNS,
        "limits": LIMITS,
    }


@cache
def reworded_fields(wording: Wording) -> dict[str, object]:
    """The fields whose words change with the host's own word for frozen."""
    usual = Wording(wording.language)
    if wording == usual:
        return {}
    fields = (each for each in FIELDS.values() if each.control is not Control.LANGUAGE)  # those need every language
    return {field.id: own for field in fields if (own := _described(field, wording)) != _described(field, usual)}


def _described(field: Field, wording: Wording) -> dict[str, object]:
    about_the_list = [each.id for each in FIELDS.values() if each.is_about_the_guest_list]
    return {
        "id": field.id,
        "control": field.control,
        "label": wording.label(field),
        "hint": wording.hint(field),
        "example": wording.example(field),
        "options": [option._asdict() for option in wording.options(field)],
        "whenNeeded": field.is_about_the_guest_list,
        "dependents": about_the_list if field.control is Control.GUESTS else [],
        "families": field.families,
        "isRule": not field.group,
        "twists": field.set_by_variants,
        **field.limits,
        **({"accept": ACCEPTS.get(field.name, "")} if field.is_file else {}),
    }
