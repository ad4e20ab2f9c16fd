"""Makes an option of each setting. All are taken as text, so that the pipeline can report every fault together."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any

import typer

from printkit.cli.terminal import BOOK
from printkit.inputs.settings import SETTINGS, Group, Setting
from printkit.kinds import OneOf, Typed
from printkit.words.labels import kind_name, labels_for

Command = Callable[..., None]

_SETTINGS_OF: dict[Command, tuple[tuple[str, ...], inspect.Signature]] = {}
METAVARS = {
    "number": "N",
    "one-of": "NAME",
    Typed.YES_NO: "",
    Typed.BUDGET: "AMOUNT",
    Typed.CLOCK: "TIME",
    Typed.RULE: "KEY=VALUE",
    Typed.OFFSET: "X,Y",
}


def option(group: Group, metavar: str, help: str, *names: str) -> Any:
    panel = BOOK.look_up(f"settings.groups.{group}")
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


def taking(settings: Iterable[str]) -> Callable[[Command], Command]:
    """Notes which settings a command takes as its **options. `add_options` then shows them to typer."""

    def note(command: Command) -> Command:
        _SETTINGS_OF[command] = tuple(settings), inspect.signature(command)
        return command

    return note


def add_options(command: Command, arguments: Sequence[str] | None = None) -> None:
    """Each takes half a millisecond to build. So where `arguments` name only settings, the others are left out."""
    settings, signature = _SETTINGS_OF.get(command, ((), inspect.signature(command)))
    own = [each for each in signature.parameters.values() if each.kind is not each.VAR_KEYWORD]
    by_flag = {flag: name for name in settings for flag in (SETTINGS[name].option, SETTINGS[name].off_option)}
    flags = {word.partition("=")[0] for word in arguments or () if word.startswith("-")} - {"-o"}
    is_plain = arguments is not None and flags <= by_flag.keys()  # and so asks for no help, and has no slip to mend
    needed = [name for name in settings if not is_plain or name in map(by_flag.get, flags)]
    parameters = [
        each.replace(kind=each.KEYWORD_ONLY) for each in (*(_parameter(name, is_plain) for name in needed), *own)
    ]
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}


def given(options: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in options.items() if value not in (None, [], ())}


@cache
def _parameter(name: str, without_help: bool) -> inspect.Parameter:
    setting = SETTINGS[name]
    kind, flag = kind_name(setting.kind), setting.option
    takes: Any = list[str] if setting.repeats else str
    if setting.kind is Typed.YES_NO:
        takes, flag = bool, f"{flag}/{setting.off_option}"
    details = option(setting.group, METAVARS.get(kind, kind.upper()), "" if without_help else _help(setting), flag)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[takes | None, details]
    )


def _help(setting: Setting) -> str:
    labels = labels_for(setting.name, setting.kind, BOOK)
    sentences = [labels.help, "" if setting.kind is Typed.YES_NO else labels.takes, "Repeatable." * setting.repeats]
    if isinstance(setting.kind, OneOf) and setting.default:
        sentences.append(f"The default is {setting.default}.")
    return " ".join(filter(None, sentences))
