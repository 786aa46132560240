PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint clean

play: .venv/.play
	$(BIN)/tick --local --data data

test: .venv/.dev
	$(BIN)/pytest

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/mypy --strict --platform win32 --exclude '^build/'
	$(BIN)/lint-imports

clean:
	rm -rf .venv .scratch dist *.egg-info

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.play: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/.play
