#include "app/engine/Engine.h"

namespace hmax {

Engine::Engine(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace),
      m_worker([processor = std::make_shared<Processor>()](const Request& request, const Job& job) {
          return (*processor)(request, job);
      })
{
    connect(&workspace, &Workspace::changed, this, &Engine::schedule);
    connect(&m_worker, &Worker::ready, this, &Engine::receive);
}

void Engine::setRoom(const View& view, QSizeF room)
{
    const std::map<const View*, QSizeF> before = m_rooms;
    if (room.isEmpty())
        m_rooms.erase(&view);
    else
        m_rooms[&view] = room;
    if (m_rooms != before)
        schedule(Change::Tick);
    if (m_rooms.size() != before.size())
        emit needsChanged();
}

void Engine::setExported(const QStringList& names)
{
    m_exported = names;
    schedule(Change::Tick);
    emit needsChanged();
}

QStringList Engine::needed() const
{
    QStringList names = m_exported;
    for (const auto& [view, room] : m_rooms)
        names.append(view->name);
    return names;
}

std::shared_ptr<const Figure> Engine::figure(const View& view) const
{
    const auto found = m_shown.figures.find(&view);
    return found == m_shown.figures.end() ? nullptr : found->second;
}

/// All changes of one turn of the event loop make one request.
void Engine::schedule(Change kind)
{
    const bool first = !m_scheduled;
    m_scheduled = std::max(kind, m_scheduled.value_or(kind));
    const auto submit = [this] {
        const Change urgency = *std::exchange(m_scheduled, std::nullopt);
        if (!m_workspace.frame().picture)
            return;
        m_worker.submit({m_workspace.frame(), m_workspace.setup(), m_workspace.selection(), m_rooms, ++m_asked,
                         m_workspace.studyResults(), needed()},
                        urgency);
    };
    if (first)
        QMetaObject::invokeMethod(this, submit, Qt::QueuedConnection);
}

void Engine::receive()
{
    std::optional<Response> response = m_worker.take();
    if (!response)
        return;
    m_answered = response->number;
    if (response->scene) {
        m_shown = std::move(*response);
        emit updated();
        return;
    }
    emit failed(response->failure);
    // If the settings are known to work, the frame was at fault. The last good one stays, and can still be explored.
    const bool newFrame = scene() && scene()->frame.identity != m_workspace.frame().identity;
    if (settled() && newFrame && m_shown.setup == m_workspace.setup())
        m_workspace.setFrame(scene()->frame, Change::Tick);
}

void Engine::cancel()
{
    if (settled() || !scene())
        return;
    m_workspace.change(tr("cancelling"), [this](Setup& setup) { setup = m_shown.setup; });
    m_workspace.setFrame(scene()->frame, Change::Decision);
}

} // namespace hmax
