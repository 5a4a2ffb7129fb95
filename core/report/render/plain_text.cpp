// Tables for terminals and for spreadsheets.

#include "report/render/plain_text.h"
#include "report/assess/findings.h"
#include "report/assess/words.h"
#include "report/render/json.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::report {
namespace {

constexpr size_t kWidestInnerColumn = 48;
constexpr size_t kWidestLastColumn = 160;
constexpr std::string_view kIndent = "  ";

bool isControl(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
}

size_t letterCount(std::string_view utf8) {
    return static_cast<size_t>(std::ranges::count_if(utf8, [](char c) { return (c & 0xc0) != 0x80; }));
}

bool isPlainNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    return !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
}

std::string csvField(std::string text) {
    std::replace_if(text.begin(), text.end(), [](char c) { return isControl(c) && c != '\n'; }, ' ');
    const size_t first = text.find_first_not_of(" \n");
    if (first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos &&
        !isPlainNumber(text)) {
        text.insert(0, "'");
    }
    if (text.find_first_of(",;\"\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char c : text) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

std::vector<std::vector<std::string>> gridOf(const Table& table, std::string (*show)(const Cell&)) {
    std::vector<std::vector<std::string>> grid;
    if (!table.header.empty()) {
        grid.emplace_back();
        for (const Text& name : table.header) {
            grid.back().push_back(name.english());
        }
    }
    for (const Row& row : table.rows) {
        grid.emplace_back(row.size());
        std::transform(row.begin(), row.end(), grid.back().begin(), show);
    }
    return grid;
}

} // namespace

std::string printable(std::string_view text) {
    std::string shown;
    for (const char c : text) {
        if (isControl(c)) {
            shown += fmt::format("\\x{:02x}", static_cast<int>(c));
        } else {
            shown += c;
        }
    }
    return validUtf8(shown);
}

std::string shortened(std::string_view text, size_t limitBytes) {
    constexpr std::string_view kEllipsis = "...";
    if (text.size() <= limitBytes) {
        return printable(text);
    }
    size_t end = limitBytes - kEllipsis.size();
    while (end > 0 && (text[end] & 0xc0) == 0x80) { // not inside a character
        --end;
    }
    return printable(text.substr(0, end)).append(kEllipsis);
}

std::string toText(const Table& table) {
    auto grid = gridOf(table, [](const Cell& cell) { return cell.text.english(); });
    std::vector<size_t> widths(grid.empty() ? 0 : grid.front().size());
    for (std::vector<std::string>& line : grid) {
        for (size_t column = 0; column < line.size(); ++column) {
            line[column] = shortened(line[column], column + 1 < line.size() ? kWidestInnerColumn : kWidestLastColumn);
            widths[column] = std::max(widths[column], letterCount(line[column]));
        }
    }
    std::vector<bool> areFigures;
    for (size_t column = 0; column < widths.size(); ++column) {
        areFigures.push_back(table.isFigures(column));
    }
    std::string text = printable(table.title.english()) + '\n';
    for (const std::vector<std::string>& line : grid) {
        for (size_t column = 0; column < line.size(); ++column) {
            text += areFigures[column] ? fmt::format("{}{:>{}}", kIndent, line[column], widths[column])
                                       : fmt::format("{}{:<{}}", kIndent, line[column], widths[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string toText(const Verdict& verdict) {
    std::string text = fmt::format("{}. {}\n", verdict.label.english(), printable(verdict.headline.english()));
    for (const Text& line : verdict.explanation) {
        text += fmt::format("{}{}\n", kIndent, printable(line.english()));
    }
    return text;
}

std::string toText(const Finding& finding) {
    std::string text =
        fmt::format("{}: {}\n", severityText(finding.severity).english(), printable(finding.message.english()));
    for (const Text& line : {finding.remedy, savingText(finding.saving)}) {
        if (!line.empty()) {
            text += fmt::format("{}{}\n", kIndent, printable(line.english()));
        }
    }
    return text;
}

std::string toText(const Report& report) {
    std::vector<std::string> parts;
    for (const auto make : {modelTable, interfaceTable, operatorTable, settingsTable, peakTable, usageTable,
                            previewTable, blameTable, accuracyTable}) {
        if (Table table = make(report); !table.rows.empty()) {
            parts.push_back(toText(withoutBlankColumns(std::move(table))));
        }
    }
    // The verdict and the findings go last, where a terminal leaves them in sight.
    const std::string verdict = report.build ? toText(report.build->verdict) : "";
    std::string findings;
    for (const Finding& finding : condensedFindings(report)) {
        findings += report.build && isStatedBy(report.build->verdict, finding) ? "" : toText(finding);
    }
    parts.push_back(
        report.command.empty() ? "" : fmt::format("The same compile\n{}{}\n", kIndent, printable(report.command)));
    parts.insert(parts.end(), {verdict, findings});
    std::erase(parts, "");
    return fmt::to_string(fmt::join(parts, "\n"));
}

std::string toCsv(const std::vector<std::vector<std::string>>& rows) {
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (size_t column = 0; column < row.size(); ++column) {
            text += column == 0 ? "" : ",";
            text += csvField(row[column]);
        }
        text += '\n';
    }
    return validUtf8(text);
}

std::string toCsv(const Table& table) {
    return toCsv(
        gridOf(table, [](const Cell& cell) { return cell.exact ? std::to_string(*cell.exact) : cell.text.english(); }));
}

} // namespace carina::report
