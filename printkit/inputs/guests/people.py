"""Splits a line or a cell into the people whom it names, each with whatever is said beside them."""

import re

from printkit.inputs.contacts import contact_in, without_contacts
from printkit.inputs.guests.answer_words import answer_in, known_answer, may_mean_absence
from printkit.inputs.guests.name_shapes import ends_in_abbreviation, is_family, is_name
from printkit.inputs.guests.records import Doubt, Entry, Row, Why, shown
from printkit.inputs.guests.words import EMOJI, EMOJI_MODIFIERS, has_phrase, is_phrase, starts_with_phrase
from printkit.inputs.names import WrittenName, is_role, parse_name, split_plus, without_role
from printkit.inputs.odd_names import is_garbled
from printkit.party.model import MOST_PLAYERS
from printkit.problems import BadValue

LONGEST_ITEM = 400
ITEM = re.compile(r'(?:"[^"]{0,200}"|\([^()]{0,200}\)|(?!\s[/·]\s|\s@\w)[^,;、，،•|])+')
MARKS = re.compile(rf"{EMOJI}(?:{EMOJI_MODIFIERS}|\u200d{EMOJI})*|^\[[xX✓ ]?\]")
REMARK_START = re.compile(
    r"\s*[(\[（](?![^\W\d]+\) [A-Z])|\s[-–—=→]+>?\s?|\s(?=[$€£]\d)|\s?(?:[—–=→\t]|:(?!\d\d)|\.\.+|…)\s*|-\s|(?=\?)"
)
PLUS = re.compile(r"\(\+ ?(\d\d?)\)|(?<!\d)\+ ?(\d\d?)(?![\d\w])(?! [^\W\d])")
TIMES = re.compile(r"^([2-9]) ?[x×] | \(?(?:[x×] ?([2-9])|([2-9]) ?[x×])\)?(?!\w)")  # as in "Ana x2"
STRUCK = re.compile(r"~~(.+?)~~|^~([^~]+)~|((?:.\u0336)+)")


def read_people(row: Row, text: str, surname_first: bool = False) -> list[Entry]:
    """Return an entry for each person in the text, or none if it isn't a name or a list of names.

    With `surname_first`, "Ruiz, Ana" is one person.
    """
    if is_name(text):
        return [Entry(row, text, Why.LISTED, WrittenName(text))]
    items = [] if "://" in text else _split_items(text, surname_first)
    found = [_read_item(row, item) for item in items]
    if len(items) < 2:
        return found[0] if found else []
    # In "Ed - yes, bringing chili" and "Mina, sick", whatever follows the name is one remark.
    runs_on = REMARK_START.search(without_contacts(items[0])) and not items[0].endswith((")", "?", ">"))
    is_list = (
        all(people and people[0].remark for people in found) if runs_on else 2 * sum(map(bool, found)) > len(found)
    )
    if not is_list:
        return _read_item(row, (", " if runs_on else " - ").join([items[0], ", ".join(items[1:])]))
    # In a run of names, the "and" before the last one makes no couple.
    found[-1] = [entry._replace(household="") for entry in found[-1]] if "&" not in items[-1] else found[-1]
    entries = []
    for place, (item, people) in enumerate(zip(items, found, strict=True), 1):
        for entry in people or [odd_entry(row, item)]:
            entries.append(entry._replace(household=entry.household and f"{entry.household}.{place}"))
    last = entries[-1]
    # In "Ana, Ben and Cho are in" the answer is everyone's, unlike one in brackets or a mark.
    is_shared = last.remark[-1:].isalpha() and items[-1].rstrip(".!").endswith(last.remark)
    if is_shared and not any(people and people[0].remark for people in found[:-1]):
        return [entry._replace(remark=last.remark) for entry in entries]
    return entries


def ask_if_surname_first(entries: list[Entry], text: str) -> list[Entry]:
    """Ask whether text such as "Ruiz, Ana" is two people or one."""
    is_pair = len(entries) == 2 and text == f"{entries[0].name}, {entries[1].name}"
    return _ask_if_one(entries, text) if is_pair and not all(" " in entry.name for entry in entries) else entries


def odd_entry(row: Row, text: str) -> Entry:
    """Make the entry for text that stands where a name should and doesn't look like one."""
    entry = Entry(row, shown(text), Why.LISTED, WrittenName(shown(text)), contact=contact_in(text[:LONGEST_ITEM]))
    return entry.asking(Doubt.NOT_A_PERSON)


