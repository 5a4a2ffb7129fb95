#pragma once

#include "ui/views/chart_view.h"

namespace carina::ui {

// Address against time, with a block for each buffer's life. It shows the compiled schedule, or for any model the
// tensors as a CPU would hold them.
class MemoryView : public ChartView {
    Q_OBJECT

public:
    MemoryView();

private:
    void showContent() override;
    void showSelection() override;
    void chooseMap();
    void drawMap();
    void drawLimits();
    void chooseAllocation(const compile::Allocation& allocation);
    void listLiveBuffers(int step);
    [[nodiscard]] QString describe(const compile::Allocation& allocation) const;
    [[nodiscard]] QString stepText(int step) const;

    std::shared_ptr<const compile::MemoryMap> map_;
    int peakStep_ = 0;
    int64_t topBytes_ = 0;
    std::vector<const compile::Allocation*> shown_; // those in the memory that is drawn
    std::vector<const compile::Allocation*> byBlock_;
    std::vector<const compile::Allocation*> listed_;
    int listedStep_ = -1;
};

} // namespace carina::ui
