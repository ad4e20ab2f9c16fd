"""Splits a line or a cell into the people whom it names, each with whatever is said beside them."""

import re

from printkit.inputs.guests.answer_words import NO, answer_in, exact_answer, may_mean_absence
from printkit.inputs.guests.name_shapes import ends_in_abbreviation, is_family, is_name
from printkit.inputs.guests.records import Doubt, Entry, Row, Why, excerpt
from printkit.inputs.guests.words import EMOJI, EMOJI_MODIFIERS, has_phrase, is_phrase, starts_with_phrase
from printkit.inputs.players.contacts import contact_in, without_contacts
from printkit.inputs.players.name_warnings import is_garbled
from printkit.inputs.players.names import WrittenName, is_role, parse_name, split_plus, without_role
from printkit.party.model import MOST_PLAYERS
from printkit.problems import BadValue

LONGEST_ITEM = 400  # characters
ANY_NAME = "Ana"
ITEM = re.compile(r'(?:"[^"]{0,200}"|\([^()]{0,200}\)|(?!\s[/·]\s|\s@\w)[^,;、，،•|])+')
MARKS = re.compile(rf"{EMOJI}(?:{EMOJI_MODIFIERS}|\u200d{EMOJI})*|^\[[xX✓ ]?\]")
REMARK_START = re.compile(
    r"\s*[(\[（](?![^\W\d]+\) [A-Z])|\s[-–—=→]+>?\s?|\s(?=[$€£]\d)|\s?(?:[—–=→\t]|:(?!\d\d)|\.\.+|…)\s*|-\s|(?=\?)"
)
PLUS = re.compile(r"\(\+ ?(\d\d?)\)|(?<!\d)\+ ?(\d\d?)(?![\d\w])(?! [^\W\d])")
WORDS_IN_BRACKETS = re.compile(r"(?P<before>.+?)(?: ?\(|:? | [-–] )(?P<words>[^\W\d][^():+]{0,100})\)(?P<after>[^()]*)")
ABOUT_PLUS = re.compile(r"\+ ?\d\d? ?\(")  # as in "Ana +1 (husband)", where the brackets may not be about Ana
TIMES = re.compile(r"^[2-9] ?[x×] | \(?(?:[x×] ?[2-9]|[2-9] ?[x×])\)?(?!\w)")  # as in "Ana x2"
EMPHASIS = re.compile(r'^(\*+|_+|")(.+?)\1')
LOST_LAST_LETTER = re.compile(r"\w+\? [A-Z]\w+")  # as in "Micha? Nowak"
NAME_AND_ANSWER = re.compile(rf"([\w .'’-]{{1,100}}?)(?: [-–] |: | (?={EMOJI}))([^\W\d][^\d+]{{0,40}}|{EMOJI})")
NAME_AND_CHATTER = re.compile(r"([\w .'’-]{1,100}?) [-–] ([a-z][a-z ,.!'’]{80,})")
STRUCK = re.compile(r"~~(.+?)~~|^~([^~]+)~|((?:.\u0336)+)")


def read_plain_name(row: Row, text: str) -> Entry | None:
    """Return the entry for a name alone, or with just an answer or a long remark, or else None. It is quick."""
    if is_name(text):
        return Entry(row, text, Why.LISTED, WrittenName(text))
    match = NAME_AND_ANSWER.fullmatch(text)
    if match and exact_answer(match[2]) and is_name(match[1]):
        return Entry(row, text, Why.LISTED, WrittenName(match[1]), remark=match[2])
    match = NAME_AND_CHATTER.fullmatch(text)
    if match and is_name(match[1]):
        return Entry(row, excerpt(text), Why.LISTED, WrittenName(match[1]), remark=excerpt(match[2]))
    return None


