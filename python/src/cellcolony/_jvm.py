"""Starts the JVM on first use, and turns its exceptions into Python's."""

import operator
import os
import threading
from types import TracebackType
from typing import Any

import jpype

from cellcolony._jar import NEEDS_JAVA, OLDEST_JAVA, class_path, find_jar, java_options

_lock = threading.Lock()
_is_loaded = False
_is_forked = False


def java_class(name: str) -> Any:
    """A class of the simulation, by its name under org.cellcolony."""
    global _is_loaded
    check_not_forked()
    with _lock:
        if not _is_loaded:
            _load()
            _is_loaded = True
    return jpype.JClass(f"org.cellcolony.{name}")


def is_forked() -> bool:
    """Whether this process is a fork of one with a JVM. It has none of that JVM's threads, and cannot start another."""
    return _is_forked


def is_running() -> bool:
    return not _is_forked and bool(jpype.isJVMStarted())


def check_not_forked() -> None:
    if _is_forked:
        raise RuntimeError(
            "a JVM does not survive a fork; start workers with 'spawn', or make this object in the worker"
        )


class JavaCall:
    """A context in which bad input becomes ValueError, and Java's other exceptions RuntimeError."""

    def __enter__(self) -> None:
        check_not_forked()

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if error is not None and isinstance(error, jpype.JException):
            if isinstance(error, java_class("error.InvalidInputException")):
                raise ValueError(str(error.getMessage())) from None
            raise RuntimeError(str(error.getMessage() or error)) from error


def java_int(name: str, value: Any) -> int:
    number = _whole(name, value)
    if abs(number) >= 2**31:
        raise ValueError(f"{name}: {number} is out of range")
    return number


def java_seed(seed: Any) -> int:
    """Any whole number, wrapped into 64 bits."""
    return (_whole("seed", seed) + 2**63) % 2**64 - 2**63


def _whole(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None


def _note_fork() -> None:
    global _is_forked
    _is_forked = bool(jpype.isJVMStarted())


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_note_fork)


def _load() -> None:
    if not jpype.isJVMStarted():
        _start()
    version = str(jpype.JClass("java.lang.System").getProperty("java.specification.version"))
    if int(version.split(".")[0]) < OLDEST_JAVA:
        raise RuntimeError(f"{NEEDS_JAVA}, but found {version}; point JAVA_HOME at a newer one")
    if not _has_simulation():
        jar = find_jar()
        jpype.addClassPath(jar)
        if not _has_simulation():
            raise RuntimeError(f"{jar} is not Cell Colony's jar, or is damaged")


def _start() -> None:
    # -Xrs leaves Ctrl-C and SIGTERM to Python. Without native access, Java 25 warns about JPype.
    options = ["-Xrs", "--enable-native-access=ALL-UNNAMED", "-Djava.awt.headless=true", *java_options()]
    entries = class_path()
    try:
        jpype.startJVM(*options, classpath=entries, interrupt=False)
    except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException, OSError, RuntimeError) as error:
        raise RuntimeError(f"{NEEDS_JAVA}; install it, or correct JAVA_HOME or JAVA_OPTS ({error})") from None
    if threading.current_thread() is not threading.main_thread():
        # The JVM would wait for its first thread at exit. From its next call on, this one is a daemon there.
        jpype.JClass("java.lang.Thread").detach()


def _has_simulation() -> bool:
    try:
        jpype.JClass("org.cellcolony.ai.learn.Environment")
    except TypeError:
        return False
    return True
