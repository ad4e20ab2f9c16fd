"""Answers the page's requests."""

import json
import logging
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from printkit import api
from printkit.browser.answer import build_answer
from printkit.browser.checker import Checker
from printkit.browser.draft import CheckedDraft, Locale
from printkit.browser.guest_link import link_with_digest
from printkit.browser.kit_summary import file_stem, kit_summary
from printkit.browser.packs import pack_that_cures
from printkit.browser.problems import error_problem, problem_from
from printkit.browser.protocol import (
    AnswerWithDigests,
    Draft,
    FileStem,
    GuestLink,
    KitSummary,
    MadeDraw,
    OpenedDraw,
    OpenedParty,
    OwnSlip,
    PartyFile,
    PlainText,
    PrivateLinks,
    Problem,
    Refusal,
    SharedValues,
    Values,
    Wanted,
)
from printkit.browser.supplies import NeedsSupply, Supplies, require_language
from printkit.browser.unfetched import Unfetched, find_lacking_languages
from printkit.form import EVERYONE, FIELDS, Control, Field, Wording, as_row, as_settings, is_blank, values_in_party_file

if TYPE_CHECKING:  # the first preview needn't wait for the board to load, so each of its requests imports it
    from printkit.browser.board import Action, Answers, Now, Reply

PARTY_FILE_ENDING = ".toml"


