#include "ui/document/selection.h"

#include <algorithm>

namespace carina::ui {

bool Selection::touches(const Location& where) const {
    const GraphSelection& picked = current();
    return where.subgraph == picked.subgraph &&
           ((where.tensor >= 0 && where.tensor == picked.tensor) ||
            std::ranges::find(picked.operators, where.op) != picked.operators.end());
}

void Selection::select(const GraphSelection& selection) {
    constexpr size_t kLongestHistory = 200;
    if (selection == current()) {
        return;
    }
    history_.resize(position_ + 1);
    history_.push_back(selection);
    if (history_.size() > kLongestHistory) {
        history_.erase(history_.begin());
    }
    position_ = history_.size() - 1;
    Q_EMIT changed();
}

void Selection::select(const Location& where) {
    if (where.subgraph < 0) {
        return;
    }
    GraphSelection selection{.subgraph = where.subgraph};
    if (where.op >= 0) {
        selection.operators.push_back(where.op);
    } else {
        selection.tensor = where.tensor;
    }
    select(selection);
}

void Selection::restart(const GraphSelection& selection) {
    history_.assign(1, selection);
    position_ = 0;
}

void Selection::goBack() {
    if (canGoBack()) {
        --position_;
        Q_EMIT changed();
    }
}

void Selection::goForward() {
    if (canGoForward()) {
        ++position_;
        Q_EMIT changed();
    }
}

} // namespace carina::ui
