"""The `carina` program that comes in the package."""

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

PROGRAM = Path(__file__).parent / "bin" / "carina"


def run(name: str, words: Iterable[str]) -> "subprocess.CompletedProcess[str]":
    """The program takes Vela's command line when its `name` is carina-vela."""
    return subprocess.run(
        [name, *words], executable=PROGRAM, capture_output=True, encoding="utf-8", errors="replace", check=False
    )


def carina() -> None:
    os.execv(PROGRAM, ["carina", *sys.argv[1:]])


def carina_vela() -> None:
    os.execv(PROGRAM, ["carina-vela", *sys.argv[1:]])
