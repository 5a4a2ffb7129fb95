#include "report/render/tables.h"

#include "base/version.h"
#include "inspect/liveness.h"
#include "model/archive.h"
#include "model/operator_table.h"
#include "report/assess/findings.h"
#include "report/assess/peak.h"
#include "report/assess/words.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::report {
namespace {

void addPair(Table& table, Text name, Cell value) {
    table.rows.push_back({{std::move(name)}, std::move(value)});
}

void addText(Table& table, Text name, Text value) {
    if (!value.empty()) {
        addPair(table, std::move(name), {std::move(value)});
    }
}

Text quantizationText(const model::Tensor& tensor) {
    const model::Quantization& quantization = tensor.quantization;
    if (quantization.details) {
        return phrase("in blocks, or custom");
    }
    if (quantization.isPerChannel()) {
        return phrase("{0} scales on axis {1}", quantization.scale.size(), quantization.axis);
    }
    return quantization.empty()
               ? Text()
               : phrase("scale {0}, zero point {1}", Text::numeral(fmt::to_string(quantization.scaleAt())),
                        quantization.zeroPointAt());
}

Text againstBudget(int64_t sizeBytes, const std::optional<int64_t>& budget) {
    return budget ? phrase("{0} of {1}", formatBytes(sizeBytes), formatBytes(*budget)) : Text(formatBytes(sizeBytes));
}

Text portText(const Settings& settings, int port) {
    const npu::Target& target = settings.target;
    return phrase("{0}, {1} MB/s", settings.memoryName(port), target.bytesPerCycle(port) * target.system.clockHz / 1e6);
}

Row operatorRow(const Report& report, int s, int index) {
    const model::Subgraph& subgraph = report.source->model->subgraph(s);
    const model::Operator& op = subgraph.op(index);
    const analysis::Workload& workload = report.source->workload.operators[s][index];
    const model::Tensor* output = subgraph.output(op);
    Row row{Cell::number(s),
            Cell::number(index),
            {model::operatorName(op)},
            {output != nullptr ? model::shapeText(*output) : ""},
            Cell::countOrBlank(output != nullptr && output->hasDynamicShape() ? 0 : workload.macs),
            Cell::countOrBlank(workload.parameters)};
    if (report.build) {
        const OperatorResult& result = report.build->operators[s][index];
        row.push_back({deviceText(result.placement.device)});
        row.push_back(Cell::countOrBlank(result.cycles));
        row.push_back({result.limit ? unitText(*result.limit, report.build->settings) : Text()});
        row.push_back(Cell::countOrBlank(result.roughCpuCycles));
    }
    row.push_back({output != nullptr ? output->name : ""});
    if (report.build) {
        row.push_back({report.build->operators[s][index].placement.reason});
    }
    return row;
}

Text systemText(const Settings& settings) {
    const npu::Target& target = settings.target;
    return phrase("{0} with {1}, at {2} MHz", settings.boardName.empty() ? target.system.name : settings.boardName,
                  target.memoryMode.name, target.system.clockHz / 1e6);
}

} // namespace

Cell Cell::duration(double seconds) {
    return {formatSeconds(seconds), nanoseconds(seconds)};
}

bool Table::isFigures(size_t column) const {
    return !header.empty() &&
           std::ranges::any_of(rows, [column](const Row& row) { return row[column].exact.has_value(); });
}

Table modelTable(const Report& report) {
    const Source& source = *report.source;
    const model::Model& model = *source.model;
    int64_t operators = 0;
    int64_t tensors = 0;
    for (const model::Subgraph& subgraph : model.subgraphs) {
        operators += subgraph.operatorCount();
        tensors += subgraph.tensorCount();
    }
    const auto namesOf = [](const auto& items, auto name) {
        std::vector<Text> names;
        for (const auto& item : items) {
            names.emplace_back(item.*name);
        }
        return joined(names);
    };
    Table table{phrase("Model")};
    addText(table, phrase("Name"), source.name);
    addText(table, phrase("Format"), formatText(model));
    addText(table, phrase("Description"), model.description);
    addPair(table, phrase("File size"), Cell::bytes(static_cast<int64_t>(source.file.size())));
    addText(table, "SHA-256", sha256(source.file));
    addPair(table, phrase("Subgraphs"), Cell::number(model.subgraphCount()));
    addPair(table, phrase("Operators"), Cell::number(operators));
    addPair(table, phrase("Tensors"), Cell::number(tensors));
    if (!source.isCompiled) {
        addPair(table, phrase("MACs"),
                needsInputSizes(source) ? Cell{phrase("depend on the input's size")}
                                        : Cell::count(source.workload.total.macs));
        addPair(table, phrase("Parameters"), Cell::count(source.workload.total.parameters));
    }
    addText(table, phrase("Signatures"), namesOf(model.signatures, &model::Signature::key));
    addText(table, phrase("Metadata"), namesOf(model.metadata, &model::Metadata::name));
    addText(table, phrase("Attached files"), namesOf(model::listArchive(model.archive), &model::ArchiveMember::name));
    return table;
}

