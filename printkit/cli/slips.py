"""Catches slips in typing a command, which typer would let pass or would report with no advice."""

import os
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from typer.core import TyperCommand

from printkit.inputs.settings import FILE_SETTINGS, SETTINGS, TEXT_FILE_SETTINGS
from printkit.kinds import File, Number, OneOf, Typed
from printkit.plain_text import escape_controls

FILE_PARAMETERS = (*FILE_SETTINGS, *TEXT_FILE_SETTINGS, "kit", "output", "draw", "update", "reveal")
OPTIONS_WITH_SPACES = {
    setting.option
    for setting in SETTINGS.values()
    if setting.kind is not Typed.YES_NO and not isinstance(setting.kind, Number | OneOf | File)
}
SEVERAL_LISTS = " If one list is newer, give only that. If they have different guests, paste them into one file."


class CheckedCommand(TyperCommand):
    """A command that refuses two files where it takes one, and explains a value that lacks its quotes."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse the arguments as typer does, but first fail with a usage error if they have such a slip."""
        values, extra_words, parameters = self.make_parser(ctx).parse_args(args=list(args))
        if not (ctx.resilient_parsing or values.get("help")):
            for parameter in parameters:
                if parameter.name in FILE_PARAMETERS and parameters.count(parameter) > 1:
                    advice = SEVERAL_LISTS if parameter.name == "guests" else " Keep the one that you want."
                    ctx.fail(f"{parameter.opts[0]} takes one file, and was given more than once.{advice}")
            party_file = values.get("party")
            stray_words = [party_file] if not extra_words and _is_bare_word(party_file) else extra_words
            if advice := _advice_on_quotes(args, stray_words):
                ctx.fail(escape_controls(advice))
        return super().parse_args(ctx, args)


def _is_bare_word(party_file: object) -> bool:
    """Return True if what was taken for the party file's name has no ending or folder, and no file has that name."""
    if not isinstance(party_file, str) or not party_file.isalnum():
        return False
    return not os.path.lexists(party_file)


def _advice_on_quotes(args: list[str], stray_words: Sequence[object]) -> str:
    """Return advice to quote the value of the option that these words run on from, or "" if they follow none."""
    for place, option in enumerate(args):
        if option in OPTIONS_WITH_SPACES:
            words = list(
                takewhile(lambda word: not word.startswith("-") and not word.endswith(".toml"), args[place + 1 :])
            )
            if set(words[1:]) & set(stray_words):
                return f'A value with spaces in it needs quotes: {option} "{" ".join(words)}"'
    return ""
