#pragma once

#include "app/Session.h"
#include "app/sources/Sources.h"

namespace hmax {

class Actions;
class Banner;
class ExportMenu;
class LessonBar;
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
    Studies& studies() { return m_studies; }
    Docks& docks() { return m_docks; }
    Session& session() { return m_session; }
    FigurePanel& panel(const QString& view) const { return m_docks.panel(view); }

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
    void addLanguageMenu(QMenu& menu);
    void addLessonMenu(QMenu& menu);
    void routeMessages(Actions& actions);
    bool mayInterrupt();
    void present(bool on);
    void showScene();

    Workspace m_workspace;
    Engine m_engine{m_workspace};
    Sources m_sources{m_workspace};
    Studies m_studies{m_workspace, m_engine, m_sources};
    Docks m_docks{*this, m_workspace, m_engine, m_sources, m_studies};
    Session m_session{*this, m_workspace, m_sources, m_docks};
    Banner* m_banner;
    LessonBar* m_lesson;
    std::unique_ptr<StatusLine> m_status;
    std::unique_ptr<ExportMenu> m_exports;
    bool m_arranged = false;
};

} // namespace hmax