Table interfaceTable(const Report& report) {
    const model::Subgraph& main = report.source->model->subgraph(0);
    Table table{phrase("Inputs and outputs"),
                {phrase("Role"), phrase("Type"), phrase("Shape"), phrase("Quantization"), phrase("Name")}};
    const auto add = [&](const Text& role, const std::vector<int>& tensors) {
        for (const int index : tensors) {
            if (index != model::kAbsent) {
                const model::Tensor& tensor = main.tensor(index);
                table.rows.push_back({{role},
                                      {model::typeName(tensor.type)},
                                      {model::shapeText(tensor)},
                                      {quantizationText(tensor)},
                                      {tensor.name}});
            }
        }
    };
    add(phrase("input"), main.inputs);
    add(phrase("output"), main.outputs);
    return table;
}

Table settingsTable(const Report& report) {
    Table table{phrase("Settings")};
    if (!report.build) {
        return table;
    }
    const Settings& settings = report.build->settings;
    const npu::Target& target = settings.target;
    const auto addSize = [&](Text name, const std::optional<int64_t>& sizeBytes) {
        addText(table, std::move(name), sizeBytes ? formatBytes(*sizeBytes) : "");
    };
    addText(table, phrase("Board"), settings.boardName);
    addText(table, phrase("Accelerator"), report.build->acceleratorName);
    if (report.build->hasCycles) {
        // A vendor's name for its one system, such as My_Sys_Cfg, adds nothing to the board's.
        addText(table, phrase("System"), settings.boardName.empty() ? target.system.name : "");
        addText(table, phrase("Memory mode"), target.memoryMode.name);
        addText(table, phrase("NPU clock"), Text::numeral(fmt::format("{:g} MHz", target.system.clockHz / 1e6)));
        addText(table, phrase("Weights in"), portText(settings, target.memoryMode.constantPort));
        addText(table, phrase("Arena in"), portText(settings, target.memoryMode.arenaPort));
    }
    addSize(phrase("SRAM budget"), settings.sramBytes);
    addSize(phrase("Flash budget"), settings.flashBytes);
    addText(table, phrase("Longest time"), settings.latencySeconds ? formatSeconds(*settings.latencySeconds) : "");
    if (!report.build->fromFile) {
        addText(table, phrase("Runtime"), settings.writesRaw || settings.withoutRuntime ? settings.runtime().name : "");
        addText(table, phrase("Goal"), goalText(settings.goal));
        addSize(phrase("Schedule for"), settings.pointBytes);
        addSize(phrase("Arena cache size"), settings.planBytes);
        std::vector<Text> pinned;
        for (const Location& pin : settings.pinnedToCpu) {
            pinned.emplace_back(model::operatorLabel(report.source->model->subgraph(pin.subgraph), pin.op));
        }
        addText(table, phrase("Pinned to the CPU"), joined(pinned));
        std::vector<Text> switchedOff;
        for (const auto& [name, member] : compile::kOptimisationSwitches) {
            if (!(settings.optimisations.*member)) {
                switchedOff.emplace_back(name);
            }
        }
        addText(table, phrase("Switched off"), joined(switchedOff));
        if (settings.maxBlockDependency != Settings().maxBlockDependency) {
            addText(table, phrase("Maximum block dependency"), settings.maxBlockDependency);
        }
        if (settings.tensorAlignmentBytes != Settings().tensorAlignmentBytes) {
            addSize(phrase("Tensor alignment"), settings.tensorAlignmentBytes);
        }
        addText(table, phrase("Compiler"), fmt::format("Carina {}", version()));
    }
    return table;
}

