"""The colony command: as the package's script, and for the functions that give its tables."""

import os
import shutil
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from cellcolony._jar import NEEDS_JAVA, class_path, java_options
from cellcolony._observers import ObserverLike, class_path_of
from cellcolony._scenarios import ScenarioLike, checked_name, to_json

_BAD_INPUT = 2
_PREFIX = "colony: "
_KEYWORDS = {"--set": "changes", "--policy": "policies", "--allow-code": "allow_code=True"}


def main() -> None:
    try:
        command = [*_java([]), *sys.argv[1:]]
    except (RuntimeError, FileNotFoundError, ValueError) as error:
        sys.exit(f"{_PREFIX}{error}")
    if os.name == "nt":  # There, exec would hand the prompt back while Java still runs.
        sys.exit(subprocess.run(command, check=False).returncode)
    os.execv(command[0], command)


def call(subcommand: str, flags: Sequence[str], arguments: Sequence[str], observer: ObserverLike | None) -> str:
    """Returns the standard output. Bad input raises ValueError, and the command's warnings become Python's.

    A sweep whose runs failed has still printed its result, and gets only a warning.
    """
    with class_path_of(observer) as more_classes:
        command = [*_java(more_classes), subcommand, *flags, "--", *arguments]
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace", check=False
        )
    lines = done.stderr.splitlines()
    if done.returncode != 0 and not (subcommand == "sweep" and done.returncode == 1 and done.stdout):
        message = "\n".join(line.removeprefix(_PREFIX) for line in lines) or f"Java ended with code {done.returncode}"
        for flag, keyword in _KEYWORDS.items():
            message = message.replace(flag, keyword)
        raise (ValueError if done.returncode == _BAD_INPUT else RuntimeError)(message)
    for line in lines:
        if line.startswith(_PREFIX):
            warnings.warn(line.removeprefix(_PREFIX), stacklevel=3)
    return done.stdout


@contextmanager
def as_argument(kind: str, source: ScenarioLike) -> Iterator[str]:
    """A dict becomes a hidden file for the time. It is in the working folder if it can be, as its paths start there."""
    if not isinstance(source, Mapping):
        name = checked_name(kind, source, ", or a dict")
        yield name if isinstance(source, str) else os.path.abspath(name)
        return
    text = to_json({"name": kind, **source})
    handle, file = tempfile.mkstemp(".json", ".cellcolony-", os.getcwd() if os.access(".", os.W_OK) else None)
    try:
        with os.fdopen(handle, "w") as stream:
            stream.write(text)
        yield file
    except ValueError as error:
        raise ValueError(str(error).replace(f"{file}:1", kind).replace(file, kind)) from None
    finally:
        Path(file).unlink()


def _java(more_classes: list[str]) -> list[str]:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        raise RuntimeError(f"{NEEDS_JAVA}; install it, or correct JAVA_HOME")
    return [java, *java_options(), "-cp", os.pathsep.join([*class_path(), *more_classes]), "org.cellcolony.cli.Main"]
