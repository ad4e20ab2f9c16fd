"""Recognises a family, such as "Millers", in a newer guest list that may label it differently.

Only a family tells apart two people who are listed by the same first name alone.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from printkit.inputs.guests.records import Entry
from printkit.inputs.guests.words import is_phrase
from printkit.inputs.own_list.person import Person
from printkit.inputs.players.name_keys import normalize_text


def is_family_label(household: str) -> bool:
    """Return True for a household key such as "Millers", and False for "" or one made from a line's number."""
    return bool(household) and not re.fullmatch(r"line \d.*", household)


def listed_family(person: Person) -> str:
    """Return the label of the family that a guest list put this person in, or "" if none did or the host moved them."""
    return person.household if is_family_label(person.household) and not person.has_own_household else ""


def match_family_labels(entries: Sequence[Entry], people: Sequence[Person]) -> dict[str, str]:
    """Map each family label in a new list to the label that the host's own list has for it, or else to itself.

    Two labels are one family's if they have the same surname, or if two names stand under both.
    """
    known = dict.fromkeys(filter(None, map(listed_family, people)))
    known_by_surname = {_surname_key(family): family for family in known}
    families_by_name = defaultdict[str | None, list[str]](list)
    for person in people:
        if family := listed_family(person):
            families_by_name[person.listed_as].append(family)

    labelled = [entry for entry in entries if is_family_label(entry.household)]
    labels = {entry.household for entry in labelled}
    names_in_common = Counter[tuple[str, str]]()
    for entry in labelled:
        if entry.household not in known:
            names_in_common.update((entry.household, family) for family in families_by_name[entry.name])

    matched = {}
    for label in labels - known.keys():
        family = known_by_surname.get(_surname_key(label), "")
        if family and family not in labels:
            matched[label] = family
    for (label, family), count in names_in_common.most_common():
        if count > 1:
            matched.setdefault(label, family)
    return {label: matched.get(label, label) for label in labels}


def _surname_key(label: str) -> str:
    """Return a key that is the same for the family labels "Millers", "The Millers" and "Miller family"."""
    words = [word for word in normalize_text(label).split() if not is_phrase(word, "families", "family-articles")]
    return " ".join(word.rstrip("es") or word for word in words) or label
