"""Starts the JVM on first use, and turns its exceptions into Python's."""

import os
import shlex
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jpype

_OLDEST_JAVA = 17
_NEEDS_JAVA = f"cellcolony needs Java {_OLDEST_JAVA} or newer"

_lock = threading.Lock()
_jvm_process: int | None = None


def java_class(name: str) -> Any:
    """A class of the simulation, by its name under org.cellcolony."""
    global _jvm_process
    with _lock:
        if _jvm_process is None:
            _load()
            _jvm_process = os.getpid()
    check_not_forked()
    return jpype.JClass(f"org.cellcolony.{name}")


def check_not_forked() -> None:
    """A forked child has none of the JVM's threads, and would hang at its first garbage collection."""
    if _jvm_process != os.getpid():
        raise RuntimeError("a JVM does not survive a fork; start workers with 'spawn', or step many worlds on threads")


@contextmanager
def python_errors() -> Iterator[None]:
    """Bad input becomes ValueError, and Java's other exceptions RuntimeError."""
    try:
        yield
    except jpype.JException as error:
        if isinstance(error, java_class("error.InvalidInputException")):
            raise ValueError(str(error.getMessage())) from None
        raise RuntimeError(str(error.getMessage() or error)) from error


def _load() -> None:
    if not jpype.isJVMStarted():
        _start(_find_jar())
    version = str(jpype.JClass("java.lang.System").getProperty("java.specification.version"))
    if int(version.split(".")[0]) < _OLDEST_JAVA:
        raise RuntimeError(f"{_NEEDS_JAVA}, but found {version}; point JAVA_HOME at a newer one")
    if not _has_simulation():
        jar = _find_jar()
        jpype.addClassPath(jar)
        if not _has_simulation():
            raise RuntimeError(f"{jar} is not Cell Colony's jar, or is damaged")


def _start(jar: Path) -> None:
    # -Xrs leaves Ctrl-C and SIGTERM to Python. Without native access, Java 25 warns about JPype.
    options = ["-Xrs", "--enable-native-access=ALL-UNNAMED", *shlex.split(os.environ.get("JAVA_OPTS", ""))]
    try:
        jpype.startJVM(*options, classpath=[str(jar)], interrupt=False)
    except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException, OSError, RuntimeError) as error:
        raise RuntimeError(f"{_NEEDS_JAVA}; install it, or correct JAVA_HOME or JAVA_OPTS ({error})") from None


def _has_simulation() -> bool:
    try:
        jpype.JClass("org.cellcolony.ai.learn.Environment")
    except TypeError:
        return False
    return True


def _find_jar() -> Path:
    if named := os.environ.get("CELLCOLONY_JAR"):
        if not Path(named).is_file():
            raise FileNotFoundError(f"CELLCOLONY_JAR names {named}, which is no file")
        return Path(named).resolve()
    package = Path(__file__).resolve().parent
    in_wheel, in_checkout = package / "colony.jar", package.parent.parent.parent / "sim-cli/target/colony.jar"
    for jar in in_wheel, in_checkout:
        if jar.is_file():
            return jar
    raise FileNotFoundError("colony.jar is missing; build it with './colony --version', or set CELLCOLONY_JAR")
