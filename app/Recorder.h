#pragma once

#include "app/engine/Engine.h"
#include "core/base/Stopwatch.h"

#include <QImage>
#include <QThreadPool>
#include <QTimer>

namespace hmax {

class VideoFile;

/// Films the window or one panel: as it runs, or frame by frame through a sweep of the stimulus.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(Workspace& workspace, Engine& engine);
    ~Recorder() override;

    void start(const QString& path, bool sweep, std::function<QImage()> grab);
    void stop();
    bool recording() const { return m_file != nullptr; }

signals:
    void recordingChanged();
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void tick();
    void add(int repeats);

    std::function<QImage()> m_grab;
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
