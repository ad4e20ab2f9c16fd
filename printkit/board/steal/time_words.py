"""Says how the game stands to the clock."""

from printkit.board.clock import Moment
from printkit.board.frame import Screen
from printkit.board.saved import Saved
from printkit.board.steal.replay import Replay
from printkit.board.steal.timekeeping import Timekeeper
from printkit.words.formats import clock_text
from printkit.words.steal.game_words import StealWords


def time_in_words(saved: Saved, replay: Replay, keeper: Timekeeper, words: StealWords, now: Moment) -> Screen:
    def time_after(minutes: float) -> str:
        """In the host's own style, if they typed a time."""
        minute, typed = now.after(minutes).minute_of_day, words.party.slot.start
        return clock_text(typed and typed._replace(minute=minute), words.book) or words.book.formats.time(minute)

    advice, wait = "", None
    if (to_finish := keeper.minutes_to_finish()) is not None:
        if words.party.pile_only and replay.game.may_call_pile_only:
            wait = keeper.minutes_to_pile_only(to_finish)
        soonest_end = keeper.minutes_to_wind_up(replay.game.pile)
        if wait is None:
            key, minutes = "finish" if to_finish > 0 else "finish-passed", to_finish
        elif wait > 0:
            key, minutes = "pile-only-at", wait
        else:
            key, minutes = "pile-only-now" if soonest_end <= to_finish else "pile-only-late", soonest_end
        advice = words.say(f"board.time.{key}", time=time_after(minutes), finish=time_after(to_finish))
    to_announced = keeper.minutes_to_announced_pile_only()
    if to_announced is not None and replay.game.may_call_pile_only:
        announced = time_after(to_announced)
        if wait is None or time_after(max(0, wait)) != announced:
            sentence = "announced-after" if saved.finish_at is None else "announced-at"
            minutes_in = round(keeper.minutes_gone + to_announced)
            advice += " · " + words.say(f"board.time.{sentence}", time=announced, minutes=minutes_in)
    return {
        "gone": words.say("board.time.gone", minutes=int(keeper.minutes_gone)),
        "ends": words.say("board.time.ends", time=time_after(keeper.minutes_left())),
        "advice": advice,
        "isPileOnlyDue": wait is not None and wait <= 0,
        "isPaused": not saved.clock.is_running,
    }
