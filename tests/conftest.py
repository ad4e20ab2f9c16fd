import gc
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from printkit.game.families import forecast

gc.set_threshold(50_000)  # the tests keep many objects, which are slow to look through
remembered_forecast = cache(forecast)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(autouse=True)
def each_game_forecast_once(monkeypatch):
    """Hundreds of tests plan the same few games."""
    monkeypatch.setattr("printkit.pipeline.forecast", remembered_forecast)
