"""The time zone that a party's times are in."""

import datetime
import re
from typing import NamedTuple

FIXED_OFFSET = re.compile(r"UTC([+-])(\d\d?)(?::(\d\d))?")


class Zone(NamedTuple):
    """A time zone, by name."""

    name: str  # an IANA name such as Europe/Berlin, or a fixed offset such as UTC+5:30
    is_assumed: bool = False  # True for the browser's own zone, which stands in until the host gives one

    def tzinfo(self) -> datetime.tzinfo:
        """Return the zone for use with `datetime`. Its rules come from the tzdata package, so every system agrees."""
        if offset := FIXED_OFFSET.fullmatch(self.name):
            sign, hours, minutes = offset.groups("0")
            distance = datetime.timedelta(hours=int(hours), minutes=int(minutes))
            return datetime.timezone(distance if sign == "+" else -distance)
        from importlib.resources import files  # most parties have no zone
        from zoneinfo import ZoneInfo

        with files("tzdata.zoneinfo").joinpath(self.name).open("rb") as rules:
            return ZoneInfo.from_file(rules, key=self.name)
