import re
from pathlib import Path

from sds.authoring.check import check_domain
from sds.scripts import Stage
from sds.scripts.report import judge
from sds.writing import write_text

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"


def test_the_tutorial_works_as_printed(tmp_path):
    files = dict(re.findall(r"`(\S+)`\n```yaml\n(.*?)```", PAGE.read_text(), re.DOTALL))
    assert sum(text.count("\n") for text in files.values()) < 60
    for name, text in files.items():
        write_text(tmp_path / name, text)
    bistro = tmp_path / "bistro"
    assert str(check_domain(bistro)) == "0 errors, 0 warnings"
    assert judge(Stage(), bistro / "scripts" / "booking.yml").detail == ""
    assert (bistro / "bookings.csv").read_text() == "people,date,time\n5,2030-03-08,19:30\n"
