#include "ui/views/data_view.h"
#include "base/arithmetic.h"
#include "model/operator_table.h"
#include "report/assess/data_words.h"
#include "ui/common/picture_box.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QBoxLayout>
#include <QSplitter>

namespace carina::ui {

DataView::DataView()
    : DocumentView(Document::DataPart), summary_(named(new ElidedLabel, "dataSummary", tr("Summary"))),
      placeholder_(placeholderLabel()), content_(new QSplitter), samples_(named(new Table, "samples", tr("Samples"))),
      picture_(named(new PictureBox, "picture", tr("The sample"))),
      classes_(named(new Table, "topClasses", tr("Top classes"))),
      heatMap_(named(new PictureBox, "heatMap", tr("Heat map"))),
      heatCaption_(named(new ElidedLabel, "heatCaption", tr("Heat map"))) {
    placeholder_->setText(tr("Drop a picture, a folder of pictures, a .npy or a .npz to run the model on it."));
    auto* heat = new QWidget;
    QVBoxLayout* heatColumn = tightColumn(heat);
    heatColumn->addWidget(heatMap_, 1);
    heatColumn->addWidget(heatCaption_);
    heatColumn->setContentsMargins(4, 0, 4, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{samples_, picture_, classes_, heat}) {
        content_->addWidget(part);
    }
    content_->setSizes({3400, 1400, 1800, 3400});
    QHBoxLayout* controls = controlRow();
    controls->addWidget(summary_, 1);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controls);
    column->addWidget(content_, 1);
    column->addWidget(placeholder_, 1);
    connect(samples_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty()) {
            showSample(items.back());
            showSelection();
        }
    });
}

void DataView::showContent() {
    const bool isNew = std::exchange(trial_, document().report().trial) != document().report().trial;
    content_->setVisible(trial_ != nullptr);
    placeholder_->setVisible(!trial_);
    summary_->setText(trial_ ? translate(report::trialText(*trial_)) : QString());
    if (trial_ && isNew) {
        picture_->setVisible(trial_->data->hasPictures());
        classes_->setVisible(!trial_->topClasses[0].empty());
        listSamples();
        samples_->selectItems({0});
        showSample(0);
    }
}

void DataView::listSamples() {
    const auto topOf = [trial = trial_](int sample) { return trial->topClasses[sample][0].number; };
    const auto& data = trial_->data;
    std::vector<Column> columns{{tr("Sample"), 0, [data](int sample) { return toQt(data->nameOf(sample)); }}};
    columns.back().elidesStart = true;
    if (trial_->accuracy) {
        columns.push_back(
            {tr("Class"), 12, [data](int sample) { return toQt(data->className(*data->classOf(sample))); }});
    }
    if (!trial_->topClasses[0].empty()) {
        columns.push_back({tr("Top class"),
                           15,
                           [=](int sample) { return toQt(data->className(topOf(sample))); },
                           {},
                           [=](int sample) {
                               return data->classOf(sample)
                                          ? iconOf(data->classOf(sample) == topOf(sample) ? Tone::Good : Tone::Bad)
                                          : QIcon();
                           }});
    }
    samples_->setContent(data->size(), std::move(columns));
}

void DataView::showSample(int sample) {
    sample_ = sample;
    const std::vector<trial::Score>& top = trial_->topClasses[sample];
    classes_->setContent(
        countOf(top),
        {{tr("Class"), 0, [top, data = trial_->data](int item) { return toQt(data->className(top[item].number)); }},
         {tr("Score"), 8, [top](int item) { return realText(top[item].value, 3); },
          [top](int item) { return top[item].value; }}});
    if (trial_->data->hasPictures()) {
        loading_.start(
            {}, [data = trial_->data, sample](const Job&) { return attempt([&] { return data->picture(sample); }); },
            [this](const Result<samples::Picture>& picture) {
                picture_->setPicture(picture.value_or(samples::Picture()));
            });
    }
}

// The selected one, or the selected operator's result, or the first operator's.
int DataView::selectedTensor() const {
    const model::Subgraph& main = model().subgraph(0);
    const bool isMain = subgraphIndex() == 0;
    if (isMain && selection().current().tensor >= 0) {
        return selection().current().tensor;
    }
    const auto computes = [&](const model::Operator& op) {
        return !op.outputs.empty() && op.input(0) == main.inputs[0];
    };
    const auto op = isMain && selection().op() >= 0 ? main.operators.begin() + selection().op()
                                                    : std::ranges::find_if(main.operators, computes);
    return op == main.operators.end() || op->outputs.empty() ? main.inputs[0] : op->outputs[0];
}

void DataView::showSelection() {
    if (!trial_) {
        drawing_.cancel();
        return;
    }
    const int tensor = selectedTensor();
    const QString name = layerText(model().subgraph(0).tensor(tensor).name);
    drawing_.start(
        {},
        [source = document().report().source, data = trial_->data, sample = sample_, tensor](const Job& job) {
            return workflow::heatMap(*source, *data, sample, tensor, job);
        },
        [this, name](const Result<trial::HeatMap>& map) {
            heatMap_->setPicture(map ? map->picture : samples::Picture());
            heatCaption_->setText(map ? tr("From %1 (dark) to %2 (bright): %3")
                                            .arg(realText(map->range.min, 3), realText(map->range.max, 3), name)
                                      : translate(map.error()));
        });
}

} // namespace carina::ui
