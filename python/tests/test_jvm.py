import os
from collections.abc import Callable
from pathlib import Path

import pytest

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
