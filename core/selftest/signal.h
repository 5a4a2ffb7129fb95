#pragma once

// The inputs and the checksum of a test on a board. resources/report/checks.c.mustache is the same arithmetic in C, so
// the board makes its inputs itself and stores none.

#include "model/graph.h"

#include <cstdint>
#include <span>

namespace carina::selftest {

// Noise alone averages out in a deep network, so each round after the first has larger patches of like values. Strong
// values saturate some networks, so those of the second are faint.
constexpr int kRounds = 4;

// How to fill one tensor.
struct Signal {
    uint32_t seed = 0;
    uint32_t count = 0;
    uint32_t rowElements = 1;
    uint32_t depth = 1;
    int32_t lowest = 0;
    uint32_t choices = 1; // whole numbers from `lowest` on; at most 65,536
    int32_t centre = 0;   // one of them, to which the faint round keeps near
    uint32_t elementBytes = 1;
    float scale = 0; // unless it is 0, the elements are floats: the whole number times this

    bool operator==(const Signal&) const = default;
};

// One that fills the tensor with zeros.
Signal signalFor(const model::Tensor& tensor, uint32_t seed);

Bytes valuesOf(const Signal& signal, int round);

// FNV-1a. It notices any change to a single byte.
constexpr uint32_t kEmptyChecksum = 0x811C9DC5;
uint32_t checksum(std::span<const uint8_t> bytes, uint32_t before = kEmptyChecksum);

} // namespace carina::selftest
