#!/usr/bin/env python3
"""Records what TensorFlow Lite's reference kernels compute, for recorded_values_test.cpp.

Needs `tensorflow` 2.19, and `tflite-micro` for the LSTM. Run it after adding a case; the tests need neither.
Each line of recorded_values.jsonl is one operator with its operands and results.
"""

import json
import re
from pathlib import Path

import flatbuffers
import numpy as np
from tensorflow.lite.python import schema_py_generated as schema
from tensorflow.lite.python.interpreter import Interpreter, OpResolverType
from tflite_micro.python.tflite_micro import runtime as micro

RNG = np.random.default_rng(7)
USUAL = {"int8": (0.037, -9), "uint8": (0.041, 117), "int16": (0.00017, 0)}
QUANTIZED = tuple(USUAL)
SAME, VALID = 0, 1
RELU, RELU6, TANH = 1, 3, 4


def blank(dtype, gain=1.0, scale=None, zero=None, shape=()):
    """A tensor without values. `gain` stretches the usual scale of its type."""
    tensor = {"type": dtype, "shape": list(shape)}
    if scale is None and dtype in USUAL:
        scale = USUAL[dtype][0] * gain
    if scale is not None:
        scales = np.atleast_1d(scale).astype(np.float32).tolist()
        zero = USUAL.get(dtype, (0, 0))[1] if zero is None else zero
        tensor |= {"scale": scales, "zero_point": [zero] * len(scales)}
    return tensor


def drawn(dtype, shape, low=None, high=None, **quantization):
    count = int(np.prod(shape))
    if dtype == "float32":
        values = RNG.integers(-255 if low is None else low, high or 256, count) / 64
    else:
        limits = np.iinfo(dtype if dtype in USUAL else "int16")
        values = RNG.integers(limits.min if low is None else low, high or limits.max + 1, count)
    return blank(dtype, shape=shape, **quantization) | {"values": values.tolist()}


def ints(values, dtype="int32"):
    return {"type": dtype, "shape": list(np.shape(values)), "values": np.ravel(values).tolist()}


def case(op, inputs, output, table=None, outputs=1, **options):
    return {"op": op, "table": table, "options": options, "inputs": inputs, "outputs": [output] * outputs}


def weighted(dtype, shape, axis=0, per_channel=True, bias_type=None):
    """Weights and a bias for an input of the usual scale."""
    per_channel = per_channel and dtype != "uint8"
    scales = RNG.uniform(0.002, 0.004, shape[axis] if per_channel else 1).astype(np.float32)
    kind, low, zero = ("uint8", 0, 131) if dtype == "uint8" else ("int8", -127, 0)
    bias_type = bias_type or ("int64" if dtype == "int16" else "int32")
    bias = drawn(bias_type, [shape[axis]], -3000, 3000, scale=scales * np.float32(USUAL[dtype][0]))
    return [drawn(kind, shape, low, scale=scales, zero=zero) | {"axis": axis}, bias]


