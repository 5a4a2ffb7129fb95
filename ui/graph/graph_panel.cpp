#include "ui/graph/graph_panel.h"

#include "base/arithmetic.h"
#include "layout/travel.h"
#include "ui/common/background_job.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/graph/breadcrumb.h"
#include "ui/graph/graph_content.h"
#include "ui/graph/graph_export.h"
#include "ui/graph/graph_tools.h"
#include "ui/graph/graph_view.h"

#include <QBoxLayout>

namespace carina::ui {
namespace {

using layout::Hit;
using layout::Node;

constexpr size_t kToolTipLetters = 200;

// Where the camera goes when the next layout arrives.
struct Aim {
    enum class Kind { Start, Keep, Selection, Anchor };

    Kind kind = Kind::Start;
    int anchor = -1; // an operator or a step, whose node's top goes to `position`
    QPointF position;
};

QString tensorToolTip(const model::Subgraph& subgraph, int index) {
    const model::Tensor& tensor = subgraph.tensor(index);
    return QStringLiteral("%1\n#%2  %3  %4")
        .arg(toQt(layout::shortened(tensor.name, kToolTipLetters)), QString::number(index),
             toQt(model::typeName(tensor.type)), toQt(layout::withTimesSigns(model::shapeText(tensor))))
        .trimmed();
}

// Adds the operators, or takes them out if they are all there.
std::vector<int> toggled(std::vector<int> operators, const std::vector<int>& others) {
    const std::set<int> changing(others.begin(), others.end());
    if (std::erase_if(operators, [&](int op) { return changing.contains(op); }) < others.size()) {
        operators.insert(operators.end(), others.begin(), others.end());
    }
    return operators;
}

} // namespace

class GraphPanel::Parts {
public:
    explicit Parts(GraphPanel& owner);

    void setModel(std::shared_ptr<const model::Model> model, bool keepView);
    void setOverlay(layout::Overlay given);
    void show(const GraphSelection& given);
    [[nodiscard]] bool isNpuOperator(int subgraph, int op) const;

    GraphPanel& panel;
    GraphView* view = new GraphView;
    GraphTools* tools = new GraphTools(*view, panel);
    Breadcrumb* breadcrumb = new Breadcrumb;
    Legend* legend = new Legend;
    QHBoxLayout* extras = new QHBoxLayout;
    BackgroundJob job;
    ContentRequest wanted;
    GraphSelection selection;

private:
    void goTo(GraphPlace place, Aim::Kind aim);
    void layOut(Aim aim);
    void present(Result<GraphContent> result);
    void aimCamera();
    [[nodiscard]] Aim anchorAt(int node) const;
    [[nodiscard]] Aim anchorInSight() const;
    void clearContent(const QString& message);
    void showContent();
    void updateLegend();

    void choose(GraphSelection chosen, const Hit& current = {});
    void navigate(const GraphSelection& destination);
    void pick(const Hit& hit, bool toggles);
    void frame(const std::vector<int>& nodes);
    void activate(const Hit& hit);
    void leave();
    [[nodiscard]] QString describe(const Hit& hit) const;

