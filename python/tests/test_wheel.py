import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]


def test_the_wheel_runs_an_episode_outside_the_checkout(run_python: Callable[..., str], tmp_path: Path) -> None:
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, PROJECT], check=True)
    [wheel], site = tmp_path.glob("*.whl"), tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "-t", site, wheel], check=True)
    code = """
        import cellcolony, gymnasium, jpype
        env = gymnasium.make("CellColony-v0")
        env.reset(seed=1)
        env.action_space.seed(1)
        steps = 1
        while not any(env.step(env.action_space.sample())[2:4]):
            steps += 1
        print(steps, cellcolony.__file__, jpype.java.lang.System.getProperty("java.class.path"), sep="\\n")
    """
    steps, module, class_path = run_python(code, PYTHONPATH=str(site), CELLCOLONY_JAR="").splitlines()
    assert int(steps) > 10
    assert Path(module).is_relative_to(site)
    assert str(site / "cellcolony/colony.jar") in class_path
    assert (site / "cellcolony/py.typed").is_file()
