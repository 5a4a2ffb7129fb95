#!/usr/bin/env python3
"""Compiles a folder of models with Carina and with Vela, on the same flags, and prints Carina's figures over Vela's.

Arenas and cycles of both compilers' files come from `carina inspect`. Cycles are compared only where both leave as many
operators on the CPU. Times are of the whole process.
"""

import argparse
import csv
import json
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

U55 = ("ethos-u55-128", "Ethos_U55_High_End_Embedded", "Shared_Sram")
U65 = ("ethos-u65-256", "Ethos_U65_High_End", "Dedicated_Sram_384KB")
U85_DRAM = ("ethos-u85-256", "Ethos_U85_SYS_DRAM_Mid", "Dedicated_Sram_384KB")
U85_FLASH = ("ethos-u85-256", "Ethos_U85_SYS_Flash_High", "Shared_Sram")
# `fit` and `both` are limited by Vela's arenas for `size` and `speed`, so they come after those.
SCENARIOS = {
    "size": (U55, "Size"),
    "speed": (U55, "Performance"),
    "fit": (U55, "Performance"),
    "both": (U55, "Performance"),
    "u65": (U65, "Performance"),
    "u85": (U85_DRAM, "Performance"),
    "u85-size": (U85_FLASH, "Size"),
}
MEASURES = ("arena", "file", "cycles", "time", "estimate")


@dataclass(frozen=True)
class Outcome:
    seconds: float
    arena_bytes: int
    file_bytes: int
    cpu_operators: int
    cycles: int
    own_cycles: float


def target_flags(target: tuple[str, str, str]) -> list[str]:
    names = ("--accelerator-config", "--system-config", "--memory-mode")
    return ["--config=Arm/vela.ini", *(f"{name}={value}" for name, value in zip(names, target, strict=True))]


def measure(compiler: list[str], carina: str, model: Path, scenario: str, limit: int | None, runs: int) -> Outcome:
    names, goal = SCENARIOS[scenario]
    target = target_flags(names)
    with tempfile.TemporaryDirectory() as folder:
        command = [*compiler, str(model), *target, "--optimise", goal, "--output-dir", folder]
        if limit is not None:
            command += ["--arena-cache-size", str(limit)]
        seconds = []
        for _ in range(runs):
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
        compiled = Path(folder, f"{model.stem}_vela.tflite")
        report = json.loads(subprocess.check_output([carina, "inspect", compiled, "--json", *target]))
        with next(Path(folder).glob("*_summary_*.csv")).open() as summary:
            own_cycles = float(next(csv.DictReader(summary))["cycles_total"])
        operators = report["model"]["subgraphs"][0]["operators"]
        npu = report.get("npu") or {}
        return Outcome(
            statistics.median(seconds),
            npu.get("arena_bytes", 0),
            compiled.stat().st_size,
            sum(operator.get("custom_code") != "ethos-u" for operator in operators),
            npu.get("cycles", 0),
            own_cycles,
        )


def limit_of(scenario: str, vela: dict[str, Outcome]) -> int | None:
    if scenario == "fit":
        return (vela["size"].arena_bytes + vela["speed"].arena_bytes) // 2
    return vela["size"].arena_bytes if scenario == "both" else None


def ratios(ours: Outcome, vela: Outcome) -> dict[str, float]:
    pairs = {
        "arena": (ours.arena_bytes, vela.arena_bytes),
        "file": (ours.file_bytes, vela.file_bytes),
        "cycles": (ours.cycles, vela.cycles if ours.cpu_operators == vela.cpu_operators else 0),
        "time": (ours.seconds, vela.seconds),
        "estimate": (vela.cycles, vela.own_cycles),
    }
    return {name: a / b for name, (a, b) in pairs.items() if a and b}


def summary_cell(rows: list[dict[str, float]], name: str) -> str:
    values = [row[name] for row in rows if name in row]
    return f"{statistics.geometric_mean(values):.3f} ({max(values):.2f}; {len(values)})" if values else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds the .tflite models")
    parser.add_argument("--carina", default="build/bin/carina")
    parser.add_argument("--vela", default="vela")
    parser.add_argument("--runs", type=int, default=1, help="timed runs of each compile; the median counts")
    args = parser.parse_args()

    rows: dict[str, list[dict[str, float]]] = {scenario: [] for scenario in SCENARIOS}
    for model in sorted(args.folder.glob("*.tflite")):
        vela: dict[str, Outcome] = {}
        for scenario, scenario_rows in rows.items():
            limit = limit_of(scenario, vela)
            if scenario == "both":
                vela[scenario] = vela["speed"]
            else:
                vela[scenario] = measure([args.vela], args.carina, model, scenario, limit, args.runs)
            ours = measure([args.carina, "compile"], args.carina, model, scenario, limit, args.runs)
            scenario_rows.append(ratios(ours, vela[scenario]))
            print(f"{model.stem:28}{scenario:6}", *(f"{name} {value:.3f}" for name, value in scenario_rows[-1].items()))

    print("\nGeometric mean (worst; models). `estimate` is Carina's estimate of Vela's file over Vela's own.\n")
    print("| Scenario |", " | ".join(MEASURES), "|\n" + "|---" * (len(MEASURES) + 1) + "|")
    for scenario, scenario_rows in rows.items():
        print(f"| `{scenario}` |", " | ".join(summary_cell(scenario_rows, name) for name in MEASURES), "|")


if __name__ == "__main__":
    main()
