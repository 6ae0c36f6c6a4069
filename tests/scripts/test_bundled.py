import pytest

from sds.domain.loader import BUNDLED
from sds.scripts import Stage, find_scripts
from sds.scripts.report import judge

SCRIPTS = {str(path.relative_to(BUNDLED)): path for path in find_scripts([BUNDLED])}


@pytest.fixture(scope="module")
def stage():
    return Stage()


@pytest.mark.parametrize("name", SCRIPTS)
def test_bundled_script(stage, name):
    verdict = judge(stage, SCRIPTS[name])
    assert verdict.outcome == "passed", verdict.detail
