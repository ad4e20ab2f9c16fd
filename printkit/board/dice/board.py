"""Shows a dice game's chart, and keeps its alarm."""

from dataclasses import replace
from random import Random

from printkit.board.alerts import ringing_alert, running_alert
from printkit.board.base import Board, Tap
from printkit.board.clock import Moment, Stopwatch
from printkit.board.dice.protocol import Alarm, DiceScreen, DiceView, Stage
from printkit.board.dice.saved import PLAY_ON, SILENCE, SavedDiceGame
from printkit.board.errors import Refused, Unreadable
from printkit.board.frame import button
from printkit.board.protocol import Alert, Answers, Countdown, Frame, Ring
from printkit.board.saved import SavedGame
from printkit.game.dice.plan import DicePlan
from printkit.game.dice.rules import Until, Unwrap
from printkit.kit.options import PrintOptions
from printkit.party.plan import Plan
from printkit.words.dice.game_words import DiceWords

BUTTON_ACTION_OF_STAGE = {
    Stage.READY: "resume",
    Stage.RUNNING: "pause",
    Stage.PAUSED: "resume",
    Stage.HALFWAY: PLAY_ON,
    Stage.RINGING: SILENCE,
}
RING_OF_STAGE = {Stage.HALFWAY: Ring.HALFWAY, Stage.RINGING: Ring.ALARM}


class DiceBoard(Board[SavedDiceGame]):
    """The board of a dice game. It doesn't follow the gifts, so its only state is the alarm."""

    saved_type = SavedDiceGame
    view_type = DiceView
    words: DiceWords

    def __init__(self, plan: Plan, game: DicePlan, printing: PrintOptions) -> None:
        """Set up the board with the rules and sentences of the planned dice game."""
        self.words = DiceWords(plan, game)
        self.rules = game.rules

    def begin(self, common: SavedGame, answers: Answers, now: Moment, random: Random) -> SavedDiceGame:
        """Return a new game whose alarm is set but not started. A secret alarm gets a random time in its range."""
        return SavedDiceGame(**vars(common), alarm=random.randint(*self.rules.alarm_range))

    def apply(self, saved: SavedDiceGame, tap: Tap, now: Moment, random: Random) -> SavedDiceGame:
        """Return the game after the host plays on from the halfway stop, or silences the alarm. Refuse other taps."""
        stage = self._stage(saved, now)
        if tap.what == PLAY_ON and stage is Stage.HALFWAY:
            # However long the halfway stop took, half of the game is still to play.
            from_halfway = Stopwatch(saved.alarm / 2).started(now)
            return replace(saved, clock=from_halfway).with_event(PLAY_ON, (), now)
        if tap.what == SILENCE and stage is Stage.RINGING:
            return saved.with_event(SILENCE, (), now)
        raise Refused("not-now")

    def screen(self, saved: SavedDiceGame, frame: Frame, now: Moment) -> DiceScreen:
        """Return the screen with the game's chart and any alarm, or raise Unreadable if the saved game is damaged."""
        words, rules = self.words, self.rules
        has_unknown_event = any(event.what not in (PLAY_ON, SILENCE) for event in saved.log)
        if not saved.alarm or has_unknown_event:
            raise Unreadable
        stage = self._stage(saved, now)
        alarm = self._alarm(saved, stage, now) if rules.until is Until.ALARM else None
        next_ring_at = now.seconds + self._next_ring(saved) - saved.clock.read(now)
        return {
            **frame,
            "kind": "dice",
            "chart": [
                {
                    "faces": row.faces,
                    "action": row.effect,
                    "label": words.chart_label(row),
                    "dare": row.dare,
                    "dare_label": words.dare_label(row),
                }
                for row in words.chart_rows
            ],
            "dice": rules.dice_in_a_cup,
            "question": words.say("dice/chart.eyebrow"),
            "foot": words.say("board.alarm.doubles"),
            "stop": words.clause("dice/rules.clauses.stop").lead,
            "alarm": alarm,
            "alert": self._alert(alarm, saved, now) if alarm else None,
            "makesSound": alarm is not None,
            "hasBegun": stage is not Stage.READY,
            "wakeAt": next_ring_at if stage is Stage.RUNNING else None,
        }

    def _alarm(self, saved: SavedDiceGame, stage: Stage, now: Moment) -> Alarm:
        """Return what the screen shows of the alarm at this stage: its words, its countdown and its button."""
        say = self.words.say
        action = BUTTON_ACTION_OF_STAGE.get(stage)
        seconds_played = min(saved.clock.read(now), self._next_ring(saved))
        countdown = Countdown(left=saved.alarm - seconds_played, runs=stage is Stage.RUNNING)
        return {
            "stage": stage,
            "headline": say(f"board.alarm.headlines.{stage}"),
            "detail": self._instructions(stage),
            "countdown": None if self.rules.has_secret_alarm else countdown,
            "button": button(say(f"board.alarm.buttons.{stage}"), action) if action else None,
        }

    def _alert(self, alarm: Alarm, saved: SavedDiceGame, now: Moment) -> Alert | None:
        """Return the alert for an alarm that is running or ringing, or None at any other stage."""
        if alarm["stage"] is Stage.RUNNING:
            return running_alert(self.words.say("board.alarm.is-running"), alarm["countdown"])
        if ring := RING_OF_STAGE.get(alarm["stage"]):
            seconds_overdue = saved.clock.read(now) - self._next_ring(saved)
            return ringing_alert(alarm["headline"], ring, seconds_overdue, alarm["button"])
        return None

    def _instructions(self, stage: Stage) -> str:
        """Return the sentence that tells the room what to do at this stage of the alarm, or "" during play."""
        words = self.words
        if stage is Stage.HALFWAY:
            return words.say("dice/rules.clauses.halfway.on")
        if stage in (Stage.RINGING, Stage.DONE):
            keep = words.clause("dice/rules.clauses.keep")
            return f"{keep.lead} {keep.body}".strip()
        return words.say("board.alarm.before") if stage is Stage.READY else ""

    def _stage(self, saved: SavedDiceGame, now: Moment) -> Stage:
        """Return how far the alarm has got, going by the game's clock and its log."""
        seconds_played, next_ring = saved.clock.read(now), self._next_ring(saved)
        if saved.has_event(SILENCE):
            return Stage.DONE
        if seconds_played >= next_ring:
            return Stage.HALFWAY if next_ring < saved.alarm else Stage.RINGING
        if saved.clock.is_running:
            return Stage.RUNNING
        return Stage.PAUSED if seconds_played else Stage.READY

    def _next_ring(self, saved: SavedDiceGame) -> float:
        """Return the seconds on the game's clock at which the alarm rings next: at a halfway stop, or at the end."""
        has_halfway_stop_ahead = self.rules.unwrap is Unwrap.HALFWAY and not saved.has_event(PLAY_ON)
        return saved.alarm / 2 if has_halfway_stop_ahead else saved.alarm