class Session:
    """The Python side of one open page.

    The page calls `ask` with the name of any other public method. `make protocol` generates the TypeScript for those
    requests from the methods' signatures.
    """

    def __init__(
        self,
        language: str,
        country: str,
        zone: str = "",
        on_page: Callable[[int], None] = lambda _: None,
        site: str = "",
    ) -> None:
        """Start a session for a browser with this locale, on the page whose address is `site`.

        `on_page` gets each page's number as it is drawn.
        """
        # This sends warnings, such as one about a faulty translation, to the browser's console.
        logging.basicConfig()
        self.supplies = Supplies()
        self.pdf = b""  # the last one drawn, which the page collects
        self._on_page = on_page
        self._checker = Checker(Locale(language, country, zone, site), self.supplies)

    def ask(self, verb: str, arguments: str, unfetched: str = "", language: str = "") -> str:
        """Call the method named `verb` with a JSON object of arguments. Return JSON with its `result`, or `wanted`.

        `wanted` is something that the page must supply before it asks again. `unfetched` has the names of packs that
        were wanted and couldn't be fetched, separated by spaces, and `language` is the one that the page is in.
        """
        self._checker.begin_request(Unfetched(tuple(unfetched.split()), language))
        try:
            return json.dumps({"result": getattr(self, verb)(**json.loads(arguments))})
        except (ImportError, FileNotFoundError) as missing:
            if not (pack := pack_that_cures(missing)):
                raise
            return json.dumps({"wanted": Wanted(kind="pack", name=pack)})
        except NeedsSupply as need:
            return json.dumps({"wanted": Wanted(kind=need.kind, name=need.name)})

    def check(self, draft: Draft, contacts: Sequence[str] = (), fetch: bool = False) -> AnswerWithDigests:
        """Check a draft, and return all that the form shows about it.

        It answers without any font that has yet to be fetched, unless `fetch` is true. `contacts` are the emails and
        phone numbers in a pasted guest list, and the answer has a digest of each, for the device to store in its place.
        """
        file_ids = [value.get("id", "") for value in draft["values"].values() if isinstance(value, dict)]
        self.supplies.keep_only(file_ids)
        shows_invitation = draft.get("showsInvitation", False)
        checked = self._checker.kit(draft, fetch=fetch and not shows_invitation)
        invitation = self._checker.invitation(draft, fetch=fetch and shows_invitation)
        proposal = checked.proposal
        digests = [proposal.merge.digests.of_contact(contact) for contact in contacts] if proposal else []
        return {**build_answer(draft, checked, invitation), "digests": digests}

    def draw(self, draft: Draft) -> KitSummary:
        """Draw a valid draft's kit or invitation, keep its PDF for the page to collect, and return a summary of it."""
        check = self._checker.invitation if draft.get("showsInvitation") else self._checker.kit
        checked = check(draft, fetch=True)
        kit = api.render_kit(checked.prepared, self._on_page)
        self.pdf = kit.pdf
        return kit_summary(kit, checked.prepared, checked.wording)

    def refusals(self, draft: Draft, field: str) -> list[Problem]:
        """Return the errors in a file that was just chosen for a field. With any, the page keeps the old file."""
        checked = self._checker.kit(draft)
        file = draft["values"][field]
        if isinstance(file, dict) and file["name"].lower().endswith(PARTY_FILE_ENDING):
            return [error_problem(checked.wording.say("saving.is-a-party-file"))]
        if isinstance(file, dict) and api.is_draw_file(self.supplies.file(file.get("id", "")) or b""):
            return [error_problem(checked.wording.say("saving.is-a-draw"))]
        proposal = checked.proposal if field == "guests" else None
        if proposal and proposal.can_be_reviewed:
            return []
        findings = proposal.findings if proposal else checked.prepared.findings
        errors = [finding for finding in findings if finding.is_error and finding.setting == field]
        return [problem_from(error, checked.wording) for error in errors]

    def text(self, draft: Draft, which: Literal["rules", "invitation", "calendar"]) -> PlainText | Refusal:
        """Return the party's rules, invitation or calendar event as text to send, or the reason why there is none."""
        checked = self._checker.kit(draft) if which == "rules" else self._checker.invitation(draft)
        if refusal := _reason_not_to_send(checked):
            return {"refusal": refusal}
        text = api.prepared_text(checked.prepared, which)
        if isinstance(text, api.Finding):
            problem = checked.wording.problem(text)
            return {"refusal": f"{problem.message} {problem.hint}"}
        return {"text": text, "stem": _party_file_stem(checked)}

    def guest_link(self, draft: Draft) -> GuestLink | Refusal:
        """Return the link to the party's page for guests, or the reason why there is none."""
        checked = self._checker.invitation(draft)
        refusal = _reason_not_to_send(checked)
        return {"refusal": refusal} if refusal else link_with_digest(checked)

    def picture(self, draft: Draft) -> FileStem | Refusal:
        """Draw the invitation for a phone, and keep its PDF for the page to turn into a picture. Return its name."""
        checked = self._checker.invitation(draft, fetch=True)
        if refusal := _reason_not_to_send(checked):
            return {"refusal": refusal}
        self.pdf = api.draw_for_a_phone(checked.prepared)
        return {"stem": _party_file_stem(checked)}

    def share(self, draft: Draft, names: bool) -> SharedValues | Refusal:
        """Return the values to put in a link to the party, with the players' names only if `names` is true."""
        checked = self._checker.kit(draft)
        if checked.proposal:
            return {"refusal": checked.wording.say("words.confirm-first")}
        values = api.with_guest_list_as_names(_with_local_values(checked), checked.prepared, names)
        return {"values": {id: value for id, value in values.items() if _may_be_linked(FIELDS[id], value, names)}}

    def owns_link(self, draft: Draft, linked: Values, playing: bool) -> bool:
        """Return whether a link's values are those of this draft's timing card. With `playing`, it has a game."""
        # Neither a logo nor an unconfirmed list is in the code, and reading one may need a download.
        values = {id: value for id, value in draft["values"].items() if not FIELDS[id].is_file}
        checked = self._checker.kit({**draft, "values": values})
        prepared, listed = checked.prepared, [person.name for person in checked.own_list]
        return api.is_play_link_of(linked, prepared.party_on_paper, prepared.printing, listed, playing)

    def save(self, draft: Draft) -> PartyFile | Refusal:
        """Return the draft as a party file to download, or a refusal while a guest list waits to be confirmed."""
        checked = self._checker.kit(draft)
        wording = checked.wording
        if checked.proposal:
            return {"refusal": wording.say("words.confirm-first")}
        values = _with_local_values(checked)
        # `as_settings` drops blank names, and here a blank is a player with no name.
        settings = as_settings(values) | {"names": values.get("names", [])}
        text = api.party_file_text(
            settings, checked.prepared, wording.book, wording.say("saving.top"), checked.own_list
        )
        notes = [
            "" if is_blank(checked.values.get("logo")) else wording.say("saving.no-logo"),
            wording.say("saving.no-draw") if "draw" in draft else "",
        ]
        return {
            "text": text,
            "fileName": _party_file_stem(checked) + PARTY_FILE_ENDING,
            "note": " ".join(filter(None, notes)),
        }

    def open(self, id: str, language: str) -> OpenedParty:
        """Read the party in the party file or kit with this id, and return it as the form's values and rows.

        If it can't be opened, the problems are in `language`, which is the page's. Otherwise they are in the party's.
        """
        require_language(language)
        data, wording = self.supplies.file(id) or b"", Wording(language)
        if api.is_draw_file(data):
            return {"values": None, "problems": [], "isDraw": True}
        is_kit = data.startswith(api.PDF_MARK)
        saved = api.open_kit_file(data) if is_kit else api.open_party_file(data)
        values, findings = values_in_party_file(saved)
        if not is_kit and _is_another_kind_of_file(data, findings):
            return {"values": None, "problems": [error_problem(wording.say("saving.not-a-party-file"))]}
        if any(finding.is_error for finding in findings):
            return {"values": None, "problems": [problem_from(finding, wording) for finding in findings]}
        if self._has_language(values["language"]):
            wording = Wording(values["language"])
        problems = [problem_from(finding, wording) for finding in findings]
        opened: OpenedParty = {"values": wording.as_typed(values), "problems": problems}
        if saved.own_list:
            opened["rows"] = [as_row(person) for person in saved.own_list]
        return opened

    def draw_names(self, draft: Draft) -> MadeDraw | Refusal:
        """Draw the draft's names afresh, and return the draw for the page to keep."""
        from printkit.browser.draw import making

        return making.make(draft, self._checker.kit(draft))

    def update_draw(self, draft: Draft) -> MadeDraw | Refusal:
        """Return the draft's draw, changed as little as possible so that it fits the draft's people and rules."""
        from printkit.browser.draw import making

        return making.update(draft["draw"], self._checker.kit(draft))

    def open_draw(self, draft: Draft, id: str) -> OpenedDraw | Refusal:
        """Read the draw in the file with this id, and say how it fits a draft whose game has a draw."""
        from printkit.browser.draw import making

        return making.open_file(self.supplies.file(id) or b"", self._checker.kit(draft))

    def private_links(self, draft: Draft) -> PrivateLinks | Refusal:
        """Return a link for each person in the draft's draw, which shows them whom they give to."""
        from printkit.browser.draw import telling

        return telling.private_links(self._checker.kit(draft))

    def own_slip(self, draft: Draft, name: str) -> OwnSlip | Refusal:
        """Return whom the person with this name gives to. The page is never sent more than that one pair to show."""
        from printkit.browser.draw import telling

        return telling.own_slip(self._checker.kit(draft), name)

    def lobby(self, draft: Draft, now: "Now") -> "Reply":
        """Return the board's questions before the draft's game or, if it has none, the game's first screen."""
        from printkit.browser import board

        return board.lobby(self._checker.kit(draft).prepared, now)

    def begin(self, draft: Draft, answers: "Answers", now: "Now") -> "Reply":
        """Begin the draft's game on the board, with the host's answers from the lobby."""
        from printkit.browser import board

        return board.begin(self._checker.kit(draft).prepared, answers, now)

    def play(self, saved: str, tapped: "Action | None", now: "Now", language: str) -> "Reply":
        """Apply any tap to a saved game, and return its new text and screen. `language` is the page's."""
        from printkit.browser import board

        return board.play(saved, tapped, now, language)

    def _has_language(self, tag: str) -> bool:
        """Return whether printkit has the language of a tag such as "de-AT", and the page could fetch it."""
        is_offered = tag.partition("-")[0] in FIELDS["language"].choices
        return is_offered and not any(find_lacking_languages({"language": tag}, self._checker.unfetched))


