"""Exports Keras layers and blocks as users do: with their defaults, an open batch and full integer quantization.

TensorFlow's converter then writes the shape arithmetic, placeholder shapes and odd quantization that generated
test models lack. Weights and calibration data are seeded.
"""

import argparse
import contextlib
import io
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import layers, ops

Tensor = Any
Shape = tuple[int, ...]

IMAGE = (12, 12, 8)
SEQUENCE = (20, 8)
STEPS = (4, 6)
CALIBRATION_SAMPLES = 8


@dataclass(frozen=True)
class Export:
    name: str
    shape: Shape
    body: Callable[[Tensor], Tensor]
    wide: bool = False  # 16-bit activations


def chain(*makers: Callable[[], Callable[[Tensor], Tensor]]) -> Callable[[Tensor], Tensor]:
    def body(x: Tensor) -> Tensor:
        for make in makers:
            x = make()(x)
        return x

    return body


def squeeze_excite(x: Tensor) -> Tensor:
    gate = layers.Dense(4, activation="relu")(layers.Reshape((1, 1, -1))(layers.GlobalAveragePooling2D()(x)))
    return layers.Multiply()([x, layers.Dense(x.shape[-1], activation="sigmoid")(gate)])


def convnext(x: Tensor) -> Tensor:
    y = layers.LayerNormalization()(layers.DepthwiseConv2D(7, padding="same")(x))
    return x + layers.Dense(x.shape[-1])(layers.Dense(32, activation="gelu")(y))


def inverted_residual(x: Tensor) -> Tensor:
    y = layers.Activation("hard_swish")(layers.BatchNormalization()(layers.Conv2D(24, 1)(x)))
    y = layers.Activation("swish")(layers.DepthwiseConv2D(3, padding="same")(y))
    return x + layers.Conv2D(x.shape[-1], 1)(y)


def encoder(x: Tensor) -> Tensor:
    x = layers.LayerNormalization()(x + layers.MultiHeadAttention(2, 4)(x, x))
    return layers.LayerNormalization()(x + layers.Dense(x.shape[-1])(layers.Dense(16, activation="relu")(x)))


def unet(x: Tensor) -> Tensor:
    skip = layers.Conv2D(8, 3, padding="same", activation="relu")(x)
    low = layers.Conv2D(16, 3, padding="same", activation="relu")(layers.MaxPooling2D()(skip))
    high = layers.Conv2DTranspose(8, 2, strides=2)(low)
    return layers.Conv2D(2, 1, activation="softmax")(layers.Concatenate()([high, skip]))


def wavenet(x: Tensor) -> Tensor:
    for rate in (1, 2, 4):
        value = layers.Conv1D(8, 2, padding="causal", dilation_rate=rate, activation="tanh")(x)
        gate = layers.Conv1D(8, 2, padding="causal", dilation_rate=rate, activation="sigmoid")(x)
        x = x + layers.Conv1D(8, 1)(value * gate)
    return x


def pyramid(x: Tensor) -> Tensor:
    branches = [layers.Conv2D(4, 3, padding="same", dilation_rate=rate, activation="relu")(x) for rate in (1, 2, 3)]
    pooled = layers.UpSampling2D(12, interpolation="bilinear")(layers.GlobalAveragePooling2D(keepdims=True)(x))
    return layers.Conv2D(4, 1)(layers.Concatenate()([*branches, pooled]))


def mixer(x: Tensor) -> Tensor:
    patches = layers.Reshape((-1, 8))(layers.Conv2D(8, 4, strides=4)(x))
    mixed = layers.Permute((2, 1))(layers.Dense(9, activation="gelu")(layers.Permute((2, 1))(patches)))
    return layers.Dense(3)(layers.GlobalAveragePooling1D()(patches + mixed))


def shuffle(x: Tensor) -> Tensor:
    left, right = ops.split(x, 2, axis=-1)
    joined = layers.Concatenate()([left, layers.Conv2D(4, 1, activation="relu")(right)])
    return layers.Reshape(IMAGE)(layers.Permute((1, 2, 4, 3))(layers.Reshape((12, 12, 2, 4))(joined)))


def merges(x: Tensor) -> Tensor:
    pair = [x, layers.Dense(8)(x)]
    kinds = (layers.Subtract, layers.Average, layers.Maximum, layers.Minimum)
    return layers.Concatenate(axis=1)([kind()(pair) for kind in kinds])


