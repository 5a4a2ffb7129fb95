#include "simulate/verify.h"

#include "model/operator_table.h"
#include "npu/legality.h"
#include "simulate/checks/comparison.h"
#include "simulate/inputs.h"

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
    return static_cast<int>(std::clamp<int64_t>(kElementBudget / elements / kSignalCount, 1, 32)) * kSignalCount;
}

void requireSameTensors(const model::Subgraph& original, const std::vector<int>& wanted,
                        const model::Subgraph& compiled, const std::vector<int>& found) {
    if (wanted.size() != found.size()) {
        fail("different-interface", phrase("The files differ in how many inputs or outputs they have: {0} and {1}.",
                                           wanted.size(), found.size()));
    }
    const auto describe = [](const model::Tensor& tensor) {
        const std::string text = model::typeName(tensor.type) + ' ' + model::shapeText(tensor.shape);
        return tensor.isQuantized() ? phrase("{0} with scale {1} and zero point {2}", text,
                                             double{tensor.quantization.scaleAt()}, tensor.quantization.zeroPointAt())
                                    : Text(text);
    };
    for (size_t i = 0; i < wanted.size(); ++i) {
        const model::Tensor& a = original.tensor(wanted[i]);
        const model::Tensor& b = compiled.tensor(found[i]);
        if (a.type != b.type || withoutOnes(a.shape) != withoutOnes(b.shape) ||
            a.quantization.scaleAt() != b.quantization.scaleAt() ||
            a.quantization.zeroPointAt() != b.quantization.zeroPointAt()) {
            fail("different-interface", phrase("Tensor {0} is {1} in the model and {2} in the compiled file.",
                                               model::tensorLabel(original, wanted[i]), describe(a), describe(b)));
        }
    }
}

// Those of the signatures, then the main subgraph. Fails with "different-interface" if the two files disagree on them.
std::vector<Entry> entriesOf(const model::Model& original, const model::Model& compiled) {
    std::vector<Entry> entries;
    for (const model::Signature& signature : original.signatures) {
        if (signature.subgraph == 0) {
            continue;
        }
        const auto twin = std::ranges::find(compiled.signatures, signature.key, &model::Signature::key);
        if (twin == compiled.signatures.end()) {
            fail("different-interface", phrase("The compiled file lacks the signature {0}.", signature.key));
        }
        entries.push_back({signature.subgraph, twin->subgraph});
    }
    entries.push_back({0, 0});
    for (const Entry entry : entries) {
        const model::Subgraph& wanted = original.subgraph(entry.original);
        const model::Subgraph& found = compiled.subgraph(entry.compiled);
        requireSameTensors(wanted, wanted.inputs, found, found.inputs);
        requireSameTensors(wanted, wanted.outputs, found, found.outputs);
    }
    return entries;
}

class Verifier {
public:
    Verifier(const model::Model& original, const model::Model& compiled, const VerifyOptions& options, const Job& job)
        : original_(original), compiled_(compiled), options_(options), job_(job) {
        if (!options.inputs.empty()) {
            userInputs_ = splitInputs(original.subgraph(0), options.inputs);
        }
    }

    Verification run(std::span<const uint8_t> compiledFile) {
        std::optional<Objection> objection;
        try {
            objection = check(compiledFile);
        } catch (const Failure& failure) {
            objection = objectionFor(failure.diagnostic());
        }
        conclude(std::move(objection));
        return std::move(result_);
    }

private:
    static Objection objectionFor(Diagnostic cause) {
        if (cause.code == "cancelled") {
            throw Failure(std::move(cause));
        }
        const Outcome outcome = cause.code == "different-interface" ? Outcome::Differs
                                : cause.code == "cannot-simulate"   ? Outcome::Unchecked
                                                                    : Outcome::Illegal;
        cause.where = {};
        return {outcome, std::move(cause)};
    }