def _reason_not_to_send(checked: CheckedDraft) -> str:
    """Return the sentence that says why a checked draft's text or picture can't be made yet, or "" if it can."""
    say = checked.wording.say
    if checked.ok:
        return ""
    if checked.proposal:
        return say("words.confirm-first")
    return say("saving.no-players" if checked.prepared.lacks_only_players and not checked.lacks else "saving.invalid")


def _may_be_linked(field: Field, value: object, with_names: bool) -> bool:
    """Return whether a party's link may have this value of a field, given whether it is to have the guests' names."""
    is_everyone = field.control is Control.PEOPLE and value == [EVERYONE]
    return not field.is_private and (with_names or is_everyone or not field.names_guests)


def _party_file_stem(checked: CheckedDraft) -> str:
    """Return the name for a file that is made from this party, without its ending, such as "book-club"."""
    return file_stem(checked.prepared.party.event.title, fallback=checked.wording.say("saving.file"))


def _with_local_values(checked: CheckedDraft) -> dict[str, Any]:
    """Return the form's values with the paper and the time zone filled in, or those would follow whoever opens them."""
    values, printing, event = dict(checked.values), checked.prepared.printing, checked.prepared.party.event
    if is_blank(values.get("paper")) and not printing.labels:
        values["paper"] = str(printing.paper)
    if is_blank(values.get("timezone")) and event.zone and event.day.date and event.first_time:
        values["timezone"] = event.zone.name
    return values


def _is_another_kind_of_file(data: bytes, findings: Iterable[api.Finding]) -> bool:
    """Return whether a file opened as a party file is something else altogether, such as a guest list or a picture."""
    wordings = {finding.wording for finding in findings}
    if not data or "not-text" in wordings:
        return True
    return b"=" not in data and "file-too-large" not in wordings
