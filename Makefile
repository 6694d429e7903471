PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
DEMO := build/demo.duckdb

.PHONY: demo test test-spark test-browser test-postgres test-docs lint docs benchmark wheel clean

demo: .venv/installed
	@mkdir -p build && rm -f $(DEMO)
	$(BIN)/polarity build examples/reviews.csv --db $(DEMO)
	$(BIN)/polarity complaints --db $(DEMO)
	$(BIN)/polarity report --out build/report.html --db $(DEMO)
	$(BIN)/polarity explain "It used to be great, but I can't complain" --db $(DEMO)

# A file's tests share builds, so each file stays with one worker.
test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile

test-spark: .venv/installed-spark
	$(BIN)/pytest -m spark

test-browser: .venv/installed-dev
	$(BIN)/pytest -m browser

test-postgres: .venv/installed-dev
	$(BIN)/pytest -m postgres

test-docs: .venv/installed-dev
	$(BIN)/pytest -m docs

# The dbt templater compiles the models against a database.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@mkdir -p build && rm -f build/lint.duckdb
	$(BIN)/polarity load examples/reviews.csv --db build/lint.duckdb
	POLARITY_DB=build/lint.duckdb $(BIN)/sqlfluff lint models
	$(BIN)/sqlfluff lint --templater raw python

docs: demo
	POLARITY_DB=$(DEMO) $(BIN)/dbt docs generate --static
	@echo "Open target/static_index.html"

# ONLY picks among the scripts, as in `make benchmark DATA=... ONLY=speed`.
ONLY ?= speed accuracy growth commands context changes aspects themes
benchmark: .venv/installed-benchmark
	$(if $(DATA),,$(error Name the folder of the corpora: make benchmark DATA=...))
	$(INSTALL) --no-deps bertopic
	for name in $(ONLY); do $(BIN)/python benchmarks/$$name.py "$(DATA)" || exit; done

# The wheel carries the compiled SQL, which other installs make on first use.
wheel: .venv/installed-dev
	$(BIN)/python -m polarity_rules.project.compiled
	$(BIN)/python -m build --wheel --outdir dist

clean:
	rm -rf build dist logs target

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev,fetch,multilingual,postgres]'
	@touch $@ .venv/installed

.venv/installed-%: .venv/installed-dev
	$(INSTALL) --editable '.[$*]'
	@touch $@
