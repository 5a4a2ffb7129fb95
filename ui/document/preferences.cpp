#include "ui/document/preferences.h"

#include "base/files.h"
#include "base/result.h"
#include "boards/configuration.h"
#include "ui/common/words.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <bit>

namespace carina::ui {
namespace {

constexpr int kFormatVersion = 1;
constexpr int64_t kLargestFileBytes = 1 << 20;
constexpr qsizetype kMostRecentFiles = 10;

// In the order of the enum.
const QStringList kGoalNames{"smallest", "fastest", "fastest-that-fits"};

[[noreturn]] void failOn(const char* key) {
    fail("damaged-settings", phrase("The entry \"{0}\" is missing or has a wrong value.", key));
}

QJsonValue field(const QJsonObject& object, const char* key, QJsonValue::Type type) {
    const QJsonValue value = object[QLatin1String(key)];
    if (value.type() != type) {
        failOn(key);
    }
    return value;
}

QString textField(const QJsonObject& object, const char* key) {
    return field(object, key, QJsonValue::String).toString();
}

report::Goal goalField(const QJsonObject& object) {
    const qsizetype index = kGoalNames.indexOf(textField(object, "goal"));
    if (index < 0) {
        failOn("goal");
    }
    return static_cast<report::Goal>(index);
}

Theme themeField(const QJsonObject& object) {
    const std::optional<Theme> theme = themeNamed(textField(object, "theme"));
    if (!theme) {
        failOn("theme");
    }
    return *theme;
}

std::optional<int64_t> budgetField(const QJsonObject& object, const char* key) {
    const qint64 sizeBytes = field(object, key, QJsonValue::Double).toInteger();
    return sizeBytes > 0 ? std::optional<int64_t>(sizeBytes) : std::nullopt;
}

// The target is kept whole, since the board or the .ini file that it came from may be gone by the next run.
QJsonObject toJson(const report::Settings& settings) {
    return {{"accelerator", toQt(settings.target.accelerator.name)},
            {"configuration", toQt(boards::configurationText(settings.target))},
            {"board_id", toQt(settings.boardId)},
            {"board_name", toQt(settings.boardName)},
            {"cpu", toQt(settings.cpu)},
            {"cpu_clock_hz", settings.cpuClockHz},
            {"goal", kGoalNames[static_cast<int>(settings.goal)]},
            {"sram_bytes", static_cast<qint64>(settings.sramBytes.value_or(0))},
            {"flash_bytes", static_cast<qint64>(settings.flashBytes.value_or(0))},
            {"max_block_dependency", settings.maxBlockDependency},
            {"tensor_alignment_bytes", static_cast<qint64>(settings.tensorAlignmentBytes)}};
}

std::optional<boards::Board> boardWithId(std::span<const boards::Board> boards, const std::string& id) {
    const auto found = std::ranges::find(boards, id, &boards::Board::id);
    return found == boards.end() ? std::nullopt : std::optional(*found);
}

// A file without the compiler's options is from release 1.0, whose presets gave a model all of a chip's memory.
void takePresetBudgets(report::Settings& settings, const boards::Board& preset) {
    report::Settings current;
    current.useBoard(preset);
    settings.flashBytes = current.flashBytes ? current.flashBytes : settings.flashBytes;
    if (settings.sramBytes && current.sramBytes) {
        settings.sramBytes = std::min(settings.sramBytes, current.sramBytes);
    }
}

void readCompilerOptions(const QJsonObject& object, report::Settings& settings) {
    settings.maxBlockDependency = field(object, "max_block_dependency", QJsonValue::Double).toInt(-1);
    if (settings.maxBlockDependency < 0 || settings.maxBlockDependency > report::Settings().maxBlockDependency) {
        failOn("max_block_dependency");
    }
    const qint64 alignmentBytes = field(object, "tensor_alignment_bytes", QJsonValue::Double).toInteger();
    if (alignmentBytes < report::Settings().tensorAlignmentBytes ||
        !std::has_single_bit(static_cast<uint64_t>(alignmentBytes))) {
        failOn("tensor_alignment_bytes");
    }
    settings.tensorAlignmentBytes = alignmentBytes;
}

report::Settings settingsFrom(const QJsonObject& object) {
    boards::Configuration configuration;
    configuration.addText(textField(object, "configuration").toStdString(), "configuration");
    report::Settings settings{
        .target = configuration.target(npu::acceleratorNamed(textField(object, "accelerator").toStdString()), "", ""),
        .boardId = textField(object, "board_id").toStdString(),
        .boardName = textField(object, "board_name").toStdString(),
        .cpu = textField(object, "cpu").toStdString(),
        .cpuClockHz = field(object, "cpu_clock_hz", QJsonValue::Double).toDouble(),
        .goal = goalField(object),
        .sramBytes = budgetField(object, "sram_bytes"),
        .flashBytes = budgetField(object, "flash_bytes")};
    const std::optional<boards::Board> preset = boardWithId(boards::presetBoards(), settings.boardId);
    if (const auto board = preset ? preset : boardWithId(boards::savedBoards().boards, settings.boardId)) {
        settings.platform = board->platform;
        settings.boardSramBytes = board->sramBytes;
        settings.boardFlashBytes = board->flashBytes;
    } else if (!settings.boardId.empty()) {
        settings.boardSramBytes = settings.sramBytes.value_or(0);
        settings.boardFlashBytes = settings.flashBytes.value_or(0);
    }
    if (object.contains(u"max_block_dependency")) {
        readCompilerOptions(object, settings);
    } else if (preset) {
        takePresetBudgets(settings, *preset);
    }
    return settings;
}

QJsonObject toJson(const OpenTabs& open) {
    QJsonArray tabs;
    for (const OpenTabs::Tab& tab : open.tabs) {
        tabs.append(QJsonObject{{"state", tab.state},
                                {"project", tab.project},
                                {"subgraph", tab.selected.subgraph},
                                {"operator", tab.selected.op}});
    }
    return {{"tabs", tabs}, {"current", open.current}, {"view", open.view}};
}

// Release 1.0 kept none.
OpenTabs openTabsFrom(const QJsonObject& object) {
    OpenTabs open{.current = object[u"current"].toInt(), .view = object[u"view"].toInt()};
    for (const QJsonValue tab : object[u"tabs"].toArray()) {
        open.tabs.append({tab[u"state"].toString(),
                          tab[u"project"].toString(),
                          {tab[u"subgraph"].toInt(), tab[u"operator"].toInt(-1)}});
    }
    return open;
}

Preferences preferencesFrom(const QByteArray& content) {
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(content, &error).object();
    if (error.error != QJsonParseError::NoError) {
        fail("damaged-settings", phrase("It is not JSON: {0}.", error.errorString().toStdString()));
    }
    if (const int version = field(object, "format_version", QJsonValue::Double).toInt(); version != kFormatVersion) {
        fail("damaged-settings",
             phrase("Its format version is {0}, and this Carina reads {1}.", version, kFormatVersion));
    }
    return {.theme = themeField(object),
            .language = textField(object, "language"),
            .geometry = QByteArray::fromBase64(textField(object, "geometry").toLatin1()),
            .panels = QByteArray::fromBase64(textField(object, "panels").toLatin1()),
            .recentFiles = field(object, "recent_files", QJsonValue::Array).toVariant().toStringList(),
            .settings = settingsFrom(field(object, "settings", QJsonValue::Object).toObject()),
            .openTabs = openTabsFrom(object[u"open_tabs"].toObject())};
}

} // namespace

void Preferences::addRecentFile(const QString& path) {
    recentFiles.removeAll(path);
    recentFiles.prepend(path);
    recentFiles = recentFiles.mid(0, kMostRecentFiles);
}

PreferenceFile::PreferenceFile(QString path) : path_(std::move(path)) {
    if (QFile::exists(path_)) {
        load();
    }
}

QString PreferenceFile::usualPath() {
    return pathText(boards::savedBoardsFolder().parent_path() / "window.json");
}

QString PreferenceFile::tabsFolder() const {
    return path_.isEmpty() || !problem_.isEmpty() ? QString() : pathText(toPath(path_).parent_path() / "tabs");
}

void PreferenceFile::load() {
    Result<Preferences> read = attempt([this] {
        const std::vector<uint8_t> content = readFile(toPath(path_), kLargestFileBytes);
        return preferencesFrom(QByteArrayView(content).toByteArray());
    });
    if (read) {
        values = std::move(*read);
    } else {
        problem_ = tr("The settings in %1 cannot be used. %2 The file is left as it is, so changes are not remembered.")
                       .arg(path_, translate(read.error().message));
    }
}

QString PreferenceFile::setAside() {
    QString name = path_ + QStringLiteral(".old");
    for (int count = 2; QFile::exists(name); ++count) {
        name = path_ + QStringLiteral(".old") + QString::number(count);
    }
    if (!QFile::rename(path_, name)) {
        return {};
    }
    problem_.clear();
    return name;
}

void PreferenceFile::save() const {
    if (path_.isEmpty() || !problem_.isEmpty()) {
        return;
    }
    const QJsonObject object{{"format_version", kFormatVersion},
                             {"theme", nameOf(values.theme)},
                             {"language", values.language},
                             {"geometry", QString::fromLatin1(values.geometry.toBase64())},
                             {"panels", QString::fromLatin1(values.panels.toBase64())},
                             {"recent_files", QJsonArray::fromStringList(values.recentFiles)},
                             {"settings", toJson(values.settings)},
                             {"open_tabs", toJson(values.openTabs)}};
    writeFile(toPath(path_), bytesOf(QJsonDocument(object).toJson().toStdString()));
}

} // namespace carina::ui
