#pragma once

#include "analysis/quantization.h"
#include "ui/common/background_job.h"
#include "ui/common/plot.h"

namespace carina::ui {

// How a constant tensor's values are spread. They are counted in the background, since there may be millions.
class HistogramPlot : public Plot {
    Q_DECLARE_TR_FUNCTIONS(carina::ui::HistogramPlot)

public:
    HistogramPlot();

    void showTensor(const std::shared_ptr<const model::Subgraph>& subgraph, int tensor, analysis::ValueView view);

private:
    void draw(const analysis::Histogram& histogram);

    BackgroundJob counting_;
};

// The constant to plot for an operator: its largest. kAbsent if it has none worth plotting.
int weightsOf(const model::Subgraph& subgraph, int op);
bool hasHistogram(const model::Tensor& tensor);

} // namespace carina::ui
