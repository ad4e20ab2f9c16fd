"""Makes an option of each setting. All are taken as text, so that the pipeline can report every fault together."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Annotated, Any

import typer

from printkit.cli.terminal import BOOK
from printkit.inputs.settings import SETTINGS, Group
from printkit.kinds import OneOf, Typed
from printkit.words.labels import kind_name, labels_for

Command = Callable[..., None]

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
    """Shows typer these settings' options in place of a command's **options."""

    def extend(command: Command) -> Command:
        own = [each for each in inspect.signature(command).parameters.values() if each.kind is not each.VAR_KEYWORD]
        taken = (_parameter(name) for name in settings)
        parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*taken, *own)]
        vars(command)["__signature__"] = inspect.Signature(parameters)
        command.__annotations__ = {each.name: each.annotation for each in parameters}
        return command

    return extend


def given(options: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in options.items() if value not in (None, [], ())}


@cache
def _parameter(name: str) -> inspect.Parameter:
    setting = SETTINGS[name]
    labels, kind, flag = labels_for(name, setting.kind, BOOK), kind_name(setting.kind), setting.option
    takes: Any = list[str] if setting.repeats else str
    if setting.kind is Typed.YES_NO:
        takes, flag = bool, f"{flag}/{setting.off_option}"
    sentences = [labels.help, labels.takes if takes is not bool else "", "Repeatable." if setting.repeats else ""]
    if isinstance(setting.kind, OneOf) and setting.default:
        sentences.append(f"The default is {setting.default}.")
    details = option(setting.group, METAVARS.get(kind, kind.upper()), " ".join(filter(None, sentences)), flag)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[takes | None, details]
    )
