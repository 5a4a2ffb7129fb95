#include "simulate/verify.h"

#include "container/legality.h"
#include "interpret/domains.h"
#include "interpret/inputs.h"
#include "simulate/checks/comparison.h"
#include "simulate/races/races.h"

#include <algorithm>

namespace carina::simulate {
namespace {

// Small models get many inferences, since a rounding fault may show in one value of a thousand.
int defaultInferences(const model::Model& model) {
    constexpr int64_t kElementBudget = 8'000'000;
    constexpr int64_t kElementsPerOperator = 200; // What running one costs, however small it is.
    constexpr int64_t kWeightsPerElement = 8;
    int64_t elements = 1;
    for (const model::Subgraph& subgraph : model.subgraphs) {
        elements += kElementsPerOperator * subgraph.operatorCount();
        for (const model::Tensor& tensor : subgraph.tensors) {
            elements +=
                std::min(tensor.elementCount() / (tensor.isConstant() ? kWeightsPerElement : 1), kElementBudget);
        }
    }
    return static_cast<int>(std::clamp<int64_t>(kElementBudget / elements / interpret::kSignalCount, 1, 32)) *
           interpret::kSignalCount;
}

class Verifier {
public:
    Verifier(const model::Model& original, const model::Model& compiled, const VerifyOptions& options, const Job& job)
        : original_(original), file_(compiled), options_(options), job_(job) {}

    Verification run(std::span<const uint8_t> compiledFile) {
        std::optional<Objection> objection;
        try {
            objection = model::isForExecuTorch(file_.format) ? checkParts() : check(file_, compiledFile);
        } catch (const Failure& failure) {
            objection = objectionFor(failure.diagnostic());
        }
        conclude(std::move(objection));
        result_.findings.insert(result_.findings.begin(), inputWarnings_.begin(), inputWarnings_.end());
        return std::move(result_);
    }

private:
    static Objection objectionFor(Diagnostic cause) {
        if (cause.code == "cancelled" || cause.code == "bad-input") {
            throw Failure(std::move(cause));
        }
        const Outcome outcome = cause.code == "different-interface" ? Outcome::Differs
                                : cause.code == "cannot-simulate"   ? Outcome::Unchecked
                                                                    : Outcome::Illegal;
        cause.where = {};
        return {outcome, std::move(cause)};
    }

    // A TOSA file stands for one delegate, which may be any of those with its inputs and outputs.
    std::optional<Objection> checkParts() {
        std::optional<Objection> objection = objectionFor(
            {.code = "cannot-simulate",
             .message = phrase("The compiled file has no NPU operator, so there is nothing to simulate.")});
        for (const model::Model& part : partsLike(original_, file_)) {
            result_ = {};
            outputs_.clear();
            if (objection = check(part, {}); !objection) {
                break;
            }
        }
        return objection;
    }

    std::optional<Objection> check(const model::Model& compiled, std::span<const uint8_t> compiledFile) {
        job_.progress(phrase("Checking legality"), 0);
        const container::CompiledModel container = container::readCompiled(compiled);
        if (!container.calls.empty() && !container.accelerator) {
            fail("cannot-simulate", container.undecodedBecause);
        }
        if (container.calls.empty() && !options_.acceptsCpuOnly) {
            fail("cannot-simulate", phrase("The compiled file has no NPU operator, so there is nothing to simulate."));
        }
        if (!container.calls.empty()) {
            result_.findings = container::checkLegality(compiled, container, compiledFile);
        }
        const std::vector<Entry> entries = entriesOf(original_, compiled);
        Comparison comparison(withInputSizesOf(original_, compiled, entries), compiled, container, job_);
        if (!options_.inputs.empty()) {
            userInputs_ = interpret::splitInputs(comparison.original().subgraph(0), options_.inputs);
            inputWarnings_ = interpret::describeLosses(comparison.original().subgraph(0), options_.inputs);
        }
        job_.progress(phrase("Looking for races"), 0);
        if (const std::optional<Diagnostic> race = findRace(container, job_)) {
            result_.findings.push_back(*race);
        }
        std::optional<Objection> objection = compare(comparison, entries);
        result_.leftOut = comparison.leftOut();
        beyondTfliteAt_ = comparison.beyondTfliteAt();
        stackOutputs(comparison.original().subgraph(0));
        return objection;
    }

