#include "ui/common/background_job.h"

#include "ui/common/words.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace carina::ui {
namespace {

constexpr int kProgressSteps = 1000;

// More threads than cores, so that opening a file never waits for long jobs to end.
void widenThreadPool() {
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), 8));
}

} // namespace

BackgroundJob::~BackgroundJob() {
    stop_.request_stop();
}

void BackgroundJob::cancel() {
    stop_.request_stop();
    if (std::exchange(running_, false)) {
        Q_EMIT stateChanged();
    }
}

void BackgroundJob::run(const QString& title, std::function<Delivery(const Job&)> work) {
    stop_.request_stop();
    stop_ = {};
    const std::stop_token stop = stop_.get_token();

    auto promise = std::make_shared<QPromise<Delivery>>();
    auto* watcher = new QFutureWatcher<Delivery>(this);
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, watcher, stop](int step) {
        if (step > 0 && !stop.stop_requested()) {
            stage_ = watcher->progressText();
            fraction_ = static_cast<double>(step) / kProgressSteps;
            Q_EMIT stateChanged();
        }
    });
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, stop] {
        watcher->deleteLater();
        if (!stop.stop_requested()) {
            running_ = false;
            watcher->result()();
            Q_EMIT stateChanged();
        }
    });
    watcher->setFuture(promise->future());
    promise->start();

    widenThreadPool();
    QThreadPool::globalInstance()->start([promise, stop, work = std::move(work)] {
        const auto report = [&promise](const Text& stage, double fraction) {
            promise->setProgressValueAndText(qRound(fraction * kProgressSteps), translate(stage));
        };
        if (!stop.stop_requested()) {
            promise->addResult(work(Job{stop, report}));
        }
        promise->finish();
    });

    running_ = true;
    stage_ = title;
    fraction_ = -1;
    Q_EMIT stateChanged();
}

} // namespace carina::ui
