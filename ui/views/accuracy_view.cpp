#include "ui/views/accuracy_view.h"
#include "base/arithmetic.h"
#include "report/assess/data_words.h"
#include "ui/common/plot.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QSplitter>
#include <numeric>

namespace carina::ui {
namespace {

using quantize::OperatorAccuracy;

enum Mode { Blame, Own, Accumulated, Saturated };

QString decibelsText(double decibels) {
    return translate(report::decibelText(decibels));
}

} // namespace

AccuracyView::AccuracyView() : ChartView(Document::DataPart, "accuracy", tr("Accuracy")) {
    qobject_cast<QSplitter*>(table_->parent())->setSizes({4500, 5500});
    plot_->chooseItem = [this](int index) { selection().select(Location{0, accuracy_->operators[index].op}); };
    plot_->describeItem = [this](int index) {
        const OperatorAccuracy& own = accuracy_->operators[index];
        return (locationText(model(), {0, own.op}) + u'\n' + translate(own.cause)).trimmed();
    };
    connect(table_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty()) {
            plot_->chooseItem(ranking_[items.back()]);
        }
    });
}

void AccuracyView::showContent() {
    accuracy_ = document().report().accuracy;
    if (!accuracy_) {
        setModes({});
        setPlaceholder(tr("Drop data on a float model to quantize it. For an integer model, drop data and then choose "
                          "Data → Compare With the Float Model."));
        return;
    }
    setModes({{Blame, tr("Blame for the error")},
              {Own, tr("Each operator alone")},
              {Accumulated, tr("Accumulated")},
              {Saturated, tr("Saturated values")}});
    setPlaceholder({});
    summary_->setText(translate(report::accuracyText(*accuracy_)) + u' ' +
                      translate(report::blameText(document().report())));
    drawBars();
    listOperators();
}

void AccuracyView::drawBars() {
    constexpr double kHighestShownDb = 90;
    const bool isShare = mode() == Blame || mode() == Saturated;
    const auto amount = std::array{&OperatorAccuracy::blame, &OperatorAccuracy::ownDb, &OperatorAccuracy::accumulatedDb,
                                   &OperatorAccuracy::saturatedShare}[mode()];
    std::vector<Block> blocks;
    QCPRange extent(0, 1);
    for (const OperatorAccuracy& own : accuracy_->operators) {
        const double height = isShare ? 100 * own.*amount : std::min(own.*amount, kHighestShownDb);
        blocks.push_back({QRectF(own.op - 0.45, 0, 0.9, height).normalized(),
                          colourOf(&own == &accuracy_->worst() ? Hue::Vermilion : Hue::Blue)});
        extent.expand(height * 1.05);
    }
    plot_->reset();
    plot_->setAxes(tr("Operator"), Plot::Ticks::Integers, isShare ? tr("Per cent") : tr("Signal over error, dB"),
                   Plot::Ticks::Plain);
    plot_->setExtent(Plot::slotsFor(model().subgraph(0).operatorCount()), extent);
    plot_->setBlocks(std::move(blocks));
    legend_->setEntries({{colourOf(Hue::Vermilion), tr("Most to blame")}});
}

void AccuracyView::listOperators() {
    ranking_.resize(accuracy_->operators.size());
    std::iota(ranking_.begin(), ranking_.end(), 0);
    std::ranges::stable_sort(ranking_, std::greater(), [this](int index) { return accuracy_->operators[index].blame; });
    const auto at = [accuracy = accuracy_, ranking = ranking_](int item) -> const OperatorAccuracy& {
        return accuracy->operators[ranking[item]];
    };
    const auto figure = [at](const QString& title, int width, double OperatorAccuracy::* amount,
                             QString (*format)(double)) {
        return Column{title, width, [=](int item) { return format(at(item).*amount); },
                      [=](int item) { return at(item).*amount; }};
    };
    table_->setContent(countOf(ranking_),
                       {{tr("Operator"), 21,
                         [at, source = document().report().source](int item) {
                             return locationText(*source->model, {0, at(item).op});
                         }},
                        figure(tr("Blame"), 6, &OperatorAccuracy::blame, percentText),
                        figure(tr("Own"), 8, &OperatorAccuracy::ownDb, decibelsText),
                        figure(tr("Accumulated"), 11, &OperatorAccuracy::accumulatedDb, decibelsText),
                        figure(tr("Saturated"), 9, &OperatorAccuracy::saturatedShare, percentText),
                        {tr("Cause"), 0, [at](int item) { return translate(at(item).cause); }}});
}

void AccuracyView::showSelection() {
    if (!accuracy_) {
        return;
    }
    const auto isChosen = [this](int index) { return selection().touches({0, accuracy_->operators[index].op}); };
    plot_->highlight(isChosen);
    const auto row = std::ranges::find_if(ranking_, isChosen);
    table_->selectItems(row == ranking_.end() ? std::vector<int>()
                                              : std::vector{static_cast<int>(row - ranking_.begin())});
}

} // namespace carina::ui
