#include "app/panels/StatusLine.h"

#include "widgets/Translation.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace hmax {

StatusLine::StatusLine(Engine& engine, QList<Background*> backgrounds, QWidget* parent)
    : QStatusBar(parent), m_engine(engine), m_backgrounds(std::move(backgrounds)), m_reading(new QLabel),
      m_times(new QLabel), m_progress(new QProgressBar), m_cancel(new QToolButton)
{
    m_reading->setTextFormat(Qt::PlainText);
    m_reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setFixedSize(160, 16);
    m_progress->setAccessibleName(tr("Progress"));
    m_cancel->setObjectName("cancel");
    m_cancel->setText(tr("Cancel"));
    m_cancel->setAutoRaise(true);
    m_reading->setMinimumHeight(m_cancel->sizeHint().height());
    m_reading->setIndent(5);
    addWidget(m_reading, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_cancel, m_times})
        addPermanentWidget(widget);
    setReading({});

    connect(m_cancel, &QToolButton::clicked, this, [this] {
        for (Background* background : m_backgrounds)
            background->cancel();
        m_engine.cancel();
    });
    connect(&engine, &Engine::updated, this, &StatusLine::noteFrame);
    m_timer.callOnTimeout(this, &StatusLine::tick);
    m_timer.start(250);
    tick();
}

void StatusLine::setReading(const QString& text)
{
    m_reading->setText(
        text.isEmpty() ? tr("A click selects, the wheel zooms, and a double click shows one picture alone.") : text);
}

QString StatusLine::reading() const
{
    return m_reading->text();
}

void StatusLine::noteFrame()
{
    if (std::exchange(m_lastFrame, m_engine.scene()->frame.identity) != m_lastFrame)
        m_frameTimes.push_back(m_clock.milliseconds());
    if (m_times->text().isEmpty())
        showTimes();
}

void StatusLine::tick()
{
    const bool stuck = std::exchange(m_lastAnswer, m_engine.answered()) == m_engine.answered() && !m_engine.settled();
    const auto busy = std::ranges::find_if(m_backgrounds, &Background::busy);
    m_waitingTicks = stuck || busy != m_backgrounds.end() ? m_waitingTicks + 1 : 0;
    const auto [done, total] = busy != m_backgrounds.end() ? (*busy)->progress() : m_engine.progress();
    if (std::exchange(m_phaseTotal, total) != total || m_waitingTicks == 0)
        m_phase = {};
    m_progress->setFormat(
        done > 0 ? tr("%1 s left").arg(m_phase.milliseconds() / 1000 * (total - done) / done, 0, 'f', 0) : QString());
    m_progress->setRange(0, done < total ? total : 0);
    m_progress->setValue(done);
    m_progress->setVisible(m_waitingTicks > 1);
    m_cancel->setVisible(m_waitingTicks > 1);
    showTimes();
}

void StatusLine::showTimes()
{
    while (!m_frameTimes.empty() && m_frameTimes.front() < m_clock.milliseconds() - 2000)
        m_frameTimes.pop_front();
    if (!m_engine.scene())
        return;
    const Result& result = m_engine.scene()->result;
    const Settings& settings = result.settings();
    QStringList times;
    for (int layer = 1; layer < int(settings.layers.size()); ++layer) {
        const int source = sourceOf(settings, layer);
        const LayerSpec& spec = settings.layers[layer];
        if (formOf(settings, source) == Form::Matches)
            times.append(tr("%1 and %2 %3")
                             .arg(layerLabel(spec.from), layerLabel(spec.name),
                                  decimals(result.milliseconds(source) + result.milliseconds(layer), 1)));
        else if (formOf(settings, layer) != Form::Matches)
            times.append(layerLabel(spec.name) + u' ' + decimals(result.milliseconds(layer), 1));
    }
    QString text = tr("%1 ms").arg(times.join(" · "));
    if (m_frameTimes.size() > 4)
        text +=
            tr(" · %1 frames a second")
                .arg(1000 * double(m_frameTimes.size() - 1) / (m_frameTimes.back() - m_frameTimes.front()), 0, 'f', 0);
    m_times->setText(text);
}

} // namespace hmax
