#pragma once

#include "ui/views/chart_view.h"

namespace carina::ui {

// Every schedule worth choosing, as SRAM against cycles. Choosing a point compiles that schedule.
class TradeOffView : public ChartView {
    Q_OBJECT

public:
    TradeOffView();

private:
    void showContent() override;
    void drawCurves();
    void listPoints();
    void markCurrentBuild();
};

} // namespace carina::ui
