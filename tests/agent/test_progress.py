import logging
import threading

import pytest

from sds import counting, progress, working


@pytest.fixture
def lines(monkeypatch, caplog):
    """What is logged, once anything is."""
    monkeypatch.setattr(progress, "PATIENCE_S", 0.001)
    caplog.set_level(logging.INFO, "sds.progress")

    def wait_for(text):
        for _ in range(3000):
            if text in caplog.text:
                break
            threading.Event().wait(0.01)
        return caplog.text

    return wait_for


def test_the_innermost_step_is_shown_with_its_count(lines):
    with working("Loading"):
        for number in counting(range(1200), "Reading"):
            if number == 1100:
                assert "Reading... 1,100 of 1,200," in lines("1,100")


def test_a_step_that_fails_leaves_nothing_running():
    before = threading.active_count()
    with pytest.raises(KeyError), working("Loading"), working("Reading"):
        raise KeyError
    assert threading.active_count() == before


def test_quick_work_says_nothing(monkeypatch, caplog):
    monkeypatch.setattr(progress, "PATIENCE_S", 3600)
    caplog.set_level(logging.INFO, "sds.progress")
    assert list(counting("ab", "Reading")) == ["a", "b"]
    assert not caplog.text
