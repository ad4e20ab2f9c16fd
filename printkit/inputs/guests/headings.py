"""Works out what each heading or label of a note means for the names under it."""

from typing import NamedTuple

from printkit.inputs.guests.answer_words import Answer, answer_in, is_undecided, may_mean_absence, tells_of_absence
from printkit.inputs.guests.lines import Line
from printkit.inputs.guests.name_shapes import is_family, is_name
from printkit.inputs.guests.records import Doubt, Entry, Why, shown
from printkit.inputs.guests.remarks import WHY_BY_ANSWER
from printkit.inputs.guests.words import has_phrase, is_phrase


class Heading(NamedTuple):
    text: str = ""  # empty for a title, which decides nothing
    answer: Answer | None = None
    household: str = ""
    is_unknown: bool = False
    is_aside: bool = False  # such as "To do", which has no guests under it

    def applied_to(self, entry: Entry) -> Entry:
        """Return an entry as it stands under this heading. A guest's own answer counts for more."""
        if not self.text:
            return entry
        entry = entry._replace(heading=self.text, household=self.household or entry.household)
        if (self.is_unknown and entry.may_play) or (self.answer is Answer.NO and entry.why is Why.SAID_YES):
            return entry.asking(Doubt.HEADING, self.text, not may_mean_absence(self.text), self.text)
        if self.answer and entry.why is Why.LISTED:
            questions = entry.questions if self.answer is Answer.YES else ()
            return entry._replace(why=WHY_BY_ANSWER[self.answer], answer=self.text, questions=questions)
        return entry


def read_headings(lines: list[Line], first_name: int) -> dict[int, Heading]:
    """Return the meaning of each heading and label, by the place of its line. `first_name` is such a place too."""
    labels = {place: shown(line.label) for place, line in enumerate(lines) if line.label}
    distinct = set(labels.values())
    households = _households_among(distinct)
    is_only_label = len(distinct) == 1 and min(labels) <= first_name
    headings = {}
    outer = Heading()  # the last heading with an answer, which groups and households stand under
    for place, label in labels.items():
        line = lines[place]
        is_over_heading = any(other in labels for other in range(place + 1, min(first_name + 1, place + 9)))
        is_title = is_only_label or is_over_heading
        answer = _answer_in_label(label)
        may_be_guest = line.may_be_guest and not has_phrase(label, "groups")
        is_later_heading = place > first_name and not line.people and not answer
        if is_phrase(label, "asides") or (is_later_heading and has_phrase(label, "asides")):
            heading = Heading(is_aside=True)
        elif answer and not (is_title and is_undecided(label)):
            heading = Heading(label, answer)
            outer = outer if line.people else heading
        elif may_be_guest or answer or (tells_of_absence(label) if is_title else may_mean_absence(label)):
            heading = Heading(label, is_unknown=True)
        elif label in households and not (is_title and not line.people and not is_family(label)):
            heading = Heading(label, outer.answer, household=label, is_unknown=outer.answer is Answer.NO)
        elif has_phrase(label, "groups") and outer.answer is not Answer.NO:
            heading = Heading(label, outer.answer)
        elif is_title or (has_phrase(label, "titles") and not has_phrase(label, "other-times") and not outer.answer):
            heading = Heading()
        else:
            heading = Heading(label, is_unknown=True)
        headings[place] = heading
    return headings


def _answer_in_label(label: str) -> Answer | None:
    """Return a label's answer. It may be a question, or go on in other words, as "Confirmed so far" does."""
    first_word = label.partition(" ")[0]
    starts_with_yes = len(first_word) > 3 and is_phrase(first_word, "yes-rsvp")  # but not "In Ohio"
    if starts_with_yes and not may_mean_absence(label) and not has_phrase(label, "other-times"):
        return Answer.YES
    return answer_in(label) or answer_in(label.rstrip("?"))


def _households_among(labels: set[str]) -> set[str]:
    """Return the labels that name households.

    Two unknown words may be a yes and a no in another language, and one beside known answers may be another answer.
    But plurals, or more than two, are families.
    """
    families = set(filter(is_family, labels))
    surnames = {
        label for label in labels if is_name(label) and not may_mean_absence(label) and not has_phrase(label, "groups")
    }
    plurals = {label for label in surnames if label.endswith("s")}
    if any(map(answer_in, labels)):
        return families | (plurals if len(plurals) > 1 else set())
    return families | (surnames if families or plurals or len(surnames) > 2 else set())
