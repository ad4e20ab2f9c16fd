"""A host who plays a game on the board's Python half, asking it as the page does."""

import json
from random import Random

from printkit import api, board

HALF_PAST_SEVEN = 1_797_017_400  # in the evening, in UTC
NAMES = ["Ana", "Ben", "Cho", "Dev"]


class Host:
    """Starts a party's game, and taps."""

    def __init__(self, answers={}, **party):  # noqa: B006
        """Begin the game of a party with these settings. `answers` replace the usual ones in the lobby."""
        self.party = party if "names" in party else {"players": 4, **party}
        self.seconds, self.random, self.saved = HALF_PAST_SEVEN, Random(1), None
        prepared = api.prepare(self.party, {})
        assert prepared.ok, prepared.findings
        self._show(board.lobby(prepared, self.now, self.random))
        if self.screen["kind"] == "lobby":
            circle = self.screen["circles"][answers.get("circle", 0)]
            usual = {
                "circle": 0,
                "draw": next(draw["value"] for draw in self.screen["draws"] if draw["value"] != "board"),
                "players": str(circle["players"]),
                "here": [{"name": name, "number": str(place + 1)} for place, name in enumerate(circle["names"] or ())],
            }
            self._show(board.begin(prepared, usual | answers, self.now, self.random))

    @property
    def now(self):
        return board.Moment(self.seconds)

    def tap(self, what, numbers=(), **texts):
        """Send one action, which may be refused."""
        return self._show(board.play(self.saved, board.Tap(what, tuple(numbers), texts), self.now, self.random, "en"))

    def play(self, *moves):
        """Tap each move, none of which may be refused. A number takes the gift with that tag."""
        for move in moves:
            self.tap(**self.gift(move)["choices"][0]["action"]) if isinstance(move, int) else self.tap(move)
            assert not self.refusal
        return self

    def wait(self, minutes):
        """Move the time on, and ask for the screen again."""
        self.seconds += minutes * 60
        return self._show(board.play(self.saved, None, self.now, self.random, "en"))

    def gift(self, tag):
        return self.screen["gifts"][tag - 1]

    def why_not(self, tag):
        """Return the screen's explanation of why the gift with this tag can't be taken."""
        return " ".join(self.screen["objections"][self.gift(tag)["cause"]]).strip()

    @property
    def who(self):
        return self.screen["turn"]["who"]

    def offered(self):
        """Return the moves that the screen has buttons for, each as (what, *numbers)."""
        takes = (choice for gift in self.screen["gifts"] for choice in gift["choices"])
        buttons = [self.screen["main"], *self.screen["picks"], *takes]
        return {(button["action"]["what"], *button["action"]["numbers"]) for button in buttons if button}

    def _show(self, reply):
        self.screen = json.loads(json.dumps(reply["screen"])) or self.screen
        self.saved, self.refusal, self.room = reply["saved"], reply["refusal"], reply["room"]
        return self
