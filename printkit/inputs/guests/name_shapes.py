"""Tells a name from the text around it: by its shape first, so that any script passes, and then by its words."""

import re
from functools import lru_cache

from printkit.inputs.guests.answer_words import exact_answer, tells_of_absence
from printkit.inputs.guests.records import LONGEST_TEXT
from printkit.inputs.guests.words import EMOJI, has_known_word, has_phrase, is_phrase, starts_with_phrase
from printkit.inputs.players.name_warnings import is_garbled
from printkit.inputs.players.names import LONGEST_NAME

MOST_WORDS = 9
NEVER_IN_A_NAME = re.compile(
    rf"""[,;:!?@＠/&＆+=<>()\[\]{{}}#$€£%|*~、，،。！？：•→–—\u0336]|{EMOJI}"""  # marks
    r"|\s[-·]|-\s|\.\.|[-_]$"  # a dash or dots between words
    r"""|^["'“]?[\d._ -]|\d{5}|\b\d{4}|\d\W|\b[x×]\d"""  # a figure, unless it is short and last, as in "Sam 2"
)
NICKNAME = re.compile(r" \([^\W\d]+\)(?= [^\W\d])")  # as in "Robert (Bob) Smith"
PLAIN_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+){0,3}")
CAPITALISED_RUN = re.compile(r"(?<![\w'’])[A-ZÀ-Þ][\w'’-]*(?: [A-ZÀ-Þ][\w'’-]*)*")
ANSWERS = ("yes", "no", "yes-rsvp", "no-rsvp")
NO_NAME_ALONE = ("not-names-alone", "groups", "days", "asides", "closings", "absences", "echoes", "standings")
NO_NAME_IN_PROSE = ("starters", "small-words", "days", "denials", *ANSWERS)


@lru_cache(maxsize=32_768)
def is_name(text: str) -> bool:
    """Return True if the text is shaped like one person's name, and has no word that rules it out."""
    if not 0 < len(text) <= LONGEST_NAME or "\t" in text:
        return False
    if PLAIN_NAME.fullmatch(text) and not has_known_word(text):
        return True
    name, _, last_word = text.rpartition(" ")
    is_year = last_word[:-2] in ("19", "20") and not is_phrase(name, "stand-ins")
    if name and re.fullmatch(r"\d{2,6}", last_word) and not is_year:
        return is_name(f"{name} 1")  # which is cached, so a long list of "Guest 12345" is quick
    if is_initial(last_word) and is_name(name):
        return True  # The letter can't make it a sentence, as "a" or "u." might.
    name, comma, suffix = text.rpartition(", ")
    text = name if comma and is_phrase(suffix, "name-suffixes") else text
    words = _without_particles(NICKNAME.sub("", text).split())
    if not 0 < len(words) <= MOST_WORDS or NEVER_IN_A_NAME.search(" ".join(words)) or is_garbled(text):
        return False
    if not any(map(str.isalpha, words[0])) or (text.endswith(".") and not ends_in_abbreviation(text)):
        return False
    if has_known_word(text) and (_is_known_phrase(text) or _has_everyday_word(words)):
        return False
    small_words = [word for word in words if word.islower() and not is_phrase(word, "kin", "particles")]
    return len(words) <= 3 if text.islower() else not small_words or len(words) == 2


def is_initial(word: str) -> bool:
    """Return True for one letter that stands for a surname. A bare "y" or "n" may be an answer, so it doesn't count."""
    letter = word.removesuffix(".")
    may_be_answer = word == letter and is_phrase(letter, *ANSWERS)
    return len(letter) == 1 and letter.isalpha() and not may_be_answer


def ends_in_abbreviation(text: str) -> bool:
    """Return True if the text ends with an initial or an abbreviation, whose full stop ends no sentence."""
    last_word = re.split(r"[ .-]", text.rstrip("."))[-1]
    return len(last_word) < 2 or is_phrase(last_word, "name-titles", "name-suffixes")


