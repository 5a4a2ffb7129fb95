"""The commands, with their JSON documents as results and their failures as exceptions."""

import json
import os
import shlex
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from ._program import run

File = str | os.PathLike[str]
Value = File | int | bool | Sequence[File | int] | None


class CarinaError(RuntimeError):
    """A file is refused, a limit is missed, or a check fails. `report` is there if Carina got as far as one."""

    def __init__(self, message: str, report: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.report = report


@dataclass(frozen=True)
class Result:
    report: dict[str, Any] = field(repr=False)
    """What the command prints with --json."""
    messages: str
    """Its warnings."""


@dataclass(frozen=True)
class Compiled(Result):
    data: bytes = field(repr=False)
    """The compiled .tflite or raw .npz."""
    path: Path | None
    """Where that was written, if `output_dir` was given."""


def _flags(options: dict[str, Value]) -> Iterable[str]:
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            yield flag
        elif value is not None and value is not False:
            for each in [value] if isinstance(value, str | int | os.PathLike) else value:
                yield f"{flag}={each if isinstance(each, int) else os.fspath(each)}"


def _call(command: str, files: Iterable[File], options: dict[str, Value]) -> Result:
    # An absolute path cannot be taken for a flag.
    done = run("carina", [command, *(str(Path(file).absolute()) for file in files), "--json", *_flags(options)])
    report = json.loads(done.stdout) if done.stdout.startswith("{") else None
    if done.returncode != 0 or report is None:
        verdict = report["verification"]["summary"] if report and command == "verify" else ""
        message = f"{verdict}\n{done.stderr}".strip()
        raise CarinaError(message or f"Carina ended with status {done.returncode}.", report)
    return Result(report, done.stderr)


def _is_raw(report: dict[str, Any]) -> bool:
    # The report's command has the flags of a project too. Its runtime does not tell: either format can do without one.
    words = shlex.split(report["command"])
    return report["model"]["format"] == "tosa" or ("--output-format", "raw") in pairwise(words)


def compile(model: File, *, board: str | None = None, output_dir: File | None = None, **options: Value) -> Compiled:
    """Compiles a TFLite or TOSA model. Writes no file unless `output_dir` or another option asks for one.

    The options are the flags of `carina compile`, with underscores: `accelerator_config="ethos-u55-128"`,
    `sram="512K"`, `optimise="Size"`, `verify=True`. A list repeats its flag.
    """
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch if output_dir is None else output_dir)
        result = _call("compile", [model], {"board": board, "output_dir": folder, **options})
        extension = "npz" if _is_raw(result.report) else "tflite"
        path = folder / f"{result.report['model']['name']}_vela.{extension}"
        return Compiled(result.report, result.messages, path.read_bytes(), None if output_dir is None else path)


def inspect(model: File, *, board: str | None = None, **options: Value) -> Result:
    """Describes a model, and takes a compiled one apart. The options are the flags of `carina inspect`."""
    return _call("inspect", [model], {"board": board, **options})


def verify(model: File, compiled: File, **options: Value) -> Result:
    """Checks a compiled file against its original by simulation, and raises CarinaError unless it matches."""
    return _call("verify", [model, compiled], options)
