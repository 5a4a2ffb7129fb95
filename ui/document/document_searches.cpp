// The parts of a document that compile the model many times, and so wait until a view asks for them.

#include "ui/common/words.h"
#include "ui/document/document.h"
#include "workflow/choices.h"

namespace carina::ui {

void Document::needCurve(bool allAccelerators) {
    if (curveHasAllAccelerators_ == allAccelerators) {
        return;
    }
    curveHasAllAccelerators_ = allAccelerators;
    curve_.clear();
    const npu::Accelerator& own = settings_.target.accelerator;
    const std::vector accelerators = allAccelerators ? workflow::sizesOf(own) : std::vector{own};
    sweeping_.start(
        tr("Finding the trade-off"),
        [source = report_.source, settings = settings_, accelerators](const Job& job) {
            return workflow::sweep(*source, settings, accelerators, job);
        },
        [this](Result<std::vector<report::SweepPoint>> points) {
            if (points) {
                curve_ = std::move(*points);
            } else {
                Q_EMIT notice(Tone::Bad, tr("Cannot find the trade-off: %1").arg(translate(points.error())));
            }
            Q_EMIT changed(CurvePart);
        });
}

void Document::dropCurve() {
    curve_.clear();
    curveHasAllAccelerators_.reset();
    sweeping_.cancel();
}

void Document::needSurvey() {
    if (std::exchange(isSurveyAskedFor_, true)) {
        return;
    }
    surveying_.start(
        tr("Trying every board"),
        [source = report_.source, settings = settings_](const Job& job) {
            std::vector<boards::Board> all = boards::savedBoards().boards;
            std::ranges::copy(boards::presetBoards(), std::back_inserter(all));
            return workflow::survey(*source, settings, all, job);
        },
        [this](Result<std::vector<report::BoardResult>> results) {
            if (results) {
                survey_ = std::move(*results);
            } else {
                Q_EMIT notice(Tone::Bad, tr("Cannot try the boards: %1").arg(translate(results.error())));
            }
            Q_EMIT changed(SurveyPart);
        });
}

void Document::dropSurvey() {
    survey_.clear();
    isSurveyAskedFor_ = false;
    surveying_.cancel();
}

} // namespace carina::ui
