"""Works out when guests arrive, when the game is and when the party ends, and checks those against each other."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.inputs.times.am_or_pm import Moment, resolve_times
from printkit.inputs.times.arrival import parse_arrival
from printkit.inputs.times.game_slot import NEARBY_MINUTES, make_slot
from printkit.party.calendar_hours import NIGHT_ENDS
from printkit.party.clock import DAY, HALF_DAY, HOUR, Clock, Slot
from printkit.party.event import Arrival, ArrivalKind
from printkit.problems import Change, Report

LONGEST_WINDOW_MINUTES = 90  # a longer range in `arrive` is the party's hours
LONGEST_PARTY_MINUTES = 18 * HOUR  # any longer, and its end was surely meant to come before its beginning
EARLIEST_USUAL_START = 9 * HOUR  # minutes after midnight
# A slip of the finger for am or pm, as in "6 pn".
MISTYPED_AM_OR_PM = re.compile(r"(?i)\d ?(?![ap]m\b)(?:[ap][nk,]m?|[oqls]m|m[ap]?|[ap]{2}m|[ap]m[a-z])\.?$")
BARE_TIME = re.compile(r"(?i)\d\d?(?:[:.h]\d\d)?(?: ?(?:h|uhr)\b)?")


class PartyTimes(NamedTuple):
    """All of a party's times, with am or pm worked out wherever that can be done."""

    arrival: Arrival
    ends: Clock | None
    slot: Slot
    with_zones: Mapping[str, Clock]  # the times that were typed with a zone, by their settings


def make_times(values: Mapping[str, Any], report: Report) -> PartyTimes:
    """Combine the settings `arrive`, `ends`, `start`, `finish` and `minutes`, and report any that don't add up."""
    typed_arrival, later = parse_arrival(values["arrive"])
    typed_slot = make_slot(values["start"], values["finish"], values["minutes"], report)
    given = {
        Moment.ARRIVAL: typed_arrival.first,
        Moment.RANGE_END: typed_arrival.last,
        Moment.LATER: later,
        Moment.START: values["start"],
        Moment.FINISH: values["finish"],
        Moment.END: values["ends"],
    }
    typed = {moment: time for moment, time in given.items() if time}
    times = resolve_times(typed, values["language"])
    # Its faults were reported above, where the messages could quote the times as they were typed.
    slot = make_slot(times.get(Moment.START), times.get(Moment.FINISH), typed_slot.minutes, Report())
    arrival = typed_arrival._replace(first=times.get(Moment.ARRIVAL), last=times.get(Moment.RANGE_END))
    if arrival.first and typed_arrival.first and _has_gained_detail(arrival.first, typed_arrival.first):
        arrival = arrival._replace(languages=frozenset())  # the host's own words would fall short in any language
    ends = times.get(Moment.END)
    if not ends:
        arrival, ends = _interpret_range(arrival, times.get(Moment.LATER), slot, report)
    if arrival.kind is ArrivalKind.WINDOW and arrival.last and ends and arrival.last.minute == ends.minute:
        arrival = arrival._replace(kind=ArrivalKind.HOURS)
    if not report.has_error("start", "finish", "minutes"):
        _check_arrival(arrival, slot, report)
        _check_end(arrival, ends, slot, "ends" if values["ends"] else "arrive", report)
    return PartyTimes(arrival, ends, slot, _times_with_zones(typed_arrival, values))


def _times_with_zones(arrival: Arrival, values: Mapping[str, Any]) -> dict[str, Clock]:
    """Return each time that the host typed with a zone, by the name of its setting. A range gives its first such."""
    has_zone_first = arrival.first and arrival.first.zone
    times = {"arrive": arrival.first if has_zone_first else arrival.last}
    times |= {setting: values[setting] for setting in ("start", "finish", "ends")}
    return {setting: time for setting, time in times.items() if time and time.zone}


def _has_gained_detail(time: Clock, typed: Clock) -> bool:
    """Return True if a time has an am or pm, or a zone, that it lacked as it was `typed`."""
    return (time.lacks_am_or_pm, time.zone) != (typed.lacks_am_or_pm, typed.zone)


def _interpret_range(arrival: Arrival, later: Clock | None, slot: Slot, report: Report) -> tuple[Arrival, Clock | None]:
    """Decide whether a range in `arrive` is the party's hours, or only a window in which guests come.

    Returns the arrival, and the party's end if the range gives that. `later` is any other time in `arrive`.
    """
    first, last = arrival.first, arrival.last
    if not (first and last):
        return arrival, None
    length = first.until(last)
    if not 0 < length <= LONGEST_PARTY_MINUTES:
        report.warn("odd-time", "arrive", "backward-range", text=arrival.typed)
        return arrival._replace(kind=ArrivalKind.OWN_LINE, last=None), None
    if any(time and length <= first.until(time) <= HALF_DAY for time in (slot.start, later)):
        return arrival, None  # something begins once the range is over, so the party can't end there
    minutes_to_game = [first.until(time) for time in (slot.start, slot.finish) if time]
    if length > LONGEST_WINDOW_MINUTES or (minutes_to_game and max(minutes_to_game) <= length):
        return arrival, last
    if not minutes_to_game:
        as_hours = {} if arrival.is_free_text else {"arrive": first.as_setting()}
        as_hours["ends"] = last.as_setting()
        report.advise("arrival-window", "arrive", "arrival-window", as_hours, text=arrival.typed, hours=as_hours)
    return arrival, None


