PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PLAYWRIGHT := .venv/.playwright
NODE_MODULES := web/node_modules/.package-lock.json
WHEELS := web/.wheels/.ready
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal

.PHONY: demo test test-slow test-all test-pdf lint site web test-web lint-web
.PHONY: protocol art translations samples screenshot docs bench-web bench

# Print a sample kit, as kit.pdf.
demo: $(READY)
	$(BIN)/printkit make samples/maple-street.toml

# Run the quick tests.
test: $(READY)
	$(PYTEST)

# Run the slow tests. Of each large cross product, run only enough cases to have every pair of values.
test-slow: $(READY)
	$(PYTEST) -m "slow and not exhaustive"

# Run the quick and the slow tests, with every case of every cross product.
test-all: test
	$(PYTEST) -m slow

# Check the samples, and a kit of every kind, against PDF/UA-1 with veraPDF.
test-pdf: $(READY)
	@command -v verapdf > /dev/null || { echo "This needs veraPDF, which is verapdf on conda-forge."; exit 1; }
	kits=$$(mktemp -d) && trap 'rm -rf "$$kits"' EXIT && $(BIN)/python tests/accessible_kits.py "$$kits" && \
		verapdf --flavour ua1 --format text --verbose samples/*.pdf "$$kits"/*.pdf

# Check the Python's style, formatting, types and imports.
lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Build the page into site/.
site: $(READY) $(NODE_MODULES) $(WHEELS)
	$(BIN)/python -m web.builder

# Build the page and serve it on this computer.
web: site
	$(BIN)/python -m web.serve

# Build the page and test it in Chromium, and in Firefox and WebKit if those are installed.
test-web: $(PLAYWRIGHT)
	@$(BIN)/python -m web.chromium
	@$(BIN)/python -m web.firefox
	@$(BIN)/python -m web.webkit
	$(MAKE) site
	$(PYTEST) web/tests

# Check the page's TypeScript and CSS, and the types of its builder.
lint-web: $(PLAYWRIGHT) $(NODE_MODULES)
	cd web && npm run lint
	$(BIN)/mypy --explicit-package-bases web/builder web/serve.py web/chromium.py web/firefox.py web/webkit.py

# Generate the TypeScript types of the page's messages from their Python definitions.
protocol: $(READY)
	$(BIN)/python -m web.builder.protocol

# Convert the styles' SVG drawings to the form that kits are drawn from.
art: $(READY)
	$(BIN)/python templates/styles/convert.py

# Update the translation catalogues from the English text, and compile them.
translations: $(READY)
	$(BIN)/python -m templates.update_translations

# Rebuild the kits and pictures in samples/.
samples: $(READY)
	$(BIN)/python -m samples.rebuild

# Retake the pictures in the guide for hosts and the README.
screenshot: site $(PLAYWRIGHT)
	$(BIN)/python -m samples.screenshot

# Regenerate the tables in docs/.
docs: $(READY)
	$(BIN)/python docs/rebuild.py

# Measure the page's download size and speed.
bench-web: $(PLAYWRIGHT) $(NODE_MODULES) $(WHEELS)
	$(BIN)/python -m benchmarks.page

# Measure the speed of making kits, beside Typst.
bench: $(READY)
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	$(BIN)/python benchmarks/run.py
	$(BIN)/python -m benchmarks.draws

# Install printkit and the development tools into .venv.
$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

# Install the libraries that drive browsers.
$(PLAYWRIGHT): $(READY)
	$(BIN)/python -m pip install --quiet --editable ".[web]"
	touch $@

# Install the page's npm packages.
$(NODE_MODULES): web/package-lock.json
	@command -v npm > /dev/null || { echo "Building the page needs Node.js 20.19 or later, with npm."; exit 1; }
	cd web && npm ci --no-audit --no-fund
	touch $@

# Fetch the Python libraries that the page runs.
# Where a library has no wheel for the browser, the pure Python in its Linux wheel will do.
$(WHEELS): web/wheels.txt | $(READY)
	rm -rf web/.wheels
	$(BIN)/python -m pip install --quiet --target web/.wheels --no-deps --no-compile --only-binary=:all: \
		--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --platform manylinux_2_17_x86_64 -r $<
	touch $@
