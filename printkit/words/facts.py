"""Facts, by which a template picks a sentence's form. Each is declared, so that asking a misspelt one is an error."""

from collections.abc import Iterable, Mapping
from enum import Enum

Facts = Mapping[str, bool]


class UndeclaredFact(LookupError):
    pass


def holds(fact: str, facts: Facts) -> bool:
    if fact not in facts:
        raise UndeclaredFact(f"a template asks about {fact!r}, which is not a declared fact")
    return facts[fact]


def among(name: str, choices: Iterable[object], chosen: object) -> dict[str, bool]:
    return {f"{name}={choice}": choice == chosen for choice in choices}


def facts_about(values: Mapping[str, object]) -> dict[str, bool]:
    """A choice declares `name=each-choice`. Any other value declares `has=name`, and `name=1` for the singular."""
    facts: dict[str, bool] = {}
    for name, value in values.items():
        if isinstance(value, Enum):
            facts |= among(name, type(value), value)
        else:
            facts |= {f"has={name}": bool(value), f"{name}=1": value == 1}
    return facts


def has(**values: object) -> dict[str, bool]:
    """Declares `has=name` for each, which holds if the value is true."""
    return {f"has={name}": bool(value) for name, value in values.items()}
