# `make` rebuilds the stamped assembly of the kernels and of the Jasmin controls, and needs jasminc
# on PATH. `make check` only verifies it. docs/jasmin.md has the details.

GAUSSCT ?= $(firstword $(wildcard ../.venv/bin/gaussct) gaussct)
SOURCES := $(wildcard *.jazz ../ct-tests/controls/src/*.jazz)

.PHONY: all check

all:
	$(GAUSSCT) stamp $(SOURCES)

check:
	$(GAUSSCT) stamp --check $(SOURCES)
