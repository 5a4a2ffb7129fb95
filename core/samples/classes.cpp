#include "samples/classes.h"

#include "base/diagnostic.h"
#include "base/files.h"
#include "base/spelling.h"
#include "model/archive.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

namespace carina::samples {
namespace {

std::vector<std::string> linesOf(std::string_view text) {
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::vector<std::string> lines;
    while (text.find_first_not_of(" \t\r\n") != std::string_view::npos) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t\r")));
        lines.emplace_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    }
    return lines;
}

std::optional<int> classOf(const std::string& label, const std::vector<std::string>& names, int classCount) {
    const auto isLabel = [&](const std::string& name) { return sameName(name, label); };
    if (const auto named = std::ranges::find_if(names, isLabel); named != names.end()) {
        return static_cast<int>(named - names.begin());
    }
    int number = -1;
    const char* end = label.data() + label.size();
    const bool isNumber = std::from_chars(label.data(), end, number).ptr == end;
    return isNumber && number >= 0 && number < classCount ? std::optional(number) : std::nullopt;
}

} // namespace

int classCountOf(const model::Model& model) {
    const model::Subgraph& main = model.subgraph(0);
    if (main.outputs.empty() || main.outputs.front() == model::kAbsent) {
        return 0;
    }
    const model::Tensor& scores = main.tensor(main.outputs.front());
    return scores.elementCount() > 1 && scores.elementCount() == scores.dimension(-1) ? scores.dimension(-1) : 0;
}

std::vector<std::string> readLines(const std::filesystem::path& path) {
    constexpr int64_t kLargestListBytes = int64_t{64} << 20;
    return linesOf(textOf(readFile(path, kLargestListBytes)));
}

std::vector<std::string> classNamesOf(const model::Model& model, const std::filesystem::path& file) {
    const int count = classCountOf(model);
    if (!file.empty()) {
        std::vector<std::string> names = readLines(file);
        if (std::ssize(names) != count) {
            fail("bad-data",
                 phrase("{0} names {1} classes, but the model has {2}.", file.string(), names.size(), count));
        }
        return names;
    }
    const std::vector<model::ArchiveMember> members = model::listArchive(model.archive);
    for (size_t index = 0; index < members.size(); ++index) {
        if (members[index].name.ends_with(".txt")) {
            if (std::vector names = linesOf(model::readArchiveMember(model.archive, index).text());
                std::ssize(names) == count) {
                return names;
            }
        }
    }
    return {};
}

std::vector<int> numberClasses(const std::vector<std::string>& labels, const std::vector<std::string>& names,
                               int classCount) {
    std::map<std::string, std::optional<int>> numbers;
    for (const std::string& label : std::set(labels.begin(), labels.end())) {
        numbers[label] = classOf(label, names, classCount);
    }
    if (std::ranges::any_of(numbers, [](const auto& entry) { return !entry.second; })) {
        if (std::ssize(numbers) != classCount || !names.empty()) {
            return {};
        }
        for (int next = 0; auto& [label, number] : numbers) {
            number = next++;
        }
    }
    std::vector<int> classes(labels.size());
    std::ranges::transform(labels, classes.begin(),
                           [&](const std::string& label) { return numbers[label].value_or(0); });
    return classes;
}

} // namespace carina::samples
