#include "app/engine/Worker.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

namespace hmax {

/// The worker is held with semaphores, so that no test depends on timing.
class WorkerTest : public QObject {
    Q_OBJECT

    struct Held {
        QSemaphore started;
        QSemaphore mayEnd;
        std::mutex mutex;
        std::vector<uint64_t> finished;
        Worker worker{[this](const Request& request, const Job& job) {
            started.release();
            mayEnd.acquire();
            job.throwIfCancelled();
            const std::scoped_lock lock(mutex);
            finished.push_back(request.number);
            return Response{request.number};
        }};

        /// Submits requests 2 to 50 while the first runs, and returns those that were finished.
        std::vector<uint64_t> flood(Change kind)
        {
            worker.submit({.number = 1}, Change::Tick);
            started.acquire();
            for (uint64_t number = 2; number <= 50; ++number)
                worker.submit({.number = number}, kind);
            mayEnd.release(2);
            if (!QTest::qWaitFor([this] { return worker.take().value_or(Response{}).number == 50; }))
                return {};
            const std::scoped_lock lock(mutex);
            return finished;
        }
    };

private slots:
    void ticksLetTheRunningRequestFinish() { QCOMPARE(Held().flood(Change::Tick), (std::vector<uint64_t>{1, 50})); }
    void aDecisionCancelsIt() { QCOMPARE(Held().flood(Change::Decision), std::vector<uint64_t>{50}); }
};

} // namespace hmax

QTEST_MAIN(hmax::WorkerTest)
#include "WorkerTest.moc"
