#pragma once

#include "app/Session.h"
#include "app/sources/Sources.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace hmax {

/// The menus that act on the source and on the workspace. They hang from the one toolbar.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QMainWindow& window, Workspace& workspace, Sources& sources, Session& session, Docks& docks);

    /// Adds a menu to the toolbar. Its shortcuts work throughout the window.
    QMenu* addMenu(const QString& name, const QString& title);

    QToolBar& bar() const { return *m_bar; }

signals:
    void noted(const QString& message);
    void failed(const QString& message);

private:
    static QMenu* addSubmenu(QMenu& parent, const QString& name, const QString& title);
    void addOpenMenu();
    QMenu& addModelMenu();
    void addGpuSwitch(QMenu& menu);
    void addDictionaryMenu(QMenu* menu);
    void addCompareMenu(QMenu* menu);
    void compare(const ReadyComparison& comparison);
    void addUndo(QMenu& menu);
    void addStimulusMenu(QMenu* menu);
    void addCameraActions(QMenu* menu);
    void paste();

    void withFolder(const QString& title, void (Sources::*use)(const QString&));

    QMainWindow& m_window;
    Workspace& m_workspace;
    Sources& m_sources;
    Session& m_session;
    Docks& m_docks;
    QToolBar* m_bar;
};

} // namespace hmax
