"""Judges from the rest of a list whether the last letter of "priya s" or "ben x" is an initial or an answer."""

import re
from collections.abc import Sequence

from printkit.inputs.guests.name_shapes import is_initial, is_name
from printkit.inputs.guests.records import Doubt, Entry
from printkit.inputs.guests.words import is_phrase

# One word and a small letter, at the start of a line or after a comma or an "&".
NAME_AND_LETTER = re.compile(
    r"(?:^|(?<=[,;&] ))(?P<name>[^\W\d][\w'’-]{1,30}) (?P<letter>[a-z])(?![\w'’./-])(?= ?(?P<next>\w*))"
)


class Initials:
    """The names in one list that end in an initial which, seen alone, might be a yes or a no.

    A full stop makes any letter an initial, so each gets one while its line is read, and loses it afterwards.
    """

    def __init__(self, texts: Sequence[str]) -> None:
        """Find those names. There are none unless enough others end in small letters that can't be answers."""
        found = [match for text in texts for match in NAME_AND_LETTER.finditer(text) if _ends_a_name(match)]
        sure = [match["letter"] for match in found if is_initial(match["letter"])]
        unsure = [match[0] for match in found if not is_initial(match["letter"])]
        # One other letter may be a third answer, as "m" for maybe is beside "y" and "n".
        self.are_usual = len(set(sure)) > 1 and 2 * len(sure) >= len(unsure)
        self.names = set(unsure) if self.are_usual else set()

    def with_stops(self, text: str) -> str:
        """Return the text with a full stop after each of these names."""
        if not self.names:
            return text
        return NAME_AND_LETTER.sub(
            lambda match: f"{match[0]}." if match[0] in self.names and _ends_a_name(match) else match[0], text
        )

    def without_stops(self, text: str) -> str:
        """Return the text without the full stop after any of these names."""
        if not self.names:
            return text
        return re.sub(r"([\w'’-]+ [a-z])\.", lambda match: match[1] if match[1] in self.names else match[0], text)

    def restore(self, entry: Entry) -> None:
        """Remove the full stops from an entry that was read with them, and ask if "li y wang" is one person."""
        if self.are_usual and re.fullmatch(r"\w+ [a-z] \w+", entry.together) and not entry.questions:
            entry.ask(Doubt.SEVERAL, entry.together, probably_plays=True)
        if not self.names:
            return
        entry.text, entry.together = self.without_stops(entry.text), self.without_stops(entry.together)
        entry.guest = entry.guest._replace(name=self.without_stops(entry.name))
        entry.questions = tuple(asked._replace(subject=self.without_stops(asked.subject)) for asked in entry.questions)


def _ends_a_name(match: re.Match[str]) -> bool:
    """Return True if the letter ends a name: only a word such as "and" may come next, unlike in "paco y eva"."""
    return is_name(match["name"]) and (not match["next"] or is_phrase(match["next"], "and", "company"))