def read_people(row: Row, text: str, surname_first: bool = False) -> list[Entry]:
    """Return an entry for each person in the text, or none if it isn't a name or a list of names.

    With `surname_first`, "Ruiz, Ana" is one person.
    """
    if text.count("\t") > 1 and all(map(is_name, text.split("\t"))):  # a row of a spreadsheet
        text = text.replace("\t", ", ")
    items = [] if "://" in text else _split_items(text, surname_first)
    if len(items) < 2:
        return _read_item(row, items[0]) if items else []
    # In "Ed - yes, bringing chili" and "Mina, sick", whatever follows the name is one remark.
    rest = ", ".join(items[1:])
    has_open_remark = REMARK_START.search(without_contacts(items[0])) and not items[0].endswith((")", "?", ">"))
    if has_open_remark and not all(any(entry.remark for entry in _read_item(row, item)) for item in reversed(items)):
        return _read_item(row, f"{items[0]}, {rest}")
    found = [_read_item(row, item) for item in items]
    if 2 * found.count([]) >= len(found):
        return _read_item(row, f"{items[0]} - {rest}") if len(rest.split()) < 4 or answer_in(rest) else []
    entries = []
    for place, (item, people) in enumerate(zip(items, found, strict=True), 1):
        is_couple = len(people) > 1 and (place < len(items) or "&" in item)  # a last "and" only ends the run
        for entry in people:
            entry.household = f"line {row.line}.{place}" if is_couple or people[-1].is_companion else ""
        entries += people or [doubtful_entry(row, item)]
    # A mark before a run, or an answer in words after it, is everyone's. One in brackets is not.
    remarks = [people[0].remark for people in found if people and people[0].remark]
    if len(remarks) == 1:
        is_after = remarks[0][-1].isalpha() and items[-1].rstrip(".!").endswith(remarks[0])
        if is_after or text.startswith(remarks[0]):
            for entry in entries:
                entry.remark = remarks[0]
    return entries


def ask_if_surname_first(entries: list[Entry], text: str) -> None:
    """Ask whether the entries are two people or one, if they were read from text such as "Ruiz, Ana"."""
    is_pair = len(entries) == 2 and re.split("[,;] ", text) == [entry.name for entry in entries]
    if is_pair and not all(" " in entry.name for entry in entries):
        ask_if_one_person(entries, text, Doubt.SEVERAL)


def ask_if_one_person(entries: list[Entry], whole_name: str, doubt: Doubt) -> None:
    """Ask whether these entries are really one person, who is called `whole_name`."""
    for entry in entries:
        entry.together = whole_name
        entry.ask(doubt, whole_name, probably_plays=True)


def doubtful_entry(row: Row, text: str) -> Entry:
    """Make an entry, with a question, for text that stands where a name should and doesn't look like one."""
    entry = Entry(row, excerpt(text), guest=_split_plus_ones(excerpt(text)), contact=contact_in(text[:LONGEST_ITEM]))
    entry.ask(Doubt.NOT_A_PERSON, entry.text)
    return entry


def _split_plus_ones(text: str) -> WrittenName:
    """Return any text as a name, apart from the plus-ones at its end, as in "+1", "w/ girlfriend" or "no plus one"."""
    name, plus = split_plus(text)
    before, _, last_word = name.rpartition(" ")
    if plus and before and is_phrase(last_word, "denials"):
        return WrittenName(before.rstrip(" ,-"))
    if plus:
        return WrittenName(name, plus)
    words = text.split()
    for cut in range(max(1, len(words) - 3), len(words) - 1):
        # What follows any name is read in the same way, so a stand-in will do for this one.
        match _split_couple(" ".join([ANY_NAME, *words[cut:]])):
            case [WrittenName(name, plus)] if plus and name == ANY_NAME:
                return WrittenName(" ".join(words[:cut]), plus)
    return WrittenName(text)


def plus_in(text: str) -> int:
    """Return the number in a "+1" anywhere in the text, or 0."""
    plus = PLUS.search(text)
    return int(plus[1] or plus[2]) if plus else 0


def add_head_count(entry: Entry, figure: int, named: int, evidence: str) -> None:
    """Record a figure that may or may not include the `named` people, and ask about it if it is more than they are."""
    entry.companions = {"total": max(figure - named, 0), "extra": figure}
    if figure > named:
        entry.ask(Doubt.COMPANIONS, evidence=evidence)


def _split_items(text: str, surname_first: bool) -> list[str]:
    """Split text at commas and the like, but not inside brackets, "King, Jr." or "Ruiz, Ana <ana@example.org>"."""
    items: list[str] = []
    commas = text.count(",")
    keeps_commas = surname_first or (commas > 1 and text.count(";") >= commas - 1)  # as in "Ruiz, Ana; Li, Bo"
    for match in ITEM.finditer(text):
        item, follows_comma = match[0].strip(" /·"), text[match.start() - 1 : match.start()] == ","
        before = items[-1] if items else ""
        is_given_name = (keeps_commas or item.endswith(">")) and "," not in before and is_name(before)
        is_contact = contact_in(item) and not contact_in(before) and len(excerpt(item)) < 2
        is_suffix = is_phrase(item, "name-suffixes") or (is_role(item) and not is_phrase(item, "stand-ins"))
        if before and (is_contact or (follows_comma and (is_given_name or is_suffix))):
            items[-1] = f"{before}, {item}"[:LONGEST_ITEM]
        elif item.strip(".。"):
            items.append(item[:LONGEST_ITEM])
        if len(items) > MOST_PLAYERS:
            raise BadValue("too-many-names", most=MOST_PLAYERS)
    return items


