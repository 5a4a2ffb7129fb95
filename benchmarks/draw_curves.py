#!/usr/bin/env python3
"""Draws Carina's schedules for each model, from the smallest to the fastest, beside Vela's two."""

import argparse
import json
import subprocess
from pathlib import Path

from matplotlib import pyplot
from versus_vela import U55, measure, target_flags

KIB = 1024
MILLION = 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    parser.add_argument("models", type=Path, nargs="+")
    parser.add_argument("--carina", default="build/bin/carina")
    parser.add_argument("--vela", default="vela")
    args = parser.parse_args()

    count = len(args.models)
    figure, plots = pyplot.subplots(1, count, figsize=(3.2 * count, 3), squeeze=False, layout="constrained")
    for plot, model in zip(plots[0], args.models, strict=True):
        sweep = subprocess.check_output([args.carina, "sweep", model, "--json", *target_flags(U55)])
        points = json.loads(sweep)["points"]
        arenas = [point["arena_cache_size"] / KIB for point in points]
        plot.step(arenas, [point["cycles"] / MILLION for point in points], ".-", where="post", label="Carina")
        for scenario, marker, label in (("size", "s", "Vela, Size"), ("speed", "^", "Vela, Performance")):
            vela = measure([args.vela], args.carina, model, scenario, None, 1)
            plot.plot(vela.arena_bytes / KIB, vela.cycles / MILLION, marker, color="tab:red", label=label)
        plot.margins(0.15)
        plot.set(title=model.stem, xlabel="Arena, KiB", xlim=(0, None), ylim=(0, None))
    plots[0][0].set_ylabel("Estimated cycles, millions")
    plots[0][0].legend()
    figure.savefig(args.picture, dpi=80)


if __name__ == "__main__":
    main()
