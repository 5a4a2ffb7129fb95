"""Checks build/bin/carina against the public models and the independent tools in ../shared.

It also exports Keras layers with TensorFlow's converter, and checks those as users would meet them.

Run it through `.ci/run models`, which provides TensorFlow. Compiled files that npucheck has passed are
remembered by content, so only those whose bytes changed are simulated again.
"""

import argparse
import csv
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parent.parent
CARINA = ROOT / "build" / "bin" / "carina"
MODELS = ROOT.parent / "shared" / "models"
TOOLS = ROOT.parent / "shared" / "tools"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "carina"
JOBS = os.cpu_count() or 1

ACCELERATORS = [f"ethos-{name}" for name in ("u55-32", "u55-64", "u55-128", "u55-256", "u65-256", "u65-512")]
ACCELERATORS += [f"ethos-u85-{macs}" for macs in (128, 256, 512, 1024, 2048)]
GOALS = ("Size", "Performance")
# One of each product, with one goal or, for --full, with both.
SAMPLED_TARGETS = (("ethos-u55-128", "Size"), ("ethos-u65-512", "Performance"), ("ethos-u85-256", "Size"))
ALL_TARGETS = tuple((accelerator, goal) for accelerator, _ in SAMPLED_TARGETS for goal in GOALS)
CORE_NETWORKS = ("mlperf_", "person_detect", "mobilenet_v2_")
SAMPLED_NETWORKS = ("blazeface", "dtln_lstm", "rnnoise", "speech_lstm_16x8", "wakeword_streaming", "yolov5_tiny")
OPERATOR_SEED = 1
OPERATOR_SAMPLE_STEP = 4
EXPORTER = ROOT / ".ci" / "export_keras.py"
LARGEST_SAMPLED_TOSA_BYTES = 1 << 20
LEAST_SHARE_ON_NPU = 0.95
# By int16 share: the mean gain over TensorFlow's quantizer, and the lowest.
LEAST_GAINS_DB = {"0": (3, 0), "0.25": (8, 4)}
FIGURES = ROOT / ".ci" / "figures.csv"
FIGURE_KEYS = ("arena_bytes", "sram_bytes", "flash_bytes", "cycles")
BAD_FILE_SECONDS = 10
BAD_FILE_MEMORY_BYTES = 2 << 30

Item = TypeVar("Item")


@dataclass(frozen=True)
class Job:
    model: Path
    accelerator: str
    goal: str
    wholly_on_npu: bool = False
    verified: bool = False

    def folder(self, work: Path) -> Path:
        return work / self.accelerator / self.goal

    def compiled(self, work: Path) -> Path:
        return self.folder(work) / f"{self.model.stem}_vela.{'npz' if self.model.suffix == '.tosa' else 'tflite'}"

    def report(self, work: Path) -> Path:
        return self.folder(work) / f"{self.model.stem}.json"


def run(*command: str | Path, timeout: float | None = None) -> subprocess.CompletedProcess[str]:
    environment = os.environ | {"PYTHONPATH": str(TOOLS), "TF_CPP_MIN_LOG_LEVEL": "3"}
    return subprocess.run(
        command, capture_output=True, text=True, errors="replace", env=environment, timeout=timeout, check=False
    )


def faults_of(*command: str | Path) -> list[str]:
    result = run(*command)
    if result.returncode == 0:
        return []
    shown = " ".join(str(word) for word in command[:8])
    return [f"{shown}: status {result.returncode}\n{result.stdout[-4000:]}{result.stderr[-2000:]}"]


def for_each(check: Callable[[Item], list[str]], items: Iterable[Item]) -> list[str]:
    with ThreadPoolExecutor(JOBS) as pool:
        return [fault for faults in pool.map(check, items) for fault in faults]


