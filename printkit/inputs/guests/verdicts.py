"""Decides who plays, from what stands beside, above or across from each name. What it can't decide, it doubts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.inputs.contacts import contact_in
from printkit.inputs.guests.answer_words import answer_in, hints_at_absence, is_about_attending
from printkit.inputs.guests.heading_words import is_name_heading, may_mean_absent
from printkit.inputs.guests.host_answers import Answer, plain
from printkit.inputs.guests.inline_answers import UNTICKED, NameAndAnswer, split_answers
from printkit.inputs.guests.records import Doubt, Entry, Guidance, Mention, Why, line_called
from printkit.inputs.guests.run_on_names import without_full_stop
from printkit.inputs.guests.skipped_lines import shown, why_nobody
from printkit.inputs.guests.vocabulary import is_a_thing, is_starter, is_title
from printkit.inputs.names import LEADING_MARK, WrittenName, parse_name, people_in, split_plus
from printkit.inputs.odd_names import PARTICLES, TAG, TIMES, WITHIN_A_NAME, Oddity, is_emoji, oddity_of, usual_in

DOUBTS = {Oddity.GARBLED: Doubt.GARBLED, Oddity.SEVERAL: Doubt.SEVERAL, Oddity.SYMBOL: Doubt.SYMBOL}
OPPOSITES = {Answer.YES: Answer.NO, Answer.NO: Answer.YES, None: None}


class Form(NamedTuple):
    """What the list's shape says of all its mentions."""

    is_prose: bool = False  # so that any word may have got into a name
    is_reversed: bool = False  # by a heading such as "Not coming"
    blanks_play: bool = False
    is_newest_first: bool = False


def judged(mentions: Sequence[Mention], form: Form, guidance: Guidance) -> list[list[Entry]]:
    """For each mention, its entry: or several, where the host has said that it is several people."""
    wholes = [parse_name(LEADING_MARK.sub("", each.text)) for each in mentions]
    besides = split_answers([each.name for each in wholes], guidance.taught)
    # In "ana@example.org - no", what is left of the line is no name.
    besides = [
        NameAndAnswer("", whole.name) if _follows_a_contact(whole.name, mention.text) else beside
        for mention, whole, beside in zip(mentions, wholes, besides, strict=True)
    ]
    judge = _Judge(mentions, besides, form, guidance)
    return [list(judge.entries(*each)) for each in zip(mentions, wholes, besides, strict=True)]


