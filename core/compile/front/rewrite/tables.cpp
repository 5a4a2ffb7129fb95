// x * sigmoid(x), a ReLU after a requantization, or DEQUANTIZE, SIN and QUANTIZE all map each of 256 values to one
// result. The reference kernels are run on those values, so the table is exact by construction.
//
// An operator is a *link* if it is elementwise and all that it reads derives from one 8-bit tensor, its *root*. A link
// whose 8-bit result is read from outside becomes a table, and links that only feed other links vanish.

#include "base/arithmetic.h"
#include "compile/front/rewrite/graph_rewrites.h"
#include "compile/primitive/refusal.h"
#include "kernels/evaluate.h"

#include <algorithm>
#include <set>

namespace carina::compile::front {
namespace {

using model::kAbsent;

// Bounds the work for one table, and so keeps the search linear.
constexpr int kLongestChain = 24;

bool isBytes(const model::Tensor& tensor) {
    return tensor.type == model::TensorType::Int8 || tensor.type == model::TensorType::UInt8;
}

bool isPlainData(const model::Tensor& tensor) {
    return !tensor.isVariable && !tensor.hasDynamicShape() && !tensor.quantization.isPerChannel() &&
           tensor.elementCount() > 0 && tensor.elementCount() <= kMaxTensorBytes;
}

bool holdsOneValue(const model::Tensor& constant) {
    const std::string_view bytes = constant.data.text();
    const auto step = static_cast<size_t>(model::elementBytes(constant.type));
    return step > 0 && bytes.size() >= step && !constant.sparsity &&
           bytes.substr(step) == bytes.substr(0, bytes.size() - step);
}

class ChainFinder {
public:
    ChainFinder(const model::Subgraph& subgraph, std::vector<Fate>& fates, bool joinsIntegers)
        : subgraph_(subgraph), fates_(fates), joinsIntegers_(joinsIntegers), failures_(fates.size()) {}

    void run() {
        // A chain that has no table is tried again operator by operator, and after that given up.
        while (true) {
            findLinks();
            findNeededTensors();
            std::vector<Fate> fates = fates_;
            if (assignFates(fates)) {
                fates_ = std::move(fates);
                return;
            }
        }
    }

private:
    struct Derivation {
        int root = kAbsent;
        int link = kAbsent; // the producer, if that is one
        int length = 0;     // at least the number of links since the root
        bool isNeeded = false;
    };

    [[nodiscard]] bool isLink(int op) const {
        const std::vector<int>& outputs = subgraph_.op(op).outputs;
        return outputs.size() == 1 && outputs[0] != kAbsent && tensors_[outputs[0]].link == op;
    }
    [[nodiscard]] bool isData(int tensor) const { return tensor != kAbsent && !subgraph_.tensor(tensor).isConstant(); }

    // How a link sees one of its inputs.
    [[nodiscard]] Derivation derivationOf(int tensor, int reader) const {
        const Derivation& known = tensors_[tensor];
        const bool startsAfresh = known.link == kAbsent || !joinsIntegers_ || failures_[reader] > 0 ||
                                  failures_[known.link] > 0 || 2 * known.length >= kLongestChain;
        const model::Tensor& data = subgraph_.tensor(tensor);
        return startsAfresh && isBytes(data) && isPlainData(data) ? Derivation{.root = tensor} : known;
    }

    [[nodiscard]] Derivation derive(int index) const {
        const model::Operator& op = subgraph_.op(index);
        Derivation result{.link = index, .length = 1};
        for (const int input : op.inputs) {
            if (!isData(input)) {
                if (input != kAbsent && !holdsOneValue(subgraph_.tensor(input))) {
                    return {};
                }
                continue;
            }
            const Derivation source = derivationOf(input, index);
            if (source.root == kAbsent || (result.root != kAbsent && result.root != source.root)) {
                return {};
            }
            result.root = source.root;
            result.length += source.length;
        }
        const model::Tensor& output = subgraph_.tensor(op.outputs[0]);
        const bool fits = result.root != kAbsent && result.length <= 2 * kLongestChain && isPlainData(output) &&
                          output.elementCount() == subgraph_.tensor(result.root).elementCount();
        return fits ? result : Derivation{};
    }

