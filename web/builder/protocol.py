"""Generates the page's two protocol.ts files from the Python types of all that the page and Python exchange.

Run it with `make protocol`. It is a development script, and nothing in it reaches the page.
"""

import ast
import inspect
import json
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from printkit.board import protocol as board_protocol
from printkit.board.families import BOARDS
from printkit.browser import protocol as page_protocol
from printkit.browser.session import Session
from printkit.form import review
from printkit.languages import ENGLISH
from printkit.words.phrasebook import phrasebook

SOURCES = Path(__file__).resolve().parent.parent / "src"
BOARD_FILE = SOURCES / "board" / "protocol.ts"
PAGE_FILE = SOURCES / "python" / "protocol.ts"
HEADER = "// Generated from {source} by `make protocol`. Edit the Python, and not this file."
LINE_WIDTH = 120

PRIMITIVES = {str: "string", bool: "boolean", int: "number", float: "number", NoneType: "null"}
# Each of these types becomes the union of the keys in some tables of the English templates.
WORD_TABLES: dict[Any, list[str]] = {
    page_protocol.PageWord: ["page.words"],
    board_protocol.BoardWord: ["board.words", "room.words"],
}
RENAMED = {"StoredEdit": "Edit"}
# These are imported only for type checking where they are used, so annotations name them in quotes.
QUOTED_TYPES = {
    "Seen": review.Seen,
    "StoredEdit": review.StoredEdit,
    "Action": board_protocol.Action,
    "Answers": board_protocol.Answers,
    "Now": board_protocol.Now,
    "Reply": board_protocol.Reply,
}


def generate() -> dict[Path, str]:
    """Return the text that each of the two protocol.ts files should have, by its path."""
    board = TypeScriptModule(board_protocol)
    board.translate(board_protocol.Reply)
    page = TypeScriptModule(page_protocol, imports_from=board)
    page.translate(page_protocol.Description)
    page.translate(page_protocol.Wanted)
    page.declare_requests(Session)
    page_imports = f'import type {{ {", ".join(sorted(page.imported))} }} from "../board/protocol";'
    return {
        BOARD_FILE: board.text(HEADER.format(source="printkit/board/")),
        PAGE_FILE: page.text(HEADER.format(source="printkit/browser/") + "\n" + page_imports),
    }


