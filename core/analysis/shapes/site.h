#pragma once

#include "base/text.h"
#include "model/graph.h"

#include <exception>
#include <span>
#include <vector>

namespace carina::analysis::shapes {

using Numbers = std::vector<std::int64_t>;

// A length that only running the model would tell.
inline constexpr std::int64_t kUnknown = -1;

// How a rule gives up when it needs values that are computed while the model runs.
struct SizedByData : std::exception {};

// One operator, which has passed checkOperator and whose operands have known shapes. Each require... fails with
// "shape-mismatch" unless its condition holds.
class Site {
public:
    // `computed` has, by tensor, the values that follow from constants and shapes.
    Site(const model::Subgraph& graph, int index, std::span<const Bytes> computed);

    const model::Operator& op;
    const model::Options& options;

    [[nodiscard]] std::string label() const;
    [[nodiscard]] bool has(std::size_t position) const { return op.input(position) != model::kAbsent; }
    [[nodiscard]] const model::Tensor& in(std::size_t position) const;
    [[nodiscard]] const model::Tensor& out() const { return *graph_.output(op); }
    [[nodiscard]] Numbers shape(std::size_t position) const;
    // The same, of an operand that must have this rank.
    [[nodiscard]] Numbers shape(std::size_t position, int rank) const;

    // Whether the operand's values are known before the model runs.
    [[nodiscard]] bool knows(std::size_t position) const;
    // These throw SizedByData unless `knows`. Past 32 bits no length is real, so integers are clamped to that.
    [[nodiscard]] Numbers integers(std::size_t position) const;
    [[nodiscard]] std::int64_t integer(std::size_t position) const;
    [[nodiscard]] double real(std::size_t position) const;
    // Integers that are none of them negative.
    [[nodiscard]] Numbers lengths(std::size_t position) const;

    // An axis that may count from the end, as one that does not.
    [[nodiscard]] std::ptrdiff_t axisIn(std::int64_t axis, int rank) const;
    void requireFit(bool holds, std::size_t position, std::size_t other = 0) const;
    void requireValues(bool hold, std::size_t position, std::size_t data = 0) const;

private:
    [[nodiscard]] model::Tensor withValues(std::size_t position) const;

    const model::Subgraph& graph_;
    int index_;
    std::span<const Bytes> computed_;
};

[[noreturn]] void mismatch(Text message);

// Saturates, since a damaged file can make it absurd.
std::int64_t productOf(std::span<const std::int64_t> lengths);
Numbers joined(std::span<const std::int64_t> first, std::span<const std::int64_t> second);

} // namespace carina::analysis::shapes
