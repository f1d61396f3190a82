"""Each way to install, into a folder outside the checkout. The other packages are those of the tests."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

import pytest

import cellcolony

PROJECT = Path(__file__).resolve().parents[1]


def call(*command: object, **options: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def git_url(folder: Path) -> str:
    """A repository with the working tree's sources, so that uncommitted work is tested too. It has no jar."""
    files = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=PROJECT.parent).split("\0")
    for file in filter(Path.is_file, (PROJECT.parent / name for name in files)):
        (copy := folder / file.relative_to(PROJECT.parent)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Sources"]:
        call("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *step, cwd=folder)
    return f"git+{folder.as_uri()}#subdirectory=python"


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_an_install_runs_the_readme_and_the_command(
    run_python: Callable[..., str], tmp_path: Path, source: str
) -> None:
    if source == "git":
        if not (PROJECT.parent / ".git").exists():
            pytest.skip("this is no git checkout")
        package = git_url(tmp_path / "repository")
    else:
        call(sys.executable, "-m", "build", f"--{source}", "--no-isolation", "-o", tmp_path / "dist", PROJECT)
        [package] = (tmp_path / "dist").iterdir()
    site = tmp_path / "site"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    call(sys.executable, "-m", "pip", "install", *offline, "-t", site, package, cwd=tmp_path)

    snippets = re.findall(r"```python\n(.*?)```", (PROJECT.parent / "README.md").read_text(), re.DOTALL)
    code = re.sub(r"\.learn\([\d_]+\)", ".learn(1)", "\n".join(["import torch; torch.set_num_threads(1)", *snippets]))
    code += (
        "\nimport cellcolony, jpype; print(cellcolony.__file__, jpype.java.lang.System.getProperty('java.class.path'))"
    )
    variables = {"PYTHONPATH": str(site), "CELLCOLONY_JAR": ""}
    last_line = run_python(code, **variables).splitlines()[-1]
    assert last_line.startswith(str(site))
    assert str(site / "cellcolony/colony.jar") in last_line
    assert (site / "cellcolony/py.typed").is_file()

    command = site / "bin/colony"
    assert call(command, "--version", env=os.environ | variables) == f"colony {cellcolony.__version__}\n"
    assert subprocess.run([command, "run", "nothing"], env=os.environ | variables, check=False).returncode == 2


def test_each_package_that_is_imported_is_declared() -> None:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    required = " ".join(project["dependencies"])
    optional = " ".join(name for names in project["optional-dependencies"].values() for name in names)
    for file in (PROJECT / "src/cellcolony").glob("*.py"):
        for indent, name in re.findall(r"^( *)(?:from|import) (\w+)", file.read_text(), re.MULTILINE):
            # sb3_contrib is imported only where it is found.
            if name not in {*sys.stdlib_module_names, "cellcolony", "sb3_contrib"}:
                is_always_needed = file.name.startswith("_") and not indent
                assert name.replace("_", "-") in (required if is_always_needed else required + optional), file