def _split_items(text: str, surname_first: bool) -> list[str]:
    """Split text at commas and the like, but not inside brackets, "King, Jr." or "Ruiz, Ana <ana@example.org>"."""
    items: list[str] = []
    keeps_commas = surname_first or text.count(";") >= text.count(",") - 1 > 0
    for match in ITEM.finditer(text):
        item, follows_comma = match[0].strip(" /·"), text[match.start() - 1 : match.start()] == ","
        is_surname = items and (keeps_commas or item.endswith(">")) and "," not in items[-1] and is_name(items[-1])
        is_contact = items and not contact_in(items[-1]) and contact_in(item) and len(shown(item)) < 2
        is_suffix = is_phrase(item, "name-suffixes") or (is_role(item) and not is_phrase(item, "stand-ins"))
        if is_contact or (items and follows_comma and (is_surname or is_suffix)):
            items[-1] = f"{items[-1]}, {item}"[:LONGEST_ITEM]
        elif item.strip(".。"):
            items.append(item[:LONGEST_ITEM])
        if len(items) > MOST_PLAYERS:
            raise BadValue("too-many-names", most=MOST_PLAYERS)
    return items


def _read_item(row: Row, item: str) -> list[Entry]:
    """Read one name or one couple, with its contact, marks, companions and remark."""
    if is_name(item):
        return [Entry(row, item, Why.LISTED, WrittenName(item))]
    if struck := STRUCK.search(item):
        return _read_struck(row, item, struck)
    entry = Entry(row, shown(item), Why.LISTED, contact=contact_in(item))
    text = without_role(without_contacts(item))
    marks = [mark.replace("[]", "[ ]").replace("[ ]", "☐").strip("[]") for mark in MARKS.findall(text)]
    plus, times = PLUS.search(text), TIMES.search(text)
    bare = TIMES.sub("", PLUS.sub("", MARKS.sub("", text))).strip(" ~@＠,;。")
    head, remark = _split_remark(re.sub(r'^(\*+|_+|")(.+?)\1', r"\2", bare))
    if is_garbled(head) or (not head and is_garbled(bare)) or re.fullmatch(r"\w+\? [A-Z]\w+", bare):
        return [entry._replace(guest=WrittenName(shown(bare))).asking(Doubt.GARBLED, probably_plays=True)]
    if entry.contact and (not head or known_answer(head)):
        return [entry._replace(remark=shown(bare), guest=WrittenName("", int(plus[1] or plus[2]) if plus else 0))]
    names = _split_couple(head.rstrip(" *"))
    if not names:
        return []
    if _is_tag(remark) and bare.endswith(f"({remark})"):
        names[-1], remark = names[-1]._replace(name=f"{names[-1].name} ({remark})"), ""
    if marks and text.endswith(marks[-1]) and ("\u200d" in marks[-1] or is_phrase(marks[-1], "decorations")):
        names[-1] = names[-1]._replace(name=f"{names[-1].name} {marks.pop()}")
    if plus:
        names[-1] = parse_name(f"{names[-1].name} +{plus[1] or plus[2]}")
    marks = [mark for mark in marks if not is_phrase(mark, "decorations")]
    entry = entry._replace(remark=shown(" ".join([*marks, remark])))
    entries = [entry._replace(guest=name) for name in names]
    if len(entries) > 1:
        entries = [member._replace(together=shown(head), household=f"line {row.line}") for member in entries]
    if times:
        figure = int(next(filter(None, times.groups())))
        counted = entries[-1]._replace(companions={"total": max(figure - len(names), 0), "extra": figure})
        entries[-1] = counted.asking(Doubt.COMPANIONS, evidence=times[0].strip()) if figure > len(names) else counted
    return _with_questions(entries, head)


def _with_questions(entries: list[Entry], head: str) -> list[Entry]:
    if head.endswith("*"):
        return [entry.asking(Doubt.SYMBOL, probably_plays=True) for entry in entries]
    if "/" in head and len(entries) == 2:  # it may mean either of them
        return _ask_if_one(entries, head)
    return [entry.asking(Doubt.SEVERAL, probably_plays=True) if is_family(entry.name) else entry for entry in entries]


