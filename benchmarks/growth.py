#!/usr/bin/env python3
"""Prints how a compile's time and memory grow when a graph has ten times as many of one thing."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

BIN = Path(__file__).resolve().parent.parent / "build" / "bin"
KINDS = ("chain", "inputs", "outputs", "skips", "join", "signatures")
TARGETS = {"U55": ["--accelerator-config", "ethos-u55-128"], "U65": ["--board", "nxp-imx93", "--force"]}


def cost(model: Path, target: list[str]) -> tuple[float, float]:
    """Processor seconds and peak megabytes of one compile."""
    process = subprocess.Popen([BIN / "carina", "compile", model, *target, "--quiet", "--output-dir", model.parent])
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{model.name} did not compile")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="of the smaller graph")
    parser.add_argument("--runs", type=int, default=3, help="the cheapest counts")
    args = parser.parse_args()
    counts = (args.count, 10 * args.count)
    print(f"| Graph | NPU | {counts[0]:,} | {counts[1]:,} | Time grows | Memory grows |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([BIN / "growth_models_benchmark", folder, *map(str, counts)], check=True)
        for kind in KINDS:
            for npu, target in TARGETS.items():
                models = [Path(folder) / f"{kind}-{count}.tflite" for count in counts]
                small, large = (min(cost(model, target) for _ in range(args.runs)) for model in models)
                costs = [f"{seconds:.2f} s, {megabytes:.0f} MB" for seconds, megabytes in (small, large)]
                growth = [f"{after / before:.1f}" for before, after in zip(small, large, strict=True)]
                print("|", " | ".join([kind, npu, *costs, *growth]), "|", flush=True)


if __name__ == "__main__":
    main()
