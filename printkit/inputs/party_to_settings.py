"""Turns a party back into settings, for saving. The result is the same however the settings were first given."""

from printkit.game.choices import as_plain_data
from printkit.game.families import VARIANTS
from printkit.inputs.players.households import Guest, household_texts
from printkit.inputs.players.names import WrittenName, written_names
from printkit.inputs.players.remote import remote_texts
from printkit.inputs.settings import SETTINGS
from printkit.inputs.times.game_slot import NEARBY_MINUTES
from printkit.inputs.typed.budget import read_budget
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
    """Return the settings that give the same kit again, except for its logo. Those at their default are left out."""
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
        "cast": list(party.writing.cast),
        "own_story": party.writing.story,
        "extra_cards": list(party.writing.cards),
        "shuffle": as_plain_data(party.shuffle),
        "game_name": party.game_name,
        "frozen_word": party.frozen_word,
        "paper": printing.paper,
        "style": style.name,
        "accent": as_hex(style.own_accent) if style.own_accent else None,
        "large_print": style.large_print,
        **change_to_print(printing.only),
        "also_in": printing.also_in,
        "spares": printing.spares,
        "from_number": printing.from_number,
        "labels": printing.labels or NO_LABELS,
        "offset": _offset(printing.offset),
    }
    return {name: value for name, value in settings.items() if value not in (*NOT_GIVEN, SETTINGS[name].default)}


def households_of(people: People) -> list[str]:
    """Return the value of `households` that groups these players again."""
    return household_texts(
        Guest(WrittenName(player.name, is_plus_one=player.is_plus_one), str(player.household or ""))
        for player in people.named
    )


def _offset(offset: tuple[float, float]) -> str | None:
    """Write the labels' offset as it is typed, such as "0.5,-1". Return None if there is no shift."""
    if not any(offset):
        return None
    return ",".join(f"{shift:f}".rstrip("0").removesuffix(".") for shift in offset)


def _people(people: People) -> dict[str, object]:
    """Return the settings for the names and households, and for the head count only if the names fall short of it."""
    return {
        "players": people.head_count if people.head_count > len(people.named) + people.nameless else None,
        "names": [*map(str, written_names(people.named)), *[""] * people.nameless],
        "households": households_of(people),
        "remote": remote_texts(people),
    }


def _event(event: Event) -> dict[str, object]:
    """Return the settings that describe the event, including the game's slot. Unset ones are empty or None."""
    zone = event.zone
    return {
        "title": event.title,
        "date": event.day.typed,
        # The commas that joined its lines may have taken a place past its limit.
        "place": event.place if len(event.place) <= LONGEST_LINE else event.place.replace(", ", "\n"),
        "url": event.url,
        "host": event.host,
        "arrive": event.arrival.typed,
        "ends": event.ends.as_setting() if event.ends else None,
        "timezone": zone.name if zone and not zone.is_assumed else None,
        "bring": event.bring,
        "rsvp_by": event.reply_by.typed,
        "reply_to": event.reply_to,
        "note": event.note,
        **_slot(event.slot),
    }


def _slot(slot: Slot) -> dict[str, object]:
    """Return the slot's settings: its start and finish, or its length wherever a finish could be misread."""
    start, finish = (
        time.as_setting() if time and (time.typed or not time.lacks_am_or_pm) else None
        for time in (slot.start, slot.finish)
    )
    if start and slot.minutes and slot.minutes >= HALF_DAY - NEARBY_MINUTES:
        finish = None  # A finish twelve hours later would look like a time just before the start.
    return {"start": start, "finish": finish, "minutes": None if start and finish else slot.minutes}


def _budget(budget: Budget) -> str:
    """Return the budget in its plainest spelling, or as the host typed it if no plain spelling means the same."""
    amounts = (f"{amount:.2f}".removesuffix(".00") for amount in dict.fromkeys((budget.low, budget.high)) if amount)
    plain = PLAIN_BUDGETS[budget.kind].format(f"{budget.before}{'-'.join(amounts)} {budget.after}".strip())
    is_same = budget.typed and plain and read_budget(plain) == budget._replace(typed=plain)
    return plain if is_same else budget.typed


def _setup(setup: AnySetup) -> dict[str, object]:
    """Return the settings for the preset and variants, and for any rules and circles that differ from theirs."""
    variants = {choice.name for choice in setup.choices if choice.setting == "variants"}
    implied = setup.without(lambda choice: not choice.is_variant)
    rules, implied_rules = vars(setup.rules), vars(implied.rules)
    return {
        "preset": setup.preset,
        "variants": [name for name in VARIANTS if name in variants],
        "rules": {key: as_plain_data(value) for key, value in rules.items() if value != implied_rules[key]},
        "circles": None if setup.circles == implied.circles else setup.circles,
    }
