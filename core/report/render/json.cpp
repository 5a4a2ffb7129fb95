// The JSON documents. Keys are a promise to scripts: add, but never rename or remove.

#include "report/render/json.h"
#include "base/version.h"
#include "inspect/liveness.h"
#include "report/assess/words.h"
#include "report/render/model_json.h"

#include <algorithm>

namespace carina::report {
namespace {

constexpr int kFormatVersion = 1;

Json document() {
    Json json = object(8);
    json["format_version"] = kFormatVersion;
    json["carina_version"] = version();
    return json;
}

std::string serialised(const Json& json, int indent = 1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json textJson(const Text& text) {
    return text.english();
}

Json locationJson(const Location& where) {
    Json json = Json::object();
    for (const auto& [key, index] :
         {std::pair("subgraph", where.subgraph), {"operator", where.op}, {"tensor", where.tensor}}) {
        if (index >= 0) {
            json[key] = index;
        }
    }
    return json;
}

Json diagnosticJson(const Diagnostic& diagnostic) {
    return {{"severity", spelling(diagnostic.severity, {"note", "warning", "error"})},
            {"code", diagnostic.code},
            {"message", diagnostic.message.english()},
            {"remedy", diagnostic.remedy.english()},
            {"where", locationJson(diagnostic.where)}};
}

Json settingsJson(const Settings& settings) {
    return {{"board", settings.boardId},
            {"system_config", settings.target.system.name},
            {"memory_mode", settings.target.memoryMode.name},
            {"clock_hz", settings.target.system.clockHz},
            {"cpu", settings.cpu},
            {"goal", spelling(settings.goal, {"smallest", "fastest", "fastest_that_fits"})},
            {"sram_bytes", optionalJson(settings.sramBytes)},
            {"flash_bytes", optionalJson(settings.flashBytes)},
            {"max_latency_seconds", optionalJson(settings.latencySeconds)},
            {"arena_cache_size", optionalJson(settings.planBytes)},
            {"max_block_dependency", settings.maxBlockDependency},
            {"cpu_tensor_alignment", settings.tensorAlignmentBytes},
            {"pinned_to_cpu", listOf(settings.pinnedToCpu, locationJson)}};
}

Json findingJson(const Finding& finding) {
    Json json = diagnosticJson(finding);
    json["related"] = listOf(finding.related, locationJson);
    if (!savingText(finding.saving).empty()) {
        json["saving"] = {{"sram_bytes", finding.saving.sramBytes},
                          {"cycles", finding.saving.npuCycles},
                          {"rough_cpu_cycles", finding.saving.roughCpuCycles},
                          {"measured", finding.saving.measured},
                          {"makes_it_fit", finding.saving.makesItFit}};
    }
    if (finding.edit) {
        json["edit"] = {{"end_at", finding.edit->ends}, {"strip_float_edges", finding.edit->stripsFloatEdges}};
    }
    if (finding.settings) {
        json["settings"] = settingsJson(*finding.settings);
    }
    return json;
}

Json placementJson(const OperatorResult& result) {
    const compile::Placement& placement = result.placement;
    Json json = object(11);
    json["subgraph"] = placement.subgraph;
    json["operator"] = placement.op;
    json["device"] = spelling(placement.device, {"npu", "cpu", "none"});
    json["reason"] = placement.reason.english();
    json["cycles"] = result.cycles;
    if (result.limit) {
        json["limited_by"] = npu::nameOf(*result.limit);
    }
    if (placement.device == compile::Device::Cpu) {
        json["rule"] = placement.rule;
        json["found"] = placement.found.english();
        json["allowed"] = placement.allowed.english();
        json["remedy"] = placement.remedy.english();
        json["rough_cpu_cycles"] = result.roughCpuCycles;
    }
    return json;
}

Json verdictJson(const Verdict& verdict) {
    return {{"result", spelling(verdict.kind, {"fits", "no_budget", "does_not_fit", "cannot_run"})},
            {"headline", verdict.headline.english()},
            {"explanation", listOf(verdict.explanation, textJson)},
            {"over_sram", verdict.overSram},
            {"over_flash", verdict.overFlash},
            {"over_time", verdict.overTime},
            {"smallest_sram_bytes", optionalJson(verdict.smallestSramBytes)},
            {"peak_operator", locationJson(verdict.peakOperator)},
            {"peak_tensors", listOf(verdict.peakTensors, locationJson)}};
}

Json overheadJson(const analysis::MicroOverhead& overhead) {
    return {{"interpreter", overhead.interpreterBytes},
            {"tensor_records", overhead.tensorRecordBytes},
            {"operator_records", overhead.operatorRecordBytes},
            {"options", overhead.optionBytes},
            {"kernel_state", overhead.kernelStateBytes},
            {"work_buffers", overhead.workBufferBytes},
            {"variables", overhead.variableBytes},
            {"startup", overhead.startupBytes}};
}

Json allocationJson(const compile::Allocation& allocation) {
    const auto [first, last] = inspect::liveSteps(allocation);
    return {{"kind", spelling(allocation.kind, {"tensor", "rolling_buffer", "temporary", "staged_weights", "state"})},
            {"region", allocation.inFastScratch ? "fast_scratch" : "arena"},
            {"address", allocation.address},
            {"bytes", allocation.sizeBytes},
            {"first_step", first},
            {"last_step", last},
            {"source", locationJson(allocation.source)}};
}

Json npuJson(const Build& build) {
    const Usage& usage = build.usage;
    Json json = object(24);
    json["accelerator"] = build.acceleratorName;
    json["runtime"] = build.settings.runtime().name;
    json["cycles"] = build.hasCycles ? Json(usage.npuCycles) : Json();
    json["seconds"] = build.hasCycles ? Json(usage.npuSeconds) : Json();
    json["arena_bytes"] = usage.planBytes;
    json["fast_scratch_bytes"] = build.compiled.fastScratchBytes;
    json["tensor_arena_bytes"] = usage.arenaBytes;
    json["runtime_overhead_bytes"] = overheadJson(usage.overhead);
    json["sram_bytes"] = usage.sramBytes;
    json["flash_bytes"] = usage.flashBytes;
    json["constant_bytes"] = build.compiled.constantBytes;
    json["command_bytes"] = build.compiled.commandBytes;
    json["npu_operators"] = usage.npuOperators;
    json["cpu_operators"] = usage.cpuOperators;
    json["rough_cpu_cycles"] = usage.roughCpuCycles;
    json["rough_cpu_seconds"] = usage.roughCpuSeconds;
    json["verdict"] = verdictJson(build.verdict);
    json["settings"] = settingsJson(build.settings);
    if (!build.fromFile) {
        json["placement"] = listOf(build.compiled.placement, [&](const compile::Placement& placement) {
            return placementJson(build.operators[placement.subgraph][placement.op]);
        });
    }
    json["peak_step"] = build.compiled.memory.peakStep;
    json["allocations"] = listOf(build.compiled.memory.allocations, allocationJson);
    return json;
}

Json verificationJson(const simulate::Verification& verification) {
    return {{"passed", verification.passed()},
            {"outcome", spelling(verification.outcome, {"matches", "differs", "illegal", "unchecked"})},
            {"summary", verification.summary.english()},
            {"inferences", verification.inferences},
            {"first_difference", locationJson(verification.firstDifference)},
            {"findings", listOf(verification.findings, diagnosticJson)},
            {"left_out", listOf(verification.leftOut, diagnosticJson)}};
}

Json previewJson(const Preview& preview) {
    return {{"verdict", preview.verdict.label.english()}, {"sram_bytes", preview.usage.sramBytes},
            {"flash_bytes", preview.usage.flashBytes},    {"cycles", preview.usage.npuCycles},
            {"seconds", preview.usage.npuSeconds},        {"cpu_operators", preview.cpuOperators}};
}

Json trialJson(const trial::Trial& trial) {
    Json samples = Json::array();
    for (int sample = 0; sample < trial.data->size(); ++sample) {
        samples.push_back({{"name", trial.data->nameOf(sample)},
                           {"class", optionalJson(trial.data->classOf(sample))},
                           {"top_classes", listOf(trial.topClasses[sample], [&](trial::Score score) {
                                return Json{{"class", score.number},
                                            {"name", trial.data->className(score.number)},
                                            {"score", realJson(score.value)}};
                            })}});
    }
    return {
        {"simulated", trial.isSimulated}, {"accuracy", optionalJson(trial.accuracy)}, {"samples", std::move(samples)}};
}

Json accuracyJson(const quantize::Accuracy& accuracy) {
    return {{"float_model", accuracy.floatName},
            {"samples", accuracy.samples},
            {"held_out", accuracy.isHeldOut},
            {"sqnr_db", accuracy.sqnrDb},
            {"outputs_sqnr_db", accuracy.outputsDb},
            {"agreement", optionalJson(accuracy.agreement)},
            {"float_accuracy", optionalJson(accuracy.floatRight)},
            {"integer_accuracy", optionalJson(accuracy.integerRight)},
            {"worst_operator", accuracy.worst().op},
            {"operators", listOf(accuracy.operators, [](const quantize::OperatorAccuracy& own) {
                 return Json{{"operator", own.op},
                             {"blame", own.blame},
                             {"own_sqnr_db", own.ownDb},
                             {"accumulated_sqnr_db", own.accumulatedDb},
                             {"saturated", own.saturatedShare},
                             {"cause", own.cause.english()}};
             })}};
}

Json reportJson(const Report& report) {
    Json json = document();
    if (!report.command.empty()) {
        json["command"] = report.command;
    }
    json["model"] = modelJson(*report.source);
    if (report.build) {
        json["npu"] = npuJson(*report.build);
    }
    if (report.verification) {
        json["verification"] = verificationJson(*report.verification);
    }
    if (report.preview) {
        json["int8_preview"] = previewJson(*report.preview);
    }
    if (report.trial) {
        json["run"] = trialJson(*report.trial);
    }
    if (report.accuracy) {
        json["accuracy"] = accuracyJson(*report.accuracy);
    }
    json["findings"] = listOf(report.findings(), findingJson);
    return json;
}

std::string documentWith(const char* key, Json content) {
    Json json = document();
    json[key] = std::move(content);
    return serialised(json) + '\n';
}

Json boardJson(const boards::Board& board) {
    return {{"id", board.id},
            {"name", board.name},
            {"accelerator", board.target.accelerator.name},
            {"system_config", board.target.system.name},
            {"memory_mode", board.target.memoryMode.name},
            {"clock_hz", board.target.system.clockHz},
            {"sram_bytes", board.sramBytes},
            {"flash_bytes", board.flashBytes},
            {"model_shares_sram", board.platform.modelSharesSram},
            {"cpu", board.cpu},
            {"missing_kernels", board.platform.missingKernels},
            {"source", board.source}};
}

Json boardResultJson(const BoardResult& result) {
    Json json = boardJson(result.board);
    json["npu"] = result.build ? npuJson(**result.build) : Json();
    if (!result.build) {
        json["error"] = diagnosticJson(result.build.error());
    }
    if (result.preview) {
        json["int8_preview"] = previewJson(*result.preview);
    }
    return json;
}

Json changeJson(const analysis::Change& change) {
    return {{"what", change.what.english()}, {"before", change.before.english()}, {"after", change.after.english()}};
}

} // namespace

std::string validUtf8(const std::string& text) {
    const bool isAscii = std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
    return isAscii ? text : Json::parse(serialised(text)).get<std::string>();
}

std::string toJson(const Report& report) {
    return serialised(reportJson(report)) + '\n';
}

std::string toJson(const std::vector<Report>& reports) {
    return documentWith("reports", listOf(reports, reportJson));
}

std::string toJson(const simulate::Verification& verification) {
    return documentWith("verification", verificationJson(verification));
}

std::string toJson(const std::vector<SweepPoint>& points) {
    return documentWith("points", listOf(points, [](const SweepPoint& point) {
                            const npu::Target& target = point.settings.target;
                            return Json{{"accelerator", target.accelerator.name},
                                        {"system_config", target.system.name},
                                        {"memory_mode", target.memoryMode.name},
                                        {"sram_bytes", point.sramBytes},
                                        {"arena_cache_size", point.planBytes},
                                        {"flash_bytes", point.flashBytes},
                                        {"cycles", point.cycles},
                                        {"seconds", target.seconds(point.cycles)}};
                        }));
}

std::string toJson(const Comparison& comparison) {
    const auto index = [](int op) { return op == model::kAbsent ? Json() : Json(op); };
    Json json = object(5);
    json["before"] = comparison.nameBefore;
    json["after"] = comparison.nameAfter;
    Json& totals = json["totals"] = Json::object();
    for (const ComparedTotal& total : comparison.totals) {
        totals[total.key] = {{"before", total.before}, {"after", total.after}};
    }
    json["settings"] = listOf(comparison.settings, changeJson);
    json["operators"] = listOf(comparison.operators, [&](const ComparedOperators& row) {
        return Json{{"subgraph", row.subgraph},
                    {"before", index(row.before)},
                    {"after", index(row.after)},
                    {"type", row.type},
                    {"cycles_before", row.cyclesBefore},
                    {"cycles_after", row.cyclesAfter},
                    {"changes", listOf(row.changes, changeJson)}};
    });
    return documentWith("comparison", std::move(json));
}

std::string toJson(const std::vector<boards::Board>& boards) {
    return documentWith("boards", listOf(boards, boardJson));
}

std::string toJson(const std::vector<BoardResult>& results) {
    return documentWith("boards", listOf(results, boardResultJson));
}

} // namespace carina::report
