from pathlib import Path

import pytest

from sds.authoring.folders import new_domain


@pytest.fixture
def shop(tmp_path) -> Path:
    """The domain that `sds domain new` writes."""
    new_domain(tmp_path / "shop")
    return tmp_path / "shop"


@pytest.fixture
def edit(shop):
    def replace(file: str, old: str, new: str) -> str:
        """Change or create one of the shop's files. Returns `file:line` of the change."""
        path = shop / file
        text = path.read_text() if path.exists() else ""
        position = text.index(old)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text.replace(old, new, 1))
        return f"{path}:{text[:position].count(chr(10)) + 1}"

    return replace
