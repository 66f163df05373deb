#pragma once

#include "app/engine/Engine.h"
#include "app/tasks/Background.h"

#include <QStatusBar>
#include <QTimer>
#include <deque>

class QLabel;
class QProgressBar;
class QToolButton;

namespace hmax {

/// The value under the cursor, the time of each stage, the frame rate, and progress on slow work.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Engine& engine, QList<Background*> backgrounds, QWidget* parent = nullptr);

    void setReading(const QString& text);
    QString reading() const;

private:
    void noteFrame();
    void tick();
    void showTimes();

    Engine& m_engine;
    QList<Background*> m_backgrounds;
    QLabel* m_reading;
    QLabel* m_times;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QTimer m_timer;
    Stopwatch m_clock;
    std::deque<double> m_frameTimes; ///< When each new frame of the last two seconds was shown.
    uint64_t m_lastFrame = 0;
    uint64_t m_lastAnswer = 0;
    int m_waitingTicks = 0;
    int m_phaseTotal = 0;
    Stopwatch m_phase;
};

} // namespace hmax
