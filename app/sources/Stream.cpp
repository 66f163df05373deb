#include "app/sources/Stream.h"

#include "core/base/Naming.h"
#include "core/input/Film.h"
#include "widgets/Translation.h"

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

/// Joins a camera's frames into clips as they come, before a slow pipeline can pass over any.
class ClipKeeper {
public:
    std::shared_ptr<const Picture> add(const Picture& picture)
    {
        using namespace std::chrono;
        const steady_clock::time_point now = steady_clock::now();
        const Picture& last = m_frames.empty() ? picture : m_frames.back()->picture();
        if (last.rows() != picture.rows() || last.cols() != picture.cols() || now > m_latest + 2s)
            *this = {};
        if (m_frames.size() == clipLength)
            m_frames.erase(m_frames.begin());
        m_frames.push_back(std::make_shared<const FilmFrame>(picture));

        // The mean over the last second or two, since frames come unevenly.
        const double interval = duration<double>(now - std::exchange(m_latest, now)).count();
        if (m_frames.size() > 1) {
            m_intervals = std::min(m_intervals + 1, 50);
            m_meanInterval += (interval - m_meanInterval) / m_intervals;
        }
        const double rate = m_meanInterval > 0 ? 1 / m_meanInterval : 0;
        return std::make_shared<const Picture>(pictureIn(m_frames, int(m_frames.size()) - 1, rate));
    }

private:
    Clip m_frames;
    std::chrono::steady_clock::time_point m_latest;
    int m_intervals = 0;
    double m_meanInterval = 0; ///< Seconds.
};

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

    using Clock = std::chrono::steady_clock;
    Clock::time_point lastHeard = Clock::now();

private:
    void deliverFrames(Capture& capture, const QString& name)
    {
        const int frameCount = capture.frameCount();
        ClipKeeper clips;
        std::unique_lock lock(mutex);
        status.isVideo = frameCount > 0;
        status.frameCount = frameCount;
        for (Clock::time_point due = Clock::now();;) {
            if (status.isVideo) {
                // Files are read unpaced. A frozen camera is still read, so that it resumes with a fresh frame.
                wake.wait(lock, [&] { return !owner || wanted || status.playing; });
                wake.wait_until(lock, due, [&] { return !owner || wanted || !status.playing; });
            }
            if (!owner)
                return;
            const std::optional<int> target = std::exchange(wanted, std::nullopt);
            if (status.isVideo && !target && !status.playing)
                continue;
            const int next = target.value_or(status.position + 1);
            lock.unlock();
            std::shared_ptr<const Picture> picture = capture.read(next);
            if (picture && frameCount == 0)
                picture = clips.add(*picture);
            lock.lock();
            lastHeard = Clock::now();
            if (std::exchange(status.silent, false))
                notify();
            if (!picture) {
                stopAtEnd(toStd(name), next);
            } else if (status.isVideo || status.playing) {
                const std::chrono::duration<double> shown(capture.duration(next) / status.speed);
                due = std::max((target ? lastHeard : due) + std::chrono::duration_cast<Clock::duration>(shown),
                               lastHeard);
                newest = Frame{std::move(picture), toStd(name)};
                status.position = next;
                notify();
            }
        }
    }

    void stopAtEnd(const std::string& name, int missingFrame)
    {
        if (!status.isVideo)
            throw FileError(name, Text("The camera stopped sending pictures. Check its cable, then reconnect."));
        if (status.position < 0)
            throw FileError(name, Text("The video holds no frame that can be read."));
        status.frameCount = missingFrame; // Headers overstate the length of a file that was cut short.
        status.playing = status.playing && status.loops && missingFrame > 1;
        if (status.playing && !wanted)
            wanted = 0;
        notify();
    }

    bool m_notified = false;
};

Stream::Stream(CaptureOpener open, const QString& name, QObject* parent)
    : QObject(parent), m_reader(std::make_shared<Reader>())
{
    m_reader->owner = this;
    // A read can block for ever, so silence is noticed from this side.
    m_watchdog.callOnTimeout(this, [this] {
        constexpr std::chrono::seconds patience(4);
        const std::scoped_lock lock(m_reader->mutex);
        Status& status = m_reader->status;
        const bool overdue = Reader::Clock::now() > m_reader->lastHeard + patience;
        if (overdue && !status.isVideo && status.failure.isEmpty() && !std::exchange(status.silent, true))
            m_reader->notify();
    });
    m_watchdog.start(500);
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

void Stream::setLooping(bool loops)
{
    const std::scoped_lock lock(m_reader->mutex);
    m_reader->status.loops = loops;
}

void Stream::setSpeed(double speed)
{
    const std::scoped_lock lock(m_reader->mutex);
    m_reader->status.speed = speed;
}

bool Stream::waitForThreads(int milliseconds)
{
    return readerThreads().waitForDone(milliseconds);
}

} // namespace hmax
