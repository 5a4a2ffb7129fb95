// The part of a document that compares it with another compile.

#include "ui/common/words.h"
#include "ui/document/document.h"

#include <QFileInfo>

namespace carina::ui {

void Document::compareWith(const report::Report& baseline) {
    loadingBaseline_.cancel();
    baseline_ = baseline;
    baselineIsChosen_ = true;
    compare();
    Q_EMIT changed(ComparisonPart);
}

void Document::compareWithFile(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    report::Settings settings = settings_;
    settings.pinnedToCpu.clear();
    loadingBaseline_.start(
        tr("Opening %1").arg(name),
        [where = toPath(path), settings](const Job& job) {
            // Two models can be compared even if one does not compile.
            const auto built = [&job](const workflow::Opened& other, const report::Settings& own) {
                return report::Report{other, workflow::build(*other, own, job).value_or(nullptr)};
            };
            if (workflow::isProjectPath(where)) {
                return workflow::openProject(where, job).map([&](const auto& other) {
                    return built(other.source, other.chosen.settings);
                });
            }
            return workflow::open(where, job, workflow::Findings::Skip).map([&](const auto& other) {
                return built(other, settings);
            });
        },
        [this, name](const Result<report::Report>& other) {
            if (other) {
                compareWith(*other);
            } else {
                Q_EMIT notice(Tone::Bad, tr("Cannot open %1: %2").arg(name, translate(other.error())));
            }
        });
}

void Document::compareWithPrevious() {
    baselineIsChosen_ = false;
    baseline_ = {};
    compare();
    Q_EMIT changed(ComparisonPart);
}

void Document::compare() {
    comparison_.reset();
    comparing_.cancel();
    if (!baseline_.source || isCompiling()) {
        return;
    }
    comparing_.start(
        tr("Comparing"), [before = baseline_, after = report_](const Job&) { return workflow::compare(before, after); },
        [this](Result<report::Comparison> comparison) {
            if (comparison) {
                comparison_ = std::make_shared<const report::Comparison>(std::move(*comparison));
                Q_EMIT changed(ComparisonPart);
            } else {
                Q_EMIT notice(Tone::Bad, tr("Cannot compare: %1").arg(translate(comparison.error())));
            }
        });
}

} // namespace carina::ui
