PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-benepar test-neural lint

demo: .venv/.base
	$(BIN)/presup extract "Who did you blame when your project failed?"

test: .venv/.dev
	$(BIN)/presup download
	$(BIN)/pytest -q

# These two share an environment of their own, so that the other checks run without torch.
test-benepar: .venv/torch/.installed
	.venv/torch/bin/python -c 'import benepar'
	.venv/torch/bin/pytest -q tests/parsing/test_benepar.py

test-neural: .venv/torch/.installed
	.venv/torch/bin/python -c 'import peft'
	.venv/torch/bin/pytest -q tests/neural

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

.venv/torch/.installed: setup.cfg pyproject.toml | $(BIN)/pip
	$(PYTHON) -m venv .venv/torch
	.venv/torch/bin/pip install --quiet torch==2.13.0
	.venv/torch/bin/pip install --quiet --editable '.[benepar,neural]' pytest hypothesis
	@touch $@
