#pragma once

#include "ui/views/chart_view.h"

namespace carina::ui {

// What each operator of an integer model loses beside the float one.
class AccuracyView : public ChartView {
    Q_OBJECT

public:
    AccuracyView();

private:
    void showContent() override;
    void showSelection() override;
    void drawBars();
    void listOperators();

    std::shared_ptr<const quantize::Accuracy> accuracy_;
    std::vector<int> ranking_; // by row, the most to blame first
};

} // namespace carina::ui
