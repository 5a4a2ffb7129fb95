// The part of a document that follows from the user's data.

#include "ui/common/words.h"
#include "ui/document/document.h"
#include "workflow/export.h"
#include <algorithm>

namespace carina::ui {

void Document::useData(const samples::DataChoice& choice) {
    running_.start(
        tr("Reading the data"),
        [source = report_.source, choice](const Job&) { return workflow::openData(*source, choice); },
        [this](const Result<workflow::Data>& data) {
            if (!data) {
                Q_EMIT notice(Tone::Bad, translate(data.error()));
                return;
            }
            data_ = *data;
            dataChoice_ = data_->choice();
            startRunning();
            startMeasuring();
        });
}

void Document::startRunning(const std::vector<Diagnostic>& alreadyTold) {
    running_.start(
        tr("Running the model"),
        [source = report_.source, data = data_](const Job& job) { return workflow::run(*source, *data, false, job); },
        [this, alreadyTold](const Result<std::shared_ptr<const trial::Trial>>& trial) {
            report_.trial = trial.value_or(nullptr);
            const auto isNews = [&](const Diagnostic& warning) {
                return std::ranges::count(alreadyTold, warning.code, &Diagnostic::code) == 0;
            };
            if (!trial) {
                Q_EMIT notice(Tone::Bad, translate(trial.error()));
            } else if (std::ranges::any_of(report_.trial->warnings, isNews)) {
                Q_EMIT notice(Tone::Warning, translate(report_.trial->warnings));
            }
            Q_EMIT changed(DataPart);
        });
}

void Document::compareWithFloat(const QString& path) {
    measuring_.start(
        tr("Opening %1").arg(path),
        [where = toPath(path)](const Job& job) { return workflow::open(where, job, workflow::Findings::Skip); },
        [this](const Result<workflow::Opened>& floats) {
            if (!floats) {
                Q_EMIT notice(Tone::Bad, translate(floats.error()));
                return;
            }
            floatSource_ = *floats;
            startMeasuring();
        });
}

void Document::startMeasuring() {
    if (!floatSource_ || !data_) {
        return;
    }
    measuring_.start(
        tr("Measuring accuracy"),
        [floats = floatSource_, integers = report_.source, data = data_](const Job& job) {
            return workflow::accuracy(*floats, *integers, *data, job);
        },
        [this](const Result<std::shared_ptr<const quantize::Accuracy>>& accuracy) {
            report_.accuracy = accuracy.value_or(nullptr);
            if (!accuracy) {
                floatSource_.reset();
                Q_EMIT notice(Tone::Bad, translate(accuracy.error()));
            }
            Q_EMIT changed(DataPart | ChecksPart);
        });
}

void Document::quantize(const samples::DataChoice& choice, double int16Share) {
    quantizing_.start(
        tr("Quantizing"),
        [source = report_.source, choice, int16Share](const Job& job) {
            return workflow::openData(*source, choice).and_then([&](const workflow::Data& data) {
                return workflow::quantize(*source, *data, {.int16Share = int16Share, .holdsOut = true}, job);
            });
        },
        [this](const Result<workflow::Quantized>& result) {
            if (result) {
                Q_EMIT quantized(*result);
            } else {
                Q_EMIT notice(Tone::Bad, translate(result.error()));
            }
        });
}

void Document::adoptQuantized(const workflow::Quantized& quantized, const workflow::Opened& floats) {
    adopt(quantized.source, Opening::NewModel);
    isUnsaved_ = true;
    announceSource(Opening::NewModel);
    floatSource_ = floats;
    data_ = quantized.heldOut;
    dataChoice_ = data_->choice();
    report_.accuracy = quantized.accuracy;
    startRunning(quantized.warnings);
    Q_EMIT changed(DataPart | ChecksPart);
}

void Document::dropData() {
    data_.reset();
    for (auto* job : {&quantizing_, &running_, &measuring_}) {
        job->cancel();
    }
}

std::vector<std::filesystem::path> Document::otherFiles() const {
    workflow::Paths files = data_ ? data_->files() : workflow::Paths();
    std::ranges::copy(floatSource_ ? workflow::filesOf(*floatSource_) : workflow::Paths(), std::back_inserter(files));
    if (!projectPath_.isEmpty()) {
        files.push_back(toPath(projectPath_));
    }
    return files;
}

} // namespace carina::ui
