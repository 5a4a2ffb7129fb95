#include "ui/views/graph_page.h"

#include "report/assess/words.h"
#include "report/render/charts.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/graph/graph_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStandardItemModel>

#include <cmath>

namespace carina::ui {
namespace {

enum Colouring { Unchosen = -1, ByKind, ByPlacement, ByCycles, ByMacs, ByConstants, ByActivations, ByBlame };

layout::Overlay heatOverlay(const model::Model& model, QString (*format)(int64_t), const QString& unit,
                            const std::function<int64_t(int subgraph, int op)>& amountOf) {
    layout::Overlay overlay;
    double most = 0;
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        std::vector<layout::Mark>& marks = overlay.marks.emplace_back();
        for (int op = 0; op < model.subgraph(subgraph).operatorCount(); ++op) {
            const int64_t amount = amountOf(subgraph, op);
            marks.push_back(
                {layout::kNeutralColour, amount > 0 ? format(amount).toStdString() : "", static_cast<double>(amount)});
            most = std::max(most, marks.back().weight);
        }
    }
    // The square root keeps one dominant operator from making all others look alike.
    for (std::vector<layout::Mark>& marks : overlay.marks) {
        for (layout::Mark& mark : marks) {
            mark.colour = mark.weight > 0 ? layout::heatColour(std::sqrt(mark.weight / most)) : mark.colour;
        }
    }
    overlay.legend.push_back({layout::kNeutralColour, "0"});
    if (most > 0) {
        for (const double share : {0.05, 0.35, 1.0}) {
            overlay.legend.push_back(
                {layout::heatColour(std::sqrt(share)), format(std::llround(most * share)).toStdString()});
        }
    }
    overlay.legend.back().label += (u' ' + unit).toStdString();
    return overlay;
}

layout::Overlay blameOverlay(const model::Model& model, const quantize::Accuracy& accuracy, const QString& unit) {
    std::vector<int64_t> percents(model.subgraph(0).operators.size());
    for (const quantize::OperatorAccuracy& own : accuracy.operators) {
        percents[own.op] = std::llround(100 * own.blame);
    }
    return heatOverlay(
        model, [](int64_t percent) { return QString::number(percent) + u'%'; }, unit,
        [&](int subgraph, int op) { return subgraph == 0 ? percents[op] : 0; });
}

layout::Overlay deviceOverlay(const report::Build& build) {
    layout::Overlay overlay = report::placementOverlay(build);
    // The NPU is the rule, so only the exceptions wear a badge.
    for (size_t subgraph = 0; subgraph < overlay.marks.size(); ++subgraph) {
        for (size_t op = 0; op < overlay.marks[subgraph].size(); ++op) {
            const compile::Device device = build.operators[subgraph][op].placement.device;
            overlay.marks[subgraph][op].badge =
                device == compile::Device::Npu ? std::string() : translate(report::deviceText(device)).toStdString();
        }
    }
    const auto entry = [](layout::Rgb colour, compile::Device device) {
        return layout::LegendEntry{colour, translate(report::deviceText(device)).toStdString()};
    };
    overlay.legend = {entry(layout::kNpuColour, compile::Device::Npu), entry(layout::kCpuColour, compile::Device::Cpu)};
    if (build.usage.foldedOperators > 0) {
        overlay.legend.push_back(entry(layout::kNeutralColour, compile::Device::None));
    }
    return overlay;
}

} // namespace

