PYTHON ?= python3
FUZZ_SECONDS ?= 60
# Where macOS finds Homebrew's Pango.
export DYLD_FALLBACK_LIBRARY_PATH ?= /opt/homebrew/lib:/usr/local/lib:/usr/lib
# The revision that `make bench` compares with. Without it, the last release.
AGAINST ?=
BIN := .venv/bin
READY := .venv/.installed
PANGO := .venv/.has-pango
NODE := node_modules/.installed
# Many tests start Dreadpress, which is slow if it may keep no bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto --dist worksteal

.PHONY: build test test-slow test-all lint docs references bench fuzz

build: $(READY) $(PANGO)
	$(BIN)/dreadpress build

# The tests that use axe-core or other programs' own tools need npm, and are skipped without it.
test test-slow test-all: $(READY) $(PANGO) $(if $(shell command -v npm),$(NODE))

test:
	$(PYTEST) -m 'not slow'
	@echo 'The tests marked slow were left out. `make test-all` runs them too.'

test-slow:
	$(PYTEST) -m slow

test-all:
	$(PYTEST)

lint: $(READY) $(NODE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

docs: $(READY)
	$(BIN)/python scripts/reference_pages.py

# What each writer makes of tests/reference/workspace. Read the diff before you commit it.
references: $(READY) $(PANGO)
	PYTHONPATH=tests $(BIN)/python -m reference.refresh

bench: $(READY) $(PANGO)
	$(BIN)/python -m pip install --quiet --editable '.[bench]'
	status=0; \
	PYTHONPATH=scripts $(BIN)/python benchmarks/against.py $(AGAINST) || status=1; \
	$(BIN)/python benchmarks/speed.py || status=1; \
	PYTHONPATH=tests $(BIN)/python benchmarks/wide.py || status=1; \
	PYTHONPATH=tests $(BIN)/python benchmarks/preview.py && exit $$status

# Each parser in turn. The input of a finding is left in build/.
fuzz: $(READY)
	$(BIN)/python -m pip install --quiet --editable '.[fuzz]'
	mkdir -p build
	$(BIN)/python tests/fuzzing/fuzz.py -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/

$(NODE): package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

# This is a link, which leads nowhere once the system's Python has been replaced.
$(BIN)/python:

$(READY): pyproject.toml $(BIN)/python
	@sh scripts/make-venv.sh $(PYTHON)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

# All but PDFs work without Pango, so a failure stops nothing, and the next run tries again.
$(PANGO): $(READY)
	@if sh scripts/install-pango.sh $(BIN)/python; then touch $@; fi
