#include "report/firmware/board_test.h"

#include "base/arithmetic.h"
#include "base/files.h"
#include "model/c_array.h"
#include "report/firmware/driver_fields.h"
#include "report/firmware/self_test_fields.h"
#include "report/firmware/source_text.h"
#include "report/firmware/target_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace carina::report {
namespace {

constexpr const char* kPrefix = "board_test";

// `start` is where its file lies among those of all probes.
Fields probeFields(const selftest::CompiledProbe& probe, const DeviceModel& device, int64_t start, const Job& job) {
    const selftest::SelfTest test = selftest::planSelfTest(device.model, device.image, probe.source.subgraph(0), job);
    expect(device.image.calls.size() == 1 && test.checks.size() == 1 && test.uncheckedOperators == 0 &&
               test.checks.front().varies && test.fills.size() <= 2,
           "a board test is one call, with at most two inputs and an output that depends on them");
    const npu::Call& call = device.image.calls.front();
    const Bytes& constants = call.regions[npu::kConstantRegion].content;
    const Bytes& payload = device.payloadOf(call);
    const selftest::Check& check = test.checks.front();
    Fields fields{{{"test", probe.probe->name},
                   {"tries", probe.probe->tries},
                   {"avoid", probe.probe->remedy.flags()},
                   {"estimate", std::to_string(probe.compiled.cycles)},
                   {"commands", fmt::format("{}, {}", start + device.offsetOf(payload), payload.size())},
                   {"constants", fmt::format("{}, {}", start + device.offsetOf(constants), constants.size())},
                   {"output", fmt::format("{}, {}", arenaOffsetOf(device, check.tensor), check.sizeBytes)},
                   {"testCacheBytes", std::to_string(call.hasFastMemory ? device.image.fastScratchBytes : 0)},
                   {"expected", hexLiteral(check.expected)},
                   {"inputCount", std::to_string(test.fills.size())}}};
    for (const selftest::Fill& fill : test.fills) {
        fields.lists["inputs"].push_back(
            {{{"offset", std::to_string(arenaOffsetOf(device, fill.tensor))}, {"signal", signalText(fill.signal)}}});
    }
    return fields;
}

} // namespace

std::vector<BundleFile> boardTestBundle(std::span<const selftest::CompiledProbe> probes, const Settings& settings,
                                        const Job& job) {
    std::string models;
    MemoryNeeds needs;
    std::vector<Fields> tests;
    std::vector<BundleFile> compiledFiles;
    for (const selftest::CompiledProbe& probe : probes) {
        const DeviceModel device = deviceModelOf(probe.compiled.file);
        models.resize(roundUp<size_t>(models.size(), npu::kAlignmentBytes));
        tests.push_back(probeFields(probe, device, std::ssize(models), job));
        models += device.bytes.text();
        needs = {std::ssize(models), std::max(needs.arenaBytes, device.image.arenaBytes),
                 std::max(needs.cacheBytes, device.image.fastScratchBytes)};
        compiledFiles.push_back(
            {fmt::format("{}_vela.tflite", probe.probe->name), std::string(probe.compiled.file.text())});
    }

    const std::string modelFile = fmt::format("{}_model.bin", kPrefix);
    Fields fields = targetFields(settings, std::string(settings.target.accelerator.name), kPrefix, modelFile, needs);
    fields.values["rounds"] = std::to_string(selftest::kRounds);
    fields.values["testCount"] = std::to_string(tests.size());
    fields.values["modelChecksum"] = hexLiteral(selftest::checksum(bytesOf(models)));
    fields.values["hasCalls"] = flag(true);
    fields.values["checks"] = fillTemplate("checks.c", fields);
    fields.lists["tests"] = std::move(tests);
    for (const selftest::Probe& probe : selftest::probes()) {
        if (probe.appliesTo(settings.target) &&
            std::ranges::count(probes, &probe, &selftest::CompiledProbe::probe) == 0) {
            fields.lists["leftOut"].push_back({{{"test", probe.name}}});
        }
    }

    std::vector<BundleFile> files{
        {"board_test.c", fillTemplate("board_test.c", fields)},
        {"board_test.h", fillTemplate("board_test.h", fields)},
        {"board_test_model.c", fillTemplate("model.cc", fields) + model::arrayLines(bytesOf(models)) + "};\n"},
        {"board_test_model.h", fillTemplate("board_test_model.h", fields)},
        {"board_test_notes.md", fillTemplate("board_test_notes.md", fields)},
        {modelFile, models}};
    files.insert(files.end(), compiledFiles.begin(), compiledFiles.end());
    return files;
}

} // namespace carina::report
