#include "ui/graph/breadcrumb.h"

#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace carina::ui {
namespace {

constexpr size_t kMostCallers = 3;
constexpr int kMostInMenu = 500;
constexpr size_t kKeyLetters = 26;

QToolButton* crumbButton(const QString& title) {
    auto* button = new QToolButton;
    button->setObjectName("crumb");
    button->setText(plainMenuText(title));
    button->setAutoRaise(true);
    button->setMinimumWidth(36);
    return button;
}

} // namespace

Breadcrumb::Breadcrumb(QWidget* parent) : QWidget(parent), row_(new QHBoxLayout(this)), menu_(new QMenu(this)) {
    named(this, "breadcrumb", tr("Subgraph"));
    row_->setContentsMargins(0, 0, 0, 0);
    row_->setSpacing(3);
    menu_->setObjectName("subgraphMenu");
    menu_->setStyleSheet("QMenu { menu-scrollable: 1; }");
    connect(menu_, &QMenu::aboutToShow, this, &Breadcrumb::fillMenu);
    hide();
}

void Breadcrumb::setModel(std::shared_ptr<const model::Model> model) {
    model_ = std::move(model);
    callers_.assign(model_ ? model_->subgraphs.size() : 0, {});
    for (int subgraph = static_cast<int>(callers_.size()) - 1; subgraph >= 0; --subgraph) {
        for (int op = model_->subgraph(subgraph).operatorCount() - 1; op >= 0; --op) {
            for (const model::SubgraphCall& call : model::calledSubgraphs(model_->subgraph(subgraph).op(op))) {
                noteCall(subgraph, op, call.subgraph);
            }
        }
    }
}

void Breadcrumb::noteCall(int subgraph, int op, int callee) {
    if (callee > 0 && callee < model_->subgraphCount() && callee != subgraph) {
        callers_[callee] = {subgraph, {op}};
    }
}

GraphSelection Breadcrumb::caller() const {
    if (!model_) {
        return {};
    }
    return place_.npuOperator >= 0 ? GraphSelection{place_.subgraph, {place_.npuOperator}} : callers_[place_.subgraph];
}

void Breadcrumb::setPlace(GraphPlace place) {
    place_ = place;
    while (const std::unique_ptr<QLayoutItem> item{row_->takeAt(0)}) {
        // Later, since this may run inside the button's own click.
        item->widget()->hide();
        item->widget()->setObjectName({});
        item->widget()->deleteLater();
    }
    setVisible(model_ && (model_->subgraphCount() > 1 || place.npuOperator >= 0));
    if (!model_) {
        return;
    }

    std::vector<GraphSelection> chain;
    for (GraphSelection link = caller(); !link.operators.empty() && chain.size() < kMostCallers;
         link = callers_[link.subgraph]) {
        chain.insert(chain.begin(), link);
    }
    for (const GraphSelection& link : chain) {
        addCrumb(titleOf(link.subgraph), link);
    }
    QToolButton* current = crumbButton(
        place.npuOperator < 0 ? titleOf(place.subgraph)
                              : toQt(model::operatorLabel(model_->subgraph(place.subgraph), place.npuOperator)));
    QFont bold = font();
    bold.setBold(true);
    current->setFont(bold);
    current->setToolTip(tr("Go to another subgraph"));
    current->setMenu(menu_);
    current->setPopupMode(QToolButton::MenuButtonPopup);
    connect(current, &QToolButton::clicked, current, &QToolButton::showMenu);
    row_->addWidget(current);
}

void Breadcrumb::addCrumb(const QString& title, const GraphSelection& destination) {
    QToolButton* button = crumbButton(title);
    connect(button, &QToolButton::clicked, this, [this, destination] { Q_EMIT chosen(destination); });
    row_->addWidget(button);
    row_->addWidget(new QLabel(QStringLiteral("›")));
}

// Users know an entry point by its signature.
QString Breadcrumb::titleOf(int subgraph) const {
    const auto signature = std::ranges::find(model_->signatures, subgraph, &model::Signature::subgraph);
    const bool goesByKey = model_->signatures.size() > 1 && signature != model_->signatures.end();
    return toQt(goesByKey ? layout::shortened(signature->key, kKeyLetters) : layout::subgraphTitle(*model_, subgraph));
}

void Breadcrumb::fillMenu() {
    menu_->clear();
    const int first = std::max(0, place_.subgraph - kMostInMenu / 2);
    for (int subgraph = first; subgraph < std::min(model_->subgraphCount(), first + kMostInMenu); ++subgraph) {
        QAction* action = menu_->addAction(plainMenuText(titleOf(subgraph)) + u'\t' +
                                           tr("Operators: %1").arg(model_->subgraph(subgraph).operatorCount()));
        action->setCheckable(true);
        action->setChecked(place_ == GraphPlace{subgraph});
        connect(action, &QAction::triggered, this, [this, subgraph] { Q_EMIT chosen({subgraph}); });
    }
}

} // namespace carina::ui
