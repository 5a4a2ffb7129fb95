// Names from the model reach generated source only as identifiers or as escaped string literals, never in comments.

#include "report/firmware/firmware.h"

#include "analysis/runtime_support.h"
#include "base/version.h"
#include "model/c_array.h"
#include "model/operator_table.h"
#include "report/assess/assess.h"
#include "report/render/plain_text.h"
#include "report/render/templates.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <set>

namespace carina::report {
namespace {

// Each is also the name of its template.
constexpr std::array kTextParts{"model.cc", "model.h", "resolver.h", "example.cc", "notes.md"};

std::string markdownText(std::string_view text) {
    std::string shown;
    for (const char c : printable(text)) {
        shown +=
            std::string_view("\\`*<[|&#").find(c) != std::string_view::npos ? std::string{'\\', c} : std::string{c};
    }
    return shown;
}

std::string stringLiteral(std::string_view text) {
    constexpr std::string_view kSafeMarks = " _-.,:;+=()[]/";
    std::string literal = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool isSafe = (byte < 0x80 && std::isalnum(byte) != 0) || kSafeMarks.find(c) != std::string_view::npos;
        literal += isSafe ? std::string(1, c) : fmt::format("\\{:03o}", byte);
    }
    return literal + '"';
}

std::string upperCase(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), [](unsigned char c) { return std::toupper(c); });
    return text;
}

Fields tensorFields(const model::Tensor& tensor, std::string macro) {
    constexpr size_t kLongestName = 200;
    const model::Shape shape = tensor.shape.empty() ? model::Shape{1} : tensor.shape;
    Fields fields{{{"MACRO", std::move(macro)},
                   {"nameLiteral", stringLiteral(tensor.name.substr(0, kLongestName))},
                   {"typeLiteral", stringLiteral(model::typeName(tensor.type))},
                   {"rank", std::to_string(tensor.rank())},
                   {"shape", fmt::format("{{{}}}", fmt::join(shape, ", "))},
                   {"bytes", std::to_string(tensor.sizeBytes())}}};
    const model::Quantization& quantization = tensor.quantization;
    if (quantization.scale.size() == 1 && std::isfinite(quantization.scaleAt())) {
        fields.values["scale"] = fmt::format("{:.8e}f", quantization.scaleAt());
        fields.values["zeroPoint"] = std::to_string(quantization.zeroPointAt());
    }
    return fields;
}

void addInterface(Fields& fields, const model::Subgraph& main) {
    const auto add = [&](const char* role, const char* countName, const std::vector<int>& tensors) {
        fields.values[countName] = std::to_string(tensors.size());
        for (size_t i = 0; i < tensors.size(); ++i) {
            fields.lists["tensors"].push_back(
                tensorFields(main.tensor(tensors[i]), fmt::format("{}_{}{}", fields.values["NAME"], role, i)));
        }
    };
    add("INPUT", "inputCount", main.inputs);
    add("OUTPUT", "outputCount", main.outputs);
}

// TFLite Micro looks up the operators of every subgraph, whether it runs or not.
void addOperators(Fields& fields, const model::Model& model) {
    std::set<std::string_view> methods;
    std::set<std::string> customs;
    std::set<std::string> missing;
    std::set<std::string> onCpu;
    std::set<std::pair<std::string_view, std::string_view>> variables;
    for (const model::Subgraph& subgraph : model.subgraphs) {
        for (const model::Operator& op : subgraph.operators) {
            const std::string_view method = analysis::microResolverMethod(op);
            const analysis::Support support = analysis::runtimeSupport(analysis::Runtime::TfliteMicro, op).support;
            if (!method.empty()) {
                methods.insert(method);
            } else if (support == analysis::Support::Unresolved) {
                customs.insert(op.customCode);
            } else {
                missing.insert(model::cIdentifier(model::operatorName(op)));
            }
            if (!op.isCustom(container::kNpuOperatorName)) {
                onCpu.insert(model::cIdentifier(model::operatorName(op)));
            }
            if (op.code == model::OpCode::VarHandle) {
                variables.emplace(op.options.string("container"), op.options.string("shared_name"));
            }
        }
    }
    for (const std::string_view method : methods) {
        fields.lists["methods"].push_back({{{"method", std::string(method)}}});
    }
    for (const std::string& custom : customs) {
        std::vector<Fields>& list = fields.lists["customs"];
        list.push_back({{{"number", std::to_string(list.size())}, {"nameLiteral", stringLiteral(custom)}}});
    }
    fields.values["missingKernels"] = fmt::to_string(fmt::join(missing, ", "));
    fields.values["hasCustoms"] = customs.empty() ? "" : "yes";
    fields.values["resolverSize"] = std::to_string(std::max<size_t>(methods.size() + customs.size(), 1));
    fields.values["cpuOperators"] = fmt::to_string(fmt::join(onCpu, ", "));
    fields.values["variables"] = variables.empty() ? "" : std::to_string(variables.size());
}

