#pragma once

#include "app/engine/Worker.h"

namespace hmax {

/// Keeps the figures up with the workspace: every change becomes a request, and every response one update.
class Engine : public QObject {
    Q_OBJECT

public:
    explicit Engine(Workspace& workspace, QObject* parent = nullptr);

    /// An empty room means that the view is out of sight.
    void setRoom(const View& view, QSizeF room);

    /// Makes scenes serve these views too, for an export.
    void setExported(const QStringList& names);
    /// The names of the views in sight or being exported.
    QStringList needed() const;

    /// The last good one. Null until the first frame is through.
    const std::shared_ptr<const Scene>& scene() const { return m_shown.scene; }
    std::shared_ptr<const Figure> figure(const View& view) const;

    /// Whether what is shown answers the workspace as it is now.
    bool settled() const { return m_answered == m_asked && !m_scheduled; }

    /// Changes with every response.
    uint64_t answered() const { return m_answered; }
    std::pair<int, int> progress() const { return m_worker.progress(); }

    /// Gives up on slow work by going back to what is shown.
    void cancel();

signals:
    void updated();
    void needsChanged();
    void failed(const QString& message);

private:
    void schedule(Change kind);
    void receive();

    Workspace& m_workspace;
    std::map<const View*, QSizeF> m_rooms;
    QStringList m_exported;
    std::optional<Change> m_scheduled;
    uint64_t m_asked = 0;
    uint64_t m_answered = 0;
    Response m_shown;
    Worker m_worker;
};

} // namespace hmax
