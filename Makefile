# Every target sets up what it needs in .venv. All that it takes is Python 3.11+ and make.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/python -m pytest -n auto --dist worksteal

.PHONY: tui gif playground serve test lint check snapshots catalogues gallery bench clean

tui: $(VENV)/.base ## Explore a search; MAZE=file opens your own
	@$(BIN)/python -m tui $(if $(MAZE),"$(MAZE)") $(ARGS)

gif: $(VENV)/.base ## Write demo.gif; MAZE=file uses your own
	$(BIN)/python -m render gif "$(or $(MAZE),random-maze)" demo.gif $(ARGS)

playground: $(VENV)/.base ## Write playground.html, in which a class writes searches
	$(BIN)/mazescope playground playground.html $(if $(MAZE),"$(MAZE)") $(ARGS)

serve: $(VENV)/.serve ## Serve pictures on 127.0.0.1:8000
	$(BIN)/python -m render serve $(ARGS)

test: $(VENV)/.test ## Run the tests
	$(PYTEST) $(ARGS)

lint: $(VENV)/.lint node_modules/.package-lock.json ## Check style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/mypy labs/lessons
	$(BIN)/lint-imports
	npm run --silent lint

check: lint test ## All that CI runs

snapshots: $(VENV)/.test ## Rewrite the screens and golden images; look at them before committing
	$(BIN)/python -m pytest tests/tui tests/render --snapshot-update

catalogues: $(VENV)/.test ## Update the translations from the source; NEW=it starts a language
	$(BIN)/python -m tools.catalogues $(NEW)

gallery: $(VENV)/.base ## Rebuild docs/gallery.md and its pictures
	$(BIN)/python docs/gallery/build.py

bench: $(VENV)/.bench ## Run the benchmarks; ONLY=search runs one
	$(BIN)/python -m benchmarks $(ONLY)

clean: ## Remove the environment
	rm -rf $(VENV) node_modules

# Only `make lint` and `make playground` need Node.js, for the web pages' scripts.
node_modules/.package-lock.json: package-lock.json
	npm ci --silent --ignore-scripts

$(VENV)/.base: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Mazescope needs Python 3.11 or later; try make PYTHON=python3.12")'
	@echo "Setting up $(VENV), once..."
	@$(PYTHON) -m venv $(VENV)
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.serve $(VENV)/.test $(VENV)/.lint $(VENV)/.bench: $(VENV)/.%: $(VENV)/.base
	@echo "Installing the $* extra, once..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
