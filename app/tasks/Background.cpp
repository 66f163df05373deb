#include "app/tasks/Background.h"

#include "widgets/Translation.h"

namespace hmax {

Background::Background(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

Background::~Background()
{
    cancel();
    m_pool.waitForDone();
}

void Background::cancel()
{
    if (const std::shared_ptr<State> state = std::exchange(m_current, nullptr))
        state->cancelled = true;
}

std::pair<int, int> Background::progress() const
{
    return m_current ? std::pair<int, int>(m_current->done, m_current->total) : std::pair(0, 0);
}

void Background::start(std::function<Completion(const Job&)> task)
{
    cancel();
    m_current = std::make_shared<State>();
    m_pool.start([this, state = m_current, task = std::move(task)] {
        const Job job{&state->cancelled, [&](int done, int total) {
                          state->done = done;
                          state->total = total;
                      }};
        Completion completion;
        try {
            job.throwIfCancelled();
            completion = task(job);
        } catch (const std::exception& failure) {
            completion = [this, message = describe(failure)] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, state, completion] {
            if (state != m_current)
                return;
            m_current.reset();
            completion();
        });
    });
}

} // namespace hmax
