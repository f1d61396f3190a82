import re
from pathlib import Path

import pytest

from cellcolony import Environment, Settings

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_snippets_run(page: str) -> None:
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert snippets
    for snippet in snippets:
        exec(re.sub(r"\.learn\([\d_]+\)", ".learn(1)", snippet), {})


def test_the_manual_names_every_setting_and_attribute() -> None:
    manual = (ROOT / "docs/python.md").read_text()
    for name in [*Settings.__annotations__, *vars(Environment())]:
        assert name.startswith("_") or f"`{name}`" in manual
