ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
PIP := $(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check --constraint constraints.txt
# The tests' many libraries take uv a quarter of pip's time. Running the bot needs only pip.
UV := $(BIN)/uv pip install --quiet --system-certs --python $(BIN)/python --constraint constraints.txt
# One more than there are cores, since tests of the whole process spend much of their time waiting.
WORKERS ?= $(shell $(PYTHON) -c "import os; print((os.cpu_count() or 1) + 1)")

# The tests start the bot many times, and without cached bytecode each start compiles all of it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test bytecode pytest lint soak bench

run: .venv/.run
	$(BIN)/turnwarden run

demo: .venv/.run
	$(BIN)/turnwarden demo

# In a fresh clone the second core compiles beside the install, and then lints beside the first collection.
test:
	@$(MAKE) --no-print-directory --jobs=2 bytecode lint pytest

bytecode:
	@$(PYTHON) -m compileall -q -x 'test_[^/]*$$' bot cogs config rules tests

pytest: .venv/.collected
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The real process meets Discord's rate and its own time limits in real time, so its tests have the machine to themselves.
soak: .venv/.dev
	$(BIN)/pytest -q -m soak -n $(WORKERS) --dist loadfile --ignore tests/process
	$(BIN)/pytest -q -m soak tests/process

bench: .venv/.bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Turnwarden needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# The pip that comes with Python 3.11 takes over twice as long to read the index.
.venv/.run: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(PIP) --upgrade pip
	$(PIP) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(PIP) uv
	$(UV) --editable '.[dev]'
	@touch $@

# Collecting once caches the bytecode that each worker would compile for itself. The real run reports any error.
.venv/.collected: .venv/.dev
	@$(BIN)/pytest -qq --collect-only > $@ || true

.venv/.bench: .venv/.dev
	$(UV) --editable '.[dev,bench]'
	@touch $@
