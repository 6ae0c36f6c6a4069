PYTHON ?= python3
BIN := .venv/bin
EXTRAS := dev,train,vosk,pyttsx3,serve,postgres
TEST_PACKAGES := espeak-ng libespeak1 pulseaudio pulseaudio-utils libasound2-plugins chromium nginx-light openssl postgresql

.PHONY: run run-classic install test test-classic check bench

run: install
	@$(BIN)/sds talk --or-demo $(ARGS)

run-classic: install .venv/rasa
	@.ci/system-packages espeak-ng libespeak1
	@$(BIN)/sds talk --preset classic --or-demo $(ARGS)

install: .venv/models

test: install
	@.ci/system-packages $(TEST_PACKAGES)
	$(BIN)/pytest

test-classic: install .venv/rasa
	@.ci/system-packages $(TEST_PACKAGES)
	$(BIN)/pytest -m rasa

bench: install
	@test -n "$(DATA)" || { echo 'Name the corpora: make bench DATA=FOLDER (see docs/voice.md)' >&2; exit 2; }
	@.ci/system-packages $(TEST_PACKAGES)
	$(BIN)/python benchmarks/turn_taking.py "$(DATA)" --plot docs/delay.png

check: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	@.ci/system-packages libportaudio2 python3-venv
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[$(EXTRAS)]'
	@touch $@

.venv/models: .venv/installed
	$(BIN)/sds doctor --fetch
	@touch $@

.venv/rasa: .venv/installed
	$(BIN)/pip install --quiet --editable '.[rasa]'
	@touch $@