def layers(t):
    x, y = drawn(t, (1, 5, 4, 4)), blank(t, 2.3)
    window = {"stride_h": 2, "stride_w": 1, "padding": SAME}
    dilated = {"stride_h": 1, "stride_w": 1, "padding": VALID, "dilation_h_factor": 2}
    yield case("CONV_2D", [x, *weighted(t, (3, 3, 2, 4))], y, "Conv2D", fused_activation_function=RELU6, **window)
    yield case("CONV_2D", [x, *weighted(t, (4, 2, 2, 2))], y, "Conv2D", **dilated)
    parameters = weighted(t, (1, 2, 3, 8), axis=3)
    yield case("DEPTHWISE_CONV_2D", [x, *parameters], y, "DepthwiseConv2D", depth_multiplier=2, **window)
    weights, bias = weighted(t, (2, 3, 2, 4))
    for padding, height in ((SAME, 10), (VALID, 11)):
        operands = [ints([1, height, 4 + padding, 2]), weights, x, bias]
        yield case("TRANSPOSE_CONV", operands, y, "TransposeConv", **(window | {"padding": padding}))
    for per_channel in (False, True)[: 1 if t == "uint8" else 2]:
        yield case("FULLY_CONNECTED", [x, *weighted(t, (5, 10), per_channel=per_channel)], y, "FullyConnected")
    if t == "int16":
        operands = [x, *weighted(t, (8, 1, 1, 4), bias_type="int32")]
        yield case("CONV_2D", operands, y, "Conv2D", quantized_bias_type=schema.TensorType.INT32, **window)
    if t != "uint8":
        yield case("BATCH_MATMUL", [x, drawn(t, (3, 4))], blank(t, 9), "BatchMatMul", adj_x=True, adj_y=True)
    for op in ("AVERAGE_POOL_2D", "MAX_POOL_2D"):
        yield case(op, [x], blank(t), "Pool2D", filter_height=3, filter_width=2, **window)
    for corners, centres in ((False, False), (True, False), (False, True)):
        operands, modes = (
            [drawn(t, (1, 3, 4, 1)), ints([7, 5])],
            {"align_corners": corners, "half_pixel_centers": centres},
        )
        yield case("RESIZE_BILINEAR", operands, blank(t), "ResizeBilinear", **modes)
        yield case("RESIZE_NEAREST_NEIGHBOR", operands, blank(t), "ResizeNearestNeighbor", **modes)


def elementwise(t):
    x, other = drawn(t, (3, 1, 16)), drawn(t, (2, 1), gain=0.6)
    yield case("ADD", [x, other], blank(t, 1.4), "Add", fused_activation_function=RELU)
    yield case("SUB", [other, x], blank(t, 1.4), "Sub")
    yield case("MUL", [x, other], blank(t, 3), "Mul")
    yield case("MAXIMUM", [x, drawn(t, (16,))], blank(t))
    yield case("MINIMUM", [x, drawn(t, (16,))], blank(t))
    yield case("LEAKY_RELU", [x], blank(t, 0.8), "LeakyRelu", alpha=0.375)
    only = {"int8": ["ABS", "EXP", "ELU"], "uint8": [], "int16": ["ABS", "EXP"]}[t]
    for op in ["RELU", "RELU6", *only, *([] if t == "int16" else ["RELU_0_TO_1", "RELU_N1_TO_1", "HARD_SWISH"])]:
        yield case(op, [x], blank(t, 0.7))
    steps = 32768 if t == "int16" else 128
    probability = blank(t, scale=1 / max(steps, 256), zero=-128 if t == "int8" else 0)
    signed_unit = blank(t, scale=1 / steps, zero=128 if t == "uint8" else 0)
    yield case("LOGISTIC", [x], probability)
    yield case("TANH", [x], signed_unit)
    yield case("SOFTMAX", [x], probability, "Softmax", beta=0.75)
    for target in ("int8", t):
        yield case("QUANTIZE", [x], blank(target, 1.3))
    yield case("DEQUANTIZE", [x], blank("float32"))
    yield case("QUANTIZE", [drawn("float32", (40,))], blank(t, 0.7))
    yield case("CAST", [x], blank("int32"))
    if t != "uint8":
        for op in ("LOG", "RSQRT"):
            yield case(op, [drawn(t, (48,), low=USUAL[t][1])], blank(t, 0.6))
    if t != "int16":
        yield case("PRELU", [x, drawn(t, (16,), gain=0.2)], blank(t, 0.9))
        yield case("L2_NORMALIZATION", [x], signed_unit, "L2Norm")
        for approximate in (False, True):
            yield case("GELU", [x], blank(t, 0.7), "Gelu", approximate=approximate)
    if t == "int8":
        yield case("SQUARED_DIFFERENCE", [x, other], blank(t, 7))
        yield case("LESS", [x, other], blank("bool"))
    if t == "int16":
        fine, coarse = drawn(t, (32,), scale=2**-12), drawn(t, (32,), scale=2**-10)
        yield case("ADD", [fine, coarse], blank(t, scale=2**-10), "Add", pot_scale_int16=True)
        yield case("TANH", [fine], signed_unit)


