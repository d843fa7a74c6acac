PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: setup play test lint bench

setup: .venv/installed

.venv/installed: pyproject.toml constraints.txt deno.lock
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

play: setup
	$(BIN)/tilewise

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deno lint
	$(BIN)/deno fmt --check
	$(BIN)/deno check src

test: lint
	$(BIN)/python -m tests.chromium
	$(BIN)/pytest --numprocesses auto --dist worksteal

bench: setup
	$(BIN)/python -m benchmarks $(PEERS)
