"""Stands in for Vela in ExecuTorch's exporter."""

import importlib
import itertools
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from ._commands import CarinaError, File, Value, _flags
from ._program import run


class _Vela:
    """What ExecuTorch needs of `ethosu.vela.vela`."""

    def __init__(self, keep: Path | None, flags: list[str]) -> None:
        self._keep = keep
        self._flags = flags

    def main(self, argv: Sequence[str]) -> int:
        words = [word for word in (*argv, *self._flags) if word]
        if self._keep is not None:
            words += self._keep_part(self._keep, next(word for word in reversed(argv) if word.endswith(".tosa")))
        done = run("carina-vela", words)
        # ExecuTorch ignores what this returns, but lets an exception through.
        if done.returncode != 0:
            raise CarinaError(done.stderr.strip() or f"Carina ended with status {done.returncode}.")
        print(done.stdout, end="")
        print(done.stderr, end="", file=sys.stderr)
        return 0

    @staticmethod
    def _keep_part(folder: Path, graph: str) -> list[str]:
        """Takes the first number that no file has yet. Returns the flags that write the part's reports."""
        folder.mkdir(parents=True, exist_ok=True)
        name = next(f"part_{n}" for n in itertools.count() if not any(folder.glob(f"part_{n}.*")))
        shutil.copyfile(graph, folder / f"{name}.tosa")
        return [f"--report={folder / name}.{kind}" for kind in ("html", "json")]


def use_in_executorch(keep: File | None = None, **options: Value) -> None:
    """Makes ExecuTorch's Ethos-U backend compile with Carina from now on. Vela need not be installed.

    With `keep`, each delegated part leaves part_N.tosa and its reports in that folder. The options are further flags
    of `carina compile`, such as `optimise="Size"`, `sram="256K"` or `verify=True`.
    """
    backend = importlib.import_module("executorch.backends.arm.arm_vela")
    vela = _Vela(None if keep is None else Path(keep).absolute(), list(_flags(options)))
    vars(backend).update(vela=vela, has_vela=True)
