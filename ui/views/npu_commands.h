#pragma once

#include "report/assess/report.h"
#include "ui/graph/graph_selection.h"

#include <memory>
#include <vector>

namespace carina::ui {

// The commands of all of a build's `ethos-u` operators as one list, in the order in which they run.
class NpuCommands {
public:
    struct Entry {
        const compile::TimedCall* call = nullptr;
        int index = 0;          // in the call's stream
        int64_t startCycle = 0; // counted over all calls

        [[nodiscard]] const npu::Command& command() const { return call->stream[index]; }
        [[nodiscard]] const npu::TimelineEntry& timing() const { return call->timeline.entries[index]; }
    };

    explicit NpuCommands(std::shared_ptr<const report::Build> build);

    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] const Entry& at(int item) const { return entries_[item]; }
    // The operator that it works for.
    [[nodiscard]] Location sourceOf(int item) const;
    // What choosing it selects: its operator, or in a compiled file the command itself.
    [[nodiscard]] GraphSelection selectionOf(int item) const;
    [[nodiscard]] bool isSelected(int item, const GraphSelection& selection) const;

private:
    [[nodiscard]] const compile::Origin* originOf(int item) const;

    std::shared_ptr<const report::Build> build_;
    std::vector<Entry> entries_;
};

} // namespace carina::ui
