"""Facts are named booleans, such as "ending=swap" or "has=freeze", by which a template picks a sentence's form.

Every fact is declared, whether it is true or false, so that a misspelt one raises an error.
"""

from collections.abc import Iterable, Mapping
from enum import Enum

Facts = Mapping[str, bool]


class UndeclaredFact(LookupError):
    """Raised when a template depends on a fact that the code hasn't declared."""


def holds(fact: str, facts: Facts) -> bool:
    """Return whether the fact is true. Raise UndeclaredFact if it isn't among `facts` at all."""
    if fact not in facts:
        raise UndeclaredFact(f"a template asks about {fact!r}, which is not a declared fact")
    return facts[fact]


def choice_facts(name: str, choices: Iterable[object], chosen: object) -> dict[str, bool]:
    """Return a fact "name=choice" for each of the choices, which is true only for the chosen one."""
    return {f"{name}={choice}": choice == chosen for choice in choices}


def facts_about(values: Mapping[str, object]) -> dict[str, bool]:
    """Return the facts that describe these named values.

    An enum gives "name=member" for each of its members. Any other value gives "has=name", which is true if the value
    is truthy, and "name=1".
    """
    facts: dict[str, bool] = {}
    for name, value in values.items():
        if isinstance(value, Enum):
            facts |= choice_facts(name, type(value), value)
        else:
            facts |= {f"has={name}": bool(value), f"{name}=1": value == 1}
    return facts


def presence_facts(**values: object) -> dict[str, bool]:
    """Return a fact "has=name" for each keyword, which is true if its value is truthy."""
    return {f"has={name}": bool(value) for name, value in values.items()}