class _Judge:
    def __init__(
        self, mentions: Sequence[Mention], besides: Sequence[NameAndAnswer], form: Form, guidance: Guidance
    ) -> None:
        self.form, self.guidance, self.taught = form, guidance, guidance.taught
        names = [each.name for each in besides]
        self.usual = usual_in(names)
        self.names, self.unnumbered = Counter(map(plain, names)), Counter(plain(_unnumbered(each)) for each in names)
        self.texts = Counter(plain(shown(each.text)) for each in mentions)
        headings = {each: answer_in(each, self.taught) for each in dict.fromkeys(each.heading for each in mentions)}
        answers = Counter(each.answer or beside.answer for each, beside in zip(mentions, besides, strict=True))
        # A remark that the host has passed is no sign that the others needed one, unless several people made it.
        has_yeses = any(
            answer_in(answer, self.taught) is Answer.YES and (answer_in(answer) or count > 1)
            for answer, count in answers.items()
        )
        has_yes_heading = any(answer_in(heading) is Answer.YES for heading in headings)
        self.needs_a_yes = has_yeses or has_yes_heading
        first = next(iter(headings), "")
        is_of_everyone = len(headings) == 1 or ((is_title(first) or is_name_heading(first)) and not has_yes_heading)
        if is_of_everyone and not (headings.get(first) or may_mean_absent(first)):
            headings.pop(first, None)
        self.headings = headings

    def entries(self, mention: Mention, whole: WrittenName, beside: NameAndAnswer) -> Iterator[Entry]:
        text, answer = shown(mention.text), mention.answer or beside.answer
        guest = parse_name(re.sub(TIMES, "", without_full_stop(LEADING_MARK.sub("", beside.name))))
        plus = whole.plus or guest.plus or split_plus(shown(answer))[1]
        guest = WrittenName(guest.name, plus, whole.is_plus_one or guest.is_plus_one)
        contact = mention.contact or contact_in(mention.text)
        entry = Entry(mention.row, text, Why.LISTED, guest, shown(answer), contact)
        of_the_line = self.taught.of(line_called(mention.row)) or self.taught.of(text)
        hosts_word = of_the_line or self.taught.of(guest.name)
        why_not = why_nobody(re.sub(TIMES, "", whole.name)) if guest.name and hosts_word is not Answer.YES else None
        is_vouched_for = contact or answer_in(mention.answer or "")  # as a guest, however odd their name
        if why_not and not (is_vouched_for and why_not is Why.NOT_A_NAME):
            yield Entry(mention.row, text, why_not)
            return
        if mention.row.is_hidden and self.guidance.hidden_rows == "skip":
            yield entry._replace(why=Why.HIDDEN)
            return
        entry = self._by_answers(entry, mention, beside)
        if hosts_word:
            entry = self._as_the_host_says(entry, mention, beside, hosts_word)
        elif entry.players:
            entry = self._by_name(entry, mention)
        elif (
            self.form.is_prose
            and entry.why is Why.SAID_NO
            and not mention.heading
            and _has_stray_word(f"{entry.name} {beside.remark}".strip())
        ):
            entry = entry.doubted(Doubt.NOT_A_PERSON, self._subject(entry))  # it may say more than that no
        if mention.row.is_hidden and not self.guidance.hidden_rows and (entry.players or entry.doubt):
            entry = entry.doubted(Doubt.HIDDEN, "")
        people = people_in(entry.name) if entry.doubt is Doubt.SEVERAL else []
        if len(people) > 1 and all(map(self.taught.of, people)):
            yield from (
                entry._replace(guest=parse_name(each), why=_told(self.taught.of(each)), doubt=None) for each in people
            )
        else:
            yield entry

    def _by_answers(self, entry: Entry, mention: Mention, beside: NameAndAnswer) -> Entry:
        if beside.is_struck:
            return entry._replace(why=Why.STRUCK)
        if self.guidance.everyone_plays:
            return entry
        if mention.doubt in (Doubt.COLUMN, Doubt.TWO_ANSWERS):  # which leave its answer in doubt
            return entry.doubted(mention.doubt, entry.name)
        # Beside a column of answers, or where only the host knows it, an answer by the name is just a remark.
        is_remark = mention.answer or (
            mention.heading in self.headings and mention.heading and not answer_in(beside.answer)
        )
        remarks = [each for each in (beside.answer if is_remark else "", beside.remark, mention.remark) if each]
        answer = mention.answer or ("" if is_remark else beside.answer)
        entry = self._by_answer(entry, answer, mention.heading) if answer else self._by_place(entry, mention)
        for remark in map(shown, remarks):
            if self.taught.of(remark) is Answer.NO and (entry.players or entry.doubt):
                return entry._replace(why=Why.SAID_NO, answer=remark, doubt=None)
            if entry.players and answer_in(remark, self.taught) is not Answer.YES:
                if entry.why is Why.SAID_YES and _is_in_brackets(remark, mention.text):
                    entry = _with_tag(entry, remark)
                elif entry.why is Why.SAID_YES and remark == beside.remark and _is_decoration(remark):
                    entry = entry._replace(guest=entry.guest._replace(name=f"{entry.name} {remark}"))
                else:
                    entry = entry._replace(answer=remark).doubted(Doubt.REMARK, remark)
        return entry

    def _by_answer(self, entry: Entry, answer: str, heading: str) -> Entry:
        if answer == UNTICKED:
            return entry._replace(why=Why.NO_ANSWER)
        meaning = self.taught.of(shown(answer)) or answer_in(answer, self.taught)
        if not self.taught.of(shown(answer)):
            may_be_reversed = heading and may_mean_absent(heading) and not answer_in(heading)  # "Who can't come?"
            if (meaning is Answer.YES and answer.endswith("?")) or (may_be_reversed and not is_about_attending(answer)):
                meaning = None
            elif self.form.is_reversed and not is_about_attending(answer):
                meaning = OPPOSITES[meaning]
        if not meaning:
            return entry.doubted(Doubt.ANSWER, entry.answer)
        return entry._replace(why=Why.SAID_YES if meaning is Answer.YES else Why.SAID_NO)

    def _by_place(self, entry: Entry, mention: Mention) -> Entry:
        """For someone with no answer of their own."""
        if mention.heading and mention.heading in self.headings:
            entry = entry._replace(answer=shown(mention.heading))
            if not (meaning := self.headings[mention.heading]):
                return entry.doubted(Doubt.HEADING, entry.answer)
            if meaning is Answer.NO or mention.answer is None:
                return entry._replace(why=Why.SAID_YES if meaning is Answer.YES else Why.SAID_NO)
        if mention.answer is not None:
            return entry if self.form.blanks_play else entry._replace(why=Why.NO_ANSWER, answer="")
        if self.needs_a_yes and not (mention.doubt or entry.answer or self._is_odd(entry, mention)):
            return entry.doubted(Doubt.UNANSWERED, self._subject(entry))
        return entry

    def _by_name(self, entry: Entry, mention: Mention) -> Entry:
        if mention.subject and self.taught.of(mention.subject) is Answer.NO:
            return entry._replace(why=Why.HOST_SAID_NO)
        if mention.doubt and not (mention.subject and self.taught.of(mention.subject)):
            return entry.doubted(mention.doubt, mention.subject or self._subject(entry))
        doubt = self._doubt_about(entry.name)
        return entry.doubted(doubt, self._subject(entry)) if doubt else entry

    def _is_odd(self, entry: Entry, mention: Mention) -> bool:
        """Then that is what to ask about, and not its lack of an answer."""
        has_remark = plain(str(entry.guest)) != plain(str(parse_name(LEADING_MARK.sub("", mention.text))))
        return has_remark or bool(self._doubt_about(entry.name))

    def _doubt_about(self, name: str) -> Doubt | None:
        if not name:
            return None
        is_namesake = self.unnumbered[plain(_unnumbered(name))] > 1  # as "Sam 1" and "Sam 2" are
        if oddity := oddity_of(name, self.usual._replace(number=True) if is_namesake else self.usual):
            return DOUBTS.get(oddity, Doubt.NOT_A_PERSON)
        is_prose = self.form.is_prose and _has_stray_word(name)
        return Doubt.NOT_A_PERSON if is_prose or is_a_thing(re.sub(TAG, "", name)) else None

    def _as_the_host_says(self, entry: Entry, mention: Mention, beside: NameAndAnswer, word: Answer) -> Entry:
        # Naming one Sam doesn't overrule the no of another.
        is_by_name = not self.taught.of(line_called(entry.row)) and self.names[plain(entry.name)] > 1
        if word is Answer.YES and is_by_name and not (entry.players or entry.doubt):
            return entry
        if entry.doubt is Doubt.REMARK and _is_in_brackets(beside.remark, mention.text):
            entry = _with_tag(entry, beside.remark)
        return entry._replace(why=_told(word), doubt=None, subject="")

    def _subject(self, entry: Entry) -> str:
        return entry.text if self.texts[plain(entry.text)] == 1 else line_called(entry.row)


