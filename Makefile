ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check --constraint constraints.txt --editable
# One more than there are cores, since tests of the whole process spend much of their time waiting.
WORKERS ?= $(shell $(PYTHON) -c "import os; print((os.cpu_count() or 1) + 1)")

# The tests start the bot many times, and without cached bytecode each start compiles all of it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test pytest lint soak bench

run: .venv/.run
	$(BIN)/turnwarden run

demo: .venv/.run
	$(BIN)/turnwarden demo

test: .venv/.dev
	@$(MAKE) --no-print-directory --jobs=2 lint pytest

pytest: .venv/.dev
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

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
