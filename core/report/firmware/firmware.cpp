#include "report/firmware/firmware.h"

#include "analysis/runtime_support.h"
#include "model/c_array.h"
#include "model/operator_table.h"
#include "report/firmware/driver_fields.h"
#include "report/firmware/self_test_fields.h"
#include "report/firmware/source_text.h"
#include "report/firmware/target_fields.h"
#include "selftest/probes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace carina::report {
namespace {

struct Part {
    const char* suffix;
    const char* templateName;
};

std::vector<Part> textParts(const Settings& settings) {
    std::vector<Part> parts{{"model.cc", "model.cc"}, {"model.h", "model.h"}};
    if (callsDriverItself(settings)) {
        parts.insert(parts.end(), {{"run.c", "run.c"}, {"run.h", "run.h"}, {"self_test.c", "self_test.c"}});
    } else {
        parts.insert(parts.end(), {{"resolver.h", "resolver.h"},
                                   {"example.cc", "example.cc"},
                                   {"example.h", "example.h"},
                                   {"self_test.cc", "self_test.c"}});
    }
    parts.insert(parts.end(), {{"self_test.h", "self_test.h"}, {"notes.md", "notes.md"}});
    return parts;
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
        fields.values["scale"] = floatLiteral(quantization.scaleAt());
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
            if (!op.callsNpu()) {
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
    fields.values["hasCustoms"] = flag(!customs.empty());
    fields.values["resolverSize"] = std::to_string(std::max<size_t>(methods.size() + customs.size(), 1));
    fields.values["cpuOperators"] = fmt::to_string(fmt::join(onCpu, ", "));
    fields.values["variables"] = variables.empty() ? "" : std::to_string(variables.size());
}

void addReliances(Fields& fields, const Build& build) {
    for (const selftest::Reliance& reliance : selftest::reliancesOf(build.compiled, build.settings.target)) {
        const selftest::Remedy& remedy = reliance.probe->remedy;
        const bool isByOperator = remedy.needsPins || !remedy.ignoredOperators.empty();
        // A compiled file does not tell which operators its commands came from.
        const std::string flags = isByOperator && !build.fromFile && !reliance.operators.empty()
                                      ? fmt::format("--pin-to-cpu {}", fmt::join(reliance.operators, ","))
                                      : remedy.flags();
        if (!flags.empty()) {
            fields.lists["reliances"].push_back(
                {{{"test", reliance.probe->name}, {"tries", reliance.probe->tries}, {"avoid", flags}}});
        }
    }
    fields.values["hasReliances"] = flag(fields.lists.contains("reliances"));
}

// A raw file has lost its tensors' names, types and scales, and any file what its NPU does with an input.
const model::Subgraph& originalOf(const Source& source, const DeviceModel& device) {
    const model::Subgraph& original = source.model->subgraph(0);
    const model::Subgraph& compiled = device.model.subgraph(0);
    const auto isSameSize = [&](int before, int after) {
        return original.tensor(before).sizeBytes() == compiled.tensor(after).sizeBytes();
    };
    const bool isSame = std::ranges::equal(original.inputs, compiled.inputs, isSameSize) &&
                        std::ranges::equal(original.outputs, compiled.outputs, isSameSize);
    return isSame ? original : compiled;
}

} // namespace

bool callsDriverItself(const Settings& settings) {
    return settings.withoutRuntime || settings.writesRaw;
}

std::vector<std::string> bundleFileNames(std::string_view name, const Settings& settings) {
    const std::string prefix = model::cIdentifier(name);
    std::vector<std::string> names;
    for (const Part& part : textParts(settings)) {
        names.push_back(prefix + '_' + part.suffix);
    }
    names.push_back(prefix + (settings.writesRaw ? "_model.bin" : "_model.tflite"));
    return names;
}

std::vector<BundleFile> firmwareBundle(const Source& source, const Build& build, std::string_view name,
                                       const Job& job) {
    const Settings& settings = build.settings;
    const DeviceModel device = deviceModelOf(build.compiled.file);
    const model::Subgraph& original = originalOf(source, device);
    const std::vector<std::string> names = bundleFileNames(name, settings);

    Fields fields = targetFields(settings, build.acceleratorName, model::cIdentifier(name), names.back(),
                                 {std::ssize(device.bytes), build.usage.arenaBytes, build.compiled.fastScratchBytes});
    fields.values["sha256"] = sha256(device.bytes);
    fields.values["id"] = device.id();
    fields.values["planBytes"] = std::to_string(build.usage.planBytes);
    fields.values["withoutRuntime"] = flag(callsDriverItself(settings));
    fields.values["isRaw"] = flag(settings.writesRaw);
    if (isBad(build.verdict)) {
        fields.values["badVerdict"] =
            markdownText(build.verdict.label.english() + ". " + build.verdict.headline.english());
    }
    fields.values["stale"] = fillTemplate("stale.c", fields);
    addInterface(fields, settings.writesRaw ? original : device.model.subgraph(0));
    if (callsDriverItself(settings)) {
        addDriverCalls(fields, device);
    } else {
        addOperators(fields, device.model);
    }
    addReliances(fields, build);
    addSelfTest(fields, device, selftest::planSelfTest(device.model, device.image, original, job));

    std::vector<BundleFile> files;
    for (const Part& part : textParts(settings)) {
        files.push_back({names[files.size()], fillTemplate(part.templateName, fields)});
    }
    files.push_back({names.back(), std::string(device.bytes.text())});
    files.front().content += model::arrayLines(device.bytes.span()) + "};\n";
    return files;
}

} // namespace carina::report
