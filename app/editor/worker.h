#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <stop_token>

#include "core/text/diagnostic.h"

namespace tileproof::editor {

/// Makes an exception the work's failure. On another thread it would end the editor, and its unsaved work.
template <class Work>
std::invoke_result_t<Work> guarded(const Work& work) {
    try {
        return work();
    } catch (const std::exception& fault) {
        return failure(fault.what());
    }
}

/// Runs one job at a time in the background. Starting another cancels it, and nothing more is heard of it.
class Worker final : public QObject {
public:
    /// A job's link to the thread that started it.
    struct Line {
        Worker* worker;
        std::stop_token cancel;

        void post(std::function<void()> action) const {
            QMetaObject::invokeMethod(
                worker,
                [token = cancel, action = std::move(action)] {
                    if (!token.stop_requested()) action();
                },
                Qt::QueuedConnection);
        }
    };

    Worker() {
        pool_.setMaxThreadCount(1);
        pool_.setThreadPriority(QThread::LowPriority);
    }
    ~Worker() override {
        cancel();
        pool_.waitForDone();
    }

    void start(std::function<void(const Line&)> job) {
        cancel();
        std::stop_source fresh;
        stop_.swap(fresh);
        pool_.start([job = std::move(job), line = Line{this, stop_.get_token()}] {
            try {
                job(line);
            } catch (const std::exception& fault) {
                // The designer's unsaved work must outlive a fault in the solver.
                qWarning("%s", fault.what());
            }
        });
    }

    void cancel() {
        stop_.request_stop();
        pool_.clear();
    }

private:
    std::stop_source stop_;
    QThreadPool pool_;
};

}  // namespace tileproof::editor
