#!/usr/bin/env python3
"""Compiles TOSA graphs with Carina and with Vela, both with the flags that ExecuTorch passes.

Prints Carina's figure over Vela's. The cycles of both files are Carina's estimates.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from versus_vela import U55, U65, target_flags

TARGETS = {
    "u55": U55,
    "u65": U65,
    "u85": ("ethos-u85-256", "Ethos_U85_SYS_DRAM_Mid", "Sram_Only"),
}
MEASURES = ("cycles", "scratch", "flash", "time")


def measure(compiler: list[str], carina: str, graph: Path, target: str, goal: str) -> dict[str, float]:
    flags = target_flags(TARGETS[target])
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        command = [*compiler, *flags, "--output-format=raw", f"--optimise={goal}", f"--output-dir={folder}", str(graph)]
        subprocess.run(command, check=True, capture_output=True)
        seconds = time.perf_counter() - start
        compiled = Path(folder) / f"{graph.stem}_vela.npz"
        shown = subprocess.run([carina, "inspect", compiled, *flags, "--json"], check=True, capture_output=True)
    npu = json.loads(shown.stdout)["npu"]
    return {"cycles": npu["cycles"], "scratch": npu["arena_bytes"], "flash": npu["flash_bytes"], "time": seconds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graphs", nargs="+", type=Path)
    parser.add_argument("--carina", default="build/bin/carina")
    parser.add_argument("--vela", default="vela")
    parser.add_argument("--target", choices=TARGETS, default="u55")
    parser.add_argument("--optimise", choices=("Performance", "Size"), default="Performance")
    arguments = parser.parse_args()
    rows = {}
    for graph in arguments.graphs:
        own, peer = (
            measure(compiler, arguments.carina, graph, arguments.target, arguments.optimise)
            for compiler in ([arguments.carina, "compile"], [arguments.vela])
        )
        rows[graph.stem] = {name: own[name] / peer[name] for name in MEASURES}
    ratios = {name: [row[name] for row in rows.values()] for name in MEASURES}
    rows["geometric mean"] = {name: statistics.geometric_mean(values) for name, values in ratios.items()}
    rows["worst"] = {name: max(values) for name, values in ratios.items()}
    for title, row in rows.items():
        print(f"{title:24}", "  ".join(f"{name} {row[name]:.3f}" for name in MEASURES))


if __name__ == "__main__":
    main()
