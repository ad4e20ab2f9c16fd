PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PLAYWRIGHT := .venv/.playwright
NODE_MODULES := web/node_modules/.package-lock.json
WHEELS := web/.wheels/.ready

.PHONY: demo test test-all test-pdf lint site web test-web lint-web art translations samples screenshot docs bench-web bench

demo: $(READY)
	$(BIN)/printkit make samples/maple-street.toml

test: $(READY)
	$(BIN)/pytest -q -n auto --dist worksteal

test-all: test
	$(BIN)/pytest -q -n auto --dist worksteal -m slow

test-pdf: $(READY)
	@command -v verapdf > /dev/null || { echo "This needs veraPDF, which is verapdf on conda-forge."; exit 1; }
	kits=$$(mktemp -d) && trap 'rm -rf "$$kits"' EXIT && $(BIN)/python tests/accessible_kits.py "$$kits" && \
		verapdf --flavour ua1 --format text --verbose samples/*.pdf "$$kits"/*.pdf

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

site: $(READY) $(NODE_MODULES) $(WHEELS)
	$(BIN)/python -m web.builder

web: site
	$(BIN)/python -m web.serve

test-web: $(PLAYWRIGHT)
	@$(BIN)/python -m web.chromium
	@$(BIN)/python -m web.webkit
	$(MAKE) site
	$(BIN)/pytest -q -n auto --dist worksteal web/tests

lint-web: $(PLAYWRIGHT) $(NODE_MODULES)
	cd web && npm run lint
	$(BIN)/mypy --explicit-package-bases web/builder web/serve.py web/chromium.py web/webkit.py

art: $(READY)
	$(BIN)/python templates/styles/convert.py

translations: $(READY)
	$(BIN)/python -m templates.update_translations

samples: $(READY)
	$(BIN)/python samples/rebuild.py

screenshot: site $(PLAYWRIGHT)
	$(BIN)/python -m samples.screenshot

docs: $(READY)
	$(BIN)/python docs/rebuild.py

bench-web: $(PLAYWRIGHT) $(NODE_MODULES) $(WHEELS)
	$(BIN)/python -m benchmarks.page

bench: $(READY)
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	$(BIN)/python benchmarks/run.py

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

$(PLAYWRIGHT): $(READY)
	$(BIN)/python -m pip install --quiet --editable ".[web]"
	touch $@

$(NODE_MODULES): web/package-lock.json
	@command -v npm > /dev/null || { echo "Building the page needs Node.js 20.19 or later, with npm."; exit 1; }
	cd web && npm ci --no-audit --no-fund
	touch $@

# Where a library has no wheel for the browser, the pure Python in its Linux wheel will do.
$(WHEELS): web/wheels.txt | $(READY)
	rm -rf web/.wheels
	$(BIN)/python -m pip install --quiet --target web/.wheels --no-deps --no-compile --only-binary=:all: \
		--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --platform manylinux_2_17_x86_64 -r $<
	touch $@
