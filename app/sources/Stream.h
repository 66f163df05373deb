#pragma once

#include "app/sources/Capture.h"
#include "core/network/Pipeline.h"

#include <QObject>
#include <QTimer>

namespace hmax {

/// Reads a camera or a video on a thread of its own, and keeps only the newest frame.
/// Destroying it never waits: a read that is stuck finishes on its own.
class Stream : public QObject {
    Q_OBJECT

public:
    struct Status {
        bool isVideo = false;
        bool playing = true; ///< A camera that is not playing is frozen.
        int position = -1;   ///< Of the newest frame.
        int frameCount = 0;
        bool loops = true; ///< A video starts again at its end.
        double speed = 1;
        bool silent = false; ///< A live source has sent nothing for some seconds, and may yet go on.
        QString failure;     ///< Once set, the thread has ended.
    };

    Stream(CaptureOpener open, const QString& name, QObject* parent = nullptr);
    ~Stream() override;

    Status status() const;
    std::optional<Frame> takeFrame();

    void setPlaying(bool playing);
    void seek(int frame);
    void setLooping(bool loops);
    void setSpeed(double speed);

    /// Waits for the threads of destroyed streams, and says whether all have ended.
    static bool waitForThreads(int milliseconds);

signals:
    /// There is a new frame or a new status. At most one of these is ever queued.
    void changed();

private:
    class Reader;

    std::shared_ptr<Reader> m_reader;
    QTimer m_watchdog;
};

} // namespace hmax
