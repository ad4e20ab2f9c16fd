"""Has moved to times/. Delete this file once nothing imports it."""

from printkit.inputs.times.game_slot import NEARBY_MINUTES as NEARBY_MINUTES
