"""Says how the game stands to the clock."""

from math import ceil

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

    to_finish, advice, is_due = keeper.minutes_to_finish(), "", False
    if to_finish is not None:
        advice = words.say("board.time.finish", time=time_after(to_finish))
        if words.party.pile_only and replay.game.may_call_pile_only:
            wait = keeper.minutes_to_pile_only(to_finish)
            is_due, key = wait <= 0, "pile-only-at" if wait > 0 else "pile-only-now"
            advice = words.say(f"board.time.{key}", time=time_after(round(wait)), finish=time_after(to_finish))
    return {
        "gone": words.say("board.time.gone", minutes=int(keeper.minutes_gone)),
        "ends": words.say("board.time.ends", time=time_after(ceil(keeper.minutes_left()))),
        "advice": advice,
        "isPileOnlyDue": is_due,
        "isPaused": not saved.clock.is_running,
    }
