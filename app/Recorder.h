#pragma once

#include "app/engine/Engine.h"
#include "core/base/Stopwatch.h"

#include <QThreadPool>
#include <QTimer>

class QWidget;

namespace hmax {

class VideoFile;

/// Films the window: as it runs, or frame by frame through a sweep of the stimulus.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(QWidget& window, Workspace& workspace, Engine& engine);
    ~Recorder() override;

    void start(const QString& path, bool sweep);
    void stop();
    bool recording() const { return m_file != nullptr; }

signals:
    void recordingChanged();
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void tick();
    void add(int repeats);

    QWidget& m_window;
    Workspace& m_workspace;
    Engine& m_engine;
    QString m_path;
    std::shared_ptr<VideoFile> m_file;
    std::optional<StimulusSettings> m_swept; ///< As it was before the sweep.
    int m_frames = 0;
    std::atomic<int> m_backlog = 0;
    Stopwatch m_clock;
    QTimer m_timer;
    QThreadPool m_encoder;
};

} // namespace hmax
