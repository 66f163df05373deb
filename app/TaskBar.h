#pragma once

#include "app/Docks.h"

class QToolBar;

namespace hmax {

/// The buttons of the tasks. Compare opens on an example unless A is pinned, and the example is taken back on leaving
/// if the user has not made it their own.
class TaskBar : public QObject {
    Q_OBJECT

public:
    TaskBar(QToolBar& bar, Workspace& workspace, Docks& docks);

    /// What the user has set up, without an example that is on show.
    Setup ownSetup() const;

private:
    void follow(Task task);
    void startExample();

    Workspace& m_workspace;
    QList<QAction*> m_actions;
    std::optional<Setup> m_beforeExample;
    Setup m_example;
};

} // namespace hmax
