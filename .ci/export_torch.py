"""Exports networks with ExecuTorch itself and Carina in Vela's place, as docs/pytorch.md tells users to."""

import argparse
from pathlib import Path
from typing import Any

import carina_npu
import torch
import torchvision
from executorch.backends.arm.ethosu import EthosUCompileSpec, EthosUPartitioner
from executorch.backends.arm.quantizer import EthosUQuantizer, get_symmetric_quantization_config
from executorch.exir import EdgeCompileConfig, to_edge_transform_and_lower
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Mixed(torch.nn.Module):  # type: ignore[misc]
    """No NPU takes its running sum, so it has a delegate on each side of that."""

    def __init__(self) -> None:
        super().__init__()
        self.before = torch.nn.Conv2d(3, 8, 3, padding=1)
        self.after = torch.nn.Conv2d(8, 4, 3, stride=2)

    def forward(self, x: Any) -> Any:
        return self.after(torch.cummax(self.before(x).relu(), 2).values).mean((2, 3))


def export(network: Any, example: Any, accelerator: str) -> bytes:
    spec = EthosUCompileSpec(accelerator)
    quantizer = EthosUQuantizer(spec)
    quantizer.set_global(get_symmetric_quantization_config())
    observed = prepare_pt2e(torch.export.export(network.eval(), (example,)).module(check_guards=False), quantizer)
    observed(example)
    program = torch.export.export(convert_pt2e(observed), (example,))
    config = EdgeCompileConfig(_check_ir_validity=False)
    lowered = to_edge_transform_and_lower(program, partitioner=[EthosUPartitioner(spec)], compile_config=config)
    return bytes(lowered.to_executorch().buffer)


def with_live_statistics(network: Any, example: Any) -> Any:
    """An untrained network's values fade to nothing unless its batch norms have seen some."""
    for layer in network.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
    network.train()(example)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--accelerator", required=True)
    arguments = parser.parse_args()
    torch.manual_seed(1)
    for name, network, side in (("mixed", Mixed(), 12), ("mobilenet_v2", torchvision.models.mobilenet_v2(), 224)):
        example = torch.randn(1, 3, side, side)
        folder = arguments.out / name
        carina_npu.use_in_executorch(keep=folder, verify=True, quiet=True)
        (folder / "program.pte").write_bytes(
            export(with_live_statistics(network, example), example, arguments.accelerator)
        )


if __name__ == "__main__":
    main()
