#pragma once

// What a board must compute to agree with the simulator.
//
// The model runs `kRounds` times from its initial state, on seeded inputs. Each output that is exact (see exactness.h)
// has a checksum over all rounds. Where some operator on the CPU is not exact, the test also watches the NPU's calls:
// before each it replaces the inputs that are not exact by seeded ones, and after each it takes the checksums of the
// results. So the NPU's work is judged whatever the CPU's kernels give.

#include "base/job.h"
#include "base/text.h"
#include "container/container.h"
#include "selftest/signal.h"

#include <vector>

namespace carina::selftest {

// The `call` of what happens at the model's own inputs and outputs.
constexpr int kNoCall = -1;

struct Fill {
    int call = kNoCall;
    int tensor = 0;
    Signal signal;
};

struct Check {
    int call = kNoCall;
    int position = 0; // among the outputs of the model, or of the call
    int tensor = 0;
    int64_t sizeBytes = 0;
    uint32_t expected = kEmptyChecksum;
    bool varies = false; // from round to round. One that does not says little about the way from the inputs.
};

// Tensors and calls are those of the main subgraph.
struct SelfTest {
    std::vector<Fill> fills;    // the model's inputs first, in their order
    std::vector<Check> checks;  // empty if nothing can be compared
    Text whyNothingIsChecked;   // then this says why
    int uncheckedOperators = 0; // whose results reach no check
};

// `original` is what the model was compiled from, or else the compiled model again. It tells which inputs are indices
// or divisors, and the types that a raw file has lost.
SelfTest planSelfTest(const model::Model& compiled, const container::CompiledModel& image,
                      const model::Subgraph& original, const Job& job = {});

} // namespace carina::selftest
