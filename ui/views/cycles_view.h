#pragma once

#include "ui/graph/graph_selection.h"
#include "ui/views/chart_view.h"

namespace carina::ui {

// Where the NPU's time goes, coloured by the unit that sets the pace. Before a compile it shows MACs.
class CyclesView : public ChartView {
    Q_OBJECT

public:
    CyclesView();

    struct Bar {
        GraphSelection subject;
        int64_t amount = 0;
        std::optional<npu::Unit> limit;
        const npu::Command* command = nullptr; // when the bar is not a whole operator's
    };

private:
    void showContent() override;
    void showSelection() override;
    [[nodiscard]] std::vector<Bar> collectBars() const;
    void drawBars();
    void listBars();
    void summarise();

    std::shared_ptr<const std::vector<Bar>> bars_;
    std::vector<int> ranking_; // the table's items: the bars that have an amount, largest first
    int64_t total_ = 0;
    int chosen_ = -1;
};

} // namespace carina::ui
