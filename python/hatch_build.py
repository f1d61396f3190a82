"""Puts colony.jar into a wheel or an sdist. In a checkout, the colony script first builds it if it is stale."""

import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

IN_SDIST = "src/cellcolony/colony.jar"


class JarHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        jar = Path(self.root, IN_SDIST)
        if not jar.is_file():
            jar = build_jar(Path(self.root).parent)
        if version != "editable":  # That finds the checkout's jar by itself.
            in_archive = IN_SDIST if self.target_name == "sdist" else "cellcolony/colony.jar"
            build_data["force_include"][str(jar)] = in_archive


def build_jar(checkout: Path) -> Path:
    script = checkout / ("colony.cmd" if os.name == "nt" else "colony")
    if not script.is_file():
        raise RuntimeError(f"{checkout} is not Cell Colony's checkout; install from the whole one, an sdist or a wheel")
    if subprocess.run([*([] if os.name == "nt" else ["sh"]), str(script), "--version"], check=False).returncode != 0:
        raise RuntimeError("colony.jar could not be built, which needs a JDK (17 or newer) and Maven; see above")
    return checkout / "sim-cli/target/colony.jar"
