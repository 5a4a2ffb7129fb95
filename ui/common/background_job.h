#pragma once

#include "base/job.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace carina::ui {

// One kind of work off the window's thread. A newer start voids the older: it is asked to stop, and its result is
// dropped. The work must own or share all that it reads, since it may outlive this object.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~BackgroundJob() override;

    // Calls `work(job)` on another thread, then `done(result)` on this one. `work` must not throw.
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done) {
        run(title, [work = std::move(work), done = std::move(done)](const Job& job) -> Delivery {
            return [done, result = std::make_shared<decltype(work(job))>(work(job))] { done(std::move(*result)); };
        });
    }
    void cancel();

    [[nodiscard]] bool isRunning() const { return running_; }
    [[nodiscard]] const QString& stage() const { return stage_; }
    // Negative until the work reports it.
    [[nodiscard]] double fraction() const { return fraction_; }

Q_SIGNALS:
    void stateChanged();

private:
    using Delivery = std::function<void()>;
    void run(const QString& title, std::function<Delivery(const Job&)> work);

    std::stop_source stop_;
    bool running_ = false;
    QString stage_;
    double fraction_ = -1;
};

} // namespace carina::ui
