"""Shows a dice game's chart, and keeps its alarm."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import Any

from printkit.board.alerts import Ring, ringing_alert, running_alert
from printkit.board.clock import Moment, Stopwatch
from printkit.board.frame import Screen, button
from printkit.board.saved import Action, Refused, Saved, Unreadable
from printkit.game.dice.rules import Until, Unwrap
from printkit.words.dice.game_words import DiceWords

PLAY_ON, SILENCE = "play-on", "silence"  # its events


class Stage(StrEnum):
    READY = "ready"
    RUNNING = "running"
    PAUSED = "paused"
    HALFWAY = "halfway"
    RINGING = "ringing"
    DONE = "done"


BUTTONS = {
    Stage.READY: "resume",
    Stage.RUNNING: "pause",
    Stage.PAUSED: "resume",
    Stage.HALFWAY: PLAY_ON,
    Stage.RINGING: SILENCE,
}
RINGS = {Stage.HALFWAY: Ring.HALFWAY, Stage.RINGING: Ring.ALARM}


class DiceBoard:
    def __init__(self, words: DiceWords) -> None:
        self.words, self.rules = words, words.game.rules

    def lobby(self) -> Screen | None:
        return None

    def begin(self, saved: Saved, answers: Mapping[str, Any], now: Moment, random: Random) -> Saved:
        return replace(saved, alarm=random.randint(*self.rules.alarm_range))

    def after(self, saved: Saved, action: Action, now: Moment, random: Random) -> Saved:
        stage = self._stage(saved, now)
        if (action.what, stage) == (PLAY_ON, Stage.HALFWAY):  # the alarm has stood still since the halfway stop
            return replace(saved, clock=Stopwatch(saved.alarm / 2).running(now)).with_event(PLAY_ON, (), now)
        if (action.what, stage) == (SILENCE, Stage.RINGING):
            return saved.with_event(SILENCE, (), now)
        raise Refused("not-now")

    def screen(self, saved: Saved, now: Moment) -> Screen:
        words, rules = self.words, self.rules
        if not saved.alarm or {event.what for event in saved.log} - {PLAY_ON, SILENCE}:
            raise Unreadable
        alarm = self._alarm(saved, now) if rules.until is Until.ALARM else None
        return {
            "kind": "dice",
            "chart": [
                {"faces": faces, "action": action, "label": words.say(f"dice/chart.actions.{action}")}
                for action, faces in rules.chart_rows().items()
            ],
            "dice": rules.dice_in_a_cup,
            "question": words.say("dice/chart.eyebrow"),
            "foot": words.say("board.alarm.doubles"),
            "stop": words.clause("dice/rules.clauses.stop").lead,
            "alarm": alarm,
            "alert": alarm and self._alert(alarm, saved, now),
            "makesSound": alarm is not None,
            "hasBegun": self._stage(saved, now) is not Stage.READY,
            "wakeAt": self._next_stop_at(saved, now),
        }

    def _alarm(self, saved: Saved, now: Moment) -> Screen:
        stage, say = self._stage(saved, now), self.words.say
        step = BUTTONS.get(stage)
        left = saved.alarm - min(saved.clock.read(now), self._next_stop(saved))
        return {
            "stage": stage,
            "headline": say(f"board.alarm.headlines.{stage}"),
            "detail": self._detail(stage),
            "countdown": None if self.rules.has_secret_alarm else {"left": left, "runs": stage is Stage.RUNNING},
            "button": step and button(say(f"board.alarm.buttons.{stage}"), step),
        }

    def _alert(self, alarm: Screen, saved: Saved, now: Moment) -> Screen | None:
        if alarm["stage"] is Stage.RUNNING:
            return running_alert(self.words.say("board.alarm.is-running"), alarm["countdown"])
        if ring := RINGS.get(alarm["stage"]):
            seconds_overdue = saved.clock.read(now) - self._next_stop(saved)
            return ringing_alert(alarm["headline"], ring, seconds_overdue, alarm["button"])
        return None

    def _detail(self, stage: Stage) -> str:
        words = self.words
        if stage is Stage.HALFWAY:
            return words.say("dice/rules.clauses.halfway.on")
        if stage in (Stage.RINGING, Stage.DONE):
            keep = words.clause("dice/rules.clauses.keep")
            return f"{keep.lead} {keep.body}".strip()
        return words.say("board.alarm.before") if stage is Stage.READY else ""

    def _stage(self, saved: Saved, now: Moment) -> Stage:
        seconds, stop = saved.clock.read(now), self._next_stop(saved)
        if any(event.what == SILENCE for event in saved.log):
            return Stage.DONE
        if seconds >= stop:
            return Stage.HALFWAY if stop < saved.alarm else Stage.RINGING
        return Stage.RUNNING if saved.clock.is_running else Stage.PAUSED if seconds else Stage.READY

    def _next_stop(self, saved: Saved) -> float:
        """On the game's clock."""
        has_stopped = any(event.what == PLAY_ON for event in saved.log)
        return saved.alarm / 2 if self.rules.unwrap is Unwrap.HALFWAY and not has_stopped else saved.alarm

    def _next_stop_at(self, saved: Saved, now: Moment) -> float | None:
        is_running = self._stage(saved, now) is Stage.RUNNING
        return now.seconds + self._next_stop(saved) - saved.clock.read(now) if is_running else None
