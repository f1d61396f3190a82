import re
from pathlib import Path

import pytest
import torch

from cellcolony import Environment, Settings

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/notebooks.md"])
def test_the_snippets_run(page: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert snippets
    torch.set_num_threads(1)  # More are slower on so small a network.
    for snippet in snippets:
        one_rollout = re.sub(r"\.learn\([\d_]+\)", ".learn(1)", snippet)
        exec(re.sub(r"worlds=\d+", "worlds=2", one_rollout), {})


def test_the_manuals_observer_compiles(tmp_path: Path) -> None:
    [source] = re.findall(r"```java\n(.*?)```", (ROOT / "docs/observations.md").read_text(), re.DOTALL)
    (tmp_path / "Scent.java").write_text(source)
    env = Environment(ROOT / "examples/studies/evolution.yaml", observer=tmp_path / "Scent.java", fallback="idle")
    env.reset(1)
    env.step()
    assert env.observations.any()


def test_the_manual_names_every_setting_and_attribute() -> None:
    manual = (ROOT / "docs/python.md").read_text()
    for name in [*Settings.__annotations__, *vars(Environment())]:
        assert name.startswith("_") or f"`{name}`" in manual
