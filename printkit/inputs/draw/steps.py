"""The steps of a name draw, on bytes: drawing, updating, and reading a draw's file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from random import Random, SystemRandom

from printkit.game.draw.diagnosis import is_easy_to_guess
from printkit.game.draw.drawing import DrawRequest, best_options, choose_recipients
from printkit.game.draw.loops import loop_faults
from printkit.game.draw.options import allowed_recipients
from printkit.game.pairing import Pair
from printkit.inputs.draw.checks import DRAW, advise_on_secrecy, check_draw_exists, households_in, names_in
from printkit.inputs.draw.draw_file import MOST_EARLIER_DRAWS, Pairs, StoredDraw, read_draw_file, write_draw_file
from printkit.inputs.draw.remembering import renumbered, to_remember, with_remembered
from printkit.inputs.draw.same_people import SamePeople
from printkit.inputs.name_finder import NameFinder
from printkit.party.assignments import DrawResult, DrawSummary
from printkit.party.model import Party
from printkit.problems import BadValue, Report

SECURE_SOURCE: Random = SystemRandom()
ID_BYTES = 8
AVOID, RENAMED = "avoid", "renamed"  # The `setting` of a problem with an earlier draw, and with a change of name.


def make_draw(party: Party, avoid: Sequence[object] = ()) -> DrawResult:
    """Draw the names of a party that has passed its checks. `avoid` has the bytes of earlier draws, in any order."""
    report = Report()
    earlier = _read_earlier_draws(avoid, names_in(party), report)
    if report.has_error():
        return DrawResult(None, tuple(report.findings))
    request = _request_for(party, earlier)
    recipients = choose_recipients(request, SECURE_SOURCE)
    _comment_on(recipients, request, earlier, report)
    if earlier and not is_easy_to_guess(allowed_recipients(request.households, request.pairing)):
        # Checking the party gives this advice where the rules alone are the cause.
        advise_on_secrecy(best_options(request), report)
    pairs = Pairs(datetime.now(UTC), names_in(party), tuple(recipients))
    id = SECURE_SOURCE.randbytes(ID_BYTES).hex()
    draw = StoredDraw(id, pairs, 0, (0,) * len(recipients), earlier, to_remember(party))
    return DrawResult(write_draw_file(draw), tuple(report.findings))


def mend_draw(
    party: Party, file: object, renamed: Mapping[str, str | None] = {}, guess_renames: bool = True
) -> DrawResult:
    """Update a draw for a party that has passed its checks. `draw_api.mend_draw` describes the arguments."""
    report = Report()
    with report.catch_bad_value(DRAW):
        stored = read_draw_file(file)
        same = _match_people(stored.pairs.names, names_in(party), renamed, guess_renames, report)
        if not report.has_error():
            whole = with_remembered(party, renumbered(stored.remembered, same.new_index))
            _mention_what_was_kept(whole, report)
            if check_draw_exists(whole, report):
                return _mended(whole, stored, same, report)
    return DrawResult(None, tuple(report.findings))


def describe_draw(file: object) -> DrawSummary:
    """Return who is in a draw, when it was made and what it remembers. Raise BadValue if the file can't be read."""
    stored = read_draw_file(file)
    return DrawSummary(stored.pairs.names, stored.pairs.drawn_at.date(), stored.update, stored.id, stored.remembered)


def reveal_pairs(file: object) -> dict[str, str]:
    """Map each giver in a draw to their recipient. Raise BadValue if the file can't be read."""
    pairs = read_draw_file(file).pairs
    return {name: pairs.names[recipient] for name, recipient in zip(pairs.names, pairs.recipients, strict=True)}


def _read_earlier_draws(files: Sequence[object], names: Sequence[str], report: Report) -> tuple[Pairs, ...]:
    """Return the pairs of each draw to avoid, oldest first. Report any that is unreadable, or has no pair to avoid."""
    if len(files) > MOST_EARLIER_DRAWS:
        params = {"name": AVOID, "count": len(files), "most": MOST_EARLIER_DRAWS, "people": False}
        report.error("bad-value", AVOID, "too-many-values", **params)
        return ()
    earlier = []
    for position, file in enumerate(files):
        with report.catch_bad_value(AVOID, position):
            pairs = read_draw_file(file).pairs
            earlier.append(pairs)
            if not _pairs_among(pairs, names):
                report.warn("no-effect", (AVOID, position), "nothing-to-avoid", names=pairs.names)
    return tuple(sorted(dict.fromkeys(earlier), key=lambda pairs: pairs.drawn_at))


def _pairs_among(earlier: Pairs, names: Sequence[str]) -> set[Pair]:
    """Return an earlier draw's pairs of people who have these names, or nearly: a wrong guess only avoids a pair."""
    same = SamePeople(earlier.names, names)
    same.guess_corrections()
    return same.pairs_now(earlier.recipients)


def _request_for(party: Party, earlier: Sequence[Pairs]) -> DrawRequest:
    """Return the request for a fresh draw of this party that avoids these earlier ones."""
    names = names_in(party)
    return DrawRequest(households_in(party), party.pairing, [_pairs_among(pairs, names) for pairs in earlier])


