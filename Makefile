ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

# The tests start the bot many times, and without cached bytecode each start compiles all of it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test pytest lint soak bench

run: .venv/.run
	$(BIN)/turnwarden run

demo: .venv/.run
	$(BIN)/turnwarden demo

# The checks run beside the tests, which spend part of their time waiting.
test: .venv/.dev
	@$(MAKE) --no-print-directory --jobs=2 lint pytest

pytest: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/.dev
	$(BIN)/pytest -q -m soak

bench: .venv/.bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Turnwarden needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) '.[dev]'
	@touch $@

.venv/.bench: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) '.[dev,bench]'
	@touch $@
