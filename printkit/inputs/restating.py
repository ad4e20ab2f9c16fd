"""Turns a party back into settings: in one form however they came in, with no file, and without the usual values."""

from datetime import date

from printkit.game.choices import as_plain_data
from printkit.game.families import VARIANTS
from printkit.inputs.budget import read_budget
from printkit.inputs.clock import read_clock
from printkit.inputs.names import written_names
from printkit.inputs.settings import SETTINGS
from printkit.inputs.slot import make_slot
from printkit.kit.options import NO_LABELS, PrintOptions, change_to_print
from printkit.party.budget import Budget, Kind
from printkit.party.clock import Clock, Slot
from printkit.party.model import AnySetup, Party
from printkit.pdf.colour import as_hex
from printkit.problems import Report

PLAIN_BUDGETS = {
    Kind.ABOUT: "{}",
    Kind.RANGE: "{}",
    Kind.MIN: "min {}",
    Kind.MAX: "max {}",
    Kind.NONE: "none",
    Kind.TEXT: "",
}
NOT_GIVEN: tuple[object, ...] = (None, "", [], {})


def settings_of(party: Party, printing: PrintOptions) -> dict[str, object]:
    """What gives the same kit again, but for its logo."""
    invitation, style = party.invitation, printing.style
    settings = {
        "players": party.players,
        "names": list(map(str, written_names(party.named))),
        "budget": _budget(party.budget),
        "title": party.title,
        "date": _date(party.date),
        "place": party.place,
        "url": party.url,
        "language": party.language,
        "host": invitation.host,
        "arrive": invitation.arrive,
        "rsvp_by": _date(invitation.rsvp_by),
        "note": invitation.note,
        **_slot(party.slot),
        "pace": party.pace,
        "pile_only": party.pile_only,
        **_setup(party.setup),
        "extra_rules": list(party.extra_rules),
        "gift_theme": party.gift_theme,
        "shuffle": as_plain_data(party.shuffle),
        "game_name": party.game_name,
        "frozen_word": party.frozen_word,
        "paper": printing.paper,
        "style": style.name,
        "accent": style.own_accent and as_hex(style.own_accent),
        "large_print": style.large_print,
        **change_to_print(printing.only),
        "also_in": printing.also_in,
        "spares": printing.spares,
        "from_number": printing.from_number,
        "labels": printing.labels or NO_LABELS,
        "offset": ",".join(f"{shift:f}".rstrip("0").removesuffix(".") for shift in printing.offset)
        if any(printing.offset)
        else None,
    }
    return {name: value for name, value in settings.items() if value not in (*NOT_GIVEN, SETTINGS[name].default)}


def _date(day: date | str) -> str:
    return day if isinstance(day, str) else day.isoformat()


def _budget(budget: Budget) -> str:
    """In its plainest spelling, unless only the host's own words give the same."""
    amounts = (f"{each:.2f}".removesuffix(".00") for each in dict.fromkeys((budget.low, budget.high)) if each)
    plain = PLAIN_BUDGETS[budget.kind].format(f"{budget.before}{'-'.join(amounts)} {budget.after}".strip())
    is_same = budget.typed and plain and read_budget(plain) == budget._replace(typed=plain)
    return plain if is_same else budget.typed


def _slot(slot: Slot) -> dict[str, object]:
    """The times as the kit prints them, unless only the host's own words give the same."""
    ends, report = (slot.start, slot.finish), Report()
    first, last = (end and read_clock(str(end)) for end in ends)
    again = make_slot(first, last, slot.minutes, report)
    is_same = not report.failed() and all(map(_says_as_much, (again.start, again.finish), ends))
    start, finish = (end and (str(end) if is_same else end.typed) for end in ends)
    return {"start": start, "finish": finish, "minutes": None if start and finish else slot.minutes}


def _says_as_much(again: Clock | None, clock: Clock | None) -> bool:
    if not (again and clock):
        return again is clock
    is_as_certain = clock.either_half or (again.minute, again.either_half) == (clock.minute, False)
    return is_as_certain and (str(again), again.twelve_hour, again.style) == (
        str(clock),
        clock.twelve_hour,
        clock.style,
    )


def _setup(setup: AnySetup) -> dict[str, object]:
    variants = {choice.name for choice in setup.choices if choice.setting == "variants"}
    implied = setup.without(lambda choice: not choice.is_variant)
    rules, implied_rules = vars(setup.rules), vars(implied.rules)
    return {
        "preset": setup.preset,
        "variants": [name for name in VARIANTS if name in variants],
        "rules": {key: as_plain_data(value) for key, value in rules.items() if value != implied_rules[key]},
        "circles": None if setup.circles == implied.circles else setup.circles,
    }