def _told(word: Answer | None) -> Why:
    return Why.HOST_SAID_YES if word is Answer.YES else Why.HOST_SAID_NO


def _follows_a_contact(words: str, text: str) -> bool:
    is_no_name = words.islower() or plain(words) in ("yes", "no") or is_about_attending(words)
    return (
        bool(words)
        and is_no_name
        and bool(re.search(rf"[-–—:]\s+{re.escape(words)}$", text))
        and bool(contact_in(text))
    )


def _has_stray_word(name: str) -> bool:
    """In small letters among capitals, as in "Eli sick" and "not Eli", but not in "Eli's friend"."""
    bare = re.sub(WITHIN_A_NAME, " ", re.sub(r"(?<=['’]s) \w+$", "", re.sub(TAG, "", name)))
    words = [word for word in bare.split() if not PARTICLES.fullmatch(word)]
    if bare.islower():
        return len(words) > 1 and len(words[0]) > 2 and is_starter(words[0])  # "the last two"
    return any(word.islower() and len(word) > 2 for word in words) and any(word[0].isupper() for word in words)


def _unnumbered(name: str) -> str:
    return re.sub(r" #?\d$", "", name)


def _is_in_brackets(remark: str, text: str) -> bool:
    """And so may be a tag after all, once it is known that they play."""
    return f"({remark})" in text and not (hints_at_absence(remark) or answer_in(remark))


def _is_decoration(remark: str) -> bool:
    return is_emoji(remark[0]) and not (any(map(str.isalnum, remark)) or answer_in(remark))


def _with_tag(entry: Entry, tag: str) -> Entry:
    return entry._replace(guest=entry.guest._replace(name=f"{entry.name} ({tag})"))