def reductions(t):
    x = drawn(t, (3, 5, 7), high=4000, low=-4000) if t == "int16" else drawn(t, (3, 5, 7))
    yield case("MEAN", [x, ints([1])], blank(t, 0.6), "Reducer")
    yield case("SUM", [x, ints([0])], blank(t, 1 if t == "int16" else 2.7), "Reducer")
    yield case("REDUCE_MAX", [x, ints([0, -1])], blank(t), "Reducer", keep_dims=True)
    yield case("REDUCE_MIN", [x, ints([2])], blank(t), "Reducer")
    if t != "int16":
        yield case("ARG_MAX", [x, ints(1)], blank("int64"), "ArgMax", output_type=schema.TensorType.INT64)


def layout():
    x, y = drawn("int8", (1, 4, 2, 4)), blank("int8")
    margins, block = ints([[0, 0], [1, 2], [1, 0], [0, 0]]), ints([2, 2])
    yield case("RESHAPE", [x, ints([8, -1])], y)
    yield case("CONCATENATION", [x, drawn("int8", (1, 4, 1, 4))], y, "Concatenation", axis=-2)
    yield case(
        "CONCATENATION", [drawn("uint8", (9,)), drawn("uint8", (20,), gain=0.7)], blank("uint8"), "Concatenation"
    )
    yield case("PACK", [x, drawn("int8", x["shape"])], y, "Pack", values_count=2, axis=3)
    yield case("UNPACK", [x], y, "Unpack", outputs=2, num=2, axis=-2)
    yield case("SPLIT", [ints(1), x], y, "Split", outputs=2, num_splits=2)
    yield case("SPLIT_V", [x, ints([1, -1]), ints(3)], y, "SplitV", outputs=2, num_splits=2)
    yield case("SLICE", [x, ints([0, 1, 0, 1]), ints([1, 2, -1, 3])], y)
    backwards = [x, ints([0, -1, 1]), ints([1, 0, 4]), ints([1, -2, 2])]
    yield case("STRIDED_SLICE", backwards, y, "StridedSlice", begin_mask=4)
    yield case("STRIDED_SLICE", backwards, y, "StridedSlice", end_mask=2, shrink_axis_mask=1)
    forwards = [x, ints([0, 0, 1]), ints([1, 1, 4]), ints([1, 1, 2])]
    yield case("STRIDED_SLICE", forwards, y, "StridedSlice", new_axis_mask=1)
    yield case("STRIDED_SLICE", forwards, y, "StridedSlice", ellipsis_mask=2)
    yield case("PAD", [x, margins], y)
    yield case("PADV2", [x, margins, drawn("int8", ())], y)
    for mode in (0, 1):
        yield case("MIRROR_PAD", [x, margins], y, "MirrorPad", mode=mode)
    yield case("TRANSPOSE", [x, ints([3, 0, 1, 2])], y)
    yield case("REVERSE_V2", [x, ints([1])], y)
    yield case("TILE", [x, ints([1, 1, 2, 1], "int64")], y)
    yield case("BROADCAST_TO", [x, ints([2, 4, 2, 4])], y)
    yield case("GATHER", [x, ints([[3, 0], [0, 2]])], y, "Gather", axis=1)
    yield case("GATHER_ND", [x, ints([[0, 3], [0, 1]])], y)
    yield case("DEPTH_TO_SPACE", [x], y, "DepthToSpace", block_size=2)
    yield case("SPACE_TO_DEPTH", [x], y, "SpaceToDepth", block_size=2)
    yield case("SPACE_TO_BATCH_ND", [x, block, ints([[1, 1], [0, 2]])], y)
    yield case("BATCH_TO_SPACE_ND", [drawn("int8", (4, 2, 3, 2)), block, ints([[1, 0], [0, 2]])], y)
    yield case("SHAPE", [x], blank("int32"), "Shape", out_type=schema.TensorType.INT32)
    yield case("FILL", [ints([2, 3]), ints(5)], blank("int32"))
    yield case("RANGE", [ints(9), ints(-2), ints(-3)], blank("int32"))


