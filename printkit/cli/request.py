"""Gathers what a command was asked: its options, the party file and the guest list."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from printkit.inputs.budget import warn_if_shell_ate_dollar
from printkit.inputs.files import read_bytes
from printkit.inputs.party_file import PartyFile, read_party_file
from printkit.inputs.reading import read_party
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS, Settings
from printkit.inputs.values import folded, several, spelled
from printkit.kit.cutouts import Cutouts, plan_cutouts
from printkit.kit.options import Printing, read_printing
from printkit.party.plan import Plan
from printkit.party.planner import make_plan
from printkit.problems import BadValue, InvalidParty, Problem, Report, by_level


class Request:
    def __init__(self, party_file: str | None, options: Mapping[str, object]) -> None:
        self.report = Report()
        self.party_file = Path(party_file) if party_file else None
        self.options = {name: value for name, value in options.items() if value not in (None, [], ())}
        self.file = PartyFile()
        self.inputs = [self.party_file] if self.party_file else []
        self.guests: list[str] = []

    def prepare(self) -> tuple[Plan, Printing, Cutouts]:
        """Raises InvalidParty with every problem that can be known."""
        report = self.report
        if self.party_file:
            with report.reading("file"):
                self.file = read_party_file(self.party_file, report)
        settings = Settings(self.file.under(self._options(PARTY_SETTINGS)), PARTY_SETTINGS, report)
        with report.reading("guests"):
            self._read_guests(settings)
        party = read_party(settings, self.guests)
        if "budget" in self.options:
            warn_if_shell_ate_dollar(party.budget, report)
        printing = read_printing(
            Settings({**self.file.printing, **self._options(PRINT_SETTINGS)}, PRINT_SETTINGS, report)
        )
        if report.failed("file"):
            raise InvalidParty(report.problems)  # checking half a party would only mislead
        plan = make_plan(party, report)
        return plan, printing, plan_cutouts(plan, printing, report)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return by_level(map(self._located, self.report.problems))

    def _options(self, names: tuple[str, ...]) -> dict[str, object]:
        return {name: value for name, value in self.options.items() if name in names}

    def _read_guests(self, settings: Settings) -> None:
        going = [spelled(answer, "going") for answer in several(settings.values.get("going"))]
        if "guests" not in settings.values:
            if going:
                self.report.warn("no-effect", "going", "going needs a guest list to look in.", "Add --guests FILE.")
            return
        from printkit.inputs.guests import MOST_MEGABYTES, read_guests  # most commands have no list

        name = settings.values["guests"]
        if not isinstance(name, str) or not name:
            raise BadValue("guests takes the name of one file.", 'Write guests = "list.csv", or list people in names.')
        self.inputs.append(Path(name))
        self.guests = read_guests(read_bytes(Path(name), "guest list", MOST_MEGABYTES), going, self.report)

    def _located(self, problem: Problem) -> Problem:
        """Adds the party file's line to a problem that stems from it."""
        if problem.setting in self.options:
            return problem
        key = problem.setting
        if key == "rules":
            key = next(
                (word for word in problem.message.replace("=", " ").split() if folded(word) in self.file.lines), key
            )
        line = self.file.lines.get(folded(key))
        return replace(problem, message=f"Party file, line {line}: {problem.message}") if line else problem