def _comes_after(time: Clock, other: Clock) -> bool:
    """Return True if `time` is later than `other`: by up to twelve hours, or only a few if either lacks am or pm."""
    is_vague = time.lacks_am_or_pm or other.lacks_am_or_pm
    return 0 < other.until(time) <= (NEARBY_MINUTES if is_vague else HALF_DAY)


def _check_arrival(arrival: Arrival, slot: Slot, report: Report) -> None:
    """Warn if the arrival seems to have a mistyped am or pm, or comes after the game's time."""
    if MISTYPED_AM_OR_PM.search(arrival.typed):
        report.warn("odd-time", "arrive", "odd-arrival", text=arrival.typed)
    game = slot.start or slot.finish
    if game and arrival.first and _comes_after(arrival.first, game):
        report.warn("odd-time", "arrive", "late-arrival", text=arrival.typed, time=str(game), start=bool(slot.start))


def _check_end(arrival: Arrival, ends: Clock | None, slot: Slot, setting: str, report: Report) -> None:
    """Report, under `setting`, a party that ends before it begins or before its game, or has unlikely hours."""
    begins, game = arrival.first or slot.start, slot.finish or slot.start
    if not ends:
        return
    if begins and not 0 < begins.until(ends) <= LONGEST_PARTY_MINUTES:
        report.error("bad-value", setting, "early-end", {setting: None}, begins=str(begins), ends=str(ends))
    elif begins and _has_odd_hours(begins, ends):
        report.warn("odd-time", setting, "odd-hours", begins=str(begins), ends=str(ends))
    elif game and _comes_after(game, ends) and not (begins and begins.until(game) <= begins.until(ends)):
        report.warn("odd-time", setting, "game-after-end", ends=str(ends), time=str(game), finish=bool(slot.finish))


def _has_odd_hours(begins: Clock, ends: Clock) -> bool:
    """Return True for hours that suggest a mistyped am or pm: all night and into the day, or from dawn until noon."""
    if begins.lacks_am_or_pm:
        return False
    lasts_past_dawn = begins.minute >= HALF_DAY and begins.minute + begins.until(ends) > DAY + NIGHT_ENDS + HOUR
    return lasts_past_dawn or (ends.minute == HALF_DAY and NIGHT_ENDS <= begins.minute < EARLIEST_USUAL_START)


def warn_of_unsure_time(times: PartyTimes, language: str, report: Report) -> None:
    """Warn if the party's first time lacks am or pm, or wasn't understood, so that calendars will show a whole day.

    The warning's fixes are the evening's reading and the morning's.
    """
    arrival, slot = times.arrival, times.slot
    typed = {"arrive": arrival.first, "start": slot.start, "finish": slot.finish}
    given = [(setting, time) for setting, time in typed.items() if time and time.typed]
    if not given:
        if re.search(r"\d", arrival.typed):
            report.warn("odd-time", "arrive", "unread-arrival", text=arrival.typed)
        return
    setting, time = given[0]
    if not time.lacks_am_or_pm:
        return
    evening = HALF_DAY + time.minute % HALF_DAY
    morning = evening - HALF_DAY
    readings = [time._replace(minute=minute).in_unambiguous_style(language) for minute in (evening, morning)]
    fixes: list[Change] = [
        {setting: _arrival_with_time(arrival, reading) if setting == "arrive" else reading.as_setting()}
        for reading in readings
    ]
    report.warn("odd-time", setting, "unsure-time", *fixes, time=str(time), readings=fixes)


def _arrival_with_time(arrival: Arrival, reading: Clock) -> str:
    """Return the `arrive` setting with `reading` in place of its first time, and its other words if possible."""
    for found in BARE_TIME.finditer(arrival.typed):
        text = f"{arrival.typed[: found.start()]}{reading.without_zone().as_setting()}{arrival.typed[found.end() :]}"
        again = parse_arrival(text).arrival
        is_as_clear = again.is_free_text == arrival.is_free_text
        if is_as_clear and again.first and (again.first.minute, again.first.lacks_am_or_pm) == (reading.minute, False):
            return text
    if arrival.first and arrival.last:
        end = reading.after(arrival.first.until(arrival.last))
        return f"{reading.as_setting()}-{end.as_setting()}"
    return f"from {reading.as_setting()}" if arrival.kind is ArrivalKind.FROM else reading.as_setting()
