#include "app/sources/Stream.h"

#include "app/io/Files.h"
#include "app/io/ImageFile.h"

#include <QThreadPool>
#include <condition_variable>

namespace hmax {
namespace {

/// Never destroyed, since that would wait for a read that is stuck.
QThreadPool& readerThreads()
{
    static QThreadPool* const pool = [] {
        auto* threads = new QThreadPool;
        threads->setMaxThreadCount(64);
        return threads;
    }();
    return *pool;
}

} // namespace

/// What the stream and its thread share.
class Stream::Reader {
public:
    void run(const CaptureOpener& open, const QString& name)
    {
        try {
            deliverFrames(*open(), name);
        } catch (const std::exception& failure) {
            const std::scoped_lock lock(mutex);
            status.failure = describe(failure);
            status.playing = false;
            notify();
        }
    }

    /// With the mutex held.
    void notify()
    {
        if (!owner || std::exchange(m_notified, true))
            return;
        const auto announce = [this, stream = owner] {
            {
                const std::scoped_lock lock(mutex);
                m_notified = false;
            }
            emit stream->changed();
        };
        QMetaObject::invokeMethod(owner, announce, Qt::QueuedConnection);
    }

    std::mutex mutex;
    std::condition_variable wake;
    Stream* owner = nullptr; ///< Null once the stream is gone.
    Status status;
    std::optional<Frame> newest;
    std::optional<int> wanted; ///< A frame to seek to.

private:
    using Clock = std::chrono::steady_clock;

    void deliverFrames(Capture& capture, const QString& name)
    {
        const double rate = capture.framesPerSecond();
        const int frameCount = capture.frameCount();
        std::unique_lock lock(mutex);
        status.isVideo = rate > 0;
        status.frameCount = frameCount;
        for (Clock::time_point due = Clock::now();;) {
            if (status.isVideo) {
                // Files are read unpaced. A frozen camera is still read, so that it resumes with a fresh frame.
                wake.wait(lock, [&] { return !owner || wanted || status.playing; });
                wake.wait_until(lock, due, [&] { return !owner || wanted || !status.playing; });
                due =
                    std::max(due + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1 / rate)),
                             Clock::now());
            }
            if (!owner)
                return;
            const std::optional<int> target = std::exchange(wanted, std::nullopt);
            if (status.isVideo && !target && !status.playing)
                continue;
            const int next = status.position + 1;
            const bool keep = target || status.playing;
            lock.unlock();
            if (target && target != next)
                capture.seek(*target);
            const QImage image = capture.read();
            std::optional<Frame> frame;
            if (keep && !image.isNull())
                frame = naming(name, [&] { return toFrame(image, name); });
            lock.lock();
            if (image.isNull()) {
                stopAtEnd(name, target.value_or(next));
            } else if (frame && (status.isVideo || status.playing)) {
                newest = std::move(frame);
                status.position = target.value_or(next);
                notify();
            }
        }
    }

    void stopAtEnd(const QString& name, int missingFrame)
    {
        if (!status.isVideo)
            throw FileError(name, hmax::tr("The camera stopped sending pictures. Check its cable, then reconnect."));
        if (status.position < 0)
            throw FileError(name, hmax::tr("The video holds no frame that can be read."));
        status.frameCount = missingFrame; // Headers overstate the length of a file that was cut short.
        status.playing = false;
        notify();
    }

    bool m_notified = false;
};

Stream::Stream(CaptureOpener open, const QString& name, QObject* parent)
    : QObject(parent), m_reader(std::make_shared<Reader>())
{
    m_reader->owner = this;
    readerThreads().start([reader = m_reader, open = std::move(open), name] { reader->run(open, name); });
}

Stream::~Stream()
{
    const std::scoped_lock lock(m_reader->mutex);
    m_reader->owner = nullptr;
    m_reader->wake.notify_one();
}

Stream::Status Stream::status() const
{
    const std::scoped_lock lock(m_reader->mutex);
    return m_reader->status;
}

std::optional<Frame> Stream::takeFrame()
{
    const std::scoped_lock lock(m_reader->mutex);
    return std::exchange(m_reader->newest, std::nullopt);
}

void Stream::setPlaying(bool playing)
{
    const std::scoped_lock lock(m_reader->mutex);
    Status& status = m_reader->status;
    status.playing = playing && status.failure.isEmpty();
    if (playing && status.frameCount > 0 && status.position + 1 >= status.frameCount)
        m_reader->wanted = 0;
    m_reader->wake.notify_one();
    m_reader->notify();
}

void Stream::seek(int frame)
{
    const std::scoped_lock lock(m_reader->mutex);
    const int count = m_reader->status.frameCount;
    if (m_reader->status.isVideo ||
        m_reader->status.position < 0) // Before the first frame, it is not known what it is.
        m_reader->wanted = std::clamp(frame, 0, count > 0 ? count - 1 : std::max(frame, 0));
    m_reader->wake.notify_one();
}

bool Stream::waitForThreads(int milliseconds)
{
    return readerThreads().waitForDone(milliseconds);
}

} // namespace hmax
