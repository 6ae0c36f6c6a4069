import pytest

from sds.plugins import installed


@pytest.fixture(autouse=True)
def _no_bundled_module_fails(caplog):
    """The engine skips a module that raises, so nothing else would notice."""
    yield
    failures = (record for record in caplog.get_records("call") if record.name == "sds.modules")
    assert [r.exc_text for r in failures if r.args[0] in installed("modules")] == []
