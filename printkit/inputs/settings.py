"""The one list of settings that the options, the party file and Python share."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from printkit.inputs.values import folded, known_name
from printkit.problems import BadValue, Report

Value = TypeVar("Value")

PARTY_SETTINGS = (
    *("players", "names", "guests", "going", "budget"),
    *("title", "date", "place", "url", "start", "finish", "minutes", "pace"),
    *("preset", "variants", "rules", "extra_rules", "gift_theme", "circles"),
)
PRINT_SETTINGS = ("paper", "style", "large_print", "only", "spares", "labels", "offset")
GUEST_LIST_SETTINGS = ("guests", "going")


class Settings:
    """Values as they were given, under their proper names. Reading one files any refusal in the report."""

    def __init__(
        self,
        given: Mapping[str, object],
        names: Sequence[str],
        report: Report,
        elsewhere: Mapping[str, str] | None = None,
    ) -> None:
        """`elsewhere` says, for real settings that don't belong here, where they do."""
        self.report = report
        self.values: dict[str, object] = {}
        hints = {folded(name): hint for name, hint in (elsewhere or {}).items() if name not in names}
        for key, value in given.items():
            with report.reading(key):
                if hint := hints.get(folded(key)):
                    raise BadValue(f"{key} doesn't belong here.", hint, "unknown-name")
                name = known_name(key, "setting", names)
                if self.values.get(name, value) != value:
                    raise BadValue(f"{name} is given twice, with different values.", "Keep one.", "conflict")
                if value is not None:
                    self.values[name] = value

    def read(self, name: str, reader: Callable[[object], Value], default: Value) -> Value:
        if name in self.values:
            with self.report.reading(name):
                return reader(self.values[name])
        return default
