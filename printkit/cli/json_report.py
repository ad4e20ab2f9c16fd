"""The report that `check --json` writes."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from decimal import Decimal

from printkit.api import Prepared
from printkit.game.forecast import Forecast
from printkit.inputs.guests.records import Entry, GuestList
from printkit.party.plan import Plan
from printkit.problems import Problem


def json_report(prepared: Prepared, problems: Iterable[Problem]) -> str:
    """Return JSON that says whether the party is valid, with any plan and guest list, and its problems."""
    report: dict[str, object] = {"ok": prepared.ok}
    if prepared.plan:
        report |= _plan_json(prepared.plan)
    if prepared.guest_list:
        report["guest_list"] = _guest_list_json(prepared.guest_list)
    report["problems"] = [asdict(problem) for problem in problems]
    return json.dumps(report, indent=2)


def _guest_list_json(guest_list: GuestList) -> dict[str, object]:
    """Return the report's object for a guest list: its sheet, its columns, and what became of each line."""
    return {
        "sheet": guest_list.sheet,
        "columns": [column._asdict() for column in guest_list.columns],
        "lines": [_entry_json(entry) for entry in guest_list.entries],
    }


def _entry_json(entry: Entry) -> dict[str, object]:
    """Return the report's object for one entry of a guest list: where it is, what it says, and whether it plays."""
    return {
        "line": entry.row.line,
        "last_line": entry.row.last_line,
        "text": entry.text,
        "outcome": entry.why.outcome,
        "why": entry.why,
        "name": entry.name,
        "answer": entry.answer,
        "players": entry.players,
    }


def _plan_json(plan: Plan) -> dict[str, object]:
    """Return the report's keys that describe a plan: its players, budget, rules, times and suggestions."""
    budget, schedule = plan.party.budget, plan.schedule
    return {
        "family": plan.family,
        "players": plan.players,
        "names": plan.names,
        "gifts": plan.gifts,
        "circles": [circle.players for circle in plan.circles],
        "order_of_play": plan.order_of_play,
        "budget": {
            "kind": budget.kind,
            "low": _amount_json(budget.low),
            "high": _amount_json(budget.high),
            "currency": budget.currency,
        },
        "rules": asdict(plan.rules),
        "forecast": _forecast_json(plan.forecast),
        "schedule": {
            "slot_minutes": schedule.slot_minutes,
            "pile_only_after": schedule.pile_only_after,
            "cannot_steal": schedule.cannot_steal,
            "needs_minutes": schedule.needs_minutes,
            "deadline": schedule.deadline,
        },
        "suggestions": [
            {
                "options": suggestion.options,
                "forecast": _forecast_json(suggestion.forecast),
                "cannot_steal": suggestion.cannot_steal,
                "changes": suggestion.changes,
            }
            for suggestion in plan.suggestions
        ],
    }


def _forecast_json(forecast: Forecast | None) -> dict[str, object] | None:
    """Return the report's object for a forecast, or None for a game that has no forecast."""
    if forecast is None:
        return None
    return {key: getattr(forecast, key) for key in ("minutes", "low", "high", "capped", "throws", "empty_handed")}


def _amount_json(amount: Decimal | None) -> float | None:
    """Return an amount of money as a JSON number, which is an int if it is whole. None stays None."""
    if amount is None:
        return None
    return int(amount) if amount == int(amount) else float(amount)
