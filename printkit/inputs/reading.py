"""Settings in, a Party out. What can't be read goes in the report, and its default stands in for it."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.game.forecast import Pace
from printkit.game.variants import PRESETS, VARIANTS
from printkit.inputs.budget import read_budget
from printkit.inputs.clock import make_slot, read_clock, read_minutes
from printkit.inputs.event import LONGEST_LINE, read_date, read_link
from printkit.inputs.people import read_people
from printkit.inputs.rules import read_rules
from printkit.inputs.settings import Settings
from printkit.inputs.values import known_name, one_of, printed_text, several, whole_number
from printkit.party import setup as choices
from printkit.party.budget import Budget
from printkit.party.model import MOST_CIRCLES, Party
from printkit.party.setup import Choice, Setup
from printkit.problems import BadValue

MOST_EXTRA_RULES, LONGEST_EXTRA_RULE = 20, 400


def read_party(settings: Settings, guests: Sequence[str] = ()) -> Party:
    def line(name: str) -> str:
        return settings.read(name, partial(printed_text, what=name, longest=LONGEST_LINE), "")

    players, names = read_people(settings, guests)
    gift_theme = line("gift_theme")
    date = settings.read("date", partial(read_date, report=settings.report), None)
    return Party(
        players=players,
        names=names,
        budget=settings.read("budget", read_budget, Budget()),
        setup=Setup(
            settings.read("preset", partial(known_name, what="preset", names=list(PRESETS)), "classic"),
            tuple(_choices(settings, gift_theme)),
        ),
        extra_rules=tuple(_extra_rules(settings)),
        gift_theme=gift_theme,
        title=line("title"),
        date=date or "",
        place=line("place"),
        url=settings.read("url", read_link, ""),
        slot=make_slot(
            settings.read("start", partial(read_clock, what="start"), None),
            settings.read("finish", partial(read_clock, what="finish"), None),
            settings.read("minutes", read_minutes, None),
            settings.report,
        ),
        pace=settings.read("pace", partial(one_of, what="pace", kind=Pace), Pace.NORMAL),
    )


def _choices(settings: Settings, gift_theme: str) -> Iterator[Choice]:
    for name in several(settings.values.get("variants")):
        with settings.report.reading("variants"):
            yield choices.variant(known_name(name, "variant", list(VARIANTS)))
    if gift_theme:
        yield choices.variant("themed")
    yield from read_rules(settings.values.get("rules"), settings.report)
    if count := settings.read("circles", partial(whole_number, what="circles", least=1, most=MOST_CIRCLES), 0):
        yield choices.circles(count)


def _extra_rules(settings: Settings) -> Iterator[str]:
    given = several(settings.values.get("extra_rules"))
    with settings.report.reading("extra_rules"):
        if len(given) > MOST_EXTRA_RULES:
            raise BadValue(
                f"There are {len(given):,} extra rules, and the limit is {MOST_EXTRA_RULES}.",
                "Keep the ones that a room will remember.",
            )
    for sentence in given[:MOST_EXTRA_RULES]:
        with settings.report.reading("extra_rules"):
            if text := printed_text(sentence, "extra rule", LONGEST_EXTRA_RULE):
                yield text
