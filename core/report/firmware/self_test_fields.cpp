#include "report/firmware/self_test_fields.h"

#include "base/arithmetic.h"
#include "report/firmware/source_text.h"
#include "report/firmware/target_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace carina::report {
namespace {

using selftest::kNoCall;

bool hasState(const model::Model& model) {
    return std::ranges::any_of(model.subgraphs, [](const model::Subgraph& subgraph) {
        return std::ranges::any_of(subgraph.tensors, &model::Tensor::isVariable) ||
               std::ranges::count(subgraph.operators, model::OpCode::VarHandle, &model::Operator::code) > 0;
    });
}

// "the results of the NPU's calls and output 0"
std::string checkedText(const selftest::SelfTest& test, bool watches, size_t outputCount) {
    std::vector<int> outputs;
    for (const selftest::Check& check : test.checks) {
        if (check.call == kNoCall) {
            outputs.push_back(check.position);
        }
    }
    const std::string ofModel =
        outputs.size() == outputCount
            ? "every output"
            : fmt::format("output{} {}", outputs.size() > 1 ? "s" : "", fmt::join(outputs, ", "));
    return !watches ? ofModel : "the NPU's own results" + (outputs.empty() ? "" : " and " + ofModel);
}

} // namespace

std::string signalText(const selftest::Signal& signal) {
    return fmt::format("{}, {}, {}, {}, {}, {}, {}, {}, {}", signal.seed, signal.count, signal.rowElements,
                       signal.depth, signal.lowest, signal.choices, signal.centre, signal.elementBytes,
                       signal.scale == 0 ? "0" : floatLiteral(signal.scale));
}

void addSelfTest(Fields& fields, const DeviceModel& device, const selftest::SelfTest& test) {
    constexpr size_t kLongestName = 64;
    const auto isAtCall = [](const auto& step) { return step.call != kNoCall; };
    const bool watches = std::ranges::any_of(test.checks, isAtCall) || std::ranges::any_of(test.fills, isAtCall);
    std::vector<Fields> calls;
    std::vector<int64_t> payloadOffsets;
    for (const npu::Call& call : device.image.calls) {
        if (watches && call.where.subgraph == 0) {
            calls.push_back({{{"call", std::to_string(calls.size())}}});
            payloadOffsets.push_back(device.offsetOf(device.payloadOf(call)));
        }
    }
    for (int number = 0; number < countOf(test.fills); ++number) {
        const selftest::Fill& fill = test.fills[number];
        const Fields item{{{"number", std::to_string(number)},
                           {"tensor", std::to_string(fill.tensor)},
                           {"signal", signalText(fill.signal)}}};
        fields.lists["signals"].push_back(item);
        (isAtCall(fill) ? calls[fill.call].lists["callFills"] : fields.lists["inputFills"]).push_back(item);
    }
    for (int number = 0; number < countOf(test.checks); ++number) {
        const selftest::Check& check = test.checks[number];
        const Fields item{
            {{"number", std::to_string(number)},
             {"tensor", std::to_string(check.tensor)},
             {"position", std::to_string(check.position)},
             {"bytes", std::to_string(check.sizeBytes)},
             {"expected", hexLiteral(check.expected)},
             {"cause", isAtCall(check) ? fmt::format("call{}", check.call) : fmt::format("output{}", check.position)}}};
        fields.lists["allChecks"].push_back(item);
        (isAtCall(check) ? calls[check.call].lists["callChecks"] : fields.lists["outputChecks"]).push_back(item);
    }
    fields.lists["watchedCalls"] = std::move(calls);

    auto& values = fields.values;
    values["watches"] = flag(watches);
    values["payloadOffsets"] = fmt::to_string(fmt::join(payloadOffsets, ", "));
    values["rounds"] = std::to_string(selftest::kRounds);
    values["shortName"] = values["name"].substr(0, kLongestName);
    values["modelChecksum"] = hexLiteral(selftest::checksum(device.bytes.span()));
    values["checkCount"] = test.checks.empty() ? "" : std::to_string(test.checks.size());
    values["checked"] = checkedText(test, watches, device.model.subgraph(0).outputs.size());
    values["uncheckedOperators"] = std::to_string(test.uncheckedOperators);
    values["hasUnchecked"] = flag(test.uncheckedOperators > 0);
    values["whyNothingIsChecked"] = markdownText(test.whyNothingIsChecked.english());
    values["isInsensitive"] = flag(std::ranges::none_of(test.checks, &selftest::Check::varies));
    values["hasState"] = flag(hasState(device.model));
    values["hasCalls"] = flag(!device.image.calls.empty());
    values["hasFloats"] =
        flag(std::ranges::any_of(test.fills, [](const selftest::Fill& fill) { return fill.signal.scale != 0; }));
    values["checks"] = fillTemplate("checks.c", fields);
}

} // namespace carina::report
