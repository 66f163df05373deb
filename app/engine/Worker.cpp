#include "app/engine/Worker.h"

namespace hmax {

Worker::Worker(Process process, QObject* parent)
    : QObject(parent), m_process(std::move(process)), m_thread([this] { serve(); })
{
}

Worker::~Worker()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
        m_cancelled = true;
    }
    m_wake.notify_one();
    m_thread.join();
}

void Worker::submit(Request request, Change kind)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_pending = std::move(request);
        if (kind == Change::Decision)
            m_cancelled = true;
    }
    m_wake.notify_one();
}

std::optional<Response> Worker::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_finished, std::nullopt);
}

void Worker::serve()
{
    const Job job{&m_cancelled, [this](int done, int total) {
                      m_done = done;
                      m_total = total;
                  }};
    std::unique_lock lock(m_mutex);
    while (true) {
        m_wake.wait(lock, [this] { return m_pending || m_closing; });
        if (m_closing)
            return;
        const Request request = *std::exchange(m_pending, std::nullopt);
        m_cancelled = false;
        lock.unlock();
        std::optional<Response> response;
        try {
            job.report(0, 0);
            response = m_process(request, job);
        } catch (const Cancelled&) {
            // A newer request is waiting.
        }
        lock.lock();
        if (response && !std::exchange(m_finished, std::move(response)))
            QMetaObject::invokeMethod(this, &Worker::ready, Qt::QueuedConnection);
    }
}

} // namespace hmax
