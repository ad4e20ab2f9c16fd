PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test test-all lint art samples docs bench

demo: $(READY)
	$(BIN)/printkit make samples/maple-street.toml

test: $(READY)
	$(BIN)/pytest -q -n auto --dist worksteal

test-all: test
	$(BIN)/pytest -q -n auto --dist worksteal -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

art: $(READY)
	$(BIN)/python templates/styles/convert.py

samples: $(READY)
	$(BIN)/python samples/rebuild.py

docs: $(READY)
	$(BIN)/python docs/rebuild.py

bench: $(READY)
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	$(BIN)/python benchmarks/run.py

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
