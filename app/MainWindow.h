#pragma once

#include "app/Session.h"
#include "app/sources/Sources.h"

namespace hmax {

class Actions;
class Banner;
class DiagramBar;
class ExportMenu;
class StatusLine;
class TaskBar;
class Teaching;

/// Docks and menus around one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Engine& engine() { return m_engine; }
    Sources& sources() { return m_sources; }
    Studies& studies() { return m_studies; }
    Docks& docks() { return m_docks; }
    Session& session() { return m_session; }
    Teaching& teaching() { return *m_teaching; }
    DiagramBar& diagram() { return *m_diagram; }
    FigurePanel& panel(const QString& view) const { return m_docks.panel(view); }

    /// Offers to go on with the last session or, until it has been taken or dismissed once, the tour.
    void greet();
    /// Ends any lesson or example, and returns what the next window should show.
    Document handOver();

signals:
    /// The window must be made anew to show it.
    void languageChosen();

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void addViewMenu(QMenu& menu);
    void addColorMenu(QMenu& menu);
    void addLanguageMenu(QMenu& menu);
    void addHelpMenu(QMenu& menu);
    void routeMessages(Actions& actions);
    bool mayInterrupt();
    void present(bool on);
    void openLayer();
    void goBack();
    void showScene();

    Workspace m_workspace;
    Engine m_engine{m_workspace};
    Sources m_sources{m_workspace};
    Studies m_studies{m_workspace, m_engine, m_sources};
    Docks m_docks{*this, m_workspace, m_engine, m_sources, m_studies};
    Session m_session{*this, m_workspace, m_sources, m_docks};
    Banner* m_banner;
    DiagramBar* m_diagram;
    TaskBar* m_tasks = nullptr;
    QAction* m_presenting = nullptr;
    std::unique_ptr<StatusLine> m_status;
    std::unique_ptr<ExportMenu> m_exports;
    std::unique_ptr<Teaching> m_teaching;
    bool m_arranged = false;
};

} // namespace hmax
