"""Has ExecuTorch export through the installed carina_npu, and judges the programs. Run it by `.ci/run --full`.

Its argument is a Python that has ExecuTorch. The judge runs in this one, which has TensorFlow and tosa-tools.
"""

import sys
import tempfile
from pathlib import Path

from check_models import CARINA, ROOT, faults_of, for_each


def check(accelerator: str) -> list[str]:
    with tempfile.TemporaryDirectory() as work:
        out = Path(work)
        if faults := faults_of(sys.argv[1], ROOT / ".ci/export_torch.py", "--out", out, "--accelerator", accelerator):
            return faults
        parts = sorted(out.glob("*/part_*.tosa"))
        if [part.parent.name for part in parts] != ["mixed", "mixed", "mobilenet_v2"]:
            return [f"{accelerator}: the parts are {parts}"]
        for part in parts:
            faults += faults_of(CARINA, "verify", part, part.with_name("program.pte"), "--inferences", "2")
        program = parts[-1].with_name("program.pte")
        judge = (sys.executable, "-m", "npucheck", "tosa")
        return (
            faults
            + faults_of(*judge, parts[-1], program, "--seeds", "2")
            + faults_of(*judge, "lint", "--strict", program)
        )


if __name__ == "__main__":
    found = for_each(check, ("ethos-u55-128", "ethos-u85-256"))
    print("executorch\n" + ("\n".join(found) or "  passed"))
    sys.exit(bool(found))
