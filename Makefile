# Each target makes the virtual environment, and installs what it needs, when that is missing.
# ARGS goes to the program:  make play ARGS="--windowed --table game-21"

VENV ?= .venv
BIN := $(VENV)/bin
PYTHON ?= $(shell for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)

.PHONY: play test lint assets gallery bench monkey soak dist deb boot

play: $(VENV)/.installed
	$(BIN)/python main.py $(ARGS)

test: $(VENV)/.installed-test
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

assets: $(VENV)/.installed-dev
	$(BIN)/python -m tools.art
	$(BIN)/python -m tools.sound

gallery bench monkey soak: $(VENV)/.installed-test
	$(BIN)/python -m tools.$@ $(ARGS)

dist: $(VENV)/.installed-dev
	$(BIN)/python -m PyInstaller --noconfirm --log-level WARN packaging/blackjack.spec

deb: $(VENV)/.installed-dev
	$(BIN)/python -m tools.deb

boot: deb
	$(BIN)/python -m tools.boot $(ARGS)

# pip, not python: a venv that fails halfway leaves its python behind.
$(BIN)/pip:
	$(or $(PYTHON),$(error The game needs Python 3.11 or newer: install it, or set PYTHON)) -m venv $(VENV)

$(VENV)/.installed: setup.cfg | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check --editable .
	@touch $@

# Each extra includes the tests' needs, so that no target installs again under one that is running.
$(VENV)/.installed-%: setup.cfg | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check --editable ".[$*]"
	@touch $@ $(VENV)/.installed $(VENV)/.installed-test
