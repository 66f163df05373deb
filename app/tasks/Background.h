#pragma once

#include "core/base/Job.h"

#include <QObject>
#include <QThreadPool>
#include <memory>

namespace hmax {

/// Runs one task at a time off the GUI thread, such as reading a file. A new task cancels the one before.
class Background : public QObject {
    Q_OBJECT

public:
    /// What a task leaves for the GUI thread to do.
    using Completion = std::function<void()>;

    explicit Background(QObject* parent = nullptr);
    ~Background() override;

    void start(std::function<Completion(const Job&)> task);
    void cancel();

    bool busy() const { return m_current != nullptr; }
    std::pair<int, int> progress() const;

signals:
    void failed(const QString& message);

private:
    struct State {
        std::atomic<bool> cancelled = false;
        std::atomic<int> done = 0;
        std::atomic<int> total = 0;
    };

    std::shared_ptr<State> m_current;
    QThreadPool m_pool;
};

} // namespace hmax
