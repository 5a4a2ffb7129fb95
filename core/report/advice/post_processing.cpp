#include "report/advice/post_processing.h"

#include "model/operator_table.h"
#include "report/assess/findings.h"

#include <algorithm>
#include <set>

namespace carina::report {
namespace {

// A decoder may use a tiny convolution with fixed weights, as YOLOv8 does to average 16 bins.
constexpr int64_t kMostFixedWeights = 64;
constexpr int64_t kFixedWeightsShare = 1000;

class Finder {
public:
    Finder(const Source& source, const Build& build)
        : workload_(source.workload), build_(build), main_(source.model->subgraph(0)),
          links_(model::connections(main_)), isKept_(main_.operators.size()), followsLayer_(main_.operators.size()),
          lacksKernel_(main_.operators.size()) {
        for (const Location& where : operatorsWithoutKernel(source, build)) {
            if (where.subgraph == 0) {
                lacksKernel_[where.op] = true;
            }
        }
    }

    PostProcessing find(int firstDropped) {
        for (int op = main_.operatorCount() - 1; op >= 0; --op) {
            if (isKept_[op] || isTrained(op) || hasSideEffects(op)) {
                isKept_[op] = true;
                forEachProducer(main_.op(op).inputs, [&](int producer) { isKept_[producer] = true; });
            }
        }
        PostProcessing found;
        std::set<int> ends;
        const auto endAt = [&](int producer) {
            if (isKept_[producer] && followsLayer_[producer]) {
                ends.insert(producer);
            }
        };
        for (int op = 0; op < main_.operatorCount(); ++op) {
            followsLayer_[op] = isTrained(op);
            forEachProducer(main_.op(op).inputs,
                            [&](int producer) { followsLayer_[op] = followsLayer_[op] || followsLayer_[producer]; });
            isKept_[op] = isKept_[op] || finishesLayer(op) || (op < firstDropped && canStay(op));
            if (!isKept_[op]) {
                found.operators.push_back(op);
                forEachProducer(main_.op(op).inputs, endAt);
            }
        }
        if (ends.empty()) {
            return {};
        }
        forEachProducer(main_.outputs, endAt);
        found.ends.assign(ends.begin(), ends.end());
        return found;
    }

private:
    template <typename Visit>
    void forEachProducer(const std::vector<int>& tensors, const Visit& visit) const {
        for (const int tensor : tensors) {
            if (tensor != model::kAbsent && links_.producer[tensor] != model::kAbsent) {
                visit(links_.producer[tensor]);
            }
        }
    }

    [[nodiscard]] bool isTrained(int op) const {
        const analysis::Workload& work = workload_.operators[0][op];
        return work.macs > 0 &&
               work.parameters > std::min(kMostFixedWeights, workload_.total.parameters / kFixedWeightsShare);
    }

    [[nodiscard]] bool hasSideEffects(int op) const {
        return main_.op(op).outputs.empty() || !model::calledSubgraphs(main_.op(op)).empty();
    }

    [[nodiscard]] bool canStay(int op) const {
        bool hasInputs = true;
        forEachProducer(main_.op(op).inputs, [&](int producer) { hasInputs = hasInputs && isKept_[producer]; });
        const auto isUnsized = [this](int tensor) { return main_.tensor(tensor).hasDynamicShape(); };
        return hasInputs && !lacksKernel_[op] && std::ranges::none_of(main_.op(op).outputs, isUnsized);
    }

    // An activation, a pooling or the like: the NPU makes one tensor of another, and no larger one.
    [[nodiscard]] bool finishesLayer(int index) const {
        const model::Operator& op = main_.op(index);
        std::vector<int> flowing = op.inputs;
        std::erase_if(flowing, [&](int input) { return input == model::kAbsent || main_.tensor(input).isConstant(); });
        if (flowing.size() != 1 || op.outputs.size() != 1 ||
            build_.operators[0][index].placement.device == compile::Device::Cpu) {
            return false;
        }
        const int input = flowing.front();
        const int producer = links_.producer[input];
        return producer != model::kAbsent && isKept_[producer] && links_.consumers[input].size() == 1 &&
               main_.output(op)->sizeBytes() <= main_.tensor(input).sizeBytes();
    }

    const analysis::ModelWorkload& workload_;
    const Build& build_;
    const model::Subgraph& main_;
    model::Connections links_;
    std::vector<bool> isKept_;
    std::vector<bool> followsLayer_;
    std::vector<bool> lacksKernel_;
};

} // namespace

PostProcessing findPostProcessing(const Source& source, const Build& build, int firstDropped) {
    const bool isEditable = !build.fromFile && source.model->format != model::Format::Tosa;
    return isEditable ? Finder(source, build).find(firstDropped) : PostProcessing();
}

} // namespace carina::report
