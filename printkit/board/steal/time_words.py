"""Puts the timekeeper's figures into words: how long the game has taken, when it will end, and what to do about it."""

from printkit.board.clock import Moment
from printkit.board.steal.protocol import GameTime
from printkit.board.steal.replay import Replay
from printkit.board.steal.saved import SavedStealGame
from printkit.board.steal.timekeeping import Timekeeper
from printkit.words.steal.game_words import StealWords
from printkit.words.value_text import clock_text


def time_in_words(
    saved: SavedStealGame, replay: Replay, keeper: Timekeeper, words: StealWords, now: Moment
) -> GameTime:
    """Return the screen's lines about time: the minutes gone, the likely end, and advice on calling pile only."""

    def time_after(minutes: float) -> str:
        """Return the time of day so many minutes from now, written as the host writes times if they typed one."""
        minute, typed_time = now.after(minutes).minute_of_day, words.party.slot.start
        in_hosts_style = clock_text(typed_time._replace(minute=minute), words.book) if typed_time else None
        return in_hosts_style or words.book.formats.time(minute)

    advice = ""
    to_pile_only = None
    to_finish = keeper.minutes_to_finish()
    if to_finish is not None:
        if words.party.pile_only and replay.game.may_call_pile_only:
            to_pile_only = keeper.minutes_to_pile_only(to_finish)
        key, minutes = _choose_advice(to_finish, to_pile_only, keeper.minutes_to_wind_up(replay.game.pile))
        advice = words.say(f"board.time.{key}", time=time_after(minutes), finish=time_after(to_finish))
    to_announced = keeper.minutes_to_announced_pile_only()
    if to_announced is not None and replay.game.may_call_pile_only:
        announced = time_after(to_announced)
        advises_that_time = to_pile_only is not None and time_after(max(0, to_pile_only)) == announced
        if not advises_that_time:
            key = "announced-after" if saved.finish_at is None else "announced-at"
            minutes_from_start = round(keeper.minutes_gone + to_announced)
            advice += " · " + words.say(f"board.time.{key}", time=announced, minutes=minutes_from_start)
    return {
        "gone": words.say("board.time.gone", minutes=int(keeper.minutes_gone)),
        "ends": words.say("board.time.ends", time=time_after(keeper.minutes_left())),
        "advice": advice,
        "isPileOnlyDue": to_pile_only is not None and to_pile_only <= 0,
        "isPaused": not saved.clock.is_running,
    }


def _choose_advice(to_finish: float, to_pile_only: float | None, to_soonest_end: float) -> tuple[str, float]:
    """Return the key of the sentence that advises the host about time, and the minutes until the time that it names.

    Each argument is in minutes from now: to the finish that the host set, to when they should stop the stealing by
    calling "pile only", and to the end of the game if they called it at once. `to_pile_only` is None if there is no
    need or no way to call it. The advice is to call it later, to call it now, or that even now is too late.
    """
    if to_pile_only is None:
        return ("finish" if to_finish > 0 else "finish-passed"), to_finish
    if to_pile_only > 0:
        return "pile-only-at", to_pile_only
    return ("pile-only-now" if to_soonest_end <= to_finish else "pile-only-late"), to_soonest_end
