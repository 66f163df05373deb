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

signals:

    void noted(const QString& message);
    void failed(const QString& message);

private:
    void addOpenMenu();
    void addCameraMenu();
    void addPresetMenu();
    void addDictionaryMenu();
    void addCompareMenu();
    void compare(const ReadyComparison& comparison);
    void addStimulusMenu();
    void addInspect();
    void addUndo();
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
