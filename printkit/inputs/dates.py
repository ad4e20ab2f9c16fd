"""Has moved to times/. Delete this file once nothing imports it."""

from printkit.inputs.times.dates import read_date as read_date
