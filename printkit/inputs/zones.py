"""Has moved to times/. Delete this file once nothing imports it."""

from printkit.inputs.times.zones import read_zone as read_zone
