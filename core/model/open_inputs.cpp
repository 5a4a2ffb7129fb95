#include "model/open_inputs.h"

#include "model/model_limits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

namespace carina::model {
namespace {

constexpr std::int32_t kOpen = -1;

// An input of an entry point, open or not.
struct Input : OpenInput {
    std::vector<std::string> aliases; // the most readable first
    bool isOpen = false;
};

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// Older converters never say that a tensor has a rank, so in their files an empty shape is a scalar.
bool statesRanks(const Subgraph& subgraph) {
    return std::ranges::any_of(subgraph.tensors, &Tensor::hasRank);
}

void describeInputs(const Model& model, int index, const std::vector<const Signature*>& signatures,
                    std::vector<Input>& inputs) {
    const Subgraph& subgraph = model.subgraph(index);
    std::map<int, std::vector<std::string>> aliases; // by tensor
    for (const Signature* signature : signatures) {
        for (const SignatureTensor& entry : signature->inputs) {
            aliases[entry.tensor].push_back(entry.name);
            aliases[entry.tensor].push_back(signature->key + "/" + entry.name);
        }
    }
    const bool hasRanks = statesRanks(subgraph);
    const bool hasBatches = std::ranges::any_of(subgraph.inputs, [&](int tensor) {
        const Shape& signature = subgraph.tensor(tensor).shapeSignature;
        return signature.size() > 1 && signature[0] < 0;
    });
    std::set<int> seen;
    for (std::size_t position = 0; position < subgraph.inputs.size(); ++position) {
        const int number = subgraph.inputs[position];
        const Tensor& tensor = subgraph.tensor(number);
        if (!seen.insert(number).second) {
            continue;
        }
        Input input{{index, number, {}, tensor.shape}, std::move(aliases[number])};
        input.aliases.push_back(tensor.name);
        input.aliases.push_back(index == 0 ? std::to_string(position) : fmt::format("{}/{}", index, position));
        if (tensor.shape.empty()) {
            input.isOpen = hasRanks && !tensor.hasRank && elementBits(tensor.type) > 0;
        } else if (tensor.shapeSignature.size() == tensor.shape.size()) {
            std::ranges::transform(tensor.shapeSignature, tensor.shape, input.shape.begin(),
                                   [](auto stated, auto stored) { return stated < 0 ? kOpen : stored; });
            input.isOpen = tensor.hasDynamicShape();
        }
        input.isOpen = input.isOpen && !tensor.isConstant();
        input.hasBatch = tensor.rank() > 1 || hasBatches || tensor.type == TensorType::String;
        inputs.push_back(std::move(input));
    }
}

class Inputs {
public:
    explicit Inputs(const Model& model) {
        std::map<int, std::vector<const Signature*>> entries{{0, {}}};
        for (const Signature& signature : model.signatures) {
            entries[signature.subgraph].push_back(&signature);
        }
        for (const auto& [index, signatures] : entries) {
            describeInputs(model, index, signatures, all_);
        }
        for (const Input& input : all_) {
            for (const std::string& alias : input.aliases) {
                if (std::vector<const Input*>& bearers = byName_[alias]; bearers.empty() || bearers.back() != &input) {
                    bearers.push_back(&input);
                }
            }
        }
        for (Input& input : all_) {
            const auto unique = std::ranges::find_if(
                input.aliases, [&](const std::string& alias) { return !alias.empty() && byName_[alias].size() == 1; });
            input.name = unique != input.aliases.end() ? *unique : input.aliases.back();
        }
    }
    Inputs(const Inputs&) = delete;

    [[nodiscard]] const std::vector<Input>& all() const { return all_; }

    // Several, if signatures share the name.
    [[nodiscard]] std::vector<const Input*> meantBy(const InputShape& given) const {
        if (given.name.empty()) {
            return {onlyCandidate(given.shape)};
        }
        const auto found = byName_.find(given.name);
        if (found == byName_.end()) {
            fail("bad-input-shape", phrase("The model has no input named \"{0}\".", given.name), listing());
        }
        return found->second;
    }

    static bool allows(const Input& input, const Shape& shape) {
        return (input.isOpen && input.shape.empty()) ||
               std::ranges::equal(input.shape, shape,
                                  [](auto own, auto given) { return own == kOpen || own == given; });
    }

private:
    [[nodiscard]] const Input* onlyCandidate(const Shape& shape) const {
        std::vector<const Input*> candidates;
        for (const Input& input : all_) {
            candidates.push_back(&input);
        }
        const auto narrow = [&](const auto& suits) {
            if (std::ranges::any_of(candidates, suits)) {
                std::erase_if(candidates, std::not_fn(suits));
            }
        };
        narrow([&](const Input* input) { return allows(*input, shape); });
        narrow([](const Input* input) { return input->isOpen; });
        narrow([](const Input* input) { return input->isOpen && input->needsSize(); });
        if (candidates.size() != 1) {
            fail("bad-input-shape",
                 phrase("It is not clear which input is to have the shape {0}. Name it, as in NAME={0}.",
                        shapeText(shape)),
                 listing());
        }
        return candidates.front();
    }

    [[nodiscard]] Text listing() const {
        constexpr std::size_t kListed = 8;
        std::vector<std::string> entries;
        for (const Input& input : std::span(all_).first(std::min(all_.size(), kListed))) {
            entries.push_back(
                fmt::format("\"{}\" ({})", input.name, input.isOpen ? input.shapeText() : shapeText(input.shape)));
        }
        if (all_.size() > kListed) {
            entries.emplace_back("...");
        }
        return all_.empty() ? Text() : phrase("Its inputs are: {0}.", fmt::to_string(fmt::join(entries, ", ")));
    }

