PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
NODE := node_modules/.installed

.PHONY: build test lint docs bench

build: $(READY)
	$(BIN)/dreadpress build

# The tests that use axe-core or other programs' own tools need npm, and are skipped without it.
test: $(READY) $(if $(shell command -v npm),$(NODE))
	$(BIN)/pytest -q -n auto

lint: $(READY) $(NODE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

docs: $(READY)
	$(BIN)/python scripts/reference.py

bench: $(READY)
	$(BIN)/python -m pip install --quiet --editable '.[bench]'
	$(BIN)/python benchmarks/speed.py
	PYTHONPATH=tests $(BIN)/python benchmarks/preview.py

$(NODE): package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
