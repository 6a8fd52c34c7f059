# Each target sets up what it needs in a virtual environment.
PYTHON ?= python3
VENV ?= .venv
PREFIX ?= /usr/local
RUN := $(VENV)/bin/python
BUILD_REQUIREMENTS := import tomllib; \
	print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")

.PHONY: demo test lint bench build install test-platforms clean
.NOTPARALLEL:

demo: $(VENV)/has-demo build
	$(RUN) examples/airy_diffraction.py

test: $(VENV)/has-test build
	$(RUN) -m pytest $(PYTEST_FLAGS)

lint: $(VENV)/has-lint
	$(RUN) -m ruff check .
	. $(VENV)/bin/activate && \
	cython-lint $$(find ascmath bench examples tests tools -name '*.pyx' -o -name '*.pxd')
	$(RUN) -m mypy

bench: $(VENV)/has-bench build
	$(RUN) -m bench --quick

# Arm, older processors, Clang, sanitizers and the packages. It says what is missing.
test-platforms: $(VENV)/has-test build
	$(RUN) -m pytest tests/platforms $(PYTEST_FLAGS)

build: $(VENV)/has-build-tools
	$(RUN) -m builder

# The C parts alone.
install: $(VENV)/has-build-tools
	$(RUN) -m builder --prefix build/c-parts
	mkdir -p "$(DESTDIR)$(PREFIX)"
	cp -RP --remove-destination build/c-parts/include build/c-parts/lib "$(DESTDIR)$(PREFIX)"

clean:
	rm -rf build dist ascmath/lib ascmath/include ascmath/*.so

$(VENV)/has-build-tools: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(RUN) -c '$(BUILD_REQUIREMENTS)' > $@.txt
	$(RUN) -m pip install --quiet --requirement $@.txt
	touch $@

$(VENV)/has-%: $(VENV)/has-build-tools
	$(RUN) -m pip install --no-build-isolation --editable '.[$*]'
	touch $@
