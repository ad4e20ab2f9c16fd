"""Makes a command-line option for each setting.

Every value is taken as text and parsed by the pipeline, so that all of a host's mistakes are reported together.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Annotated, Any

import typer

from printkit.cli.terminal import ENGLISH_BOOK
from printkit.inputs.settings import SETTINGS, Group, Setting
from printkit.kinds import OneOf, Typed
from printkit.words.setting_labels import kind_name, labels_for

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
METAVARS_OF_SETTINGS = {"remote": "NAME"}  # where the name of the setting's kind would mislead


def grouped_option(group: Group, metavar: str, help: str, *flags: str) -> Any:
    """Return a typer option that --help lists under the heading of that group of settings."""
    heading = ENGLISH_BOOK.look_up(f"settings.groups.{group}")
    return typer.Option(*flags, metavar=metavar, help=help, rich_help_panel=heading, show_default=False)


def with_options_for(setting_names: Iterable[str]) -> Callable[[Command], Command]:
    """Return a decorator that gives a command an option for each of these settings, passed in its `**options`."""

    def add_options(command: Command) -> Command:
        """Rewrite the command's signature, which is where typer looks for its options."""
        parameters = [_parameter_for(name) for name in setting_names]
        for parameter in inspect.signature(command).parameters.values():
            if parameter.kind is not parameter.VAR_KEYWORD:
                parameters.append(parameter.replace(kind=parameter.KEYWORD_ONLY))
        vars(command)["__signature__"] = inspect.Signature(parameters)
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return command

    return add_options


def given_options(options: Mapping[str, object]) -> dict[str, object]:
    """Return only the options that have a value. typer passes None or an empty list for each that was left out."""
    return {name: value for name, value in options.items() if value not in (None, [], ())}


@cache
def _parameter_for(setting_name: str) -> inspect.Parameter:
    """Return an annotated function parameter, from which typer builds this setting's option."""
    setting = SETTINGS[setting_name]
    kind, flag = kind_name(setting.kind), setting.option
    value_type: Any = list[str] if setting.repeats else str
    if setting.kind is Typed.YES_NO:
        value_type, flag = bool, f"{flag}/{setting.off_option}"
    metavar = METAVARS_OF_SETTINGS.get(setting_name, METAVARS.get(kind, kind.upper()))
    option = grouped_option(setting.group, metavar, _help_for(setting), flag)
    annotation = Annotated[value_type | None, option]
    return inspect.Parameter(setting_name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _help_for(setting: Setting) -> str:
    """Return a setting's text for --help: what it is for, what values it takes, and any default."""
    labels = labels_for(setting.name, setting.kind, ENGLISH_BOOK)
    sentences = [labels.help]
    if setting.kind is not Typed.YES_NO:
        sentences.append(labels.takes)
    if setting.repeats:
        sentences.append("Can be given more than once.")
    if isinstance(setting.kind, OneOf) and setting.default:
        sentences.append(f"The default is {setting.default}.")
    return " ".join(filter(None, sentences))