GraphPage::GraphPage(Document* document)
    : document_(document), panel_(new GraphPanel), colouring_(named(new QComboBox, "colouring", tr("Colour by"))),
      chosenColouring_(Unchosen) {
    document_->setParent(this);
    colouring_->addItems({tr("Colour by kind"), tr("Colour by placement"), tr("Colour by cycles"), tr("Colour by MACs"),
                          tr("Colour by constants"), tr("Colour by activations"), tr("Colour by blame for error")});
    connect(colouring_, &QComboBox::activated, this, [this](int index) {
        chosenColouring_ = index;
        showOverlay();
    });
    panel_->addToolWidget(colouring_);
    tightColumn(this)->addWidget(panel_);

    Selection* selection = &document_->selection();
    connect(document_, &Document::opened, this, [this, selection](Document::Opening opening) {
        panel_->setModel(document_->source()->model, opening != Document::Opening::NewModel);
        panel_->setSelection(selection->current());
    });
    connect(document_, &Document::changed, this, [this](int parts) {
        if ((parts & (Document::BuildPart | Document::DataPart)) != 0 && document_->source() != nullptr) {
            showOverlay();
        }
    });
    connect(selection, &Selection::changed, this, [this, selection] {
        if (panel_->selection() != selection->current() || panel_->subgraph() != selection->current().subgraph) {
            panel_->setSelection(selection->current());
        }
    });
    connect(panel_, &GraphPanel::selectionChanged, selection, qOverload<const GraphSelection&>(&Selection::select));
    connect(panel_, &GraphPanel::laidOut, this, [this] {
        if (std::exchange(isInStream_, panel_->showsStream()) != panel_->showsStream()) {
            showOverlay();
        }
    });
    connect(panel_, &GraphPanel::subgraphChanged, selection, [selection](int subgraph) {
        if (subgraph != selection->current().subgraph) {
            selection->select(GraphSelection{.subgraph = subgraph});
        }
    });
}

void GraphPage::showOverlay() {
    const bool isBuilt = document_->build() != nullptr;
    const auto* choices = qobject_cast<QStandardItemModel*>(colouring_->model());
    choices->item(ByPlacement)->setEnabled(isBuilt);
    choices->item(ByCycles)->setEnabled(isBuilt && document_->build()->hasCycles);
    choices->item(ByMacs)->setEnabled(!document_->needsInputSizes());
    choices->item(ByActivations)->setEnabled(!document_->needsInputSizes());
    const auto& accuracy = document_->report().accuracy;
    choices->item(ByBlame)->setEnabled(accuracy != nullptr);
    // Placement says nothing about a model that is all on one device.
    const bool isMixed =
        isBuilt && document_->build()->usage.npuOperators > 0 && document_->build()->usage.cpuOperators > 0;
    const int usual = accuracy ? ByBlame : isMixed ? ByPlacement : ByKind;
    const bool isAvailable = chosenColouring_ != Unchosen && choices->item(chosenColouring_)->isEnabled();
    // The operations inside an ethos-u operator have only their kinds.
    colouring_->setEnabled(!isInStream_);
    colouring_->setCurrentIndex(isInStream_ ? ByKind : isAvailable ? chosenColouring_ : usual);
    panel_->setOverlay(overlay());
}

layout::Overlay GraphPage::overlay() const {
    const model::Model& model = *document_->source()->model;
    const report::Build* build = document_->build();
    const auto workOf = [this](int64_t analysis::Workload::* amount) {
        return [this, amount](int subgraph, int op) {
            return document_->source()->workload.operators[subgraph][op].*amount;
        };
    };
    switch (colouring_->currentIndex()) {
    case ByPlacement: return deviceOverlay(*build);
    case ByCycles:
        return heatOverlay(model, countText, tr("NPU cycles, estimated"),
                           [build](int subgraph, int op) { return build->operators[subgraph][op].cycles; });
    case ByMacs: return heatOverlay(model, countText, tr("MACs"), workOf(&analysis::Workload::macs));
    case ByConstants:
        return heatOverlay(model, bytesText, tr("of constants"), workOf(&analysis::Workload::constantBytes));
    case ByActivations:
        return heatOverlay(model, bytesText, tr("read and written"), workOf(&analysis::Workload::activationBytes));
    case ByBlame: return blameOverlay(model, *document_->report().accuracy, tr("of the error"));
    default: return {};
    }
}

} // namespace carina::ui