def digest(*files: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


def tools_digest() -> str:
    return digest(*sorted(TOOLS.rglob("*.py")), *sorted(TOOLS.rglob("*.json")), TOOLS / "requirements.txt")


def cached(name: str, fill: Callable[[Path], list[str]]) -> Path:
    """A folder of models that is filled once. The name must change with all that its content depends on."""
    folder = CACHE / "models" / name
    if not folder.exists():
        partial = folder.with_name(f"{folder.name}.partial")
        shutil.rmtree(partial, ignore_errors=True)
        if faults := fill(partial):
            sys.exit(faults[0])
        partial.rename(folder)
    return folder


def generated(tool: str, *options: str) -> Path:
    name = "-".join((tool, *options, tools_digest()))
    return cached(name, lambda folder: faults_of(sys.executable, TOOLS / f"{tool}.py", *options, "--out", folder))


def keras_exports() -> Path:
    def fill(folder: Path) -> list[str]:
        command: tuple[str | Path, ...] = (sys.executable, EXPORTER, "--out", folder, "--parts", str(JOBS))
        return for_each(lambda part: faults_of(*command, "--part", str(part)), range(JOBS))

    return cached(f"keras-{digest(EXPORTER, TOOLS / 'requirements.txt')}", fill)


def compile_and_verify(job: Job, work: Path) -> list[str]:
    target = ("--accelerator-config", job.accelerator, "--optimise", job.goal)
    limits = ["--require-npu"] if job.wholly_on_npu else []
    outputs: tuple[str | Path, ...] = ("--output-dir", job.folder(work), "--report", job.report(work))
    faults = faults_of(CARINA, "compile", job.model, *target, *limits, *outputs)
    if (job.wholly_on_npu or job.verified) and not faults:
        faults = faults_of(CARINA, "verify", job.model, job.compiled(work), "--inferences", "1")
    return faults


def npucheck(jobs: list[Job], work: Path) -> list[str]:
    passed = CACHE / "npucheck" / f"{tools_digest()}-{digest(Path(__file__))}"
    passed.mkdir(parents=True, exist_ok=True)

    def mark(job: Job) -> Path:
        return passed / hashlib.sha256(job.model.read_bytes() + job.compiled(work).read_bytes()).hexdigest()

    def check(share: list[Job]) -> list[str]:
        is_tosa = share[0].model.suffix == ".tosa"
        with tempfile.NamedTemporaryFile("w", suffix=".tsv") as pairs:
            pairs.writelines(f"{job.model}\t{job.compiled(work)}\n" for job in share)
            pairs.flush()
            faults = faults_of(sys.executable, "-m", "npucheck", "tosa" if is_tosa else "run", "--pairs", pairs.name)
        for command in [["tosa", "lint", "--strict"]] if is_tosa else [["lint", "--strict"], ["novel", "--ordered"]]:
            faults += faults_of(sys.executable, "-m", "npucheck", *command, *(job.compiled(work) for job in share))
        if not faults:
            for job in share:
                mark(job).touch()
        return faults

    new = [job for job in jobs if not mark(job).exists()]
    print(f"  {len(jobs)} compiled files, {len(new)} of them new to npucheck", flush=True)
    return for_each(check, [new[first::JOBS] for first in range(min(JOBS, len(new)))])


def check_compiles(jobs: list[Job], work: Path) -> list[str]:
    if not jobs:
        return ["no models were found"]
    return for_each(lambda job: compile_and_verify(job, work), jobs) or npucheck(jobs, work)


def check_networks(work: Path, full: bool) -> list[str]:
    jobs = []
    for model in sorted((MODELS / "quantized").glob("*.tflite")):
        is_core = model.name.startswith(CORE_NETWORKS)
        targets = set(ALL_TARGETS if full else ())
        if is_core:
            targets |= {("ethos-u55-128", "Size"), *((accelerator, "Performance") for accelerator in ACCELERATORS)}
        elif model.stem in SAMPLED_NETWORKS:
            targets |= {("ethos-u55-128", "Size"), ("ethos-u65-256", "Performance"), ("ethos-u85-256", "Size")}
        jobs += [Job(model, *target, wholly_on_npu=is_core) for target in sorted(targets)]
    return check_compiles(jobs, work)


def check_operators(work: Path, full: bool) -> list[str]:
    models = sorted(generated("make_op_models", "--seed", str(OPERATOR_SEED)).glob("*.tflite"))
    sample = models if full else models[::OPERATOR_SAMPLE_STEP]
    targets = ALL_TARGETS if full else SAMPLED_TARGETS
    return check_compiles([Job(model, *target) for model in sample for target in targets], work)


def check_exports(work: Path, full: bool) -> list[str]:
    models = sorted(keras_exports().glob("*.tflite"))
    targets = ALL_TARGETS if full else SAMPLED_TARGETS
    jobs = [Job(model, *target, verified=True) for model in models for target in targets]
    if faults := check_compiles(jobs, work):
        return faults
    on_cpu = {
        job.model.stem: placement["reason"]
        for job in jobs
        for placement in json.loads(job.report(work).read_text())["npu"]["placement"]
        if placement["device"] == "cpu"
    }
    print(f"  {len(models) - len(on_cpu)} of {len(models)} are wholly on the NPU", flush=True)
    if len(on_cpu) <= (1 - LEAST_SHARE_ON_NPU) * len(models):
        return []
    return [f"{name} is partly on the CPU: {reason}" for name, reason in on_cpu.items()]


def check_tosa(work: Path, full: bool) -> list[str]:
    jobs = []
    for model in sorted([*(MODELS / "tosa").glob("networks/*.tosa"), *(MODELS / "tosa").glob("operators/*.tosa")]):
        is_large = model.stat().st_size > LARGEST_SAMPLED_TOSA_BYTES
        for accelerator, goal in ALL_TARGETS if full else SAMPLED_TARGETS[:1] if is_large else SAMPLED_TARGETS:
            if "u85" in accelerator or not model.stem.endswith("_u85"):
                jobs.append(Job(model, accelerator, goal, verified=True))
    faults = check_compiles(jobs, work)
    for program in sorted((MODELS / "executorch").glob("*.pte")):
        faults += faults_of(CARINA, "inspect", program, "--json")
    for original, program_name in (("ds_cnn", "ds_cnn_u55"), ("resnet8", "resnet8_u85_dedicated")):
        graph = MODELS / "tosa" / "networks" / f"{original}.tosa"
        faults += faults_of(CARINA, "verify", graph, MODELS / "executorch" / f"{program_name}.pte")
    return faults


def check_quantizer(work: Path, _full: bool) -> list[str]:
    faults = []
    folders = sorted(path.parent for path in MODELS.glob("float/*/model.tflite"))
    for share, (least_mean, least) in LEAST_GAINS_DB.items():
        out = work / share
        flags = ("--carina", CARINA, "--out", out, f"--flags=--int16-share {share}")
        if failure := faults_of(sys.executable, TOOLS / "versus_tflite_quantizer.py", *flags, *folders):
            return failure
        gains = json.loads((out / "summary.json").read_text())["carina"]["gain_db"]
        print(f"  with an int16 share of {share}, dB over TensorFlow: {gains}")
        if gains["mean"] < least_mean or gains["min"] < least:
            faults.append(f"With an int16 share of {share} the gains are only {gains}")
        for model in out.glob("*.carina.tflite"):
            faults += faults_of(CARINA, "compile", model, "--require-npu", "--verify", "--output-dir", out)
    return faults


def check_reading(work: Path, _full: bool) -> list[str]:
    """Every public model opens, and is the same model after being written again."""

    def check(model: Path) -> list[str]:
        copy = work / f"{model.parent.name}-{model.name}"
        if faults := faults_of(CARINA, "inspect", model) + faults_of(CARINA, "convert", model, copy):
            return faults
        before, after = (json.loads(run(CARINA, "inspect", path, "--json").stdout) for path in (model, copy))
        return [] if before["model"]["subgraphs"] == after["model"]["subgraphs"] else [f"convert changes {model}"]

    return for_each(check, sorted([*MODELS.rglob("*.tflite"), *MODELS.rglob("*.circle")]))


def check_bad_file(model: Path, command: str, expected: str, cause: str, work: Path) -> list[str]:
    folder = work / model.stem
    options: list[str | Path] = ["--output-dir", folder] if command == "compile" else []
    capped = ("prlimit", f"--as={BAD_FILE_MEMORY_BYTES}")
    try:
        result = run(*capped, CARINA, command, model, *options, timeout=BAD_FILE_SECONDS)
    except subprocess.TimeoutExpired:
        return [f"{command} {model.name} takes over {BAD_FILE_SECONDS} s"]
    if result.returncode not in {"ok": (0,), "refuse": (1,), "either": (0, 1)}[expected]:
        return [f"{command} {model.name}: expected {expected}, got status {result.returncode}: {result.stderr}"]
    if result.returncode == 1 and not re.search(cause, result.stderr.replace(str(model), ""), re.IGNORECASE):
        return [f"{command} {model.name}: the message does not match '{cause}': {result.stderr}"]
    if result.returncode == 1 and any(folder.glob("*")):
        return [f"{command} {model.name} is refused, yet leaves a file"]
    return []


def check_bad_files(work: Path, _full: bool) -> list[str]:
    folder = generated("make_bad_models")
    with (folder / "expected.tsv").open(newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        fault
        for row in rows
        for command in ("inspect", "compile")
        for fault in check_bad_file(folder / row["file"], command, row[command], row["cause"], work)
    ]


def check_files_of_vela(_work: Path, _full: bool) -> list[str]:
    pairs = (("person_detect", "person_detect_u55_256"), ("rnnoise", "rnnoise_u65_256"))
    return [
        fault
        for original, compiled in pairs
        for fault in faults_of(
            CARINA, "verify", MODELS / "quantized" / f"{original}.tflite", MODELS / "compiled" / f"{compiled}.tflite"
        )
    ]


def measure_figures(work: Path) -> tuple[list[dict[str, str]], list[str]]:
    jobs = [Job(model, *target) for model in sorted((MODELS / "quantized").glob("*.tflite")) for target in ALL_TARGETS]
    if faults := for_each(lambda job: compile_and_verify(job, work), jobs):
        return [], faults
    rows = []
    for job in jobs:
        npu = json.loads(job.report(work).read_text())["npu"]
        row = {"model": job.model.stem, "accelerator": job.accelerator, "goal": job.goal}
        rows.append(row | {key: str(npu[key]) for key in FIGURE_KEYS})
    return rows, []


def check_figures(work: Path, _full: bool) -> list[str]:
    """No figure of a real network moves unseen, for better or for worse."""
    rows, faults = measure_figures(work)
    with FIGURES.open(newline="") as table:
        recorded = {(row["model"], row["accelerator"], row["goal"]): row for row in csv.DictReader(table)}
    for row in rows:
        name = (row["model"], row["accelerator"], row["goal"])
        before = recorded.get(name, dict.fromkeys(FIGURE_KEYS, "not recorded"))
        faults += [
            f"{' '.join(name)}: {key} is {row[key]}, and was {before[key]}"
            for key in FIGURE_KEYS
            if row[key] != before[key]
        ]
    return [*faults, "If that is meant, record it with --record-figures."] if faults else []


def record_figures() -> int:
    with tempfile.TemporaryDirectory() as work:
        rows, faults = measure_figures(Path(work))
    if faults:
        sys.exit("\n".join(faults))
    with FIGURES.open("w", newline="") as table:
        writer = csv.DictWriter(table, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    return 0


CHECKS: dict[str, Callable[[Path, bool], list[str]]] = {
    "reading": check_reading,
    "bad-files": check_bad_files,
    "vela-files": check_files_of_vela,
    "operators": check_operators,
    "exports": check_exports,
    "networks": check_networks,
    "tosa": check_tosa,
    "quantizer": check_quantizer,
    "figures": check_figures,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="every model, instead of a fixed sample")
    parser.add_argument("--only", action="append", choices=CHECKS)
    parser.add_argument("--record-figures", action="store_true", help=f"write {FIGURES.name}, and check nothing")
    args = parser.parse_args()
    if args.record_figures:
        return record_figures()
    faults = []
    for name in args.only or CHECKS:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as work:
            found = CHECKS[name](Path(work), args.full)
        print("\n".join(found) or "  passed", flush=True)
        faults += found
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