def unquantized():
    for op in ("ADD", "SUB", "MUL", "DIV", "FLOOR_DIV", "FLOOR_MOD", "MAXIMUM", "SQUARED_DIFFERENCE"):
        for t in ("float32", "int32"):
            yield case(op, [drawn(t, (2, 6), -99, 99), drawn(t, (6,), -20, -1)], blank(t))
    for op in ("ABS", "CEIL", "FLOOR", "NEG", "ROUND", "SQUARE", "HARD_SWISH", "RELU6"):
        yield case(op, [drawn("float32", (12,))], blank("float32"))
    yield case("SQRT", [drawn("float32", (12,), low=0)], blank("float32"))
    yield case("NEG", [drawn("int32", (8,))], blank("int32"))
    yield case("CAST", [drawn("float32", (12,))], blank("int32"))
    yield case("MEAN", [drawn("float32", (3, 5)), ints([1])], blank("float32"), "Reducer")
    yield case("REDUCE_PROD", [drawn("int32", (2, 3), -9, 9), ints([1])], blank("int32"), "Reducer")
    yield case("SELECT_V2", [ints([True, False, True], "bool"), drawn("int32", (2, 3)), ints(4)], blank("int32"))


def recurrent():
    def state(dtype, shape, scale):
        return blank(dtype, shape=shape, scale=scale) | {"variable": True}

    for time_major, clip, cell_scale in ((False, 0.0, 2**-12), (True, 0.75, 2**-13)):
        gates = [weighted("int8", (5, 3), per_channel=False) for _ in range(4)]
        loops = [drawn("int8", (5, 5), scale=0.005, zero=0) for _ in range(4)]
        states = [state("int8", (2, 5), 0.0071), state("int16", (2, 5), cell_scale)]
        x = drawn("int8", (6, 2, 3) if time_major else (2, 6, 3))
        operands = [x, *(g[0] for g in gates), *loops, *[None] * 3, *(g[1] for g in gates), None, None, *states]
        output = blank("int8", scale=0.0071, shape=(*x["shape"][:2], 5))
        options = {"fused_activation_function": TANH, "cell_clip": clip, "time_major": time_major}
        yield case(
            "UNIDIRECTIONAL_SEQUENCE_LSTM", operands + [None] * 4, output, "UnidirectionalSequenceLSTM", **options
        )
    filters, times = drawn("int8", (6, 7), scale=0.004, zero=0), drawn("int16", (6, 3), -900, 900, scale=0.001)
    operands = [drawn("int8", (2, 7)), filters, times, drawn("int32", (3,), scale=1e-6), state("int16", (2, 18), 0.001)]
    yield case("SVDF", operands, blank("int8"), "SVDF", rank=2, fused_activation_function=RELU)


def floats():
    t = "float32"
    x, y = drawn(t, (1, 5, 4, 4)), blank(t)
    window = {"stride_h": 2, "stride_w": 1, "padding": SAME}
    dilated = {"stride_h": 1, "stride_w": 1, "padding": VALID, "dilation_h_factor": 2}
    operands = [x, drawn(t, (3, 3, 2, 4)), drawn(t, [3])]
    yield case("CONV_2D", operands, y, "Conv2D", fused_activation_function=RELU6, **window)
    yield case("CONV_2D", [x, drawn(t, (4, 2, 2, 2)), drawn(t, [4])], y, "Conv2D", **dilated)
    for multiplier in (1, 2):
        operands = [x, drawn(t, (1, 2, 3, 4 * multiplier)), drawn(t, [4 * multiplier])]
        yield case("DEPTHWISE_CONV_2D", operands, y, "DepthwiseConv2D", depth_multiplier=multiplier, **window)
    operands = [ints([1, 10, 4, 2]), drawn(t, (2, 3, 2, 4)), x, drawn(t, [2])]
    yield case("TRANSPOSE_CONV", operands, y, "TransposeConv", **window)
    operands = [x, drawn(t, (5, 10)), drawn(t, [5])]
    yield case("FULLY_CONNECTED", operands, y, "FullyConnected", fused_activation_function=RELU)
    yield case("BATCH_MATMUL", [x, drawn(t, (3, 4))], y, "BatchMatMul", adj_x=True, adj_y=True)
    for op in ("AVERAGE_POOL_2D", "MAX_POOL_2D"):
        yield case(op, [x], y, "Pool2D", filter_height=3, filter_width=2, **window)
    yield case("RESIZE_BILINEAR", [x, ints([7, 5])], y, "ResizeBilinear", half_pixel_centers=True)
    yield case("SOFTMAX", [x], y, "Softmax", beta=0.5)
    for op in ("LOG_SOFTMAX", "L2_NORMALIZATION", "LOGISTIC", "TANH", "HARD_SWISH"):
        yield case(op, [x], y)
    yield case("PRELU", [x, drawn(t, (1, 1, 4))], y)


