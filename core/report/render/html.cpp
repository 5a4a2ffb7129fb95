#include "report/render/html.h"
#include "base/version.h"
#include "layout/svg.h"
#include "report/assess/findings.h"
#include "report/assess/words.h"
#include "report/render/charts.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "report/render/templates.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::report {
namespace {

// A longer table or more graphs make a page that nobody reads and browsers labour over.
constexpr size_t kMostRows = 2000;
constexpr int kMostGraphs = 8;
constexpr size_t kLongestCell = 300;
constexpr size_t kLongestUnwrappedCell = 28;

Fields cellFields(const Text& text, bool isNumber) {
    std::string shown = shortened(text.english(), kLongestCell);
    const char* wrapping = shown.size() > kLongestUnwrappedCell ? "long" : "";
    return {{{"style", isNumber ? "number" : wrapping}, {"text", std::move(shown)}}};
}

Fields tableSection(const Table& table) {
    std::vector<bool> isNumber;
    for (size_t column = 0; column < table.rows.front().size(); ++column) {
        isNumber.push_back(table.isFigures(column));
    }
    Fields content{{{"hasHeader", table.header.empty() ? "" : "yes"}}, {{"header", {}}}};
    for (size_t column = 0; column < table.header.size(); ++column) {
        content.lists["header"].push_back(cellFields(table.header[column], isNumber[column]));
    }
    for (size_t row = 0; row < std::min(table.rows.size(), kMostRows); ++row) {
        std::vector<Fields>& cells = content.lists["rows"].emplace_back().lists["cells"];
        for (size_t column = 0; column < table.rows[row].size(); ++column) {
            cells.push_back(cellFields(table.rows[row][column].text, isNumber[column]));
        }
    }
    Fields section{{{"title", table.title.english()}}};
    section.lists["table"].push_back(std::move(content));
    if (table.rows.size() > kMostRows) {
        section.values["note"] = fmt::format("The first {} of {} rows. The CSV and JSON reports have them all.",
                                             kMostRows, table.rows.size());
    }
    return section;
}

Fields verdictFields(const Report& report) {
    const Verdict& verdict = report.build->verdict;

    const char* mood = verdict.kind == Verdict::Kind::Fits ? "good" : "";
    Fields fields{{{"label", verdict.label.english()},
                   {"headline", printable(verdict.headline.english())},
                   {"mood", isBad(verdict) ? "bad" : mood}}};
    for (const Text& line : verdict.explanation) {
        fields.lists["lines"].push_back({{{"text", printable(line.english())}}});
    }
    for (const Row& row : usageTable(report).rows) {
        fields.lists["figures"].push_back(
            {{{"what", row[0].text.english()}, {"value", printable(row[1].text.english())}}});
    }
    return fields;
}

std::vector<Fields> graphSections(const Report& report, const Job& job) {
    const model::Model& model = *report.source->model;
    const layout::Overlay overlay = usualOverlay(report);
    std::vector<Fields> sections;
    for (int s = 0; s < std::min(model.subgraphCount(), kMostGraphs); ++s) {
        std::string svg = layout::subgraphSvg(model, s, overlay, job);
        const std::string title =
            s == 0 ? "Graph" : fmt::format("Subgraph {} {}", s, shortened(model.subgraph(s).name, kLongestCell));
        const char* note = svg.empty() ? "This graph is too large for a page. Carina's window shows it." : "";
        sections.push_back({{{"title", title}, {"note", note}, {"graph", std::move(svg)}}});
    }
    if (model.subgraphCount() > kMostGraphs) {
        sections.back().values["note"] = "Carina's window shows the further subgraphs.";
    }
    return sections;
}

std::vector<Fields> sectionsOf(const Report& report, const Job& job) {
    std::vector<Fields> sections;
    const auto addChart = [&](const char* title, std::string svg) {
        if (!svg.empty()) {
            sections.push_back({{{"title", title}, {"chart", std::move(svg)}}});
        }
    };
    const auto addTable = [&](Table table) {
        if (!table.rows.empty()) {
            sections.push_back(tableSection(withoutBlankColumns(std::move(table))));
        }
    };
    addTable(previewTable(report));
    addTable(accuracyTable(report));
    addTable(blameTable(report));
    addChart("Memory map", memorySvg(report));
    addTable(peakTable(report));
    addChart("Estimated cycles", cyclesSvg(report));
    addTable(settingsTable(report));
    addTable(modelTable(report));
    addTable(interfaceTable(report));
    for (Fields& graph : graphSections(report, job)) {
        sections.push_back(std::move(graph));
    }
    addTable(operatorTable(report));
    return sections;
}

std::string subtitleOf(const Report& report) {
    if (!report.build) {
        return "Not compiled";
    }
    const std::string& board = report.build->settings.boardName;
    return board.empty() ? report.build->acceleratorName : fmt::format("{}, {}", board, report.build->acceleratorName);
}

} // namespace

std::string toHtml(const Report& report, const Job& job) {
    Fields page{{{"name", printable(report.source->name)},
                 {"subtitle", printable(subtitleOf(report))},
                 {"version", version()},
                 {"date", today()},
                 {"command", printable(report.command)}}};
    if (report.build) {
        page.lists["verdict"].push_back(verdictFields(report));
    }
    for (const Finding& finding : condensedFindings(report)) {
        if (report.build && finding.remedy.empty() && isStatedBy(report.build->verdict, finding)) {
            continue;
        }
        page.values["hasFindings"] = "yes";
        page.lists["findings"].push_back({{{"severity", severityText(finding.severity).english()},
                                           {"message", printable(finding.message.english())},
                                           {"remedy", printable(finding.remedy.english())},
                                           {"saving", savingText(finding.saving).english()}}});
    }
    page.lists["sections"] = sectionsOf(report, job);
    return validUtf8(fillTemplate("report.html", page));
}

} // namespace carina::report
