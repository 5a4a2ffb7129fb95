"""Writes layers.tosa, arithmetic.tosa and logic.tosa, and beside each what Arm's reference model makes of it.

Each graph has many small branches, and every branch ends in an output. It needs tosa-tools and NumPy.
"""

import argparse
import math
from pathlib import Path

import numpy as np
import tosa_reference_model
import tosa_serializer as ts

I8, I16, I32, I48, BOOL = ts.DType.INT8, ts.DType.INT16, ts.DType.INT32, ts.DType.INT48, ts.DType.BOOL
NUMPY = {I8: np.int8, I16: np.int16, I32: np.int32, I48: np.int64, BOOL: np.bool_}
BITS = {I8: 8, I16: 16, I32: 32}
NAN = ts.NanPropagationMode.PROPAGATE
SINGLE, DOUBLE = ts.RoundingMode.SINGLE_ROUND, ts.RoundingMode.DOUBLE_ROUND
TO_NHWC, TO_NCHW = (0, 2, 3, 1), (0, 3, 1, 2)


class Graph:
    def __init__(self, seed):
        self.random = np.random.default_rng(seed)
        self.file = ts.TosaSerializer("", targetMajor=1, targetMinor=0, targetPatch=0, targetDraft=False)
        self.inputs = []
        self.outputs = []

    def between(self, low, high):
        return int(self.random.integers(low, high + 1))

    def values(self, shape, dtype, limit=None):
        limit = limit or 1 << BITS[dtype] - 1
        return self.random.integers(-limit, limit, shape).astype(NUMPY[dtype])

    def input(self, shape, dtype=I8, limit=None):
        tensor = self.file.currRegion.currBasicBlock.addTensor(f"in{len(self.inputs)}", shape, dtype)
        self.file.addInputTensor(tensor)
        self.inputs.append(self.values(shape, dtype, limit))
        return tensor

    def const(self, values, dtype):
        array = np.array(values, NUMPY[dtype], ndmin=1)
        return self.file.addConst(array.shape, dtype, array)

    def sizes(self, values):
        return self.file.addConst([len(values)], ts.DType.SHAPE, list(values))

    def op(self, name, inputs, *attributes, shape=None, dtype=None):
        if shape is None:
            shape = np.broadcast_shapes(*(x.shape for x in inputs[:3] if len(x.shape) == len(inputs[0].shape)))
        result = self.file.addIntermediate(list(shape), dtype or inputs[0].dtype)
        attribute = ts.TosaSerializerAttribute()
        attribute.setAttribute(getattr(ts.Op, name), *attributes)
        self.file.addOperator(getattr(ts.Op, name), [x.name for x in inputs], [result.name], attribute)
        return result

    def give(self, *tensors):
        for tensor in tensors:
            self.file.addOutputTensor(tensor)
            self.outputs.append(tensor)

    def zero(self, dtype):
        return self.between(-20, 20) if dtype == I8 else 0

    def rescale(self, x, dtype, factor, before=0, after=0, rounding=SINGLE, unsigned=(False, False)):
        wide = x.dtype != I48
        fractions, exponents = np.frexp(np.array(factor, ndmin=1))
        bits = 31 if wide else 15
        operands = [x, self.const(np.floor(fractions * 2**bits), I32 if wide else I16)]
        operands += [self.const(bits - exponents, I8), self.const(before, x.dtype), self.const(after, dtype)]
        return self.op("RESCALE", operands, wide, rounding, len(fractions) > 1, *unsigned, shape=x.shape, dtype=dtype)

    def widen(self, x, factor=1.0):
        return self.rescale(x, I32, factor, self.zero(x.dtype))

    def narrow(self, x, dtype, factor, by_channel=False, rounding=SINGLE):
        factors = factor * self.random.uniform(0.6, 1.0, x.shape[-1] if by_channel else 1)
        return self.rescale(x, dtype, factors, 0, self.zero(dtype), rounding)

    def transpose(self, x, order):
        return self.op("TRANSPOSE", [x], list(order), shape=[x.shape[axis] for axis in order])

    def reshape(self, x, shape):
        return self.op("RESHAPE", [x, self.sizes(shape)], shape=shape)

    def table(self, x):
        if x.dtype == I8:
            return self.op("TABLE", [x, self.const(self.values(256, I8), I8)], shape=x.shape)
        return self.op("TABLE", [x, self.const(self.values(513, I16, 12000), I16)], shape=x.shape, dtype=I32)

    def clamp(self, x, low, high):
        limits = (list(np.array([limit], NUMPY[x.dtype]).tobytes()) for limit in (low, high))
        return self.op("CLAMP", [x], *limits, NAN)

    def reduce(self, name, x, axis):
        shape = [1 if i == axis else size for i, size in enumerate(x.shape)]
        return self.op(name, [x], axis, *([NAN] if name in ("REDUCE_MAX", "REDUCE_MIN") else []), shape=shape)

    def layer(self, name, x, weights, channels, sizes, *attributes, rounding=SINGLE):
        wide = I32 if x.dtype == I8 else I48
        operands = [x, self.const(self.values(weights, I8, 127), I8), self.const(self.values(channels, I32, 999), wide)]
        operands += [self.const(self.zero(x.dtype), x.dtype), self.const(0, I8)]
        sums = self.op(name, operands, *attributes, False, wide, shape=[x.shape[0], *sizes, channels], dtype=wide)
        return self.narrow(sums, x.dtype, 0.015 / math.sqrt(math.prod(weights) / channels), True, rounding)

    def window(self, sizes, kernel, stride, dilation):
        """Random padding that leaves no remainder, and the output's sizes."""
        pads, outputs = [], []
        for size, taps, step in zip(sizes, kernel, stride, strict=True):
            span = (taps - 1) * dilation + 1
            before = self.between(0, span // 2)
            after = (span - size - before) % step
            before, after = (before, after) if after < span else (0, (span - size) % step)
            pads += [before, after]
            outputs.append((size + before + after - span) // step + 1)
        return pads, outputs

    def convolve(self, x, channels, kernel=(3, 3), stride=1, dilation=1, depthwise=False, rounding=SINGLE):
        axes = len(kernel)
        pads, sizes = self.window(x.shape[1:-1], kernel, [stride] * axes, dilation)
        name = "DEPTHWISE_CONV2D" if depthwise else f"CONV{axes}D"
        weights = [*kernel, x.shape[-1], channels // x.shape[-1]] if depthwise else [channels, *kernel, x.shape[-1]]
        return self.layer(
            name, x, weights, channels, sizes, pads, [stride] * axes, [dilation] * axes, rounding=rounding
        )

    def pool(self, name, x, taps, stride):
        pads, sizes = self.window(x.shape[1:3], [taps] * 2, [stride] * 2, 1)
        zeros = [self.const(self.zero(x.dtype), x.dtype) for _ in range(2 if name == "AVG_POOL2D" else 0)]
        shape = [x.shape[0], *sizes, x.shape[3]]
        return self.op(name, [x, *zeros], [taps] * 2, [stride] * 2, pads, I32 if zeros else NAN, shape=shape)

    def resize(self, x, mode, factor):
        sizes = [self.sizes([2 * factor, 2] * 2), self.sizes([1 - factor] * 2), self.sizes([factor - 1] * 2)]
        shape = [x.shape[0], x.shape[1] * factor, x.shape[2] * factor, x.shape[3]]
        return self.op("RESIZE", [x, *sizes], mode, shape=shape, dtype=I32 if mode == ts.ResizeMode.BILINEAR else I8)

    def matmul(self, a, b):
        zeros = [self.const(self.zero(I8), I8) for _ in range(2)]
        return self.narrow(self.op("MATMUL", [a, b, *zeros], shape=[*a.shape[:2], b.shape[2]], dtype=I32), I8, 0.004)

    def add(self, a, b, name="ADD"):
        unit = 2.0 ** (19 if a.dtype == I8 else 11)
        wide = [self.widen(a, unit), self.widen(b, unit * self.random.uniform(0.3, 1))]
        return self.narrow(self.op(name, wide), a.dtype, 0.7 / unit)

    def multiply(self, a, b, shift=0):
        return self.op("MUL", [a, b, self.const(shift, I8)], shape=np.broadcast_shapes(a.shape, b.shape), dtype=I32)

    def write(self, path):
        data = bytes(self.file.serialize())
        results, status = tosa_reference_model.run(data, self.inputs, verbosity="NONE")
        assert status == tosa_reference_model.GraphStatus.TOSA_VALID, status
        path.write_bytes(data)
        arrays = [*self.inputs, *(np.array(r, NUMPY[t.dtype]) for r, t in zip(results, self.outputs, strict=True))]
        np.savez_compressed(path.with_suffix(".npz"), *arrays)


def layers(g):
    image = g.transpose(g.input([1, 3, 8, 8]), TO_NHWC)
    x = g.convolve(image, 8, (1, 1))
    planes = g.transpose(x, TO_NCHW)
    g.give(g.table(g.transpose(g.convolve(image, 5, stride=2), TO_NCHW)))
    g.give(g.layer("CONV2D", image, [6, 4, 4, 3], 6, [2, 2], [0] * 4, [4, 4], [1, 1]))
    g.give(g.convolve(image, 4, (5, 5), stride=4), g.convolve(x, 3, dilation=2, rounding=DOUBLE))
    g.give(g.convolve(x, 8, stride=2, depthwise=True), g.convolve(image, 6, depthwise=True))
    crop = g.between(-1, 1)
    g.give(g.layer("TRANSPOSE_CONV2D", image, [2, 3, 3, 3], 2, [17 + 2 * crop, 17], [crop, crop, -1, 1], [2, 2]))
    g.give(g.convolve(g.reshape(x, [1, 4, 4, 8, 4]), 3, (g.between(2, 3), 2, 3), stride=g.between(1, 2)))
    g.give(g.pool("MAX_POOL2D", x, 3, 2), g.pool("AVG_POOL2D", x, 3, 2), g.pool("AVG_POOL2D", x, 4, 4))
    small = g.pool("MAX_POOL2D", x, 4, 4)
    g.give(g.resize(small, ts.ResizeMode.NEAREST, g.between(2, 3)))
    g.give(g.rescale(g.resize(small, ts.ResizeMode.BILINEAR, 2), I8, 1 / 16))
    rows = g.reshape(small, [2, small.shape[1] * small.shape[2], 4])
    g.give(g.matmul(rows, g.transpose(rows, (0, 2, 1))), g.matmul(rows, g.const(g.values([2, 4, 3], I8), I8)))
    wide = g.input([1, 5, 5, 3], I16)
    g.give(g.clamp(g.transpose(g.convolve(wide, 4), TO_NCHW), -900, 20000), g.pool("AVG_POOL2D", wide, 2, 1))

    # What PyTorch does between its convolutions, with the channels first.
    shuffled = g.reshape(g.transpose(g.reshape(planes, [1, 2, 4, 8, 8]), (0, 2, 1, 3, 4)), [1, 8, 8, 8])
    mixed = g.add(g.add(shuffled, planes), g.const(g.values([1, 8, 1, 1], I8), I8), "SUB")
    part = g.op("SLICE", [mixed, g.sizes([0, 2, 0, 0]), g.sizes([1, 3, 8, 8])], shape=[1, 3, 8, 8])
    joined = g.op("CONCAT", [part, g.transpose(image, TO_NCHW)], 1, shape=[1, 6, 8, 8])
    padded = g.op("PAD", [joined, g.sizes([0, 0, 0, 0, 1, 0, 2, 1]), g.const(g.zero(I8), I8)], shape=[1, 6, 9, 11])
    g.give(g.convolve(g.transpose(padded, TO_NHWC), 2, stride=2), g.reduce("REDUCE_MAX", mixed, 2))
    g.give(g.narrow(g.reduce("REDUCE_SUM", g.reduce("REDUCE_SUM", g.widen(mixed), 2), 3), I8, 1 / 20))


def arithmetic(g):
    shape = [2, 3, 6]
    for dtype in (I8, I16):
        a, b, row = g.input(shape, dtype), g.input(shape, dtype), g.input([1, 1, 6], dtype)
        step = 2.0 ** (1 - BITS[dtype])
        g.give(g.add(a, b), g.add(row, a, "SUB"), g.narrow(g.multiply(g.widen(a), g.widen(row)), dtype, step))
        g.give(g.multiply(a, b), g.narrow(g.op("ABS", [g.widen(a)]), dtype, 1), g.clamp(a, -70, 50))
        g.give(g.narrow(g.op("MAXIMUM", [g.widen(a), g.widen(b, 0.8)], NAN), dtype, 1))
        g.give(g.narrow(g.op("ADD", [g.widen(a, 300.3), g.widen(b, 77.7)]), dtype, 1 / 300, rounding=DOUBLE))
        g.give(g.narrow(g.reduce("REDUCE_SUM", g.widen(a), 2), dtype, 0.4), g.reduce("REDUCE_MIN", a, 1))
        g.give(g.op("NEGATE", [a, g.const(g.zero(dtype), dtype), g.const(g.zero(dtype), dtype)]))
        g.give(g.op("ARGMAX", [a], 2, NAN, shape=shape[:2], dtype=I32), g.op("BITWISE_NOT", [a]), g.table(a))
        g.give(g.narrow(a, I16 if dtype == I8 else I8, 90 if dtype == I8 else step * 100, True))
        g.give(g.op("CAST", [a], dtype=I32), g.op("CAST", [a], dtype=I16 if dtype == I8 else I8))
        g.give(g.op("REVERSE", [a], g.between(0, 2)), g.op("TILE", [row, g.sizes([2, 1, 2])], shape=[2, 1, 12]))
        greater = g.op("GREATER", [g.widen(a), g.widen(b)], dtype=BOOL)
        equal = g.op("EQUAL", [g.widen(a, 0.01), g.widen(b, 0.01)], dtype=BOOL)
        g.give(g.op("SELECT", [greater, a, row], dtype=dtype), g.reduce("REDUCE_ANY", equal, 2))
        g.give(g.op("LOGICAL_XOR", [g.op("LOGICAL_OR", [greater, equal]), g.op("LOGICAL_NOT", [equal])]))
        g.give(g.reduce("REDUCE_ALL", g.op("LOGICAL_AND", [greater, g.op("CAST", [a], dtype=BOOL)]), 0))
        if dtype == I8:
            g.give(g.narrow(g.multiply(g.widen(a), g.widen(g.table(a))), I8, step))
            g.give(
                g.rescale(g.rescale(a, I16, 40, 3, 0, unsigned=(True, False)), I8, 0.02, 0, 9, unsigned=(False, True))
            )
        else:
            g.give(g.rescale(g.table(a), I16, 1 / 128), g.rescale(g.table(b), I16, 1 / 64))
    a, b = g.input(shape, I32, 1 << 28), g.input(shape, I32, 1 << 28)
    g.give(g.op("SUB", [a, b]), g.op("MINIMUM", [a, b], NAN), g.op("ABS", [a]), g.op("CLZ", [a]), g.multiply(a, b, 30))
    g.give(g.op("GREATER_EQUAL", [a, b], dtype=BOOL), g.reduce("REDUCE_SUM", a, 1), g.op("IDENTITY", [b]))
    g.give(g.narrow(a, I8, 2.0**-21, True), g.op("IDENTITY", [g.const([1, 2, 3], I8)]))
    for x in (a, g.input(shape, I16)):
        amount = g.const([[[g.between(1, BITS[x.dtype] - 1)]]], x.dtype)
        g.give(g.op("LOGICAL_LEFT_SHIFT", [x, amount]), g.op("LOGICAL_RIGHT_SHIFT", [x, amount]))
        g.give(*(g.op("ARITHMETIC_RIGHT_SHIFT", [x, amount], rounds) for rounds in (False, True)))
    rows, picks = g.input([2, 5, 4]), g.const([[3, 0], [1, 2]], I32)
    g.give(g.op("SCATTER", [rows, picks, g.table(g.op("GATHER", [rows, picks], shape=[2, 2, 4]))], shape=rows.shape))


def logic(g):
    shape = [2, 3, 6]
    for dtype in (I8, I16, I32):
        a, b = g.input(shape, dtype), g.input(shape, dtype)
        g.give(*(g.op(f"BITWISE_{name}", [a, b]) for name in ("AND", "OR", "XOR")))
    g.give(g.op("INTDIV", [a, g.op("BITWISE_OR", [g.input(shape, I32, 999), g.const([[[1]]], I32)])]))
    rows, pick = g.input([2, 4, 5]), g.op("BITWISE_AND", [g.input([2, 1], I32), g.const([[3]], I32)])
    g.give(g.op("SCATTER", [rows, pick, g.table(g.op("GATHER", [rows, pick], shape=[2, 1, 5]))], shape=rows.shape))
    g.give(g.rescale(g.resize(g.reshape(rows, [1, 2, 4, 5]), ts.ResizeMode.BILINEAR, 3), I8, 1 / 36))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent)
    arguments = parser.parse_args()
    for fill in (layers, arithmetic, logic):
        graph = Graph(arguments.seed)
        fill(graph)
        graph.write(arguments.out / f"{fill.__name__}.tosa")
