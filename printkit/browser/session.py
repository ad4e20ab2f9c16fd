"""Answers the page's requests. web/src/python/protocol.ts has the shape of each, and of its result."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any

from printkit import api
from printkit.browser.answer import answer
from printkit.browser.draft import Checked, Locale, check
from printkit.browser.kit_summary import file_name, kit_summary
from printkit.browser.problems import shown_error, shown_problem
from printkit.browser.supplies import Supplies, Wanted, want_language
from printkit.browser.unfetched import Unfetched, lacks_in
from printkit.form import FIELDS, Wording, as_row, as_settings, is_blank, values_in_party_file

Draft = Mapping[str, Any]
PARTY_FILE_ENDING = ".toml"
# The modules that are fetched only when they are needed, and the pack that holds each.
PACK_OF_MODULE = {"chardet": "chardet", "pypdf": "pypdf", "icalendar": "icalendar", "tzdata.zoneinfo": "icalendar"}


class Session:
    def __init__(
        self, language: str, country: str, zone: str = "", on_page: Callable[[int], None] = lambda _: None
    ) -> None:
        self.supplies = Supplies()
        self.pdf = b""  # the last one drawn
        self._on_page, locale = on_page, Locale(language, country, zone)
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
            if missing.name not in PACK_OF_MODULE:
                raise
            return json.dumps({"wanted": {"kind": "pack", "name": PACK_OF_MODULE[missing.name]}})
        except Wanted as wanted:
            return json.dumps({"wanted": vars(wanted)})

    def check(self, draft: Draft, aside: Collection[str] = (), contacts: Collection[str] = ()) -> object:
        """Check a draft. The answer includes a digest of each of `contacts`, for the device to keep in its place."""
        self.supplies.keep_only([value.get("id", "") for value in draft["values"].values() if isinstance(value, dict)])
        checked = self._checked(draft)
        digests = list(map(checked.proposal.merge.digests.of_contact, contacts)) if checked.proposal else []
        return {**answer(checked, aside), "digests": digests}

    def draw(self, draft: Draft) -> object:
        checked = self._checked(draft)
        kit = api.draw(checked.prepared, self._on_page)
        self.pdf = kit.pdf
        return kit_summary(kit, checked.prepared, checked.wording)

    def refusals(self, draft: Draft, field: str) -> object:
        """The errors in a file that was just chosen for that field. If there are any, the page keeps the old one."""
        checked = self._checked(draft)
        if draft["values"][field]["name"].lower().endswith(PARTY_FILE_ENDING):
            return [shown_error(checked.wording.say("saving.is-a-party-file"))]
        proposal = checked.proposal if field == "guests" else None
        if proposal and proposal.can_be_mended:
            return []
        findings = (proposal or checked.prepared).findings
        return [shown_problem(each, checked.wording) for each in findings if each.is_error and each.setting == field]

    def text(self, draft: Draft, which: str) -> object:
        checked = self._checked({**draft, "showsInvitation": which != "rules"})
        if refusal := _why_not_sent(checked, needs_plan=which == "rules"):
            return {"refusal": refusal}
        text = api.prepared_text(checked.prepared, which)
        if isinstance(text, api.Finding):
            problem = checked.wording.problem(text)
            return {"refusal": f"{problem.message} {problem.hint}"}
        return {"text": text, "stem": _stem(checked)}

    def picture(self, draft: Draft) -> object:
        """Draws the invitation for a phone, as a PDF that the page then paints."""
        checked = self._checked({**draft, "showsInvitation": True})
        if refusal := _why_not_sent(checked, needs_plan=False):
            return {"refusal": refusal}
        self.pdf = api.draw_for_a_phone(checked.prepared)
        return {"stem": _stem(checked)}

    def share(self, draft: Draft, names: bool) -> object:
        checked = self._checked(draft)
        if checked.proposal:
            return {"refusal": checked.wording.say("words.confirm-first")}
        return {"values": api.with_players_stated(_with_local_values(checked), checked.prepared, names)}

    def save(self, draft: Draft) -> object:
        checked = self._checked(draft)
        say = checked.wording.say
        if checked.proposal:
            return {"refusal": say("words.confirm-first")}
        values = _with_local_values(checked)
        settings = as_settings(values) | {"names": values.get("names", [])}  # where a blank is a player with no name
        return {
            "text": api.save_party(
                settings, checked.prepared, checked.wording.book, say("saving.top"), checked.own_list
            ),
            "fileName": _stem(checked) + PARTY_FILE_ENDING,
            "note": "" if is_blank(checked.values.get("logo")) else say("saving.no-logo"),
        }

    def open(self, id: str, language: str) -> object:
        """Opens a party file or a kit. A refusal is in the page's `language`; a party has a language of its own."""
        want_language(language)
        data, wording = self.supplies.file(id) or b"", Wording(language)
        is_kit = data.startswith(api.PDF_MARK)
        saved = api.open_kit_file(data) if is_kit else api.open_party_file(data)
        values, findings = values_in_party_file(saved)
        if not is_kit and _is_another_kind_of_file(data, findings):
            return {"values": None, "problems": [shown_error(wording.say("saving.not-a-party-file"))]}
        if any(each.is_error for each in findings):
            return {"values": None, "problems": [shown_problem(each, wording) for each in findings]}
        own = values["language"]
        if own.partition("-")[0] in FIELDS["language"].choices and not any(
            lacks_in({"language": own}, self._unfetched)
        ):
            wording = Wording(own)
        problems = [shown_problem(finding, wording) for finding in findings]
        rows = {"rows": list(map(as_row, saved.own_list))} if saved.own_list else {}
        return {"values": wording.as_typed(values), "problems": problems, **rows}

    def board(self, request: str, draft: Draft | None = None, **arguments: Any) -> object:
        """One of the board's requests. Those that come before a game have the party's draft."""
        from printkit.browser import board  # the first preview needn't wait for it

        party = {} if draft is None else {"prepared": self._checked({**draft, "showsInvitation": False}).prepared}
        return getattr(board, request)(**party, **arguments)

    def _checked(self, draft: Draft) -> Checked:
        return self._last(json.dumps(draft), self._unfetched)


def _why_not_sent(checked: Checked, needs_plan: bool) -> str:
    prepared, say = checked.prepared, checked.wording.say
    if checked.proposal:
        return say("words.confirm-first")
    if prepared.ok and not checked.lacks and (prepared.plan or not needs_plan):
        return ""
    return say("saving.no-players" if checked.lacks_only_players else "saving.invalid")


def _stem(checked: Checked) -> str:
    """What the party's files are called, before their ending."""
    return file_name(checked.prepared.party.event.title, checked.wording.say("saving.file"))


def _with_local_values(checked: Checked) -> dict[str, Any]:
    """Return the form's values with the paper and the time zone filled in, or those would follow whoever opens them."""
    values, printing, event = dict(checked.values), checked.prepared.printing, checked.prepared.party.event
    if is_blank(values.get("paper")) and not printing.labels:
        values["paper"] = str(printing.paper)
    if is_blank(values.get("timezone")) and event.zone and event.day.date and event.first_time:
        values["timezone"] = event.zone.name
    return values


def _is_another_kind_of_file(data: bytes, findings: Iterable[api.Finding]) -> bool:
    """Whether it is a guest list, a picture or the like, where advice on mending its lines would be no help."""
    wordings = {each.wording for each in findings}
    return "not-text" in wordings or not data or (b"=" not in data and "file-too-large" not in wordings)