    std::vector<Input> all_;
    std::map<std::string, std::vector<const Input*>> byName_;
};

void requireAllowed(const Input& input, const Shape& shape) {
    if (std::ranges::any_of(shape, [](auto length) { return length < 1; })) {
        fail("bad-input-shape", phrase("The shape {0} has a size below 1.", shapeText(shape)));
    }
    if (Inputs::allows(input, shape)) {
        return;
    }
    const Location where{input.subgraph, -1, input.tensor};
    if (input.isOpen) {
        fail("bad-input-shape",
             phrase("The input \"{0}\" has the shape {1}, so it cannot be {2}.", input.name, input.shapeText(),
                    shapeText(shape)),
             phrase("Give all axes, and change only those shown as ?."), where);
    }
    fail("bad-input-shape",
         phrase("The input \"{0}\" has the fixed shape {1}, so it cannot be {2}.", input.name, shapeText(input.shape),
                shapeText(shape)),
         phrase("Export the model with that shape, or with open sizes."), where);
}

} // namespace

InputShape parseInputShape(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    const bool isNamed = equals != std::string_view::npos;
    InputShape result{std::string(isNamed ? trimmed(text.substr(0, equals)) : "")};
    const std::string_view sizes = trimmed(isNamed ? text.substr(equals + 1) : text);
    for (std::size_t start = 0; sizes != shapeText(Shape()) && start <= sizes.size();) {
        const std::size_t end = std::min(sizes.find_first_of("xX,", start), sizes.size());
        const std::string_view digits = trimmed(sizes.substr(start, end - start));
        std::int32_t length = 0;
        const char* const last = digits.data() + digits.size();
        if (std::from_chars(digits.data(), last, length).ptr != last || length < 1 ||
            std::ssize(result.shape) == kMaxRank) {
            fail("bad-input-shape", phrase("\"{0}\" is not a shape.", text),
                 phrase("Write sizes of 1 or more, as in 1x96x96x3 or NAME=1x96x96x3."));
        }
        result.shape.push_back(length);
        start = end + 1;
    }
    return result;
}

std::string inputShapeText(const InputShape& shape) {
    return (shape.name.empty() ? "" : shape.name + "=") + shapeText(shape.shape);
}

bool OpenInput::needsSize() const {
    return shape.empty() || std::count(shape.begin() + (hasBatch ? 1 : 0), shape.end(), kOpen) > 0;
}

std::string OpenInput::shapeText() const {
    return model::shapeText(Tensor{.shape = shape, .shapeSignature = shape.empty() ? Shape{kOpen} : shape});
}

std::vector<OpenInput> openInputs(const Model& model) {
    const Inputs inputs(model);
    std::vector<OpenInput> open;
    std::ranges::copy_if(inputs.all(), std::back_inserter(open), &Input::isOpen);
    return open;
}

Diagnostic missingSize(const OpenInput& input) {
    std::vector<std::size_t> axes;
    std::vector<std::string> pattern;
    for (std::size_t axis = 0; axis < input.shape.size(); ++axis) {
        const bool isMissing = input.shape[axis] == kOpen && (axis > 0 || !input.hasBatch);
        if (isMissing) {
            axes.push_back(axis);
        }
        pattern.push_back(isMissing ? "N" : std::to_string(std::abs(input.shape[axis])));
    }
    Diagnostic error{.code = "open-shape", .where = {input.subgraph, -1, input.tensor}};
    if (axes.empty()) {
        error.message = phrase("The model leaves the whole shape of its input \"{0}\" open.", input.name);
        error.remedy = phrase("Give it with --input-shape, as in {0}=1x96x96x3.", input.name);
        return error;
    }
    const std::size_t last = axes.back();
    axes.pop_back();
    error.message = axes.empty()
                        ? phrase("The input \"{0}\" has the shape {1}: the model leaves the size of axis {2} open.",
                                 input.name, input.shapeText(), last)
                        : phrase("The input \"{0}\" has the shape {1}: the model leaves the sizes of axes {2} and {3} "
                                 "open.",
                                 input.name, input.shapeText(), fmt::to_string(fmt::join(axes, ", ")), last);
    error.remedy = phrase("Give --input-shape {0}={1}, with a size for each N.", input.name,
                          fmt::to_string(fmt::join(pattern, "x")));
    return error;
}

void requireSizedInputs(const Model& model) {
    for (const OpenInput& input : openInputs(model)) {
        if (input.needsSize()) {
            throw Failure(missingSize(input));
        }
    }
}

void sizeInputs(Model& model, std::span<const InputShape> shapes) {
    const Inputs inputs(model);
    std::map<const Input*, Shape> chosen;
    for (const InputShape& given : shapes) {
        for (const Input* input : inputs.meantBy(given)) {
            requireAllowed(*input, given.shape);
            if (const Shape& first = chosen.emplace(input, given.shape).first->second; first != given.shape) {
                fail("bad-input-shape", phrase("The input \"{0}\" is given two shapes: {1} and {2}.", input->name,
                                               shapeText(first), shapeText(given.shape)));
            }
        }
    }
    for (const Input& input : inputs.all()) {
        Tensor& tensor = model.subgraph(input.subgraph).tensor(input.tensor);
        if (!input.isOpen) {
            tensor.shapeSignature.clear();
        } else if (const auto given = chosen.find(&input); given != chosen.end()) {
            tensor.hasRank = tensor.hasRank || tensor.shape.empty();
            tensor.shape = given->second;
            tensor.shapeSignature.clear();
        } else if (input.shape.empty()) {
            tensor.shapeSignature = {kOpen};
        } else if (input.hasBatch && input.shape[0] == kOpen) {
            tensor.shape[0] = tensor.shapeSignature[0] = 1;
            tensor.shapeSignature.resize(input.needsSize() ? input.shape.size() : 0);
        }
    }
}

} // namespace carina::model
