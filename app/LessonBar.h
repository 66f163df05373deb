#pragma once

#include "app/Session.h"
#include "app/io/Lesson.h"

#include <QToolBar>

class QLabel;

namespace hmax {

/// Plays a lesson: sets the window up for each step, and says what to see and to try.
class LessonBar : public QToolBar {
    Q_OBJECT

public:
    LessonBar(Workspace& workspace, Sources& sources, Docks& docks, Session& session, QWidget* parent = nullptr);

    void start(const Lesson& lesson);
    /// Past the last step, the lesson ends.
    void step(int by);

private:
    void setUp();
    void finish();
    void leave();

    Workspace& m_workspace;
    Sources& m_sources;
    Docks& m_docks;
    Session& m_session;
    const Lesson* m_lesson = nullptr;
    int m_step = 0;
    QLabel* m_text;
    QAction* m_back;
    QAction* m_next;
};

} // namespace hmax
