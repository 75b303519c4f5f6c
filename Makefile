PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-benepar lint

demo: .venv/.base
	$(BIN)/presup extract "Who did you blame when your project failed?"

test: .venv/.dev
	$(BIN)/presup download
	$(BIN)/pytest -q

# In an environment of its own, so that the other checks run without torch.
test-benepar: .venv/benepar/.installed
	.venv/benepar/bin/python -c 'import benepar'
	.venv/benepar/bin/presup download
	.venv/benepar/bin/pytest -q tests/parsing/test_benepar.py

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("presup needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.base: setup.cfg pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: setup.cfg pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.base

.venv/benepar/.installed: setup.cfg pyproject.toml | $(BIN)/pip
	$(PYTHON) -m venv .venv/benepar
	.venv/benepar/bin/pip install --quiet torch==2.13.0
	.venv/benepar/bin/pip install --quiet --editable '.[benepar]' pytest hypothesis
	@touch $@