def batch_axis(x: Tensor) -> Tensor:
    x = layers.Dense(8)(x)
    stacked = ops.concatenate([ops.tile(x, (2, 1, 1)), ops.pad(x, ((1, 0), (0, 0), (0, 0)))], axis=0)
    return layers.Dense(3)(ops.reshape(stacked, (-1, 16)))


def convolutions() -> Iterator[Export]:
    yield Export("conv1d", SEQUENCE, lambda x: layers.Conv1D(6, 3, strides=2, activation="relu")(x))
    yield Export("conv1d_dilated", SEQUENCE, lambda x: layers.Conv1D(6, 3, dilation_rate=2)(x))
    yield Export("conv1d_dilated_same", SEQUENCE, lambda x: layers.Conv1D(6, 3, padding="same", dilation_rate=3)(x))
    yield Export("depthwise1d_dilated", SEQUENCE, lambda x: layers.DepthwiseConv1D(3, dilation_rate=2)(x))
    yield Export("separable1d_dilated", SEQUENCE, lambda x: layers.SeparableConv1D(6, 3, dilation_rate=2)(x))
    yield Export("conv1d_transpose", SEQUENCE, lambda x: layers.Conv1DTranspose(4, 3, strides=2)(x))
    yield Export("conv2d_dilated", IMAGE, lambda x: layers.Conv2D(6, 3, dilation_rate=(2, 3), activation="relu")(x))
    yield Export("conv2d_groups", IMAGE, lambda x: layers.Conv2D(6, 3, groups=2)(x))
    yield Export("depthwise2d_dilated", IMAGE, lambda x: layers.DepthwiseConv2D(3, padding="same", dilation_rate=2)(x))
    yield Export("separable2d", IMAGE, lambda x: layers.SeparableConv2D(6, 3, depth_multiplier=2)(x))
    yield Export("conv2d_transpose", IMAGE, lambda x: layers.Conv2DTranspose(4, 3, strides=2)(x))
    yield Export("output_padding", IMAGE, lambda x: layers.Conv2DTranspose(4, 3, strides=2, output_padding=1)(x))
    yield Export("wavenet", SEQUENCE, wavenet)
    yield Export("pyramid", IMAGE, pyramid)


def resamplers() -> Iterator[Export]:
    yield Export("pooling1d", SEQUENCE, chain(layers.MaxPooling1D, lambda: layers.AveragePooling1D(2)))
    yield Export("pooling2d", IMAGE, chain(lambda: layers.AveragePooling2D(2), layers.GlobalMaxPooling2D))
    yield Export("statistics", SEQUENCE, lambda x: ops.concatenate([ops.mean(x, 1), ops.std(x, 1)], axis=-1))
    yield Export("upsampling1d", SEQUENCE, chain(layers.UpSampling1D, lambda: layers.Conv1D(4, 3)))
    yield Export("upsampling2d", IMAGE, chain(layers.UpSampling2D, lambda: layers.Conv2D(4, 3)))
    yield Export("resizing", IMAGE, chain(lambda: layers.Resizing(9, 7), lambda: layers.Rescaling(0.5, 1)))
    yield Export("crop_pad1d", SEQUENCE, chain(layers.Cropping1D, layers.ZeroPadding1D, lambda: layers.Conv1D(4, 3)))
    yield Export("crop_pad2d", IMAGE, chain(lambda: layers.Cropping2D(2), layers.ZeroPadding2D, layers.MaxPooling2D))
    yield Export("center_crop", IMAGE, chain(lambda: layers.CenterCrop(8, 8), lambda: layers.Conv2D(4, 3)))
    yield Export("flatten", IMAGE, chain(layers.Flatten, lambda: layers.Dropout(0.5), lambda: layers.Dense(5)))


