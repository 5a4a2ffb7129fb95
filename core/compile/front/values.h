#pragma once

#include "compile/front/rewrite/graph_rewrites.h"
#include "compile/primitive/builder.h"

namespace carina::compile::front {

inline Sizes sizesOf(const model::Tensor& tensor) {
    return {tensor.shape.begin(), tensor.shape.end()};
}

// Where a tensor's elements are, once its producer is lowered.
struct Value {
    Array array;
    // The steps that write these elements and no others, if no other tensor shows them. A table can join those.
    std::vector<int> writers;
    std::shared_ptr<const Padded> unpadded; // null unless it is the result of a PAD
};

// The tensors of one subgraph during lowering.
class Values {
public:
    Values(Builder& builder, const model::Subgraph& subgraph, int subgraphIndex, const std::vector<Fate>& fates);

    // Chooses places within the results of joins for their parts, so that the joins have nothing to copy.
    void planJoins(const std::vector<Fate>& fates);

    [[nodiscard]] int readerCount(int tensor) const { return readerCounts_[tensor]; }
    // Constants get their buffer here.
    Value& of(int tensor);
    void set(int tensor, Value value) { values_[tensor] = std::move(value); }
    [[nodiscard]] const std::optional<Array>& plannedPlace(int tensor) const { return plans_[tensor].place; }
    // The planned place, or a new buffer.
    Array placeFor(int tensor);

    // Gives the tensor a buffer to itself: it is an input, a CPU operator writes it, or it is state.
    void giveHome(int tensor);
    // Makes a tensor that passes compute visible to the CPU, by a copy if it is only a view.
    void bringHome(int tensor);

    // The buffer that has its dense bytes, or kNone.
    [[nodiscard]] int homeOf(int tensor) const { return homes_[tensor]; }

private:
    struct Plan {
        std::optional<Array> place;
        bool isOverwritten = false; // by a table, in place
    };

    void settle(int tensor, int buffer);
    Array allocate(int tensor, bool isState = false);
    void planParts(int op, const std::vector<int>& producers, int64_t largestBytes);
    void planInput(int input, int output, bool overwrites);

    Builder& builder_;
    const model::Subgraph& subgraph_;
    int subgraphIndex_;
    std::vector<int> homes_;
    std::vector<Value> values_;
    std::vector<Plan> plans_;
    std::vector<int> readerCounts_; // an output counts as read
};

} // namespace carina::compile::front
