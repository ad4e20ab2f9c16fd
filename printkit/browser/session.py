"""Answers the page's requests. web/src/python/protocol.ts has the shape of each, and of its result."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from printkit import api
from printkit.browser import sharing
from printkit.browser.answer import answer
from printkit.browser.buttons import shown_problem
from printkit.browser.draft import Checked, Locale, check
from printkit.browser.fields import is_blank
from printkit.browser.stack import file_name, stack
from printkit.browser.supplies import Supplies, Wanted, want_language
from printkit.browser.unfetched import Unfetched, lacks_in
from printkit.browser.wording import Wording
from printkit.languages import LANGUAGES, split_tag
from printkit.problems import Level, Problem
from printkit.words.messages import worded
from printkit.words.phrasebook import phrasebook

Draft = Mapping[str, Any]
PARTY_FILE_ENDING = ".toml"
FETCHED_WHEN_NEEDED = ("chardet",)


class Session:
    def __init__(self, language: str, country: str, on_page: Callable[[int], None] = lambda _: None) -> None:
        self.supplies = Supplies()
        self.pdf = b""  # the last one drawn
        self._on_page, locale = on_page, Locale(language, country)
        self._unfetched = Unfetched()
        # A draft is checked and then drawn, in two requests, so that its problems show without waiting for its kit.
        self._last = lru_cache(maxsize=1)(
            lambda draft, unfetched: check(json.loads(draft), locale, self.supplies, unfetched)
        )

    def ask(self, verb: str, arguments: str, unfetched: str = "", language: str = "") -> str:
        """JSON in and out: a `result`, or what is `wanted` before there can be one.

        `unfetched` names the packs that were wanted and couldn't be had, and `language` is the one that the page is in.
        """
        self._unfetched = Unfetched(tuple(unfetched.split()), language)
        try:
            return json.dumps({"result": getattr(self, verb)(**json.loads(arguments))})
        except ModuleNotFoundError as missing:
            if missing.name not in FETCHED_WHEN_NEEDED:
                raise
            return json.dumps({"wanted": {"kind": "pack", "name": missing.name}})
        except Wanted as wanted:
            return json.dumps({"wanted": vars(wanted)})

    def check(self, draft: Draft) -> object:
        self.supplies.keep_only([value.get("id", "") for value in draft["values"].values() if isinstance(value, dict)])
        return answer(self._checked(draft))

    def draw(self, draft: Draft) -> object:
        checked = self._checked(draft)
        kit = api.draw(checked.prepared, self._on_page)
        self.pdf = kit.pdf
        return stack(kit, checked.prepared, checked.wording)

    def refusals(self, draft: Draft, field: str) -> object:
        """Why a file that was just chosen for that field is of no use, if it isn't, so that it needn't replace one."""
        checked = self._checked(draft)
        if draft["values"][field]["name"].lower().endswith(PARTY_FILE_ENDING):
            return [_plain_error(checked.wording.say("saving.is-a-party-file"))]
        proposal = checked.proposal if field == "guests" else None
        problems = proposal.problems if proposal else checked.prepared.problems
        errors = (each for each in problems if each.level is Level.ERROR and each.setting == field)
        return [] if proposal and proposal.can_be_mended else _told(errors, checked.wording)

    def text(self, draft: Draft, which: str) -> object:
        is_invitation = which == "invitation"
        checked = self._checked({**draft, "showsInvitation": is_invitation})
        prepared, say = checked.prepared, checked.wording.say
        if checked.proposal:
            return {"refusal": say("words.confirm-first")}
        if prepared.ok and not checked.lacks and (prepared.plan or is_invitation):
            return {"text": api.prepared_text(prepared, which)}
        return {"refusal": say("saving.no-players" if checked.lacks_only_players else "saving.invalid")}

    def share(self, draft: Draft, names: bool) -> object:
        checked = self._checked(draft)
        if checked.proposal:
            return {"refusal": checked.wording.say("words.confirm-first")}
        return {"values": sharing.standing_alone(checked, names)}

    def save(self, draft: Draft) -> object:
        checked = self._checked(draft)
        say = checked.wording.say
        if checked.proposal:
            return {"refusal": say("words.confirm-first")}
        return {
            "text": sharing.party_file(checked),
            "fileName": file_name(checked.prepared.party.title, say("saving.file")) + PARTY_FILE_ENDING,
            "note": "" if is_blank(checked.values.get("logo")) else say("saving.no-logo"),
        }

    def open(self, id: str, language: str) -> object:
        """`language` is the page's, for a file that is refused. One that opens turns the page to its own."""
        want_language(language)
        data, wording = self.supplies.file(id) or b"", Wording(phrasebook(language))
        values, problems = sharing.opened(data)
        if sharing.is_another_kind_of_file(data, problems):
            return {"values": None, "problems": [_plain_error(wording.say("saving.not-a-party-file"))]}
        if any(each.level is Level.ERROR for each in problems):
            return {"values": None, "problems": _told(problems, wording)}
        own = {"language": values["language"]}
        if split_tag(own["language"])[0] in LANGUAGES and not any(lacks_in(own, self._unfetched)):
            wording = Wording(phrasebook(own["language"]))
        return {"values": wording.as_typed(values), "problems": _told(problems, wording)}

    def _checked(self, draft: Draft) -> Checked:
        return self._last(json.dumps(draft), self._unfetched)


def _plain_error(message: str) -> dict[str, object]:
    return {"level": Level.ERROR, "field": "", "message": message, "hint": "", "fixes": []}


def _told(problems: Iterable[Problem], wording: Wording) -> list[dict[str, object]]:
    """With no fixes, since they are about a file that isn't in the form."""
    said = worded(problems, wording.book, wording.audience)
    return [shown_problem(replace(each, fixes=()), {}, wording) for each in said]
