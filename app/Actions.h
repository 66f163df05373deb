#pragma once

#include "app/sources/Sources.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace hmax {

/// The menus that act on the source and on the workspace. They hang from the one toolbar.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QMainWindow& window, Workspace& workspace, Sources& sources);

    /// Adds a menu to the toolbar. Its shortcuts work throughout the window.
    QMenu* addMenu(const QString& name, const QString& title);
    QMenu& exportMenu() const { return *m_export; }

signals:
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void addOpenMenu();
    void addCameraMenu();
    void addPresetMenu();
    void addDictionaryMenu();
    void addCompareMenu();
    void addExportMenu();
    void addUndo();
    void paste();
    void saveModel();
    void withFolder(const QString& title, void (Sources::*use)(const QString&));
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suffix);

    QMainWindow& m_window;
    Workspace& m_workspace;
    Sources& m_sources;
    QToolBar* m_bar;
    QMenu* m_export = nullptr;
};

} // namespace hmax
