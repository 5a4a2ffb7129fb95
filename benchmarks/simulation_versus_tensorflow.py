#!/usr/bin/env python3
"""Times one simulated inference of each model beside one on TensorFlow Lite's reference kernels.

The first inference includes decoding the commands and weights; later ones reuse them. TensorFlow's reference kernels
run on one thread, and their set-up is not counted. Each figure is the least of several runs that take turns.
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from tensorflow.lite.python.interpreter import Interpreter, OpResolverType


def reference_seconds(model: Path) -> tuple[float, float]:
    """Wall and CPU time."""
    interpreter = Interpreter(str(model), experimental_op_resolver_type=OpResolverType.BUILTIN_REF)
    interpreter.allocate_tensors()
    for tensor in interpreter.get_input_details():
        values = np.random.default_rng(1).integers(0, 100, tensor["shape"])
        interpreter.set_tensor(tensor["index"], values.astype(tensor["dtype"]))
    wall, cpu = time.perf_counter(), time.thread_time()
    interpreter.invoke()
    return time.perf_counter() - wall, time.thread_time() - cpu


def simulated_seconds(programs: Path, compiled: Path, threads: int) -> dict[str, tuple[float, float]]:
    output = subprocess.check_output([programs / "simulation_benchmark", compiled, str(threads)], text=True)
    label = "one thread" if threads == 1 else "all threads"
    rows = (line.split() for line in output.splitlines())
    return {f"{name} inference, {label}": (float(wall), float(cpu)) for name, wall, cpu in rows}


def compare(programs: Path, model: Path, runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([programs / "carina", "compile", model, "--output-dir", folder], check=True, capture_output=True)
        compiled = next(Path(folder).glob("*.tflite"))
        samples = [
            {"TensorFlow": reference_seconds(model)}
            | simulated_seconds(programs, compiled, 1)
            | simulated_seconds(programs, compiled, 0)
            for _ in range(runs)
        ]
    least = {name: [min(sample[name][clock] for sample in samples) for clock in (0, 1)] for name in samples[0]}
    peer_wall, peer_cpu = least["TensorFlow"]
    print(f"\n| {model.stem} | Wall, ms | Ratio | CPU, ms | Ratio |\n|---|---|---|---|---|")
    for name, (wall, cpu) in least.items():
        print(f"| {name} | {wall * 1000:.0f} | {wall / peer_wall:.2f} | {cpu * 1000:.0f} | {cpu / peer_cpu:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--programs", type=Path, default=Path(__file__).resolve().parent.parent / "build" / "bin")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    for model in args.models:
        compare(args.programs, model, args.runs)


if __name__ == "__main__":
    main()
