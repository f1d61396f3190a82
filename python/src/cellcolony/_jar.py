"""Where the simulation's jar is, and the options that a JVM for it gets."""

import os
import re
import shlex
from pathlib import Path

OLDEST_JAVA = 17
NEEDS_JAVA = f"cellcolony needs Java {OLDEST_JAVA} or newer"


def find_jar() -> Path:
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


def class_path() -> list[str]:
    """Our jar, and then CLASSPATH, which may offer policies, rules and observers."""
    return [str(find_jar()), *filter(None, os.environ.get("CLASSPATH", "").split(os.pathsep))]


def java_options() -> list[str]:
    """JAVA_OPTS, split as by a shell. A backslash is part of a path, unless it escapes a space or a quote on Unix."""
    in_path = r"\\" if os.name == "nt" else r"\\(?![\s\"'])"
    text = os.environ.get("JAVA_OPTS", "")
    try:
        # No variable holds a NUL, so one can stand in for such a backslash.
        return [option.replace("\0", "\\") for option in shlex.split(re.sub(in_path, "\0", text))]
    except ValueError as error:
        raise ValueError(f"JAVA_OPTS cannot be split into options ({error}): {text}") from None
