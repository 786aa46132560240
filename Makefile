PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
STUB := doors/assets/PORCH.COM
# Many tests wait on a real line, so four workers pay even on two cores.
PYTEST := pytest --numprocesses 4 --dist worksteal
# Or each worker would compile everything for itself.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-slow soak lint lint-page bench stub bundle clean

play: $(VENV)/.play
	$(BIN)/doors --local --data data

test: $(VENV)/.dev
	$(BIN)/$(PYTEST) -m "not slow"

test-slow: $(VENV)/.dev
	$(BIN)/$(PYTEST) -m slow

soak: $(VENV)/.dev
	$(BIN)/python build/crowd.py
	EFFORT=20 $(BIN)/$(PYTEST)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/mypy --strict --platform win32
	$(BIN)/lint-imports
	$(BIN)/python build/generate.py --check

lint-page: .scratch/page/.installed
	cp eslint.config.js .scratch/page/
	.scratch/page/node_modules/.bin/eslint --config .scratch/page/eslint.config.js doors/assets/web
	.scratch/page/node_modules/.bin/tsc --project tsconfig.json

.scratch/page/.installed: package.json
	mkdir -p $(@D)
	cp package.json $(@D)/
	cd $(@D) && npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@

# In an environment of its own: an editable install would slow the bare interpreter too.
bench: .scratch/peer
	rm -rf .scratch/bench
	$(PYTHON) -m venv .scratch/bench
	.scratch/bench/bin/pip install --quiet --disable-pip-version-check .
	.scratch/bench/bin/pip uninstall --quiet --yes setuptools
	.scratch/bench/bin/python build/bench.py $(SECTIONS)

# The judge's rival is under the AGPL, so it is kept apart.
.scratch/peer:
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet --disable-pip-version-check diplomacy==1.1.2 || (rm -r $@; false)

# The result is committed, so that nobody needs NASM to install.
stub:
	nasm -Werror -f bin -I dos/ -o $(STUB) dos/porch.asm

# In an environment of its own, so that no development tool can stray into the bundle.
bundle:
	rm -rf .scratch/bundle
	$(PYTHON) -m venv .scratch/bundle
	.scratch/bundle/bin/pip install --quiet --disable-pip-version-check '.[bundle]'
	.scratch/bundle/bin/python build/bundle.py

clean:
	rm -rf .venv .scratch dist *.egg-info

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/.dev: setup.cfg | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ $(VENV)/.play
