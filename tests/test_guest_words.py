"""The reader's code and its word lists agree on what the lists are called."""

import ast

from helpers import ROOT

from printkit.inputs.guests.table import Role
from printkit.languages import load_toml

LOOKUPS = ("is_phrase", "has_phrase", "starts_with_phrase")
TABLES = load_toml("en", "guest-lists")
LISTS = {f"{table}.{key}" if table.startswith("heading") else key for table in TABLES for key in TABLES[table]}
NODES = [
    node
    for path in (ROOT / "printkit" / "inputs").rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def test_every_list_that_the_code_looks_in_exists():
    calls = [node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") in LOOKUPS]
    named = {argument.value for call in calls for argument in call.args[1:] if isinstance(argument, ast.Constant)}
    assert named and named - LISTS == set()


def test_every_list_is_used():
    by_role = {f"{table}.{role}" for table in ("headings", "heading-holds") for role in Role}
    assert LISTS - by_role - {node.value for node in NODES if isinstance(node, ast.Constant)} == set()
