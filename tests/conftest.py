"""Settings and fixtures that every test in this folder shares."""

import gc
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from printkit.game.families import plan_game

pytest_plugins = ["pairwise"]

gc.set_threshold(50_000)  # The tests keep many objects, which makes each garbage collection slow.
remembered_forecast = cache(plan_game)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Run each test in an empty folder of its own, and in a locale that names no country."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(autouse=True)
def each_game_forecast_once(monkeypatch):
    """Cache forecasts across tests, because hundreds of tests plan the same few games."""
    monkeypatch.setattr("printkit.pipeline.plan_game", remembered_forecast)


@pytest.fixture(autouse=True)
def no_faulty_translation(caplog):
    """Fail any test in which a sentence falls back to English because its translation is faulty."""
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.name.startswith("printkit")] == []
