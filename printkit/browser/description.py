"""Describes the whole form as JSON. That is done when the site is built, so that the form needn't wait for Python."""

from functools import cache

from printkit.browser import description_types, layout
from printkit.form import CONTACT_PATTERNS, EVERYONE, FIELDS, GAME_FIELDS, LIMITS, Control, Field, Wording

ACCEPTED_MEDIA_TYPES = {"logo": "image/png,image/jpeg"}


def describe_page(language: str) -> description_types.FormDescription:
    """Return the form's fields, layout and words in one language."""
    wording = Wording(language)
    return {
        "language": language,
        "words": wording.book.look_up("page.words"),
        "families": [
            {
                "name": family["name"],
                "label": family["label"],
                "help": family["help"],
                "preset": family["preset"],
                "hasBoard": family["hasBoard"],
                "hasDraw": family["hasDraw"],
                "onTheNight": wording.book.look_up("page.on-the-night").get(family["name"], ""),
            }
            for family in wording.families()
        ],
        "inHeader": layout.FIELD_IN_THE_HEADER,
        "withTheSlips": layout.FIELDS_WITH_THE_SLIPS,
        "sections": [_describe_section(section, wording) for section in layout.SECTIONS],
        "fields": {id: _describe_field(field, wording) for id, field in FIELDS.items()},
        "gameFields": GAME_FIELDS,
        "contacts": CONTACT_PATTERNS,
        "limits": LIMITS,
    }


@cache
def reworded_fields(wording: Wording) -> dict[str, description_types.Field]:
    """Return, by id, new descriptions of the fields whose words change with the host's own word for "frozen"."""
    usual_wording = Wording(wording.language)
    if wording == usual_wording:
        return {}
    reworded = {}
    for field in FIELDS.values():
        # Describing a menu of languages needs every language, and the page may have fetched only one.
        if field.control is not Control.LANGUAGE:
            description = _describe_field(field, wording)
            if description != _describe_field(field, usual_wording):
                reworded[field.id] = description
    return reworded


def _describe_section(section: layout.SectionLayout, wording: Wording) -> description_types.Section:
    """Return a section of the form as the page needs it: its heading, and the ids of its fields by row and fold."""
    return {
        "name": section.name,
        "steps": section.steps,
        "families": section.families,
        "heading": wording.say(f"sections.{section.name}"),
        "rows": section.rows,
        "hasEstimate": section.name == layout.SECTION_WITH_THE_ESTIMATE,
        "hasGiftSource": section.name == layout.SECTION_WITH_THE_GIFT_SOURCE,
        "hasDraw": section.name == layout.SECTION_WITH_THE_DRAW,
        "folds": [
            {"name": fold, "label": wording.say(f"folds.{fold}"), "fields": layout.fields_in(fold)}
            for fold in section.folds
        ],
    }


def _describe_field(field: Field, wording: Wording) -> description_types.Field:
    """Return a field as the page needs it: its kind of control, its words, its choices and its limits."""
    guest_list_fields = [other.id for other in FIELDS.values() if other.is_about_the_guest_list]
    description: description_types.Field = {
        "id": field.id,
        "control": field.control,
        "label": wording.label(field),
        "hint": wording.hint(field),
        "example": wording.example(field),
        "options": [
            {"value": option.value, "label": option.label, "help": option.help, "families": option.families}
            for option in wording.options(field)
        ],
        "whenNeeded": field.is_about_the_guest_list,
        "dependents": guest_list_fields if field.control is Control.GUESTS else [],
        "families": field.families,
        "isRule": not field.group,
        "isPrivate": field.is_private,
        "namesGuests": field.names_guests,
        "twists": field.set_by_variants + layout.VARIANTS_SET_BY_TYPING.get(field.id, []),
    }
    if field.control is Control.GAMES:
        for option in description["options"]:
            option["suits"] = wording.book.look_up("page.suits").get(option["value"], "")
            option["isAnotherName"] = option["value"] in layout.PRESETS_WITHOUT_A_CARD
    if field.control is Control.PEOPLE:
        description["options"] = [{"value": EVERYONE, "label": wording.say("form.everyone"), "help": ""}]
    limits = field.limits
    for key in ("least", "most", "mostBytes"):
        if key in limits:
            description[key] = limits[key]
    if field.most_characters:
        description["mostCharacters"] = field.most_characters
    if field.is_file:
        description["accept"] = ACCEPTED_MEDIA_TYPES.get(field.name, "")
    return description
