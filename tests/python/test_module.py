"""The installed carina_npu package. .ci/check_wheel runs this."""

import json
import shutil
import sys
import tempfile
import types
import unittest
import zipfile
from pathlib import Path
from unittest import mock

import carina_npu

CASES = Path(__file__).parent.parent / "cases"
U55 = ["--accelerator-config=ethos-u55-128", "--config=Arm/vela.ini", "--output-format=raw"]
U55 += ["--system-config=Ethos_U55_High_End_Embedded", "--memory-mode=Shared_Sram"]


class ModuleTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_compiles_inspects_and_verifies(self):
        model = CASES / "se.tflite"
        compiled = carina_npu.compile(model, board="himax-we2", output_dir=self.folder, optimise="Size")
        self.assertEqual(compiled.report["npu"]["verdict"]["result"], "fits")
        self.assertEqual(compiled.report["npu"]["settings"]["goal"], "smallest")
        self.assertEqual(compiled.data, compiled.path.read_bytes())
        shown = carina_npu.inspect(compiled.path, board="himax-we2")
        self.assertEqual(shown.report["npu"]["cycles"], compiled.report["npu"]["cycles"])
        self.assertTrue(carina_npu.verify(model, compiled.path, inferences=2).report["verification"]["passed"])

    def test_tosa_gives_the_raw_format_and_no_file(self):
        compiled = carina_npu.compile(CASES / "layers.tosa", accelerator_config="ethos-u55-128", verify=True)
        self.assertIsNone(compiled.path)
        self.assertTrue(compiled.data.startswith(b"PK"))
        self.assertEqual(compiled.report["verification"]["outcome"], "matches")

    def test_finds_either_format_with_no_runtime(self):
        for name, options, is_raw in (
            ("layers.tosa", {"firmware": self.folder}, True),
            ("se.tflite", {"runtime": "none", "output_format": "raw"}, True),
            ("se.tflite", {"runtime": "none"}, False),
        ):
            compiled = carina_npu.compile(CASES / name, board="alif-e8", **options)
            self.assertEqual(compiled.data.startswith(b"PK"), is_raw)

    def test_failures_are_exceptions(self):
        with self.assertRaisesRegex(carina_npu.CarinaError, "Does not fit") as caught:
            carina_npu.compile(CASES / "se.tflite", board="himax-we2", sram=100)
        self.assertTrue(caught.exception.report["npu"]["verdict"]["over_sram"])
        with self.assertRaisesRegex(carina_npu.CarinaError, "missing.tflite"):
            carina_npu.inspect(self.folder / "missing.tflite")
        with self.assertRaisesRegex(carina_npu.CarinaError, "no-such-flag"):
            carina_npu.compile(CASES / "se.tflite", no_such_flag=True)
        with self.assertRaisesRegex(carina_npu.CarinaError, "Does not match"):
            carina_npu.verify(CASES / "aspp.tflite", CASES / "se_vela_u55.tflite")

    def test_stands_in_for_vela(self):
        backend = types.ModuleType("arm_vela")
        with mock.patch.dict(sys.modules, {"executorch.backends.arm.arm_vela": backend}):
            carina_npu.use_in_executorch(keep=self.folder / "parts", optimise="Size", quiet=True)
        self.assertTrue(backend.has_vela)
        argv = [*U55, f"--output-dir={self.folder / 'output'}", str(self.folder / "out.tosa")]
        shutil.copyfile(CASES / "layers.tosa", self.folder / "out.tosa")
        backend.vela.main(argv)
        self.assertIn("cmd_data.npy", zipfile.ZipFile(self.folder / "output" / "out_vela.npz").namelist())
        report = json.loads((self.folder / "parts" / "part_0.json").read_text())
        self.assertEqual(report["npu"]["settings"]["goal"], "smallest")

        shutil.copyfile(CASES / "logic.tosa", self.folder / "out.tosa")
        with self.assertRaisesRegex(carina_npu.CarinaError, "cannot run on the ethos-u55-128.*npu-family"):
            backend.vela.main(argv)
        self.assertEqual((self.folder / "parts" / "part_1.tosa").read_bytes(), (CASES / "logic.tosa").read_bytes())
