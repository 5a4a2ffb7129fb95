#include "workflow/project.h"
#include "base/files.h"
#include "base/output_paths.h"
#include "base/spelling.h"
#include "workflow/options.h"
#include "workflow/quantities.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sstream>

namespace carina::workflow {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr int kFormatVersion = 1;
constexpr int64_t kLargestBytes = 4 << 20;
constexpr int kDeepestNesting = 8;

constexpr std::pair<const char*, fs::path samples::DataChoice::*> kDataPaths[]{
    {"data", &samples::DataChoice::path},
    {"labels", &samples::DataChoice::labels},
    {"class-names", &samples::DataChoice::classNames}};
constexpr std::pair<const char*, std::vector<float> samples::Scaling::*> kScalings[]{
    {"mean", &samples::Scaling::mean}, {"std", &samples::Scaling::deviation}};

[[noreturn]] void failOn(std::string_view key) {
    fail("bad-project", phrase("The project's entry \"{0}\" is missing or has a wrong value.", key));
}

// A misspelt limit must not pass in silence.
void requireKnownKeys(const Json& json) {
    std::vector<std::string> known{"format_version", "model", "target"};
    for (const Option& option : options()) {
        known.emplace_back(option.name);
    }
    for (const auto& [key, member] : kDataPaths) {
        known.emplace_back(key);
    }
    for (const auto& [key, member] : kScalings) {
        known.emplace_back(key);
    }
    for (const auto& entry : json.items()) {
        if (std::ranges::count(known, entry.key()) == 0) {
            fail("bad-project", phrase("A project has no entry called \"{0}\".", entry.key()),
                 phrase("Did you mean {0}?", nearestSpelling(entry.key(), known)));
        }
    }
}

Json load(const fs::path& path) {
    const auto limitDepth = [](int depth, Json::parse_event_t, const Json&) {
        if (depth > kDeepestNesting) {
            fail("bad-project", phrase("This is not a project: its JSON is nested too deeply."));
        }
        return true;
    };
    Json json;
    try {
        json = Json::parse(readFile(path, kLargestBytes), limitDepth);
    } catch (const Json::exception& error) {
        const std::string_view why = error.what();
        fail("bad-project",
             phrase("This is not a project, which is JSON in UTF-8: {0}.", why.substr(why.find("] ") + 2)));
    }
    if (!json.is_object() || !json["format_version"].is_number_unsigned() || json["format_version"] == 0) {
        failOn("format_version");
    }
    if (json["format_version"] > kFormatVersion) {
        fail("newer-format", phrase("{0} was saved by a newer Carina.", path.filename().string()));
    }
    requireKnownKeys(json);
    return json;
}

// An entry is a text, a number or a list of those. One that is absent has none.
Option::Values valuesOf(const Json& json, const std::string& key) {
    Option::Values values;
    for (const Json& value : json.value(key, Json())) {
        if (!value.is_string() && !value.is_number()) {
            failOn(key);
        }
        values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
    }
    return values;
}

fs::path resolved(const fs::path& project, const std::string& entry) {
    // A link to a project leads to the files beside the project itself.
    const fs::path folder = (fs::is_symlink(project) ? finalPath(project) : project).parent_path();
    const fs::path joined = folder / entry;
    std::error_code absent;
    return fs::equivalent(joined, joined.lexically_normal(), absent) ? joined.lexically_normal() : joined;
}

fs::path pathOf(const Json& json, const std::string& key, const fs::path& project) {
    const Option::Values values = valuesOf(json, key);
    if (values.size() > 1) {
        failOn(key);
    }
    return values.empty() || values.front().empty() ? fs::path() : resolved(project, values.front());
}

Choices choicesOf(const Json& json, const fs::path& path) {
    Choices choices;
    for (const Option& option : options()) {
        const std::string key(option.name);
        if (option.arity != Option::Arity::Switch) {
            std::ranges::for_each(valuesOf(json, key), [&](const std::string& value) { option.take(choices, value); });
        } else if (const Json isOn = json.value(key, Json(false)); !isOn.is_boolean()) {
            failOn(key);
        } else if (isOn) {
            option.take(choices, {});
        }
    }
    TargetChoice& target = choices.target;
    for (fs::path& config : target.configs) {
        config = fs::exists(resolved(path, config.string())) ? resolved(path, config.string()) : config;
    }
    if (isProjectPath(target.board) || (json.contains("target") && !target.board.empty())) {
        failOn("board");
    }
    if (json.contains("target")) {
        target.board = path.string();
    } else if (sameName(fs::path(target.board).extension().string(), ".ini")) {
        target.board = resolved(path, target.board).string();
    }
    return choices;
}

samples::DataChoice dataOf(const Json& json, const fs::path& path) {
    samples::DataChoice data;
    for (const auto& [key, member] : kDataPaths) {
        data.*member = pathOf(json, key, path);
    }
    for (const auto& [key, member] : kScalings) {
        if (json.contains(key)) {
            data.scaling = data.scaling.value_or(samples::Scaling());
            (*data.scaling).*member = valueOf(parseReals(fmt::to_string(fmt::join(valuesOf(json, key), ","))));
        }
    }
    return data;
}

// The file keeps its own name though it is a link, since that names the model.
std::string relativeTo(const fs::path& project, const fs::path& file) {
    const fs::path whole = fs::absolute(file);
    return (fs::proximate(whole.parent_path(), finalPath(project).parent_path()) / whole.filename())
        .lexically_normal()
        .generic_string();
}

// By name, as long as every Carina knows that name.
std::optional<Choices> builtInChoices(const report::Settings& settings) {
    std::optional<Choices> choices = choicesFor(settings, {});
    const bool isPreset = std::ranges::count(boards::presetBoards(), settings.boardId, &boards::Board::id) > 0;
    const bool suits = choices && choices->target.board == settings.boardId && (isPreset || settings.boardId.empty());
    return suits ? choices : std::nullopt;
}

Json linesOf(const std::string& text) {
    Json lines = Json::array();
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace

bool isProjectPath(const fs::path& path) {
    return sameName(path.extension().string(), kProjectExtension);
}

Result<Project> readProject(const fs::path& path) {
    return attempt([&] {
        const Json json = load(path);
        Project project{pathOf(json, "model", path), choicesOf(json, path), dataOf(json, path)};
        if (project.model.empty() || isProjectPath(project.model)) {
            failOn("model");
        }
        return project;
    });
}

Result<OpenedProject> openProject(const fs::path& path, const Job& job, const Choices& flags) {
    return attempt([&] {
        Project project = valueOf(readProject(path));
        project.choices = overridden(project.choices, flags);
        Opened source = valueOf(open(project.model, job));
        if (!project.choices.inputShapes.empty()) {
            source = valueOf(withInputShapes(*source, project.choices.inputShapes, job));
        }
        Chosen chosen = valueOf(chooseSettings(project.choices, source.get()));
        chosen.settings = withPins(chosen.settings, project.choices, *source->model);
        return OpenedProject{source, chosen, project.data};
    });
}

boards::Board boardOfProject(const fs::path& path) {
    const Json json = load(path);
    if (json.contains("target")) {
        return boards::parseBoard(fmt::to_string(fmt::join(valuesOf(json, "target"), "\n")), path.filename().string());
    }
    return boardOf(valueOf(chooseTarget(choicesOf(json, path).target)).settings);
}

std::string projectText(const fs::path& path, const report::Source& source, const report::Settings& settings,
                        const samples::DataChoice& data) {
    if (!isProjectPath(path)) {
        fail("bad-project", phrase("A project's name ends in .carina, and {0} does not.", path.string()));
    }
    if (source.path.empty()) {
        fail("no-model-file", phrase("A project names its model's file, and this model is not saved yet."));
    }
    const std::optional<Choices> builtIn = builtInChoices(settings);
    boards::Board board = boardOf(settings);
    board.sramBytes = settings.boardSramBytes;
    board.flashBytes = settings.boardFlashBytes;
    report::Settings usual;
    usual.useBoard(board);
    Choices choices = builtIn.value_or(choicesBeyond(usual, settings));
    choices.inputShapes = source.inputShapes;

    Json json{{"format_version", kFormatVersion}, {"model", relativeTo(path, source.path)}};
    for (const Option& option : options()) {
        if (const Option::Values values = option.spell(choices); !values.empty()) {
            json[std::string(option.name)] = option.arity == Option::Arity::Switch ? Json(true)
                                             : option.arity == Option::Arity::One  ? Json(values.front())
                                                                                   : Json(values);
        }
    }
    for (const auto& [key, member] : kDataPaths) {
        if (!(data.*member).empty()) {
            json[key] = relativeTo(path, data.*member);
        }
    }
    for (const auto& [key, member] : kScalings) {
        if (data.scaling) {
            json[key] = fmt::to_string(fmt::join((*data.scaling).*member, ","));
        }
    }
    if (!builtIn) {
        json["target"] = linesOf(boards::boardText(board));
    }
    try {
        return json.dump(2) + '\n';
    } catch (const Json::type_error&) {
        fail("bad-project", phrase("A project cannot hold a name that is not UTF-8."));
    }
}

Result<void> saveProject(const fs::path& path, const report::Source& source, const report::Settings& settings,
                         const samples::DataChoice& data) {
    return attempt([&] {
        const std::string text = projectText(path, source, settings, data);
        checkOutputPaths(std::array{path}, std::array{source.path});
        writeFile(path, bytesOf(text));
    });
}

} // namespace carina::workflow
