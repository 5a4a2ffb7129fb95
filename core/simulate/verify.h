#pragma once

#include "base/diagnostic.h"
#include "base/job.h"
#include "model/graph.h"

#include <span>
#include <vector>

namespace carina::simulate {

struct VerifyOptions {
    // How many seeded inferences to run. 0 chooses by the model's size: from 4 for large ones to 128.
    int inferences = 0;
    uint32_t seed = 1;
    // The user's own data in place of seeded inputs: an array for each input of the main subgraph. An array holds one
    // inference or several in a row, as stored values or as real ones (float32), which are then quantized.
    std::vector<model::Tensor> inputs;
    // Whether a file with no NPU operator may pass. It is for a compile that has just left everything to the CPU.
    bool acceptsCpuOnly = false;
};

enum class Outcome {
    Matches,
    Differs,
    Illegal,   // The file would hang, race or be refused.
    Unchecked, // Something on the NPU could not be judged, nothing is on it, or the model cannot run.
};

struct Verification {
    Outcome outcome = Outcome::Unchecked;
    // "Matches the reference kernels exactly on 8 inputs, by simulation.", or what is wrong and where.
    Text summary;
    // The operator and tensor of the original model at which a result first differs, if that is known.
    Location firstDifference;
    int inferences = 0; // That were compared.
    // What the summary leaves unsaid: more on a difference, located in the original, and further legality errors and
    // warnings, located in the compiled file. First come the warnings "input-clipped" and "input-nan", which give the
    // share of the user's real values that an input cannot hold.
    std::vector<Diagnostic> findings;
    // A note for each CPU operator that has no kernel here. Its inputs were compared, and its results made up.
    std::vector<Diagnostic> leftOut;
    // The main subgraph's outputs from the simulation, with their data: of the last seeded inference, or of all the
    // user's, stacked if there are several. One that depends on an operator that was left out has no data.
    std::vector<model::Tensor> outputs;

    [[nodiscard]] bool passed() const { return outcome == Outcome::Matches; }
};

// Checks `compiled`, which was read from `compiledFile`, for legality and races, simulates it, and compares it with the
// reference kernels on `original`. Sizes that the original's inputs leave open are the compiled file's. Fails only if
// the user's inputs do not fit, the files are given in the wrong roles, or on cancellation; every fault of the compiled
// file is an outcome.
Verification verify(const model::Model& original, const model::Model& compiled, std::span<const uint8_t> compiledFile,
                    const VerifyOptions& options = {}, const Job& job = {});

} // namespace carina::simulate