    std::optional<Objection> check(std::span<const uint8_t> compiledFile) {
        job_.progress(phrase("Checking legality"), 0);
        const npu::CompiledModel container = npu::readCompiled(compiled_);
        if (!container.calls.empty() && !container.accelerator) {
            fail("cannot-simulate", phrase("Carina simulates the Ethos-U55 and U65, and this file is for the {0}.",
                                           container.acceleratorName));
        }
        if (!container.calls.empty()) {
            result_.findings = npu::checkLegality(compiled_, container, compiledFile);
        }
        const std::vector<Entry> entries = entriesOf(original_, compiled_);
        Comparison comparison(original_, compiled_, container, job_);
        const int count = !userInputs_.empty()      ? static_cast<int>(userInputs_.size())
                          : options_.inferences > 0 ? options_.inferences
                                                    : defaultInferences(original_);
        std::optional<Objection> objection;
        while (result_.inferences < count && !objection) {
            job_.progress(phrase("Simulating"), static_cast<double>(result_.inferences) / count);
            const int number = result_.inferences++;
            for (const Entry entry : entries) {
                if (!objection) {
                    objection =
                        comparison.infer(entry, [&](double gain) { return inputsFor(entry.original, number, gain); });
                    keepOutputs(entry, comparison.outputs());
                }
            }
        }
        result_.leftOut = comparison.leftOut();
        return objection;
    }

    [[nodiscard]] std::vector<model::Bytes> inputsFor(int subgraph, int number, double gain) const {
        if (subgraph == 0 && !userInputs_.empty()) {
            return userInputs_[static_cast<size_t>(number)];
        }
        Random random(uint64_t{options_.seed} << 32 | static_cast<uint32_t>(number));
        const model::Subgraph& graph = original_.subgraph(subgraph);
        std::vector<model::Bytes> inputs;
        for (const int input : graph.inputs) {
            inputs.push_back(
                seededValues(graph.tensor(input), static_cast<Signal>(number % kSignalCount), random, gain));
        }
        return inputs;
    }

    void keepOutputs(Entry entry, const std::vector<model::Bytes>& outputs) {
        if (entry.original == 0) {
            outputs_.resize(userInputs_.empty() ? 0 : outputs_.size());
            outputs_.push_back(outputs);
        }
    }

    void stackOutputs() {
        const model::Subgraph& graph = original_.subgraph(0);
        for (size_t i = 0; i < graph.outputs.size() && !outputs_.empty(); ++i) {
            model::Tensor& tensor = result_.outputs.emplace_back(graph.tensor(graph.outputs[i]));
            if (outputs_.size() > 1) {
                tensor.shape.insert(tensor.shape.begin(), static_cast<int32_t>(outputs_.size()));
                tensor.shapeSignature.clear();
                ++tensor.quantization.axis;
            }
            std::vector<uint8_t> bytes;
            for (const std::vector<model::Bytes>& inference : outputs_) {
                bytes.insert(bytes.end(), inference[i].begin(), inference[i].end());
            }
            tensor.data = std::ssize(bytes) == tensor.sizeBytes() ? model::Bytes(std::move(bytes)) : model::Bytes();
        }
    }

    [[nodiscard]] Text success() const {
        Text matches =
            result_.inferences == 1
                ? phrase("Matches the reference kernels exactly on 1 input, by simulation.")
                : phrase("Matches the reference kernels exactly on {0} inputs, by simulation.", result_.inferences);
        if (!result_.leftOut.empty() && !npu::isCompiled(compiled_)) {
            return phrase(
                "Nothing runs on the NPU, and the CPU operators are unchanged. Left out, with no kernel here: {0}.",
                result_.leftOut.size());
        }
        if (result_.leftOut.empty()) {
            return matches;
        }
        const Text first = nameOperator(original_, result_.leftOut.front().where);
        return result_.leftOut.size() == 1
                   ? phrase("{0} Left out: {1}, which stays on the CPU and has no kernel here.", matches, first)
                   : phrase("{0} Left out: {1} and {2} more, which stay on the CPU and have no kernel here.", matches,
                            first, result_.leftOut.size() - 1);
    }

    // A wrong result says more than a legality error, and that more than a doubt.
    void conclude(std::optional<Objection> objection) {
        stackOutputs();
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
    const model::Model& compiled_;
    const VerifyOptions& options_;
    const Job& job_;
    std::vector<std::vector<model::Bytes>> userInputs_;
    std::vector<std::vector<model::Bytes>> outputs_; // Of the main subgraph, by inference.
    Verification result_;
};

} // namespace

Verification verify(const model::Model& original, const model::Model& compiled, std::span<const uint8_t> compiledFile,
                    const VerifyOptions& options, const Job& job) {
    if (npu::isCompiled(original)) {
        fail("already-compiled", phrase("The model to compare with is itself compiled for an NPU."),
             phrase("Give the original model first, and the compiled file second."));
    }
    return Verifier(original, compiled, options, job).run(compiledFile);
}

} // namespace carina::simulate
