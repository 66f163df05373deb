#include "app/Recorder.h"

#include "app/io/VideoFile.h"
#include "widgets/Translation.h"

namespace hmax {

Recorder::Recorder(Workspace& workspace, Engine& engine) : m_workspace(workspace), m_engine(engine)
{
    m_encoder.setMaxThreadCount(1);
    m_timer.callOnTimeout(this, &Recorder::tick);
}

Recorder::~Recorder()
{
    const QSignalBlocker quiet(this);
    m_swept.reset();
    stop();
    m_encoder.waitForDone();
}

void Recorder::start(const QString& path, bool sweep, std::function<QImage()> grab)
{
    m_grab = std::move(grab);
    try {
        m_file = std::make_shared<VideoFile>(path, m_grab().size());
    } catch (const Error& failure) {
        return emit failed(describe(failure));
    }
    m_path = path;
    m_frames = 0;
    m_clock = {};
    m_swept = sweep ? std::optional(m_workspace.settings().stimulus) : std::nullopt;
    m_timer.start(sweep ? 10 : 1000 / VideoFile::framesPerSecond);
    emit recordingChanged();
}

void Recorder::add(int repeats)
{
    ++m_backlog;
    m_encoder.start([this, file = m_file, frame = m_grab(), repeats] {
        file->add(frame, repeats);
        --m_backlog;
    });
}

void Recorder::tick()
{
    constexpr int sweepFrames = 97;
    if (m_backlog > 4)
        return;
    if (!m_swept) { // A frame is repeated for as long as it stood, so the film keeps real time.
        const int due = 1 + int(m_clock.milliseconds() * VideoFile::framesPerSecond / 1000);
        if (due > m_frames)
            add(due - std::exchange(m_frames, due));
        return;
    }
    if (!m_engine.settled())
        return;
    if (m_frames > 0)
        add(1);
    if (m_frames == sweepFrames)
        return stop();
    const double share = m_frames++ / (sweepFrames - 1.0);
    m_workspace.change(
        tr("recording a sweep"),
        [&](Setup& setup) {
            setup.settings.stimulus = varied(*m_swept, m_workspace.selection().variation, share).first;
        },
        Change::Tick);
}

void Recorder::stop()
{
    if (!m_file)
        return;
    m_timer.stop();
    if (m_swept)
        m_workspace.change(
            tr("recording a sweep"), [&](Setup& setup) { setup.settings.stimulus = *m_swept; }, Change::Tick);
    m_encoder.start([this, file = std::exchange(m_file, nullptr), path = m_path] {
        try {
            file->finish();
            emit noted(tr("Wrote %1.").arg(path));
        } catch (const std::exception& failure) {
            emit failed(describe(failure));
        }
    });
    emit recordingChanged();
}

} // namespace hmax