def _without_particles(words: list[str]) -> list[str]:
    """Return a name's words without small ones such as "van". "And" is one only before the last of many surnames."""
    if len(words) < 3:
        return words
    kept = [words[0]]
    for place, word in enumerate(words[1:-1], 1):
        joins_surnames = len(word) == 1 and len(words) > 4 and place == len(words) - 2
        follows_particle = words[place - 1] != kept[-1]  # as in "von und zu"
        is_and = is_phrase(word, "and") and (joins_surnames or follows_particle)
        if not (word.islower() and (is_and or is_phrase(word, "particles"))):
            kept.append(word)
    return [*kept, words[-1]]


def _is_known_phrase(text: str) -> bool:
    """Return True for a title, a heading, a job, a date, a greeting or an answer."""
    if is_phrase(text, "lone-names", "stand-ins") and text.isascii():
        return False
    first, _, rest = text.partition(" ")
    if has_phrase(rest if rest.isalpha() and _is_lone_name(first) else text, "titles", "not-names", "families"):
        return True
    if has_phrase(rest if rest and is_phrase(first, "kin") else text, "jobs"):  # but "Nurse Pam" is a name
        return True
    if is_phrase(text, "totals", "posts", *NO_NAME_ALONE):
        return True
    if text[-1].isdigit() and has_phrase(text, "days", "groups"):
        return True
    starts_as_a_name = " " in text and text.istitle() and starts_with_phrase(text, "also-names")  # as "Will Going" does
    return bool(starts_with_phrase(text, "greetings") or exact_answer(text)) and not starts_as_a_name


def _has_everyday_word(words: list[str]) -> bool:
    """Return True if a word shows that this is more than a name, as in "Mina Declined" or "bringing pie"."""
    if len(words) == 1:
        before, _, last = words[0].rpartition("-")
        if before:
            return last.islower() and is_phrase(last, "yes", "no")
        return last.islower() and is_phrase(last, "harmless", "starters") and not is_phrase(last, "also-names")
    lists = ["and", "plain-absences", *ANSWERS]
    if any(word.islower() for word in words):
        lists += ["harmless", "absences", "starters", "denials"]
    for word in words:
        if is_phrase(word, *lists) and not (word.isdigit() or is_phrase(word, "kin", "particles")):
            is_shouted = word.isupper() and len(word.strip(".")) > 1 and not words[0].isupper()
            if word.islower() or is_shouted or not is_phrase(word, "also-names"):
                return True
    return False


def is_family(text: str) -> bool:
    """Return True for the name of a whole family, such as "The Roes" or "Roe family"."""
    words = text.split()
    if not 1 < len(words) <= 4 or has_phrase(text, "titles"):
        return False
    is_plural = is_phrase(words[0], "family-articles") and len(words) == 2 and not is_phrase(words[1], "groups")
    return is_plural or has_phrase(text, "families")


def names_in_prose(text: str) -> list[str]:
    """Return the capitalised words of a sentence that could be names. "Fran's" only says whose party it is."""
    names = []
    for run in CAPITALISED_RUN.findall(re.sub(r"https?://\S+|www\.\S+", "", text[: 5 * LONGEST_TEXT])):
        name = " ".join(word for word in run.split() if not is_phrase(word, *NO_NAME_IN_PROSE) or _is_lone_name(word))
        if len(name) > 1 and is_name(name) and not name.endswith(("'s", "’s")) and not is_phrase(name, "harmless"):
            names.append(name)
    return names


def _is_lone_name(word: str) -> bool:
    """Return True for an everyday word that may also be a name, such as "Will"."""
    return is_phrase(word, "lone-names") and not is_phrase(word, "stand-ins")


def is_about_the_event(text: str) -> bool:
    """Return True if a line has a figure, a day or a word of a title, and so probably describes the party."""
    return bool(re.search(r"\d", text)) or has_phrase(text, "titles", "days", "groups", "asides", "notices")


def may_change_list(text: str) -> bool:
    """Return True if a sentence may add someone to the list or remove someone. One to everyone does neither."""
    is_to_everyone = has_phrase(text, "everyone-addressed", "greetings") and not names_in_prose(text)
    return (tells_of_absence(text) or has_phrase(text, "additions")) and not is_to_everyone
