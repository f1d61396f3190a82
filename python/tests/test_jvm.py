import os
import shutil
from collections.abc import Callable
from pathlib import Path

import pytest

from cellcolony._jar import find_jar, java_options

Run = Callable[..., str]

PRINT_THE_ERROR = """
    import cellcolony
    try:
        cellcolony.Environment()
    except Exception as error:
        print(type(error).__name__, error)
"""


def test_importing_starts_no_jvm_and_loads_no_torch(run_python: Run) -> None:
    code = "import sys, jpype, cellcolony.pettingzoo; print(jpype.isJVMStarted(), 'torch' in sys.modules)"
    assert run_python(code) == "False False"


def test_a_missing_jar_is_named(run_python: Run) -> None:
    assert "FileNotFoundError CELLCOLONY_JAR names none.jar" in run_python(PRINT_THE_ERROR, CELLCOLONY_JAR="none.jar")


def test_a_wrong_jar_is_named(run_python: Run, tmp_path: Path) -> None:
    (tmp_path / "other.jar").write_text("no jar")
    assert "other.jar is not Cell Colony's jar" in run_python(PRINT_THE_ERROR, CELLCOLONY_JAR="other.jar")


def test_a_missing_jvm_is_named(run_python: Run) -> None:
    no_java = """
    import jpype._jvmfinder
    jpype._jvmfinder.JVMFinder.find_libjvm = lambda self, home: None
    """
    assert "RuntimeError cellcolony needs Java 17" in run_python(no_java + PRINT_THE_ERROR)


def test_a_jvm_that_is_already_running_is_used(run_python: Run) -> None:
    code = """
        import jpype, cellcolony
        jpype.startJVM(convertStrings=True)
        env = cellcolony.Environment(opponents="raider", worlds=2, threads=2)
        env.reset(1)
        env.step()
        print(env.alive.sum())
    """
    assert run_python(code) == "12"


def test_ctrl_c_interrupts_python_and_the_environment_goes_on(run_python: Run) -> None:
    code = """
        import os, signal, threading, cellcolony
        signal.signal(signal.SIGINT, signal.default_int_handler)
        env = cellcolony.Environment(worlds=4, threads=2)
        try:
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            while True:
                env.reset(1)
                env.step()
        except KeyboardInterrupt:
            env.reset(1)
            env.step()
            print(env.alive.sum())
    """
    assert run_python(code) == "24"


def test_a_view_can_be_read_after_the_jvm_has_ended(run_python: Run) -> None:
    code = """
        import jpype, cellcolony
        env = cellcolony.Environment()
        env.reset(1)
        jpype.shutdownJVM()
        print(env.alive.sum())
    """
    assert run_python(code) == "6"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_forked_child_is_told_to_spawn(run_python: Run) -> None:
    code = """
        import os, cellcolony
        env = cellcolony.Environment()
        if os.fork() == 0:
            try:
                env.reset(1)
            except RuntimeError as error:
                print(error, flush=True)
            os._exit(0)
        os.wait()
    """
    assert "start workers with 'spawn'" in run_python(code)


@pytest.mark.parametrize("first_call", ["World().tick", "run('duel', seconds=0).summary['ticks']"])
def test_anything_can_be_the_first_to_need_java(run_python: Run, first_call: str) -> None:
    assert run_python(f"import cellcolony; print(cellcolony.{first_call})") == "0"


def test_an_environment_that_is_made_in_a_forked_child_works_there(run_python: Run) -> None:
    code = """
        import multiprocessing, cellcolony

        def play(seed):
            with cellcolony.Environment(worlds=2, reward_function=lambda env: env.alive) as env:
                env.reset(seed)
                env.actions[:] = 9
                env.step()
                env.reset(seed, world=1)
                try:
                    env.step([[99] * 256] * 2)
                except ValueError as error:
                    return env.observations.sum(), env.colony_rewards.sum(), env.state().sum(), str(error)

        here = play(1)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(pool.apply(play, [1]) == here, here[1], here[3])
    """
    assert run_python(code) == "True 6.0 there is no action 99; give one from 0 to 13"


@pytest.mark.parametrize("stays", [False, True])
def test_python_ends_if_another_thread_started_the_jvm(run_python: Run, stays: bool) -> None:
    code = f"""
        import threading, cellcolony
        made, done = [], threading.Event()

        def make():
            made.append(cellcolony.Environment(threads=2, worlds=2))
            made[0].reset(1)
            done.set()
            if {stays}:
                threading.Event().wait()

        threading.Thread(target=make, daemon=True).start()
        done.wait()
        made[0].step()
        print(made[0].alive.sum())
    """
    assert run_python(code) == "12"


def test_an_unclosed_vector_ends_in_silence(run_python: Run) -> None:
    code = """
        import os, gymnasium, cellcolony
        os.dup2(1, 2)
        worlds = [gymnasium.make_vec("CellColony-v0", 2, mode) for mode in (None, "sync")]
        for each in worlds:
            each.reset(seed=1)
    """
    assert run_python(code) == ""


@pytest.mark.parametrize("start", ["", "jpype.startJVM()"])
def test_java_code_compiles_wherever_the_jar_is(run_python: Run, tmp_path: Path, start: str) -> None:
    (folder := tmp_path / "Zoë's 100% jars+").mkdir()
    jar = shutil.copy(find_jar(), folder)
    hunter = Path(__file__).resolve().parents[2] / "examples/policies/Hunter.java"
    code = f"""
        import jpype, cellcolony
        {start}
        for opponent in {str(hunter)!r}, "champion":
            env = cellcolony.Environment(opponents=opponent)
            env.reset(1)
            env.step()
        print(env.alive.sum())
    """
    assert run_python(code, CELLCOLONY_JAR=str(jar)) == "6"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (r"-Dtemp=C:\Users\me\tmp -Xmx1g", [r"-Dtemp=C:\Users\me\tmp", "-Xmx1g"]),
        (r'"-Da=C:\Program Files\x" -Db=\\host\share', [r"-Da=C:\Program Files\x", r"-Db=\\host\share"]),
        (r"-Da=my\ folder '-Db=x\y' #1", ["-Da=my folder", r"-Db=x\y", "#1"]),
    ],
)
def test_java_opts_keep_their_backslashes(monkeypatch: pytest.MonkeyPatch, text: str, options: list[str]) -> None:
    monkeypatch.setenv("JAVA_OPTS", text)
    assert java_options() == options