    void findLinks() {
        tensors_.assign(subgraph_.tensors.size(), {});
        for (int index = 0; index < subgraph_.operatorCount(); ++index) {
            const model::Operator& op = subgraph_.op(index);
            if (fates_[index].kind == Fate::Kind::Lowered && failures_[index] < 2 && op.outputs.size() == 1 &&
                op.outputs[0] != kAbsent && kernels::isElementwise(op.code)) {
                tensors_[op.outputs[0]] = derive(index);
            }
        }
    }

    void findNeededTensors() {
        for (const int output : subgraph_.outputs) {
            tensors_[output].isNeeded = true;
        }
        for (int index = subgraph_.operatorCount() - 1; index >= 0; --index) {
            const model::Operator& op = subgraph_.op(index);
            if (isLink(index) && (!tensors_[op.outputs[0]].isNeeded || isBytes(subgraph_.tensor(op.outputs[0])))) {
                tensors_[tensors_[op.outputs[0]].root].isNeeded = true;
                continue;
            }
            for (const int input : fates_[index].inputs(op)) {
                tensors_[input].isNeeded = true;
            }
        }
    }

    // Goes back to the nearest 8-bit tensor that all of the chain comes from and that exists anyway.
    [[nodiscard]] Fate chainEndingAt(int last) const {
        const int output = subgraph_.op(last).outputs[0];
        const int root = tensors_[output].root;
        Fate fate{.source = fates_[last].source, .kind = Fate::Kind::Table, .tableInput = root};
        std::set<int> open{last};
        bool readsRoot = false;
        while (!open.empty()) {
            const int link = open.extract(std::prev(open.end())).value();
            const int result = subgraph_.op(link).outputs[0];
            if (link != last && open.empty() && !readsRoot && tensors_[result].isNeeded &&
                isBytes(subgraph_.tensor(result))) {
                fate.tableInput = result;
                break;
            }
            fate.chain.push_back(link);
            for (const int input : subgraph_.op(link).inputs) {
                if (input == root) {
                    readsRoot = true;
                } else if (isData(input)) {
                    open.insert(tensors_[input].link);
                }
            }
        }
        std::reverse(fate.chain.begin(), fate.chain.end());
        return fate;
    }

    // Returns whether every chain has its table.
    bool assignFates(std::vector<Fate>& fates) {
        bool isComplete = true;
        for (int index = 0; index < subgraph_.operatorCount(); ++index) {
            if (!isLink(index)) {
                continue;
            }
            const int output = subgraph_.op(index).outputs[0];
            if (!tensors_[output].isNeeded) {
                fates[index].kind = Fate::Kind::Absorbed;
            } else if (isBytes(subgraph_.tensor(output))) {
                Fate& fate = fates[index] = chainEndingAt(index);
                if (auto table = kernels::tabulate(subgraph_, fate.chain, fate.tableInput, output)) {
                    fate.table = std::move(*table);
                    continue;
                }
                isComplete = false;
                for (const int link : fate.chain) {
                    failures_[link] = link == index || failures_[link] == 0 ? failures_[link] + 1 : failures_[link];
                }
            }
        }
        return isComplete;
    }

    const model::Subgraph& subgraph_;
    std::vector<Fate>& fates_;
    bool joinsIntegers_;
    std::vector<int> failures_; // by operator
    std::vector<Derivation> tensors_;
};

} // namespace

void findTables(const model::Subgraph& subgraph, std::vector<Fate>& fates, bool joinsIntegers) {
    ChainFinder(subgraph, fates, joinsIntegers).run();
}

} // namespace carina::compile::front
