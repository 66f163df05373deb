#pragma once

#include "app/engine/Processor.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace hmax {

/// Runs requests on a thread of its own. The latest wins: there is one slot in and one slot out.
class Worker : public QObject {
    Q_OBJECT

public:
    using Process = std::function<Response(const Request&, const Job&)>;

    explicit Worker(Process process, QObject* parent = nullptr);
    ~Worker() override;

    /// Replaces any pending request. A decision also cancels the running one.
    void submit(Request request, Change kind);

    /// Empties the slot out.
    std::optional<Response> take();

    /// Of the running request: (done, total), or zeros if it reports none.
    std::pair<int, int> progress() const { return {m_done, m_total}; }

signals:
    /// The slot out was filled. At most one of these is ever queued.
    void ready();

private:
    void serve();

    Process m_process;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<Request> m_pending;
    std::optional<Response> m_finished;
    bool m_closing = false;
    std::atomic<bool> m_cancelled = false;
    std::atomic<int> m_done = 0;
    std::atomic<int> m_total = 0;
    std::thread m_thread;
};

} // namespace hmax
