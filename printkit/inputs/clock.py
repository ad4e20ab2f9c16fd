"""Has moved to times/. Delete this file once nothing imports it."""

from printkit.inputs.times.duration import read_minutes as read_minutes
from printkit.inputs.times.time_of_day import read_clock as read_clock