def add_tensor(model, description, is_fed=False):
    tensor, buffer = schema.TensorT(), schema.BufferT()
    tensor.type, tensor.shape = getattr(schema.TensorType, description["type"].upper()), description["shape"]
    tensor.isVariable, tensor.buffer = description.get("variable", False), len(model.buffers)
    if "scale" in description:
        quantization = tensor.quantization = schema.QuantizationParametersT()
        quantization.scale, quantization.zeroPoint = description["scale"], description["zero_point"]
        quantization.quantizedDimension = description.get("axis", 0)
    if "values" in description and not is_fed:
        buffer.data = np.array(description["values"], description["type"]).view(np.uint8)
    model.buffers.append(buffer)
    model.subgraphs[0].tensors.append(tensor)
    return len(model.subgraphs[0].tensors) - 1


def to_file(entry, fed):
    model, graph, op, code = schema.ModelT(), schema.SubGraphT(), schema.OperatorT(), schema.OperatorCodeT()
    model.version, model.subgraphs, model.buffers, model.operatorCodes = 3, [graph], [schema.BufferT()], [code]
    code.builtinCode = getattr(schema.BuiltinOperator, entry["op"])
    code.deprecatedBuiltinCode = min(code.builtinCode, 127)
    code.version = 2 if entry["op"] == "BROADCAST_TO" else 1
    graph.tensors, graph.operators = [], [op]
    op.inputs = [add_tensor(model, t, t is fed) if t else -1 for t in entry["inputs"]]
    graph.inputs = [0] if fed else []
    graph.outputs = op.outputs = [add_tensor(model, t) for t in entry["outputs"]]
    if table := entry["table"]:
        op.builtinOptionsType = getattr(schema.BuiltinOptions, f"{table}Options")
        op.builtinOptions = getattr(schema, f"{table}OptionsT")()
        for name, value in entry["options"].items():
            setattr(op.builtinOptions, re.sub("_(.)", lambda match: match[1].upper(), name), value)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def run(entry):
    """The outputs of the second of two inferences, so that state counts."""
    first = entry["inputs"][0]
    if entry["op"] == "UNIDIRECTIONAL_SEQUENCE_LSTM":
        interpreter = micro.Interpreter.from_bytes(to_file(entry, first), arena_size=1 << 16)
        for _ in range(2):
            interpreter.set_input(np.array(first["values"], first["type"]).reshape(first["shape"]), 0)
            interpreter.invoke()
        return [interpreter.get_output(0)]
    # The reference set lacks some operators, and reads an int8 SUM as unsigned.
    needs_default = (entry["op"], first["type"]) == ("SUM", "int8") or entry["op"] in ("CEIL", "ELU", "ROUND")
    kernels = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES if needs_default else OpResolverType.BUILTIN_REF
    interpreter = Interpreter(model_content=to_file(entry, None), experimental_op_resolver_type=kernels)
    interpreter.allocate_tensors()
    for _ in range(2):
        interpreter.invoke()
    return [interpreter.get_tensor(output["index"]) for output in interpreter.get_output_details()]


def main():
    cases = [entry for family in (layers, elementwise, reductions) for t in QUANTIZED for entry in family(t)]
    lines = []
    for entry in [*cases, *layout(), *unquantized(), *recurrent(), *floats()]:
        results = zip(entry["outputs"], run(entry), strict=True)
        entry["outputs"] = [t | {"shape": list(array.shape), "values": array.ravel().tolist()} for t, array in results]
        del entry["table"]
        lines.append(json.dumps(entry, separators=(",", ":")) + "\n")
    Path(__file__).with_name("recorded_values.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