void addPlacement(Fields& fields, const Build& build) {
    const npu::Target& target = build.settings.target;
    const auto add = [&](const std::string& what, int region, int64_t sizeBytes) {
        fields.values[what + "Bytes"] = std::to_string(sizeBytes);
        fields.values[what + "Port"] = std::to_string(target.portOf(region));
        fields.values[what + "Memory"] = markdownText(build.settings.memoryName(target.portOf(region)).english());
    };
    add("model", npu::kConstantRegion, build.usage.flashBytes);
    add("arena", npu::kScratchRegion, build.usage.arenaBytes);
    add("cache", npu::kFastScratchRegion, build.compiled.fastScratchBytes);
    fields.values["planBytes"] = std::to_string(build.usage.planBytes);
    fields.values["arenaAlignment"] = std::to_string(std::max(kCacheLineBytes, build.settings.tensorAlignmentBytes));
    fields.values["hasCache"] = build.compiled.fastScratchBytes > 0 ? "yes" : "";
    fields.values["memoryMode"] = markdownText(target.memoryMode.name);
    fields.values["memoryModeLiteral"] = stringLiteral(target.memoryMode.name);
}

void addBoard(Fields& fields, const Build& build) {
    const Settings& settings = build.settings;
    fields.values["board"] = markdownText(settings.boardName);
    fields.values["boardLiteral"] = stringLiteral(settings.boardId);
    fields.values["handOver"] = markdownText(settings.platform.handOver);
    if (isBad(build.verdict)) {
        fields.values["badVerdict"] =
            markdownText(build.verdict.label.english() + ". " + build.verdict.headline.english());
    }
}

} // namespace

std::vector<std::string> bundleFileNames(std::string_view name) {
    const std::string prefix = model::cIdentifier(name);
    std::vector<std::string> names;
    for (const char* part : kTextParts) {
        names.push_back(prefix + '_' + part);
    }
    names.push_back(prefix + "_model.tflite");
    return names;
}

std::vector<BundleFile> firmwareBundle(const Build& build, std::string_view name) {
    const std::string prefix = model::cIdentifier(name);
    Fields fields{{{"name", prefix},
                   {"NAME", upperCase(prefix)},
                   {"version", version()},
                   {"accelerator", build.acceleratorName},
                   {"acceleratorLiteral", stringLiteral(build.acceleratorName)},
                   {"sha256", sha256(build.compiled.file)}}};
    addInterface(fields, build.compiled.model.subgraph(0));
    addOperators(fields, build.compiled.model);
    addPlacement(fields, build);
    addBoard(fields, build);

    const std::vector<std::string> names = bundleFileNames(name);
    std::vector<BundleFile> files;
    for (const char* part : kTextParts) {
        files.push_back({names[files.size()], fillTemplate(part, fields)});
    }
    files.push_back({names.back(), std::string(build.compiled.file.text())});
    files.front().content += model::arrayLines(build.compiled.file.span()) + "};\n";
    return files;
}

} // namespace carina::report