Table usageTable(const Report& report) {
    Table table{phrase("Result")};
    if (!report.build) {
        return table;
    }
    const Settings& settings = report.build->settings;
    const Usage& usage = report.build->usage;
    addText(table, "SRAM", againstBudget(usage.sramBytes, settings.sramBytes));
    addText(table, arenaText(*report.build), phrase("{0} bytes", formatExact(usage.arenaBytes)));
    addText(table, phrase("Flash"), againstBudget(usage.flashBytes, settings.flashBytes));
    if (report.build->hasCycles && usage.npuOperators > 0) {
        addText(table, phrase("NPU time, estimated"),
                phrase("{0} ({1} cycles)", formatSeconds(usage.npuSeconds), formatExact(usage.npuCycles)));
    }
    if (usage.cpuOperators > 0 && !settings.writesRaw) {
        addText(table, phrase("CPU time, rough"),
                phrase("{0} on a {1}", formatSeconds(usage.roughCpuSeconds), settings.cpu));
    }
    addText(table, phrase("Operators"),
            usage.foldedOperators == 0
                ? phrase("{0} on the NPU, {1} on the CPU", usage.npuOperators, usage.cpuOperators)
                : phrase("{0} on the NPU, {1} on the CPU, {2} folded away", usage.npuOperators, usage.cpuOperators,
                         usage.foldedOperators));
    if (report.verification) {
        addText(table, phrase("Verification"), report.verification->summary);
    }
    return table;
}

Table peakTable(const Report& report) {
    constexpr size_t kMostRows = 8;
    Table table{phrase("The SRAM at the peak"), {phrase("Size"), phrase("What")}};
    if (!report.build || !report.build->hasCycles) {
        return table;
    }
    for (const SramShare& share : sramShares(*report.source->model, *report.build, kMostRows)) {
        table.rows.push_back({Cell::bytes(share.sizeBytes), {share.what}});
    }
    return table;
}

Table operatorTable(const Report& report) {
    Table table{
        phrase("Operators"),
        {phrase("Subgraph"), phrase("Index"), phrase("Type"), phrase("Output"), phrase("MACs"), phrase("Parameters")}};
    if (report.build) {
        table.header.insert(table.header.end(), {phrase("Device"), phrase("Estimated cycles"), phrase("Limited by"),
                                                 phrase("Rough CPU cycles"), phrase("Name"), phrase("Reason")});
    } else {
        table.header.push_back(phrase("Name"));
    }
    const model::Model& model = *report.source->model;
    for (int s = 0; s < model.subgraphCount(); ++s) {
        for (int op = 0; op < model.subgraph(s).operatorCount(); ++op) {
            table.rows.push_back(operatorRow(report, s, op));
        }
    }
    return table;
}

Table slowestTable(const Report& report, size_t mostRows) {
    Table table = operatorTable(report);
    for (Row& row : table.rows) {
        Text& name = row[row.size() - (report.build ? 2 : 1)].text;
        name = model::plainName(name.english());
    }
    if (table.rows.size() <= mostRows) {
        return table;
    }
    const auto cost = [&report](const Row& row) {
        const int64_t subgraph = row[0].exact.value_or(0);
        const int64_t op = row[1].exact.value_or(0);
        if (!report.build) {
            return static_cast<double>(report.source->workload.operators[subgraph][op].macs);
        }
        const OperatorResult& result = report.build->operators[subgraph][op];
        return report.build->settings.target.seconds(result.cycles) +
               report.build->settings.cpuSeconds(result.roughCpuCycles);
    };
    std::ranges::stable_sort(table.rows, std::greater(), cost);
    table.title = phrase("The {0} slowest of {1} operators", mostRows, table.rows.size());
    table.rows.resize(mostRows);
    return table;
}

Table tensorTable(const Report& report) {
    Table table{phrase("Tensors"),
                {phrase("Subgraph"), phrase("Index"), phrase("Type"), phrase("Shape"), phrase("Size"), phrase("Kind"),
                 phrase("Quantization"), phrase("Name")}};
    const model::Model& model = *report.source->model;
    for (int s = 0; s < model.subgraphCount(); ++s) {
        for (int index = 0; index < model.subgraph(s).tensorCount(); ++index) {
            const model::Tensor& tensor = model.subgraph(s).tensor(index);
            const Text changing = tensor.isVariable ? phrase("state") : phrase("activation");
            table.rows.push_back({Cell::number(s),
                                  Cell::number(index),
                                  {model::typeName(tensor.type)},
                                  {model::shapeText(tensor)},
                                  Cell::bytes(tensor.sizeBytes()),
                                  {tensor.isConstant() ? phrase("constant") : changing},
                                  {quantizationText(tensor)},
                                  {tensor.name}});
        }
    }
    return table;
}

