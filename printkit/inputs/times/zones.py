"""Reads time zones: the `timezone` setting, and a zone that is typed beside a time."""

import datetime
import re
from collections.abc import Mapping
from functools import cache

from printkit.inputs.times.zone_abbreviations import ALSO_WORDS, ANYWHERE, MEANINGS
from printkit.inputs.typed.plain_values import as_short_text, nearest_name, normalize_name
from printkit.party.clock import Clock
from printkit.party.zone import FIXED_OFFSET, Zone
from printkit.problems import BadValue, Report

OFFSET = r"(?i:utc|gmt) ?(?P<sign>[+−-]) ?(?P<hours>1[0-4]|0?\d)(?::?(?P<minutes>[0-5]\d))?(?!\d)"
IANA_NAME = r"(?i:africa|america|asia|atlantic|australia|europe|indian|pacific)(?:/[A-Za-z_-]+){1,2}"
CITY_TIME = r"(?P<city>[A-Z][a-z]+(?: [A-Z][a-z]+)?) [Tt]ime\b"
ZONE_OR_WORD = re.compile(rf"(?<![^\W\d])(?:{OFFSET}|(?P<name>{IANA_NAME})|{CITY_TIME}|(?P<word>[A-Za-z]{{2,4}})\b)")
UNLISTED_ABBREVIATION = re.compile(r"(?!S?AT$|SEPT|HUIT)[A-Z]{1,3}T")  # but not "AT 7PM", "SAT" or a French hour
WINTER_AND_SUMMER = (datetime.date(2027, 1, 15), datetime.date(2027, 7, 15))


def split_zone(text: str) -> tuple[str, str]:
    """Return the text without its time zone, and that zone's label for printing: "EST" for "7pm est", or else ""."""
    for found in ZONE_OR_WORD.finditer(text):
        if label := _zone_label(found):
            return f"{text[: found.start()]} {text[found.end() :]}", label
    return text, ""


def _zone_label(found: re.Match[str]) -> str:
    """Return the proper spelling of the zone in a match of ZONE_OR_WORD, or "" if it is only an ordinary word."""
    if found["sign"]:
        minutes = f":{found['minutes']}" if int(found["minutes"] or 0) else ""
        return f"UTC{'+' if found['sign'] == '+' else '-'}{int(found['hours'])}{minutes}"
    if found["name"]:
        return _iana_names().get(normalize_name(found["name"]), "")
    if found["city"]:
        return _zones_by_city().get(found["city"].replace(" ", "_"), "")
    word, capitals = found["word"], found["word"].upper()
    if capitals in MEANINGS:
        return capitals if word == capitals or capitals not in ALSO_WORDS else ""
    return word if UNLISTED_ABBREVIATION.fullmatch(word) else ""


def read_zone(value: object) -> str:
    """Return the `timezone` setting properly spelled, as an IANA name, offset or abbreviation, or raise BadValue."""
    text = as_short_text(value)
    rest, label = split_zone(text)
    if not rest.strip() and _meanings(label):
        return label
    if name := _iana_names().get(normalize_name(text)):
        return name
    city = nearest_name(text.rpartition("/")[2], _zones_by_city())
    raise BadValue("unknown-zone", text=text, nearest=_zones_by_city().get(city or ""))


@cache
def _iana_names() -> dict[str, str]:
    """Return every IANA zone's name, by that name in lower case with hyphens for underscores."""
    from importlib.resources import files  # most parties have no zone

    return {normalize_name(name): name for name in files("tzdata").joinpath("zones").read_text("ascii").split()}


@cache
def _zones_by_city() -> dict[str, str]:
    """Return the IANA zones that are named for a city, by that city: "America/New_York" under "New_York"."""
    return {name.rpartition("/")[2]: name for name in _iana_names().values() if re.match(IANA_NAME, name)}


def _meanings(label: str) -> Mapping[str, str]:
    """Return the zones that a label such as "CST" may mean, each with the regions where it does. It may mean none."""
    if label in MEANINGS:
        return MEANINGS[label]
    is_a_name = FIXED_OFFSET.fullmatch(label) or normalize_name(label) in _iana_names()
    return {label: ANYWHERE} if is_a_name else {}


def make_zone(
    given: str, times: Mapping[str, Clock], date: datetime.date | None, region: str, report: Report
) -> Zone | None:
    """Return the zone that the `timezone` setting or the times name, or None if they name none for certain.

    `given` is that setting, and `times` holds each time that was typed with a zone, under the name of its setting.
    `region` picks among an abbreviation's meanings. Zones that contradict each other are reported as errors.
    """
    zone = _zone_called(given, "timezone", region, report) if given else None
    if not times:
        return zone
    (setting, first), *others = times.items()
    for other_setting, other in others:
        if _meanings(other.zone) != _meanings(first.zone):
            report.error("conflict", other_setting, "two-zones", first=first.zone, second=other.zone)
    if not zone:
        return _zone_called(first.zone, setting, region, report)
    if not _could_be(first.zone, zone, date):
        fix = {"timezone": None}
        report.error("conflict", "timezone", "other-zone", fix, zone=zone.name, time=str(first))
    return zone


def _zone_called(label: str, setting: str, region: str, report: Report) -> Zone | None:
    """Return the zone that a label such as "CST" means in this region. If that is unclear, warn and return None."""
    meanings = _meanings(label)
    for wanted in (region, ANYWHERE):
        for name, regions in meanings.items():
            if wanted in regions.split():
                return Zone(name)
    fixes = ({"timezone": name} for name in meanings)
    report.warn("odd-zone", setting, "unsure-zone", *fixes, text=label, names=list(meanings))
    return None


def _could_be(label: str, zone: Zone, date: datetime.date | None) -> bool:
    """Return True if a time with this label can be in that zone, as "7pm ET" can be in America/Toronto."""
    meanings = _meanings(label)
    if not meanings or zone.name in meanings:
        return True
    for day in [date] if date else WINTER_AND_SUMMER:
        evening = datetime.datetime.combine(day, datetime.time(18))
        offsets = [Zone(name).tzinfo().utcoffset(evening) for name in meanings]
        if zone.tzinfo().utcoffset(evening) in offsets or zone.tzinfo().tzname(evening) == label:
            return True
    return False


def assumed_zone(name: str) -> Zone | None:
    """Return the zone that a browser says it is in, or None if it names none that we know."""
    return Zone(name, is_assumed=True) if name and name in _iana_names().values() else None