class TypeScriptModule:
    """One TypeScript file. It collects a declaration for each named Python type that it is asked to translate."""

    def __init__(self, python: ModuleType, imports_from: "TypeScriptModule | None" = None) -> None:
        """Start an empty file that keeps the names of the type aliases in the module `python`.

        Types that belong to the Python package of `imports_from` are declared there, and imported here.
        """
        self.imported: set[str] = set()
        self._python = python
        self._imports_from = imports_from
        self._aliases = {value: name for name, value in vars(python).items() if get_origin(value)}
        self._types: dict[str, Any] = {}
        self._declarations: list[str] = []

    def text(self, header: str) -> str:
        """Return the whole file: the header, and then each declaration so far."""
        return "\n\n".join([header, *self._declarations]) + "\n"

    def translate(self, hint: Any) -> str:
        """Return the TypeScript for a Python type hint, and declare any named types in it that are new."""
        if hint in PRIMITIVES:
            return PRIMITIVES[hint]
        if self._imports_from and self._imports_from.owns(hint):
            name = self._imports_from.translate(hint)
            self.imported.add(name)
            return name
        if get_origin(hint) and hint not in self._aliases:
            return self._spell_out(hint)
        name = self._aliases.get(hint) or RENAMED.get(hint.__name__) or hint.__name__
        if name not in self._types:
            self._types[name] = hint
            self._declarations.append(self._declaration(name, hint))
        elif self._types[name] != hint:
            raise TypeError(f"Two types of the protocol are called {name}. Rename one of them.")
        return str(name)

    def owns(self, hint: Any) -> bool:
        """Return whether a type is one of this file's aliases, or is defined in this file's Python package."""
        return hint in self._aliases or hint.__module__.startswith(f"{self._python.__package__}.")

    def declare_requests(self, session: type) -> None:
        """Declare the interface `Requests`, with a member for each public method of the class except `ask`."""
        members = []
        for verb, method in vars(session).items():
            if verb.startswith("_") or verb == "ask":
                continue
            hints = get_type_hints(method, localns=QUOTED_TYPES)
            _self, *parameters = inspect.signature(method).parameters.values()
            arguments = "; ".join(
                self._property(parameter.name, hints[parameter.name], parameter.default is parameter.empty)
                for parameter in parameters
            )
            members.append(_doc(method.__doc__) + f"{verb}(of: {{ {arguments} }}): {self.translate(hints['return'])};")
        self._declarations.append(_doc("What the page can ask of Python.") + _interface("Requests", members))

    def _declaration(self, name: str, hint: Any) -> str:
        """Return the exported declaration of a named type: a TypedDict, an enum, an alias or a type of word keys."""
        if hint is board_protocol.Screen:
            game_screens = [get_type_hints(board.screen)["return"] for board in BOARDS.values()]
            screens = [board_protocol.MessageScreen, board_protocol.LobbyScreen, *game_screens]
            return _doc(hint.__doc__) + _union(name, map(self.translate, screens))
        if hint is board_protocol.RoomScreen:
            return _doc(hint.__doc__) + _union(name, (self.translate(board.view_type) for board in BOARDS.values()))
        if is_typeddict(hint):
            return _doc(hint.__doc__) + self._typed_dict(name, hint)
        if isinstance(hint, type) and issubclass(hint, Enum):
            return _doc(hint.__doc__) + _union(name, (json.dumps(member.value) for member in hint))
        comment = _doc(_trailing_comments(self._python).get(name))
        if hint in WORD_TABLES:
            keys = [key for table in WORD_TABLES[hint] for key in phrasebook(ENGLISH).look_up(table)]
            return comment + _union(name, map(json.dumps, sorted(keys)))
        if hint in self._aliases:
            return comment + _union(name, [self._spell_out(hint)])
        raise TypeError(f"{hint} has no JSON form. Use a TypedDict, an enum, a list, a dict or a plain value.")

    def _typed_dict(self, name: str, typed_dict: Any) -> str:
        """Return the interface for a TypedDict, which extends the interfaces of its base classes."""
        # Python 3.11 doesn't record the bases of a TypedDict, so they are read from its source.
        (definition,) = ast.parse(inspect.getsource(typed_dict)).body
        assert isinstance(definition, ast.ClassDef)
        namespace = vars(sys.modules[typed_dict.__module__])
        bases = [namespace[ast.unparse(base)] for base in definition.bases]
        base_names = [self.translate(base) for base in bases if is_typeddict(base)]
        hints = get_type_hints(typed_dict, localns=QUOTED_TYPES)
        members = [
            _doc(comment) + self._property(key, hints[key], key in typed_dict.__required_keys__) + ";"
            for key, comment in _trailing_comments(typed_dict).items()
        ]
        return _interface(f"{name} extends {', '.join(base_names)}" if base_names else name, members)

    def _property(self, name: str, hint: Any, is_required: bool) -> str:
        """Return one property of an object type, such as `id?: string`."""
        return f"{name}{'' if is_required else '?'}: {self.translate(hint)}"

    def _spell_out(self, hint: Any) -> str:
        """Return the TypeScript for a union, a literal, a mapping, a sequence or a tuple, ignoring any alias of it."""
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(map(self.translate, arguments))
        if origin in (dict, Mapping):
            return f"Record<{', '.join(map(self.translate, arguments))}>"
        if origin in (list, Sequence) or Ellipsis in arguments:
            item = self.translate(arguments[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.translate, arguments))}]"
        raise TypeError(f"{hint} has no JSON form. Use a list, a tuple, a dict, a union or a literal.")


def _trailing_comments(owner: type | ModuleType) -> dict[str, str]:
    """Return the comment at the end of the line, or "", for each name that a class or a module itself defines."""
    source = inspect.getsource(owner)
    lines = source.splitlines()
    body = ast.parse(source).body
    if isinstance(owner, type) and isinstance(body[0], ast.ClassDef):
        body = body[0].body
    comments = {}
    for statement in body:
        match statement:
            case ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]):
                comments[name] = lines[statement.lineno - 1].partition("  # ")[2]
    return comments


def _doc(text: str | None) -> str:
    """Return the first paragraph of a docstring or comment as a JSDoc comment and a newline, or "" for no text."""
    if not text:
        return ""
    first_paragraph = " ".join(text.split("\n\n")[0].split())
    return f"/** {first_paragraph} */\n"


def _interface(heading: str, members: Iterable[str]) -> str:
    """Return an exported interface, given its name with any `extends`, and the text of each member."""
    body = textwrap.indent("\n".join(members), "  ")
    return f"export interface {heading} {{\n{body}\n}}"


def _union(name: str, members: Iterable[str]) -> str:
    """Return an exported union type, with each member on a line of its own if they don't fit on one."""
    members = list(members)
    one_line = f"export type {name} = {' | '.join(members)};"
    if len(one_line) <= LINE_WIDTH:
        return one_line
    return "\n  | ".join([f"export type {name} =", *members]) + ";"


if __name__ == "__main__":
    for path, text in generate().items():
        path.write_text(text, encoding="utf-8")