Table allocationTable(const Report& report) {
    Table table{phrase("Allocations"),
                {phrase("Region"), phrase("Address"), phrase("Size"), phrase("First step"), phrase("Last step"),
                 phrase("What")}};
    if (!report.build) {
        return table;
    }
    for (const compile::Allocation& allocation : report.build->compiled.memory.allocations) {
        const auto [first, last] = inspect::liveSteps(allocation);
        table.rows.push_back({{allocation.inFastScratch ? phrase("cache") : phrase("arena")},
                              Cell::number(allocation.address),
                              Cell::number(allocation.sizeBytes),
                              Cell::number(first),
                              Cell::number(last),
                              {allocationText(*report.source->model, allocation)}});
    }
    return table;
}

Table sweepTable(const std::vector<SweepPoint>& points) {
    Table table{points.empty() ? phrase("SRAM against cycles")
                               : phrase("SRAM against cycles, on {0}", systemText(points.front().settings)),
                {phrase("Accelerator"), "SRAM", phrase("Estimated cycles"), phrase("Estimated time"),
                 "--arena-cache-size", "--sram"}};
    for (const SweepPoint& point : points) {
        const npu::Target& target = point.settings.target;
        table.rows.push_back({{target.accelerator.name},
                              Cell::bytes(point.sramBytes),
                              Cell::number(point.cycles),
                              {formatSeconds(target.seconds(point.cycles))},
                              Cell::number(point.planBytes),
                              Cell::number(point.sramBytes)});
    }
    return table;
}

Table surveyTable(const std::vector<BoardResult>& results) {
    const bool isPreview =
        std::ranges::any_of(results, [](const BoardResult& each) { return each.preview != nullptr; });
    Table table{isPreview ? phrase("The model on every board, as a preview in int8")
                          : phrase("The model on every board"),
                {"--board", "NPU", phrase("Verdict"), "SRAM", phrase("SRAM budget"), phrase("Flash"),
                 phrase("Flash budget"), phrase("Estimated time"), phrase("On the CPU"), phrase("Name")}};
    const auto budget = [](int64_t sizeBytes) { return sizeBytes > 0 ? Cell::bytes(sizeBytes) : Cell(); };
    for (const BoardResult& result : results) {
        const boards::Board& board = result.board;
        const bool runs = result.usage() != nullptr;
        const Usage usage = runs ? *result.usage() : Usage();
        table.rows.push_back({{board.id},
                              {board.target.accelerator.name},
                              {result.verdict() != nullptr ? result.verdict()->label : phrase("Cannot compile")},
                              runs ? Cell::bytes(usage.sramBytes) : Cell(),
                              budget(board.sramBytes),
                              runs ? Cell::bytes(usage.flashBytes) : Cell(),
                              budget(board.flashBytes),
                              runs ? Cell::duration(usage.seconds()) : Cell(),
                              Cell::countOrBlank(usage.cpuOperators),
                              {board.name}});
    }
    return table;
}

Table withoutBlankColumns(Table table) {
    for (size_t column = table.header.size(); column-- > 0;) {
        const bool onlyNumbersSubgraphs = column == 0 && table.header[0].english() == "Subgraph";
        const auto isBlank = [&](const Row& row) {
            return row[column].text.empty() || (onlyNumbersSubgraphs && row[column].exact == 0);
        };
        if (std::all_of(table.rows.begin(), table.rows.end(), isBlank)) {
            const auto offset = static_cast<std::ptrdiff_t>(column);
            table.header.erase(table.header.begin() + offset);
            for (Row& row : table.rows) {
                row.erase(row.begin() + offset);
            }
        }
    }
    return table;
}

std::vector<Table> documentTables(const Report& report) {
    constexpr size_t kMostOperators = 20;
    std::vector<Table> tables;
    for (const Table& table : {peakTable(report), slowestTable(report, kMostOperators), blameTable(report),
                               settingsTable(report), modelTable(report), interfaceTable(report)}) {
        if (!table.rows.empty()) {
            tables.push_back(withoutBlankColumns(table));
        }
    }
    return tables;
}

} // namespace carina::report
