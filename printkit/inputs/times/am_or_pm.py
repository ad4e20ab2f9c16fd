"""Works out from a party's other times whether one such as "7:30" is am or pm, and picks one style for them all."""

from collections.abc import Mapping
from enum import IntEnum

from printkit.inputs.times.game_slot import NEARBY_MINUTES
from printkit.party.clock import DAY, HALF_DAY, HOUR, Clock


class Moment(IntEnum):
    """The times that a host may give, in the order in which they come at a party."""

    ARRIVAL = 1
    RANGE_END = 2  # the second time of a range in `arrive`
    LATER = 3  # any other time among the words of `arrive`
    START = 4
    FINISH = 5
    END = 6


Times = Mapping[Moment, Clock]

GAME_MOMENTS = {Moment.START, Moment.FINISH}
# For each time, the others that may show its half of the day, the most telling first. The end of a range may come
# before the game or after it, so it is only ever compared with the range's beginning.
ANCHORS = {
    Moment.ARRIVAL: (Moment.RANGE_END, Moment.LATER, Moment.START, Moment.FINISH, Moment.END),
    Moment.RANGE_END: (Moment.ARRIVAL,),
    Moment.LATER: (Moment.ARRIVAL,),
    Moment.START: (Moment.FINISH, Moment.ARRIVAL, Moment.END),
    Moment.FINISH: (Moment.START, Moment.ARRIVAL, Moment.END),
    Moment.END: (Moment.FINISH, Moment.START, Moment.ARRIVAL),
}


def resolve_times(typed: Times, language: str) -> dict[Moment, Clock]:
    """Return the times with any missing am or pm worked out from those that are certain, all in one style and zone."""
    times = dict(sorted(typed.items()))
    if all(time.lacks_am_or_pm for time in times.values()):
        times |= _certain_late_morning(times)
    for _ in times:  # each pass settles at least one more, if any can be
        for moment, time in times.items():
            anchors = (other for other in ANCHORS[moment] if other in times and not times[other].lacks_am_or_pm)
            if time.lacks_am_or_pm and (anchor := next(anchors, None)):
                times[moment] = _resolve_against(moment, time, anchor, times[anchor])
    zone = next((time.zone for time in times.values() if time.zone), "")
    model = _pick_style_model(typed, times, language)
    if model:
        times = {moment: time.in_style_of(model) for moment, time in times.items()}
    return {moment: time._replace(zone=zone) for moment, time in times.items()}


def _certain_late_morning(times: Times) -> Times:
    """Return the party's first time, marked as certain, if it is like "11 Uhr" or "12h". Otherwise return no times.

    "7 Uhr" is often said of the evening, but the hours from 10 on the 24-hour clock aren't.
    """
    if not times:
        return {}
    moment = min(times)
    first = times[moment]
    written_as = times.get(Moment.RANGE_END, first)  # in "10-12 Uhr" the mark is on the second time
    if written_as.twelve_hour or first.minute < 10 * HOUR:
        return {}
    return {moment: first.in_style_of(written_as)._replace(lacks_am_or_pm=False)}


def _resolve_against(moment: Moment, time: Clock, anchor: Moment, certain: Clock) -> Clock:
    """Return a time that lacks am or pm in the half of the day that makes the party shortest.

    `moment` says which of the party's times it is, and `anchor` says the same of the `certain` one.
    """
    direction = 1 if moment > anchor else -1
    gap = (direction * (time.minute - certain.minute)) % HALF_DAY
    compares_game_with_party = len({moment, anchor} & GAME_MOMENTS) == 1
    if compares_game_with_party and gap >= HALF_DAY - NEARBY_MINUTES:
        gap -= HALF_DAY  # "from 7:30" for a game at 7pm is a slip to warn of, and not a morning arrival
    elif not compares_game_with_party and gap == 0:
        gap = HALF_DAY  # "9-9pm"
    return time._replace(minute=(certain.minute + direction * gap) % DAY, lacks_am_or_pm=False)


def _pick_style_model(typed: Times, times: Times, language: str) -> Clock | None:
    """Return the time whose style all will follow, or None if no time is certain.

    It is one that shows its half of the day, and the game's if it can be. `times` are the `typed` ones once resolved.
    """
    game_first = sorted(typed, key=lambda moment: (moment not in GAME_MOMENTS, moment))
    as_typed = [typed[moment] for moment in game_first if not typed[moment].lacks_am_or_pm]
    certain = as_typed or [times[moment] for moment in game_first if not times[moment].lacks_am_or_pm]
    telling = [time for time in certain if time.suffix or not time.twelve_hour]
    if not telling:  # "noon" and "midnight" have no style of their own
        return certain[0].in_unambiguous_style(language) if certain else None
    if telling[0].twelve_hour:
        return telling[0]
    # In "18-22 Uhr" and "19-23h" only one of the two shows how the host writes a time.
    on_24_hour_clock = (time for time in (*telling, *typed.values()) if not time.twelve_hour)
    return max(on_24_hour_clock, key=lambda time: (bool(time.style), time.separator != ":"))
