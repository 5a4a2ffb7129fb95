#include "ui/views/boards_view.h"
#include "base/arithmetic.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/views/findings_view.h"

#include <QBoxLayout>
#include <cmath>
#include <ranges>

namespace carina::ui {
namespace {

QString remarkOn(const report::BoardResult& result) {
    if (result.verdict() == nullptr) {
        return translate(result.build.error().message);
    }
    return report::isBad(*result.verdict()) ? translate(result.verdict()->headline) : QString();
}

} // namespace

BoardsView::BoardsView()
    : DocumentView(Document::SettingsPart | Document::SurveyPart), summary_(new ElidedLabel),
      table_(named(new Table, "boards", tr("The model on every board"))), placeholder_(placeholderLabel()) {
    summary_->setObjectName(QStringLiteral("boardsSummary"));
    // Queued, since the table is filled anew when the settings change.
    connect(
        table_, &Table::itemsChosen, this,
        [this](const std::vector<int>& items) {
            if (!items.empty()) {
                choose(items.back());
            }
        },
        Qt::QueuedConnection);
    QHBoxLayout* controls = controlRow();
    controls->addWidget(summary_, 1);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controls);
    column->addWidget(table_, 1);
    column->addWidget(placeholder_, 1);
}

void BoardsView::showContent() {
    if (!document().needsInputSizes()) {
        document().needSurvey();
    }
    const std::vector<report::BoardResult>& results = document().survey();
    summary_->setVisible(!results.empty());
    table_->setVisible(!results.empty());
    placeholder_->setVisible(results.empty());
    placeholder_->setText(document().needsInputSizes() ? tr("The boards appear here once the inputs have their sizes.")
                          : document().isSurveying()   ? tr("Compiling for every board…")
                                                       : tr("The search did not finish."));
    const auto fitting = std::ranges::count_if(results, [](const report::BoardResult& result) {
        return result.verdict() != nullptr && !report::isBad(*result.verdict());
    });
    const bool isPreview = std::ranges::any_of(results, [](const auto& result) { return result.preview != nullptr; });
    summary_->setText((isPreview ? tr("As int8 it would fit %1 of %2 boards. Click one to choose it.")
                                 : tr("It fits %1 of %2 boards. Click one to choose it."))
                          .arg(fitting)
                          .arg(results.size()));
    listBoards();
}

void BoardsView::listBoards() {
    const auto results = std::make_shared<const std::vector<report::BoardResult>>(document().survey());
    const auto at = [results](int item) -> const report::BoardResult& { return (*results)[item]; };
    const auto figure = [at](const QString& title, int widthChars, const auto& number, const auto& text) {
        return Column{
            title, widthChars, [=](int item) { return at(item).usage() != nullptr ? text(at(item)) : QString(); },
            [=](int item) {
                return at(item).usage() != nullptr ? static_cast<double>(std::invoke(number, *at(item).usage())) : NAN;
            }};
    };
    const auto memory = [&](const QString& title, int64_t report::Usage::* used, int64_t boards::Board::* budget) {
        return figure(title, 18, used, [=](const report::BoardResult& result) {
            const int64_t budgetBytes = result.board.*budget;
            return usedText(result.usage()->*used, budgetBytes > 0 ? std::optional(budgetBytes) : std::nullopt);
        });
    };
    std::vector<Column> columns{
        {tr("Board"), 34, [at](int item) { return toQt(at(item).board.name); }},
        {tr("NPU"), 9, [at](int item) { return acceleratorText(at(item).board.target.accelerator.name); }},
        {tr("Verdict"),
         13,
         [at](int item) {
             return at(item).verdict() != nullptr ? translate(at(item).verdict()->label) : tr("Cannot compile");
         },
         {},
         [at](int item) { return iconOf(at(item).verdict() != nullptr ? toneOf(*at(item).verdict()) : Tone::Bad); }},
        memory(tr("SRAM"), &report::Usage::sramBytes, &boards::Board::sramBytes),
        memory(tr("Flash"), &report::Usage::flashBytes, &boards::Board::flashBytes),
        figure(tr("Estimated time"), 9, &report::Usage::seconds,
               [](const report::BoardResult& result) { return durationText(result.usage()->seconds()); }),
        Column::amount(tr("On the CPU"), 5, exactText,
                       [at](int item) { return at(item).usage() != nullptr ? at(item).usage()->cpuOperators : 0; }),
        {tr("Why"), 0, [at](int item) { return remarkOn(at(item)); }}};
    std::erase_if(columns, [&](const Column& column) {
        return std::ranges::all_of(std::views::iota(0, countOf(*results)),
                                   [&](int item) { return column.text(item).isEmpty(); });
    });
    table_->setContent(countOf(*results), std::move(columns));
    const auto own = std::ranges::find(*results, document().chosenSettings().boardId,
                                       [](const auto& result) { return result.board.id; });
    table_->selectItems(own == results->end() ? std::vector<int>()
                                              : std::vector{static_cast<int>(own - results->begin())});
}

void BoardsView::choose(int item) {
    if (item < countOf(document().survey())) {
        report::Settings settings = document().chosenSettings();
        settings.useBoard(document().survey()[item].board);
        Q_EMIT settingsChosen(settings);
    }
}

} // namespace carina::ui