def _read_item(row: Row, item: str) -> list[Entry]:
    """Read one name or one couple, with its contact, marks, companions and remark. Return [] if it has no name."""
    if entry := read_plain_name(row, item):
        return [entry]
    if struck := STRUCK.search(item):
        return _read_struck(row, item, struck)
    text = without_role(without_contacts(item))
    marks = [re.sub(r"\[ ?\]", "☐", mark).strip("[]") for mark in MARKS.findall(text)]
    unmarked, companions = _split_named_companions(MARKS.sub("", text).strip())
    words = EMPHASIS.sub(r"\2", TIMES.sub("", PLUS.sub("", unmarked)).strip(" ~@＠,;。"))
    words = re.sub(r" ?___+$", "", words)  # a line to write on
    head, remark = _split_remark(words)
    contact = contact_in(item)
    if is_garbled(words if "?" in words else head) or LOST_LAST_LETTER.fullmatch(words):
        entry = Entry(row, excerpt(item), guest=WrittenName(excerpt(words), plus_in(text)), contact=contact)
        entry.ask(Doubt.GARBLED, probably_plays=True)
        return [entry]
    if contact and (not head or exact_answer(head)):
        return [Entry(row, excerpt(item), guest=WrittenName("", plus_in(text)), contact=contact, remark=excerpt(words))]
    if not (names := _split_couple(head.rstrip(" *"))):
        return []
    last_name = names[-1].name
    if _is_tag(remark) and words.endswith(f"({remark})") and not ABOUT_PLUS.search(unmarked):
        last_name, remark = f"{last_name} ({remark})", ""
    if marks and text.endswith(marks[-1]) and ("\u200d" in marks[-1] or is_phrase(marks[-1], "decorations")):
        last_name = f"{last_name} {marks.pop()}"
    plus = plus_in(unmarked)
    names[-1] = parse_name(f"{last_name} +{plus}") if plus else WrittenName(last_name, names[-1].plus)
    remark = excerpt(" ".join([*(mark for mark in marks if not is_phrase(mark, "decorations")), remark]))
    entries = [Entry(row, excerpt(item), guest=name, contact=contact, remark=remark) for name in names + companions]
    for place, entry in enumerate(entries):
        entry.household = f"line {row.line}" if len(entries) > 1 else ""
        entry.is_companion = place >= len(names)
        entry.together = excerpt(head) if len(names) > 1 and not entry.is_companion else ""
        if head.endswith("*"):
            entry.ask(Doubt.SYMBOL, probably_plays=True)
        elif is_family(entry.name):
            entry.ask(Doubt.SEVERAL, probably_plays=True)
    if times := TIMES.search(text):
        add_head_count(entries[-1], int(re.sub(r"\D", "", times[0])), len(entries), times[0].strip())
    if len(names) > 1 and _may_be_one_person(head):
        ask_if_one_person(entries, head, Doubt.SEVERAL)
    return entries


def _split_named_companions(text: str) -> tuple[str, list[WrittenName]]:
    """Split "Cho +1 (Max) - yes" or "Cho (+ Max) - yes" into "Cho - yes" and Max. An unnamed "+1" stays."""
    match = WORDS_IN_BRACKETS.fullmatch(re.sub(r"\([+&] ?(?=[A-ZÀ-Þ])", "+1 (", text)) if ")" in text else None
    if not match:
        return text, []
    guest, plus = split_plus(match["before"])
    companions = _split_couple(match["words"].replace(",", " &")) if plus else []
    names = [companion.name for companion in companions]
    are_names = all(_is_tag(name) and not is_phrase(name, "partners", "tags") for name in names)
    if not (are_names and 0 < len(companions) <= plus):
        return text, []
    return f"{WrittenName(guest, plus - len(companions))}{match['after']}", companions


def _may_be_one_person(couple: str) -> bool:
    """Return True for "Mina/Lou", which may mean either of them, and for "José Ortega y Gasset"."""
    words = couple.split()
    if len(words) == 4 and words[2].isalpha() and len(words[2]) == 1:
        return not (is_phrase(words[0], "kin") or is_phrase(words[1], "second-given-names"))
    return bool(re.search(r"\w\w ?/", couple))