def _comment_on(recipients: Sequence[int], request: DrawRequest, earlier: Sequence[Pairs], report: Report) -> None:
    """Report how many new pairs repeat each earlier draw, and whether there are several loops. Nobody is named."""
    chosen = set(enumerate(recipients)) - request.pairing.must - set(request.kept)
    for year, pairs in zip(request.earlier_years, earlier, strict=True):
        if count := len(chosen.intersection(year)):
            params = {"count": count, "day": pairs.drawn_at.date().isoformat(), "is_update": bool(request.kept)}
            report.warn("repeated-pairs", AVOID, "repeated-pairs", **params)
    loops, _ = loop_faults(recipients)
    if loops > 1:
        report.advise("several-loops", DRAW, "several-loops", loops=loops)


def _mention_what_was_kept(party: Party, report: Report) -> None:
    """Say which of an updated party's settings came from the draw's file, since the host can't see them."""
    settings = to_remember(party)._asdict()
    if kept := [name for name, value in settings.items() if value and name in party.left_to_draw]:
        report.advise("remembered", DRAW, "kept-from-draw", names=kept, clearing={kept[0]: ["none"]})


def _match_people(
    old: Sequence[str], new: Sequence[str], renamed: Mapping[str, str | None], guess_renames: bool, report: Report
) -> SamePeople:
    """Match a draw's names with the party's, and report any doubt. Raise BadValue if they are different groups."""
    same = SamePeople(old, new, _find_renamed(old, new, renamed, report))
    if report.has_error():
        return same
    if guess_renames:
        same.guess_corrections()
    same.check_same_group(is_update=True)
    for before, candidates in same.unclear.items():
        params = {"name": old[before], "names": [new[now] for now in candidates]}
        report.error("unclear-rename", RENAMED, "unclear-rename", **params)
    if same.guessed and not same.unclear:
        changes = [{"old": old[before], "new": new[now]} for before, now in same.guessed.items()]
        report.warn("corrected-name", RENAMED, "corrected-names", changes=changes)
    return same


def _find_renamed(
    old: Sequence[str], new: Sequence[str], renamed: Mapping[str, str | None], report: Report
) -> dict[int, int | None]:
    """Return the host's changes of name as indexes. Report any name that isn't in its list, or is used twice."""
    is_table = isinstance(renamed, Mapping)
    if not (is_table and all(isinstance(key, str) and isinstance(name, str | None) for key, name in renamed.items())):
        report.error("bad-value", RENAMED, "not-a-rename")
        return {}
    in_draw, in_party = NameFinder(old), NameFinder(new)
    found: dict[int, int | None] = {}
    for old_name, new_name in renamed.items():
        before, now = in_draw.find(old_name), in_party.find(new_name or "")
        with report.catch_bad_value(RENAMED):
            if before is None:
                guess = in_draw.nearest(old_name)
                raise BadValue("not-renamed", code="unknown-name", name=old_name, guess=guess, is_old=True)
            if new_name and now is None:
                guess = in_party.nearest(new_name)
                raise BadValue("not-renamed", code="unknown-name", name=new_name, guess=guess, is_old=False)
            if before in found or (now is not None and now in found.values()):
                raise BadValue("renamed-twice", code="conflict", name=old_name if before in found else new_name)
            found[before] = now
    return found


def _mended(party: Party, stored: StoredDraw, same: SamePeople, report: Report) -> DrawResult:
    """Return the result of updating a draw whose people have been matched with the party's."""
    names, old_recipients = names_in(party), stored.pairs.recipients
    earlier = tuple(_with_new_names(pairs, same) for pairs in stored.earlier)
    kept = same.pairs_now(old_recipients)
    # A newcomer in a leaver's place in the list may be the same person under a nickname, so they inherit the pairs.
    inherited = same.pairs_now(old_recipients, same.heirs()) - kept
    request = _request_for(party, earlier)._replace(kept=kept, hoped_for=inherited)
    recipients = choose_recipients(request, SECURE_SOURCE)
    _comment_on(recipients, request, earlier, report)

    changed = {giver for giver, _ in set(enumerate(recipients)) - kept}
    update = stored.update + bool(changed)
    old_updates = {now: stored.slip_updates[before] for before, now in same.new_index.items()}
    slip_updates = tuple(update if giver in changed else old_updates[giver] for giver in range(len(names)))
    pairs = replace(stored.pairs, names=names, recipients=tuple(recipients))
    return DrawResult(
        write_draw_file(StoredDraw(stored.id, pairs, update, slip_updates, earlier, to_remember(party))),
        tuple(report.findings),
        update,
        len(changed),
        joined=tuple(names[now] for now in same.joined),
        left=tuple(same.old[before] for before in same.left),
    )


def _with_new_names(earlier: Pairs, same: SamePeople) -> Pairs:
    """Return an earlier draw with the present names of those who have been renamed, so that it is still avoided."""
    then = SamePeople(earlier.names, same.old)
    then.guess_corrections()
    present = {index: same.new[same.new_index[old]] for index, old in then.new_index.items() if old in same.new_index}
    return replace(earlier, names=tuple(present.get(index, name) for index, name in enumerate(earlier.names)))
