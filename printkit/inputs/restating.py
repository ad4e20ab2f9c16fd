"""Turns a party back into settings: in one form however they came in, with no file, and without the usual values."""

from printkit.game.choices import as_plain_data
from printkit.game.families import VARIANTS
from printkit.inputs.budget import read_budget
from printkit.inputs.households import Guest, household_texts
from printkit.inputs.names import WrittenName, written_names
from printkit.inputs.settings import SETTINGS
from printkit.inputs.slot import NEARBY_MINUTES
from printkit.kit.options import NO_LABELS, PrintOptions, change_to_print
from printkit.party.budget import Budget, Kind
from printkit.party.clock import HALF_DAY, Slot
from printkit.party.event import Event
from printkit.party.model import LONGEST_LINE, AnySetup, Party
from printkit.party.people import People
from printkit.pdf.colour import as_hex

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
    style = printing.style
    settings = {
        **_people(party.people),
        "budget": _budget(party.budget),
        "language": party.language,
        **_event(party.event),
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


def households_of(people: People) -> list[str]:
    """Return the value of `households` that groups these players again."""
    return household_texts(
        Guest(WrittenName(player.name, is_plus_one=player.is_plus_one), str(player.household or ""))
        for player in people.named
    )


def _people(people: People) -> dict[str, object]:
    """Restate the names and households, and the head count only if the names fall short of it."""
    return {
        "players": people.head_count if people.head_count > len(people.named) + people.nameless else None,
        "names": [*map(str, written_names(people.named)), *[""] * people.nameless],
        "households": households_of(people),
    }


def _event(event: Event) -> dict[str, object]:
    zone = event.zone
    return {
        "title": event.title,
        "date": event.day.typed,
        # The commas that joined its lines may have taken a place past its limit.
        "place": event.place if len(event.place) <= LONGEST_LINE else event.place.replace(", ", "\n"),
        "url": event.url,
        "host": event.host,
        "arrive": event.arrival.typed,
        "ends": event.ends and event.ends.as_setting(),
        "timezone": zone.name if zone and not zone.is_assumed else None,
        "bring": event.bring,
        "rsvp_by": event.reply_by.typed,
        "reply_to": event.reply_to,
        "note": event.note,
        **_slot(event.slot),
    }


def _slot(slot: Slot) -> dict[str, object]:
    """Restate the slot as its start and finish, or by its length wherever a finish could be misread."""
    start, finish = (
        time.as_setting() if time and (time.typed or not time.either_half) else None
        for time in (slot.start, slot.finish)
    )
    if start and slot.minutes and slot.minutes >= HALF_DAY - NEARBY_MINUTES:
        finish = None  # it would look like one that is just before the start
    return {"start": start, "finish": finish, "minutes": None if start and finish else slot.minutes}


def _budget(budget: Budget) -> str:
    """In its plainest spelling, unless only the host's own words give the same."""
    amounts = (f"{each:.2f}".removesuffix(".00") for each in dict.fromkeys((budget.low, budget.high)) if each)
    plain = PLAIN_BUDGETS[budget.kind].format(f"{budget.before}{'-'.join(amounts)} {budget.after}".strip())
    is_same = budget.typed and plain and read_budget(plain) == budget._replace(typed=plain)
    return plain if is_same else budget.typed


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
