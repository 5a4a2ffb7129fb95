#pragma once

// What would hang an NPU, race on it or be refused by its runtimes, though a sequential simulation gives right values.
// Errors are things that cannot work. Warnings, whose codes start with "unproven-", may work, but no source says so.
// Carina's own output must have neither. Each rule reports its first few findings only.

#include "base/diagnostic.h"
#include "npu/container.h"

#include <cstdint>
#include <span>
#include <vector>

namespace carina::npu {

/// Other compilers' streams rely on some behaviour that no source promises, but that boards have shown. `Own` leaves
/// none of that to trust, and refuses settings that no such stream has.
enum class Standard : std::uint8_t { Any, Own };

/// Checks a whole file. `model` must have been read from `file`, which shows how its buffers are aligned.
std::vector<Diagnostic> checkLegality(const model::Model& model, const CompiledModel& compiled,
                                      std::span<const std::uint8_t> file, Standard standard = Standard::Any);

/// What a legal file still needs of the board: the right NPU, and fast memory for its region 2.
std::vector<Diagnostic> checkFitsTarget(const model::Model& model, const CompiledModel& compiled, const Target& target);

/// Checks one stream by itself, given the size of each region, and taking the regions to be different memory.
std::vector<Diagnostic> checkStream(const Stream& stream, const Accelerator& accelerator,
                                    std::span<const std::int64_t> regionBytes, Standard standard = Standard::Any);

/// The order in which TFLite runs a subgraph's operators for a delegate that takes the `ethos-u` ones, as on the
/// i.MX 93: every ready operator of one kind, then every ready one of the other. Leaves out what never becomes ready.
std::vector<int> delegateOrder(const model::Subgraph& subgraph);

} // namespace carina::npu
