#pragma once

// A softmax, an arg max, an average or a fully connected layer hides most errors in its input, so those inputs are
// compared too. A compiled file does not say where they are, and may never hold one whole. So what each operation reads
// is matched by its values, and only a near miss counts: errors too large for that reach the outputs anyway.

#include "interpret/difference.h"
#include "simulate/device.h"

#include <unordered_map>

namespace carina::simulate {

// For one inference, which `reference` has already run.
class InnerWatch {
public:
    InnerWatch(const model::Model& original, int subgraph, const interpret::Interpreter& reference);

    void see(const Step& step);
    [[nodiscard]] std::optional<interpret::Mismatch> mismatch() const;

private:
    // Tensors of one type and element count.
    struct Kind {
        std::unordered_map<uint64_t, bool> seen; // By the fingerprint of each such tensor of the original.
        std::vector<std::vector<int32_t>> strangers;
    };
    struct Watched {
        int tensor = 0;
        int64_t kind = 0;
        uint64_t fingerprint = 0;
    };

    const model::Subgraph& graph_;
    int subgraph_;
    const interpret::Interpreter& reference_;
    std::vector<Watched> watched_;
    std::unordered_map<int64_t, Kind> kinds_;
};

} // namespace carina::simulate