    layout::Lettering lettering_ = measureLettering();
    GraphContent content_; // as shown; it lags behind `wanted` while the job runs
    std::shared_ptr<const layout::Overlay> overlay_ = std::make_shared<layout::Overlay>();
    Aim aim_;
};

GraphPanel::Parts::Parts(GraphPanel& owner) : panel(owner) {
    QHBoxLayout* bar = controlRow();
    bar->addLayout(extras);
    bar->addWidget(breadcrumb);
    bar->addStretch();
    bar->addWidget(tools);
    named(legend, "graphLegend", tr("Legend"))->setContentsMargins(10, 3, 10, 3);
    legend->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    legend->setWordWrap(true);
    auto* column = new QVBoxLayout(&panel);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(view, 1);
    column->addWidget(legend);
    panel.setFocusProxy(view);

    view->describe = [this](const Hit& hit) { return describe(hit); };
    connect(view, &GraphView::picked, &panel, [this](const Hit& hit, bool toggles) { pick(hit, toggles); });
    connect(view, &GraphView::framed, &panel, [this](const std::vector<int>& nodes) { frame(nodes); });
    connect(view, &GraphView::activated, &panel, [this](const Hit& hit) { activate(hit); });
    connect(view, &GraphView::leaveRequested, &panel, [this] { leave(); });
    connect(view, &GraphView::menuRequested, &panel, &GraphPanel::contextMenuRequested);
    connect(breadcrumb, &Breadcrumb::chosen, &panel, [this](const GraphSelection& to) { navigate(to); });
    connect(tools, &GraphTools::directionChanged, &panel, [this] {
        wanted.direction = tools->direction();
        layOut(anchorInSight());
    });
    connect(tools, &GraphTools::foldingChosen, &panel, [this] {
        wanted.folding = tools->folding();
        wanted.opened.clear();
        layOut(anchorInSight());
    });
}

bool GraphPanel::Parts::isNpuOperator(int subgraph, int op) const {
    const model::Subgraph& graph = wanted.model->subgraph(subgraph);
    return op >= 0 && op < graph.operatorCount() && graph.op(op).callsNpu();
}

void GraphPanel::Parts::setModel(std::shared_ptr<const model::Model> model, bool keepView) {
    const bool keeps = keepView && model && wanted.model && wanted.place.subgraph < model->subgraphCount() &&
                       wanted.place.npuOperator < 0;
    wanted.model = std::move(model);
    breadcrumb->setModel(wanted.model);
    setOverlay({});
    selection = {keeps ? wanted.place.subgraph : 0};
    goTo({selection.subgraph}, keeps ? Aim::Kind::Keep : Aim::Kind::Start);
}

void GraphPanel::Parts::setOverlay(layout::Overlay given) {
    overlay_ = std::make_shared<layout::Overlay>(std::move(given));
    showContent();
}

// The marks belong to the model's operators, which the steps of a stream are not.
void GraphPanel::Parts::showContent() {
    const bool isStream = content_.request.place.npuOperator >= 0;
    view->setDrawing(content_.drawing, isStream ? std::make_shared<layout::Overlay>() : overlay_);
    updateLegend();
}

void GraphPanel::Parts::show(const GraphSelection& given) {
    if (!wanted.model || given.subgraph < 0 || given.subgraph >= wanted.model->subgraphCount()) {
        return;
    }
    selection = given;
    const int op = given.operators.empty() ? -1 : given.operators.back();
    const GraphPlace place{given.subgraph, given.npuStep >= 0 && isNpuOperator(given.subgraph, op) ? op : -1};
    if (place != wanted.place) {
        goTo(place, Aim::Kind::Selection);
    } else if (job.isRunning() ? wanted.folding != layout::Folding::None : content_.hides(selection)) {
        layOut({Aim::Kind::Selection});
    } else {
        aim_ = {Aim::Kind::Selection};
        if (!job.isRunning() && content_.drawing) {
            view->setChosen(content_.hitsOf(selection));
            aimCamera();
        }
    }
}

void GraphPanel::Parts::goTo(GraphPlace place, Aim::Kind aim) {
    const int before = std::exchange(wanted.place, place).subgraph;
    wanted.opened.clear();
    breadcrumb->setPlace(place);
    clearContent(wanted.model ? tr("Laying out the graph…") : QString());
    if (aim != Aim::Kind::Keep) {
        view->moveCamera(&Camera::showStart);
    }
    layOut({aim});
    if (place.subgraph != before) {
        Q_EMIT panel.subgraphChanged(place.subgraph);
    }
}

void GraphPanel::Parts::clearContent(const QString& message) {
    content_ = {};
    showContent();
    view->setMessage(message);
}

void GraphPanel::Parts::layOut(Aim aim) {
    if (!wanted.model) {
        job.cancel();
        return;
    }
    aim_ = aim;
    const GraphSelection toShow = aim.kind == Aim::Kind::Selection ? selection : GraphSelection();
    job.start(
        {},
        [request = wanted, toShow, lettering = lettering_](const Job& work) {
            return attempt([&] { return buildContent(request, toShow, lettering, work); });
        },
        [this](Result<GraphContent> result) { present(std::move(result)); });
}

void GraphPanel::Parts::present(Result<GraphContent> result) {
    if (result) {
        content_ = std::move(*result);
        wanted.opened = content_.request.opened;
        view->setMessage(tr("This subgraph is empty."));
        showContent();
        view->setChosen(content_.hitsOf(selection));
        aimCamera();
    } else {
        clearContent(translate(result.error()));
    }
    Q_EMIT panel.laidOut();
}

void GraphPanel::Parts::aimCamera() {
    const int anchor = aim_.kind == Aim::Kind::Anchor ? content_.nodeOf(aim_.anchor) : -1;
    if (anchor >= 0) {
        const layout::Rect& box = content_.drawing->geometry.boxes[anchor];
        view->moveCamera([&](Camera& camera) { camera.place({box.centre().x, box.top}, aim_.position); });
    } else if (aim_.kind == Aim::Kind::Selection && !view->chosen().empty()) {
        view->reveal(view->chosen().back());
    } else if (aim_.kind == Aim::Kind::Anchor) {
        view->moveCamera(&Camera::showStart);
    }
}

Aim GraphPanel::Parts::anchorAt(int node) const {
    const layout::Rect& box = content_.drawing->geometry.boxes[node];
    return {Aim::Kind::Anchor, content_.indexOf(node), view->camera().toView({box.centre().x, box.top})};
}

// A camera that the user has not moved finds its own place in the new layout.
Aim GraphPanel::Parts::anchorInSight() const {
    const Camera& camera = view->camera();
    if (!content_.drawing || content_.drawing->diagram.nodes.empty() || !camera.wasMoved()) {
        return {Aim::Kind::Keep};
    }
    const int chosen = view->chosen().empty() ? -1 : view->chosen().back().node;
    const bool isInSight = chosen >= 0 && content_.drawing->geometry.boxes[chosen].touches(camera.area());
    Aim aim = anchorAt(isInSight ? chosen : layout::nodeNearest(*content_.drawing, camera.toDrawing(camera.middle())));
    aim.position = camera.middle();
    return aim;
}

void GraphPanel::Parts::updateLegend() {
    QList<std::pair<QColor, QString>> entries;
    if (view->picture() != nullptr && !view->picture()->overlay().marks.empty()) {
        for (const layout::LegendEntry& entry : overlay_->legend) {
            entries.emplace_back(QColor(entry.colour), toQt(entry.label));
        }
    } else if (content_.drawing) {
        std::set<model::Category> categories;
        for (const Node& node : content_.drawing->diagram.nodes) {
            if (node.kind == Node::Kind::Operator || node.kind == Node::Kind::Step) {
                categories.insert(node.category);
            }
        }
        for (const model::Category category : categories) {
            entries.emplace_back(QColor(layout::categoryColour(category)), translate(layout::categoryName(category)));
        }
        if (std::ranges::count(content_.drawing->diagram.nodes, Node::Kind::Group, &Node::kind) > 0) {
            entries.emplace_back(QColor(layout::kGroupColour), tr("Folded"));
        }
    }
    for (auto& [colour, meaning] : entries) {
        meaning.replace(u' ', QChar::Nbsp);
    }
    legend->setEntries(entries);
}

// `current` is where the user is, since a selection may show in several places.
void GraphPanel::Parts::choose(GraphSelection chosen, const Hit& current) {
    std::vector<Hit> hits = content_.hitsOf(chosen);
    std::ranges::stable_partition(hits, [&](const Hit& hit) { return hit != current; });
    view->setChosen(std::move(hits));
    if (std::exchange(selection, chosen) != chosen) {
        Q_EMIT panel.selectionChanged(chosen);
    }
}

void GraphPanel::Parts::navigate(const GraphSelection& destination) {
    const GraphSelection chosen = selection = destination;
    Q_EMIT panel.selectionChanged(chosen);
    show(chosen);
    view->setFocus();
}

void GraphPanel::Parts::pick(const Hit& hit, bool toggles) {
    if (!content_.drawing) {
        return;
    }
    GraphSelection chosen = content_.selectionOf(hit);
    if (toggles && chosen.npuStep < 0) {
        const bool isRow = hit.row >= 0;
        chosen = {chosen.subgraph,
                  toggled(selection.operators, (isRow ? content_.selectionOf({hit.node}) : chosen).operators)};
    }
    choose(std::move(chosen), hit);
}

void GraphPanel::Parts::frame(const std::vector<int>& nodes) {
    GraphSelection chosen{wanted.place.subgraph};
    for (const int node : nodes) {
        const Node& shown = content_.drawing->diagram.nodes[node];
        for (int op = shown.firstOp; op < shown.endOp; ++op) {
            chosen.operators.push_back(op);
        }
    }
    choose(std::move(chosen));
}

void GraphPanel::Parts::activate(const Hit& hit) {
    if (job.isRunning()) {
        return;
    }
    const Node& node = content_.drawing->diagram.nodes[hit.node];
    const int subgraph = wanted.place.subgraph;
    if (node.isFolded) {
        wanted.opened.insert(node.index);
        layOut(anchorAt(hit.node));
    } else if (node.kind == Node::Kind::Operator && isNpuOperator(subgraph, node.index)) {
        navigate({subgraph, {node.index}, -1, 0});
    } else {
        // With no row chosen it is the last subgraph: a loop's body says more than its condition.
        int callee = -1;
        for (int row = 0; row < countOf(node.rows); ++row) {
            callee = node.rows[row].subgraph >= 0 && (callee < 0 || hit.row < 0 || row == hit.row)
                         ? node.rows[row].subgraph
                         : callee;
        }
        if (callee >= 0) {
            breadcrumb->noteCall(subgraph, node.index, callee);
            navigate({callee});
        }
    }
}

void GraphPanel::Parts::leave() {
    const int node = view->chosen().empty() || job.isRunning() ? -1 : view->chosen().back().node;
    if (const int group = node < 0 ? -1 : content_.groupAround(node); group >= 0) {
        wanted.opened.erase(group);
        layOut(anchorAt(node));
    } else if (const GraphSelection caller = breadcrumb->caller(); !caller.operators.empty()) {
        navigate(caller);
    }
}

QString GraphPanel::Parts::describe(const Hit& hit) const {
    const model::Subgraph& subgraph = content_.request.model->subgraph(content_.request.place.subgraph);
    const GraphSelection meant = content_.selectionOf(hit);
    if (meant.tensor >= 0) {
        return tensorToolTip(subgraph, meant.tensor);
    }
    const Node& node =
        content_.drawing->diagram.nodes[hit.wire >= 0 ? content_.drawing->diagram.wires[hit.wire].source : hit.node];
    QString text = toQt(node.title + " " + node.note);
    if (node.isFolded) {
        text += u'\n' + tr("Double-click to unfold. Backspace folds it again.");
    } else if (node.kind == Node::Kind::Operator) {
        if (const model::Tensor* result = subgraph.output(subgraph.op(node.index))) {
            text += u'\n' + toQt(layout::shortened(result->name, kToolTipLetters));
        }
    }
    return text.trimmed();
}

GraphPanel::GraphPanel(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>(*this)) {}

GraphPanel::~GraphPanel() = default;

void GraphPanel::setModel(std::shared_ptr<const model::Model> model, bool keepView) {
    parts_->setModel(std::move(model), keepView);
}

int GraphPanel::subgraph() const {
    return parts_->wanted.place.subgraph;
}

bool GraphPanel::showsStream() const {
    return parts_->wanted.place.npuOperator >= 0;
}

void GraphPanel::setOverlay(layout::Overlay overlay) {
    parts_->setOverlay(std::move(overlay));
}

void GraphPanel::setSelection(const GraphSelection& selection) {
    if (selection != parts_->selection) {
        parts_->show(selection);
    }
}

const GraphSelection& GraphPanel::selection() const {
    return parts_->selection;
}

bool GraphPanel::isBusy() const {
    return parts_->job.isRunning();
}

void GraphPanel::addToolWidget(QWidget* widget) {
    parts_->extras->addWidget(widget);
}

QList<QAction*> GraphPanel::viewActions() const {
    return parts_->tools->menuActions();
}

Result<void> GraphPanel::exportImage(const QString& path) const {
    return attempt([&] {
        const Picture* picture = parts_->view->picture();
        if (picture == nullptr || picture->drawing().diagram.nodes.empty()) {
            fail("no-graph", phrase("There is no graph to export."));
        }
        exportPicture(picture->inTheme(layout::kLightTheme), path);
    });
}

} // namespace carina::ui
