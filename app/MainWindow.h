#pragma once

#include "app/engine/Engine.h"
#include "app/sources/Sources.h"

#include <QMainWindow>

namespace hmax {

class Actions;
class Banner;
class FigurePanel;
class StatusLine;

/// Docks and menus around one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Engine& engine() { return m_engine; }
    Sources& sources() { return m_sources; }
    FigurePanel& panel(const QString& view) const;

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void addPanels();
    void addViewMenu(Actions& actions);
    void routeMessages(Actions& actions);
    void arrange();
    void toggleFilling(FigurePanel& chosen);
    void followComparing();
    void showScene();

    Workspace m_workspace;
    Engine m_engine{m_workspace};
    Sources m_sources{m_workspace};
    Banner* m_banner;
    StatusLine* m_status;
    QList<QDockWidget*> m_sideDocks;
    QList<FigurePanel*> m_panels;
    QByteArray m_usualLayout; ///< Kept while one panel fills the window.
    bool m_arranged = false;
    std::optional<Settings> m_pinned;
};

} // namespace hmax
