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
    plan, guest_list = prepared.plan, prepared.guest_list
    report = {
        "ok": prepared.ok,
        **(_plan(plan) if plan else {}),
        **({"guest_list": _guest_list(guest_list)} if guest_list else {}),
        "problems": list(map(_problem, problems)),
    }
    return json.dumps(report, indent=2)


def _guest_list(guest_list: GuestList) -> dict[str, object]:
    def line(entry: Entry) -> dict[str, object]:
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

    columns = [column._asdict() for column in guest_list.columns]
    return {"sheet": guest_list.sheet, "columns": columns, "lines": list(map(line, guest_list.entries))}


def _plan(plan: Plan) -> dict[str, object]:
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
            "low": _amount(budget.low),
            "high": _amount(budget.high),
            "currency": budget.currency,
        },
        "rules": asdict(plan.rules),
        "forecast": _forecast(plan.forecast),
        "schedule": {
            "slot_minutes": schedule.slot_minutes,
            "pile_only_after": schedule.pile_only_after,
            "cannot_steal": schedule.cannot_steal,
            "needs_minutes": schedule.needs_minutes,
            "deadline": schedule.deadline,
        },
        "suggestions": [
            {
                "options": each.options,
                "forecast": _forecast(each.forecast),
                "cannot_steal": each.cannot_steal,
                "changes": each.changes,
            }
            for each in plan.suggestions
        ],
    }


def _problem(problem: Problem) -> dict[str, object]:
    return {key: getattr(problem, key) for key in ("level", "code", "setting", "message", "hint", "path", "fixes")}


def _forecast(forecast: Forecast) -> dict[str, object]:
    return {key: getattr(forecast, key) for key in ("minutes", "low", "high", "capped", "throws", "empty_handed")}


def _amount(amount: Decimal | None) -> float | None:
    if amount is None:
        return None
    return int(amount) if amount == int(amount) else float(amount)