def sequences() -> Iterator[Export]:
    yield Export("dense_on_sequence", SEQUENCE, chain(lambda: layers.Dense(6, activation="relu"), layers.Softmax))
    yield Export("einsum_dense", SEQUENCE, lambda x: layers.EinsumDense("abc,cde->abde", (20, 2, 3), bias_axes="e")(x))
    yield Export("repeat_vector", (8,), chain(lambda: layers.RepeatVector(3), lambda: layers.Dense(4)))
    yield Export("rnn", STEPS, lambda x: layers.SimpleRNN(8, unroll=True)(x))
    yield Export("lstm", STEPS, lambda x: layers.LSTM(8, unroll=True)(x))
    yield Export("gru", STEPS, lambda x: layers.GRU(8, unroll=True, return_sequences=True)(x))
    yield Export("bidirectional", STEPS, lambda x: layers.Bidirectional(layers.LSTM(4, unroll=True))(x))
    yield Export("time_distributed_dense", STEPS, lambda x: layers.TimeDistributed(layers.Dense(5))(x))
    yield Export("time_distributed_conv", (3, 6, 6, 4), lambda x: layers.TimeDistributed(layers.Conv2D(4, 3))(x))
    yield Export("conv_lstm", (2, 16, 16, 2), lambda x: layers.ConvLSTM2D(20, 3, padding="same", unroll=True)(x))
    yield Export("image_attention", (3, 3, 8), lambda x: layers.MultiHeadAttention(2, 4)(x, x))
    yield Export("attention", SEQUENCE, lambda x: layers.Attention()([x, layers.Dense(8)(x)]))
    yield Export("additive_attention", STEPS, lambda x: layers.AdditiveAttention()([x, layers.Dense(6)(x)]))
    yield Export("causal_attention", STEPS, lambda x: layers.MultiHeadAttention(2, 4)(x, x, use_causal_mask=True))
    yield Export("encoder", SEQUENCE, encoder)
    yield Export("dot", STEPS, lambda x: layers.Dot(2)([x, layers.Dense(6)(x)]))


def blocks() -> Iterator[Export]:
    yield Export("group_normalization", IMAGE, lambda x: layers.GroupNormalization(2)(x))
    yield Export("unit_normalization", SEQUENCE, chain(lambda: layers.Dense(8), layers.UnitNormalization))
    yield Export("rms_normalization", SEQUENCE, chain(lambda: layers.Dense(8), layers.RMSNormalization))
    yield Export("activations", SEQUENCE, chain(layers.PReLU, layers.ELU, layers.LeakyReLU))
    yield Export("smooth_activations", SEQUENCE, lambda x: ops.softplus(x) + ops.selu(x))
    yield Export("squeeze_excite", IMAGE, squeeze_excite)
    yield Export("convnext", IMAGE, convnext)
    yield Export("inverted_residual", IMAGE, inverted_residual)
    yield Export("unet", IMAGE, unet)
    yield Export("mixer", IMAGE, mixer)
    yield Export("shuffle", IMAGE, shuffle)
    yield Export("merges", SEQUENCE, merges)
    yield Export("batch_axis", STEPS, batch_axis)


WIDE = ("conv1d_dilated", "depthwise2d_dilated", "crop_pad2d", "dense_on_sequence", "lstm", "squeeze_excite", "unet")


def exports() -> list[Export]:
    narrow = [*convolutions(), *resamplers(), *sequences(), *blocks()]
    return narrow + [Export(f"{e.name}_16x8", e.shape, e.body, wide=True) for e in narrow if e.name in WIDE]


def convert(export: Export) -> bytes:
    seed = zlib.crc32(export.name.encode())
    keras.backend.clear_session()
    keras.utils.set_random_seed(seed)
    random = np.random.default_rng(seed)
    x = keras.Input(export.shape)
    model = keras.Model(x, export.body(x))
    # Fresh biases and slopes are zero, and the converter would drop them.
    for weight in model.trainable_weights:
        weight.assign_add(random.normal(0, 0.1, weight.shape).astype(np.float32))

    samples = random.normal(0, 1, (CALIBRATION_SAMPLES, 1, *export.shape)).astype(np.float32)
    converter = tf.lite.TFLiteConverter.from_keras_model(model)
    converter.optimizations = [tf.lite.Optimize.DEFAULT]
    converter.representative_dataset = lambda: ([sample] for sample in samples)
    sets = tf.lite.OpsSet
    wide_set = sets.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8
    converter.target_spec.supported_ops = [wide_set if export.wide else sets.TFLITE_BUILTINS_INT8]
    converter.inference_input_type = converter.inference_output_type = tf.int16 if export.wide else tf.int8
    with contextlib.redirect_stdout(io.StringIO()):
        return bytes(converter.convert())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--part", type=int, default=0, help="which of the parts to export, from 0")
    parser.add_argument("--parts", type=int, default=1, help="into how many parts the models are divided")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for export in exports()[args.part :: args.parts]:
        (args.out / f"{export.name}.tflite").write_bytes(convert(export))


if __name__ == "__main__":
    main()
