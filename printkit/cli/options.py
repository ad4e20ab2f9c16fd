"""Every option, written out once. All are taken as text, so that our readers can report every fault together."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

Text = str | None
Texts = list[str] | None
Command = Callable[..., None]

WHO, EVENT, TIME, GAME, PRINT = "Who plays", "The event", "Time", "The game", "Printing"


def option(panel: str, metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


def party_options(
    players: Annotated[Text, option(WHO, "N", "How many play, from 3 to 2,000.", "--players")] = None,
    names: Annotated[Texts, option(WHO, "NAME", "A player's name. Repeat it for each.", "--name")] = None,
    guests: Annotated[
        Text, option(WHO, "FILE", "A guest list: TXT, CSV, TSV, XLSX or ODS; - for standard input.")
    ] = None,
    going: Annotated[Texts, option(WHO, "ANSWER", "An answer in the guest list that means yes. Repeatable.")] = None,
    budget: Annotated[Text, option(EVENT, "AMOUNT", '"25", "20-30 USD", "min 20", "under 10 GBP" or "none".')] = None,
    title: Annotated[Text, option(EVENT, "TEXT", "The party's name.")] = None,
    date: Annotated[Text, option(EVENT, "TEXT", "2026-12-18 is spelled out; anything else prints as typed.")] = None,
    place: Annotated[Text, option(EVENT, "TEXT", "Where it is.")] = None,
    url: Annotated[Text, option(EVENT, "LINK", "The event's page, for the QR code.")] = None,
    start: Annotated[Text, option(TIME, "TIME", "When the game starts: 7:30pm or 19:30.")] = None,
    finish: Annotated[Text, option(TIME, "TIME", "When it must be over.")] = None,
    minutes: Annotated[Text, option(TIME, "LENGTH", "How long you have: 45 or 1h30.")] = None,
    pace: Annotated[Text, option(TIME, "NAME", "quick, normal or leisurely.")] = None,
    preset: Annotated[Text, option(GAME, "NAME", "classic (the default), strict or yankee-swap.")] = None,
    variants: Annotated[
        Texts, option(GAME, "NAME", "A twist from `printkit variants`. Repeatable.", "--variant")
    ] = None,
    rules: Annotated[Texts, option(GAME, "KEY=VALUE", "One rule, such as freeze=2. Repeatable.", "--rule")] = None,
    extra_rules: Annotated[Texts, option(GAME, "TEXT", "A sentence of your own. Repeatable.", "--extra-rule")] = None,
    gift_theme: Annotated[Text, option(GAME, "TEXT", "What the gifts should be, such as mugs.")] = None,
    circles: Annotated[Text, option(GAME, "N", "Split into this many games, played at once.")] = None,
) -> None: ...


def print_options(
    paper: Annotated[Text, option(PRINT, "SIZE", "letter or a4. The default follows your country.")] = None,
    style: Annotated[Text, option(PRINT, "NAME", "festive (the default), plain or ink-saver.")] = None,
    large_print: Annotated[bool | None, option(PRINT, "", "Reading text at 18 pt or more.")] = None,
    only: Annotated[
        Texts,
        option(PRINT, "PIECE", "rules, timing, guide, slips, tags, roster, invitation, sign or alignment. Repeatable."),
    ] = None,
    spares: Annotated[Text, option(PRINT, "N", "Spare slips and tags for latecomers, for each circle.")] = None,
    labels: Annotated[Text, option(PRINT, "STOCK", "Put the tags on labels, such as avery-5163.")] = None,
    offset: Annotated[Text, option(PRINT, "X,Y", "Shift the labels right and down, in mm.")] = None,
) -> None: ...


def taking(*groups: Command) -> Callable[[Command], Command]:
    """Shows typer these groups' options in place of a command's **options."""

    def extend(command: Command) -> Command:
        own = [each for each in inspect.signature(command).parameters.values() if each.kind is not each.VAR_KEYWORD]
        shared = [each for group in groups for each in inspect.signature(group).parameters.values()]
        parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*shared, *own)]
        vars(command)["__signature__"] = inspect.Signature(parameters)
        command.__annotations__ = {each.name: each.annotation for each in parameters}
        return command

    return extend