    std::optional<Objection> compare(Comparison& comparison, const std::vector<Entry>& entries) {
        const int chosen = userInputs_.empty() ? options_.inferences : static_cast<int>(userInputs_.size());
        for (int count = std::max(chosen, 1); result_.inferences < count;) {
            job_.progress(phrase("Simulating"), static_cast<double>(result_.inferences) / count);
            const int number = result_.inferences++;
            for (const Entry entry : entries) {
                const model::Subgraph& graph = comparison.original().subgraph(entry.original);
                std::optional<Objection> objection =
                    comparison.infer(entry, [&](double gain) { return inputsFor(entry, graph, number, gain); });
                keepOutputs(entry, comparison.outputs());
                if (objection) {
                    return objection;
                }
            }
            // The model's size is known once it has run.
            count = chosen <= 0 && number == 0 ? defaultInferences(comparison.original()) : count;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Bytes> inputsFor(Entry entry, const model::Subgraph& graph, int number,
                                               double gain) const {
        if (entry.original == 0 && !userInputs_.empty()) {
            return userInputs_[static_cast<size_t>(number)];
        }
        interpret::Random random(uint64_t{options_.seed} << 32 | static_cast<uint32_t>(number));
        std::vector<Bytes> inputs;
        for (const int input : graph.inputs) {
            inputs.push_back(interpret::seededValues(
                graph.tensor(input), static_cast<interpret::Signal>(number % interpret::kSignalCount), random, gain));
        }
        interpret::keepWithinDomains(graph, inputs);
        return inputs;
    }

    void keepOutputs(Entry entry, const std::vector<Bytes>& outputs) {
        if (entry.original == 0 && !outputs.empty()) {
            outputs_.resize(userInputs_.empty() ? 0 : outputs_.size());
            outputs_.push_back(outputs);
        }
    }

    void stackOutputs(const model::Subgraph& graph) {
        for (size_t i = 0; i < graph.outputs.size() && !outputs_.empty(); ++i) {
            model::Tensor& tensor = result_.outputs.emplace_back(graph.tensor(graph.outputs[i]));
            tensor.shapeSignature.clear();
            if (outputs_.size() > 1) {
                tensor.shape.insert(tensor.shape.begin(), static_cast<int32_t>(outputs_.size()));
                ++tensor.quantization.axis;
            }
            std::vector<uint8_t> bytes;
            for (const std::vector<Bytes>& inference : outputs_) {
                bytes.insert(bytes.end(), inference[i].begin(), inference[i].end());
            }
            tensor.data = std::ssize(bytes) == tensor.sizeBytes() ? Bytes(std::move(bytes)) : Bytes();
        }
    }

    [[nodiscard]] Text success() const {
        if (!container::isCompiled(file_)) {
            return result_.leftOut.empty()
                       ? phrase("Nothing runs on the NPU, and the CPU operators give the model's results.")
                       : phrase("Nothing runs on the NPU, and the CPU operators are unchanged. Left out, with no "
                                "kernel here: {0}.",
                                result_.leftOut.size());
        }
        Text matches =
            result_.inferences == 1
                ? phrase("Matches the reference kernels exactly on 1 input, by simulation.")
                : phrase("Matches the reference kernels exactly on {0} inputs, by simulation.", result_.inferences);
        if (beyondTfliteAt_) {
            matches = phrase("{0} TFLite has no defined result at the scales of {1}, so exact arithmetic stood in.",
                             matches, interpret::nameOperator(original_, *beyondTfliteAt_));
        }
        if (result_.leftOut.empty()) {
            return matches;
        }
        const Text first = interpret::nameOperator(original_, result_.leftOut.front().where);
        return result_.leftOut.size() == 1
                   ? phrase("{0} Left out: {1}, which stays on the CPU and has no kernel here.", matches, first)
                   : phrase("{0} Left out: {1} and {2} more, which stay on the CPU and have no kernel here.", matches,
                            first, result_.leftOut.size() - 1);
    }

    // A wrong result says more than a legality error, and that more than a doubt.
    void conclude(std::optional<Objection> objection) {
        std::vector<Diagnostic>& findings = result_.findings;
        const auto illegal = std::ranges::find(findings, Severity::Error, &Diagnostic::severity);
        if (illegal != findings.end() && (!objection || objection->outcome != Outcome::Differs)) {
            Objection first{Outcome::Illegal, *illegal};
            findings.erase(illegal);
            if (objection) {
                first.details.push_back(objection->cause);
            }
            objection = std::move(first);
        }
        result_.outcome = objection ? objection->outcome : Outcome::Matches;
        if (!objection) {
            result_.summary = success();
            return;
        }
        findings.insert(findings.begin(), objection->details.begin(), objection->details.end());
        const Text& cause = objection->cause.message;
        if (objection->outcome == Outcome::Differs) {
            result_.summary = phrase("Does not match the reference kernels. {0}", cause);
            result_.firstDifference = objection->cause.where;
        } else {
            result_.summary = objection->outcome == Outcome::Illegal
                                  ? phrase("Not a legal file for the NPU: {0}", cause)
                                  : phrase("Could not be checked: {0}", cause);
        }
    }

    const model::Model& original_;
    const model::Model& file_;
    const VerifyOptions& options_;
    const Job& job_;
    std::vector<std::vector<Bytes>> userInputs_;
    std::vector<std::vector<Bytes>> outputs_; // Of the main subgraph, by inference.
    std::vector<Diagnostic> inputWarnings_;
    std::optional<Location> beyondTfliteAt_;
    Verification result_;
};

} // namespace

Verification verify(const model::Model& original, const model::Model& compiled, std::span<const uint8_t> compiledFile,
                    const VerifyOptions& options, const Job& job) {
    if (container::isCompiled(original)) {
        fail("already-compiled", phrase("The model to compare with is itself compiled for an NPU."),
             phrase("Give the original model first, and the compiled file second."));
    }
    return Verifier(original, compiled, options, job).run(compiledFile);
}

} // namespace carina::simulate
