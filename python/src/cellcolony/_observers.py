"""Observers from names and files."""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import jpype

from cellcolony._jar import find_jar
from cellcolony._jvm import JavaCall, java_class
from cellcolony._scenarios import NameOrPath, checked_name

ObserverLike: TypeAlias = NameOrPath | Sequence[NameOrPath]
"""Built-in names, .java files and "lib.jar:com.acme.Scent", in a list or joined by +."""

_CODE = re.compile(r"(?is)(.+\.java)|(.+\.jar)(?::.*)?")
_INTERFACE = "org.cellcolony.ai.observe.Observer"


def load_observer(parts: ObserverLike) -> tuple[Any, bool]:
    """Returns the observer, and whether all of its parts are built in."""
    observer = java_class("ai.observe.Observers").join(*map(_load_part, _split(parts)))
    return observer, not any("." in str(part.name()).split("(")[0] for part in observer.parts())


@contextmanager
def class_path_of(parts: ObserverLike | None) -> Iterator[list[str]]:
    """What lets the colony command find the user's own parts by their names."""
    if parts is None:
        yield []
        return
    with tempfile.TemporaryDirectory(prefix="cellcolony-") as folder:
        entries, classes = [folder], []
        for part in _split(parts):
            if code := _CODE.fullmatch(checked_name("observer", part, ", or a list of them").strip()):
                with JavaCall():
                    classes.append(str(_load_part(part).getClass().getName()))
                if code[1]:
                    _compile(code[1], folder)
                else:
                    entries.append(os.path.abspath(code[2]))
        (services := Path(folder, "META-INF/services")).mkdir(parents=True)
        (services / _INTERFACE).write_text("\n".join(classes), encoding="utf-8")
        yield entries


def _compile(source: str, folder: str) -> None:
    compiler = jpype.JClass("javax.tools.ToolProvider").getSystemJavaCompiler()
    options = ["-encoding", "UTF-8", "-proc:none", "-cp", str(find_jar()), "-d", folder]
    if compiler.run(None, None, None, *options, os.path.abspath(source)) != 0:
        raise ValueError(f"observer: {source} has to be named after its public class")


def _split(parts: ObserverLike) -> Sequence[Any]:
    if isinstance(parts, str) and not os.path.isfile(parts):
        return re.split(r"\+(?![^()]*\))", parts)
    return parts if isinstance(parts, list | tuple) else [parts]


def _load_part(part: Any) -> Any:
    kind = java_class("ai.observe.Observer")
    if isinstance(part, kind):
        return part
    text = checked_name("observer", part, ", or a list of them").strip()
    if code := _CODE.fullmatch(text):
        file = Path(code[1] or code[2])
        if not file.is_file():
            raise ValueError(f"observer: {file}: no such file")
        return java_class("ai.Code").trusted().load(text, file.read_bytes(), kind)
    return java_class("ai.observe.Observers").parse(text)
