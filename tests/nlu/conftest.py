from pathlib import Path

import pytest

from sds.domain import load_domain


@pytest.fixture(scope="session")
def library():
    return load_domain(Path(__file__).with_name("library"))


@pytest.fixture
def domain_of(tmp_path):
    """Writes and loads a domain from each intent's examples, and the text of a domain.yml."""

    def write(intents, spec=""):
        items = (
            f"  - intent: {name}\n    examples: |\n" + "".join(f"      - {e}\n" for e in examples)
            for name, examples in intents.items()
        )
        (tmp_path / "en").mkdir(exist_ok=True)
        (tmp_path / "en/nlu.yml").write_text("nlu:\n" + "".join(items))
        (tmp_path / "domain.yml").write_text(spec)
        return load_domain(tmp_path)

    return write