def _ask_if_one(entries: list[Entry], together: str) -> list[Entry]:
    return [entry._replace(together=together).asking(Doubt.SEVERAL, together, True) for entry in entries]


def _read_struck(row: Row, item: str, struck: re.Match[str]) -> list[Entry]:
    """Leave out a name that is struck through, and ask about one that stands beside struck text."""
    rest = STRUCK.sub("", item).strip()
    if people := _read_item(row, rest) if rest else []:
        return [entry.asking(Doubt.REMARK, probably_plays=True, evidence=shown(item)) for entry in people]
    text = " ".join(struck[0].replace("~", " ").replace("\u0336", "").split())
    return [entry._replace(why=Why.STRUCK, questions=()) for entry in _read_item(row, text) or [odd_entry(row, text)]]


def _split_remark(text: str) -> tuple[str, str]:
    """Split text into its names and a remark. Without punctuation between them, the remark must be one that we know."""
    head, *rest = REMARK_START.split(text, maxsplit=1)
    remark = re.sub(r"\s*[()\[\]（）]+\s*", ", ", "".join(rest)).strip(" ,-")
    head = head.strip(" -!")
    head = head.removesuffix(".") if re.search(r"\w\w\.$", head) and not ends_in_abbreviation(head) else head
    if _split_couple(head):
        return head, remark
    words = head.split() if " " in head else head.rsplit("-", 1)
    for cut in range(1, min(len(words), 12)):
        name, tail = " ".join(words[:cut]), " ".join(words[cut:])
        is_aside = tail.islower() and starts_with_phrase(tail, "harmless", "absences")
        may_be_name = cut > 1 and is_phrase(tail, "yes") and is_phrase(tail, "also-names")  # as in "Park Min ja"
        if (
            (known_answer(tail) or is_aside)
            and not may_be_name
            and _split_couple(name)
            and not is_phrase(words[cut - 1], "and", "starters")
        ):
            return name, ", ".join(filter(None, (tail, remark)))
    if len(words) > 1 and words[0].islower() and is_phrase(words[0], "undecided"):  # as in "maybe Len"
        return " ".join(words[1:]), words[0]
    return head, remark


def _is_tag(remark: str) -> bool:
    """Return True if words in brackets tell namesakes apart, as in "Chris (IT)" or "Mia (7)"."""
    if is_phrase(remark, "tags") or re.fullmatch(r"\d\d?", remark):
        return True
    is_short = remark[:1].isupper() and len(remark.split()) <= 3 and "," not in remark
    return is_short and not (answer_in(remark) or may_mean_absence(remark) or has_phrase(remark, "harmless", "company"))


def _split_couple(text: str) -> list[WrittenName]:
    """Return the names that "and" joins in the text, or none unless every part is a name."""
    text, plus = split_plus(text)
    surname, comma, given = text.partition(", ")
    if is_name(text) or (comma and is_name(surname) and is_name(given)):
        return [WrittenName(text, plus)]
    parts: list[list[str]] = [[]]
    for word in re.sub(r"\s*[&＆+/]\s*", " & ", text).split():
        if word == "&" or (is_phrase(word, "and") and not word.istitle()):
            parts.append([])
        else:
            parts[-1].append(word)
    names = [" ".join(part) for part in parts if part]
    if len(names) == 2 and len(parts[-1]) <= 2 and is_phrase(parts[-1][-1] if parts[-1] else "", "partners"):
        names, plus = names[:1], plus + 1
    if not names or not all(is_name(name) or is_family(name) for name in names):
        return []
    if len(parts) == 2 and len(names) == 2 and _shares_surname(*parts):
        names[0] = " ".join([names[0], *parts[1][1:]])
    return [*map(WrittenName, names[:-1]), WrittenName(names[-1], plus)]


def _shares_surname(first: list[str], second: list[str]) -> bool:
    """Return True for "Doug & Karen Whitfield", and False for "Doug & Mary Beth" or "Doug & Aunt Sue"."""
    if len(first) != 1 or len(second) < 2 or is_family(" ".join(second)):
        return False
    are_alike = is_phrase(first[0], "kin", "name-titles") == is_phrase(second[0], "kin", "name-titles")
    return are_alike and not is_phrase(second[1], "second-given-names", "name-suffixes", "kin")
