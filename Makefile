PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c .ci/pins.txt

.PHONY: lesson test quick setup system bench gallery pins

lesson: setup .venv/voice.stamp
	$(BIN)/hanoi-anim lesson -o media/lesson.mp4

test: setup .venv/voice.stamp .venv/dev.stamp
	@sh .ci/system-packages test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m pytest -q -n auto

quick: setup .venv/dev.stamp
	$(BIN)/python -m pytest -q -n auto -m "not slow"

setup: .venv/setup.stamp

system:
	@sh .ci/system-packages build

.venv/setup.stamp: pyproject.toml .ci/pins.txt | system
	$(PYTHON) -m venv .venv
	$(INSTALL) -e .
	$(BIN)/python -m compileall -q hanoi_anim scenes
	@touch $@

.venv/%.stamp: .venv/setup.stamp
	$(INSTALL) -e '.[$*]'
	@touch $@

bench: setup .venv/voice.stamp
	$(BIN)/python -m compileall -q hanoi_anim scenes
	$(BIN)/python -m tests.benchmarks.run

gallery: setup .venv/dev.stamp
	@sh .ci/system-packages test
	$(BIN)/python docs/gallery.py

pins:
	$(BIN)/python -m pip freeze --all --exclude pip --exclude-editable > .ci/pins.txt