def _read_struck(row: Row, item: str, struck: re.Match[str]) -> list[Entry]:
    """Leave out a name that is struck through, and ask about one that stands beside struck text."""
    people = _read_item(row, STRUCK.sub("", item).strip())
    for entry in people:
        entry.ask(Doubt.REMARK, probably_plays=True, evidence=excerpt(item))
    if not people:
        text = " ".join(struck[0].replace("~", " ").replace("\u0336", "").split())
        people = _read_item(row, text) or [doubtful_entry(row, text)]
        for entry in people:
            entry.settle(Why.STRUCK)
    return people


def _split_remark(text: str) -> tuple[str, str]:
    """Split text into its names and a remark. Without punctuation between them, the remark must be one that we know."""
    head, *rest = REMARK_START.split(text, maxsplit=1)
    remark = re.sub(r"\s*[()\[\]（）]+\s*", ", ", "".join(rest)).strip(" ,-")
    head = head.strip(" -!")
    if head.endswith(".") and not ends_in_abbreviation(head):
        head = head[:-1]
    if _split_couple(head):
        return head, remark
    words = head.split() if " " in head else head.rsplit("-", 1)
    for cut in range(1, min(len(words), 4 if head.islower() else 12)):
        name, tail = " ".join(words[:cut]), " ".join(words[cut:])
        if is_phrase(words[cut - 1], "and", "starters") or not _split_couple(name):
            continue
        is_aside = tail.islower() and (starts_with_phrase(tail, "harmless", "absences") or answer_in(tail) is NO)
        may_be_name = cut > 1 and is_phrase(tail, "yes") and is_phrase(tail, "also-names")  # as in "Park Min ja"
        may_be_initial = len(tail) == 1 and tail.isalpha() and tail != "x"  # as in "alex n", while "x" is a mark
        if (exact_answer(tail) or is_aside) and not (may_be_name or may_be_initial):
            return name, ", ".join(filter(None, (tail, remark)))
    if len(words) > 1 and words[0].islower() and is_phrase(words[0], "undecided"):  # as in "maybe Len"
        return " ".join(words[1:]), words[0]
    return head, remark


def _is_tag(remark: str) -> bool:
    """Return True if words in brackets tell namesakes apart, as in "Chris (IT)" or "Mia (7)"."""
    if is_phrase(remark, "tags") or re.fullmatch(r"\d\d?", remark):
        return True
    is_short = remark[:1].isupper() and len(remark.split()) <= 3 and "," not in remark
    if not is_short or is_phrase(remark, "posts"):
        return False
    return not (answer_in(remark) or may_mean_absence(remark) or has_phrase(remark, "harmless", "company"))


def _split_couple(text: str) -> list[WrittenName]:
    """Return the one name in the text, or the names that "and" joins. Return [] unless every part is a name."""
    text, plus = split_plus(text)
    surname, comma, given = text.partition(", ")
    if is_name(text) or (comma and is_name(surname) and is_name(given)):
        return [WrittenName(text, plus)]
    words = re.sub(r"[&＆+/]", " & ", text).split()
    if words and re.fullmatch("[a-z]", words[-1]) and is_phrase(words[-1], "and"):
        return []  # A last "y" joins nobody, and may be an initial, so "alex y" mustn't become "alex".
    marked = " ".join("&" if is_phrase(word, "and") and not word.istitle() else word for word in words)
    names = [part.strip() for part in marked.split("&") if part.strip()]
    if len(names) == 2 and names[1].count(" ") < 2 and is_phrase(names[1].split()[-1], "partners"):
        count = names[1].split()[0]
        if count.isdecimal() or not has_phrase(names[1], "groups"):  # "and kids" doesn't say how many
            names, plus = names[:1], plus + (int(count) % 100 if count.isdecimal() else 1)
    if not names or not all(is_name(name) or is_family(name) for name in names):
        return []
    if len(names) == 2 and marked.count("&") == 1 and _shares_surname(names[0].split(), names[1].split()):
        names[0] += f" {names[1].partition(' ')[2]}"
    return [*map(WrittenName, names[:-1]), WrittenName(names[-1], plus)]


def _shares_surname(first: list[str], second: list[str]) -> bool:
    """Return True for the words of "Doug & Karen Whitfield", and False for "Doug & Mary Beth" or "Doug & Aunt Sue"."""
    if len(first) != 1 or len(second) < 2 or is_family(" ".join(second)):
        return False
    are_alike = is_phrase(first[0], "kin", "name-titles") == is_phrase(second[0], "kin", "name-titles")
    return are_alike and not is_phrase(second[1], "second-given-names", "name-suffixes", "kin")
