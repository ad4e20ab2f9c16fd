"""Checks the drafts of one open page, and remembers what saves it work or a wait."""

import json

from printkit.browser.draft import CheckedDraft, Locale, check_draft
from printkit.browser.invitation import check_invitation
from printkit.browser.protocol import Draft
from printkit.browser.supplies import Supplies
from printkit.browser.unfetched import Unfetched, find_lacking_languages


class Checker:
    """Checks a draft as a kit or as an invitation.

    With `fetch`, a check raises NeedsSupply for each font that it lacks, so that its result can be drawn. Without, it
    waits for no font, and reports a pack that the page has failed to fetch before without trying that again.
    """

    def __init__(self, locale: Locale, supplies: Supplies) -> None:
        """Start with nothing remembered."""
        self.unfetched = Unfetched()  # during the present request
        self._locale = locale
        self._supplies = supplies
        self._ever_unfetched: set[str] = set()
        # A draft is checked and then drawn, in two requests, so the results for the latest draft are kept.
        self._latest_draft = ""
        self._results: dict[str, CheckedDraft] = {}

    def begin_request(self, unfetched: Unfetched) -> None:
        """Note the packs that the page has failed to fetch for the request that it is making."""
        self.unfetched = unfetched
        self._ever_unfetched.update(unfetched.packs)

    def kit(self, draft: Draft, fetch: bool = False) -> CheckedDraft:
        """Return the draft checked as a whole."""
        if remembered := self._results_for(draft).get("kit"):
            return remembered
        return self._keep("kit", check_draft(draft, self._locale, self._supplies, self._given_up(fetch), fetch))

    def invitation(self, draft: Draft, fetch: bool = False) -> CheckedDraft:
        """Return the draft checked for its invitation alone."""
        if remembered := self._results_for(draft).get("invitation"):
            return remembered
        if fetch:
            # The kit's check below tries nothing again, so this asks for any language that failed before.
            list(find_lacking_languages(draft["values"], self.unfetched))
        return self._keep("invitation", check_invitation(self.kit(draft), self._given_up(fetch), fetch))

    def _results_for(self, draft: Draft) -> dict[str, CheckedDraft]:
        """Return the results that are kept for this draft, after forgetting those of any other."""
        as_text = json.dumps({**draft, "showsInvitation": False, "sentLink": ""}, sort_keys=True)
        if as_text != self._latest_draft:
            self._latest_draft, self._results = as_text, {}
        return self._results

    def _keep(self, name: str, checked: CheckedDraft) -> CheckedDraft:
        """Keep a result unless a download could change it, and return it."""
        if checked.has_all_packs:
            self._results[name] = checked
        return checked

    def _given_up(self, fetch: bool) -> Unfetched:
        """Return the packs that a check must not ask for."""
        return self.unfetched if fetch else self.unfetched._replace(packs=tuple(self._ever_unfetched))
