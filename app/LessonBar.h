#pragma once

#include "app/Session.h"
#include "app/io/Lesson.h"

#include <QToolBar>

class QLabel;

namespace hmax {

/// Plays a lesson: sets the window up for each step, and says what to see, to try and to think about.
class LessonBar : public QToolBar {
    Q_OBJECT

public:
    LessonBar(Workspace& workspace, Docks& docks, Session& session, QWidget* parent = nullptr);

    void start(const Lesson& lesson, int step = 0);
    /// Past the last step, the lesson ends.
    void step(int by);
    void finish();
    const std::optional<Lesson>& lesson() const { return m_lesson; }

signals:
    void editRequested(const hmax::Lesson& lesson);
    void handoutRequested(const hmax::Lesson& lesson);

private:
    void setUp();
    void showWords(bool withAnswer);
    void leave();

    Workspace& m_workspace;
    Docks& m_docks;
    Session& m_session;
    std::optional<Lesson> m_lesson;
    int m_step = 0;
    QJsonObject m_layoutBefore;
    Coloring m_coloringBefore;
    QLabel* m_text;
    QAction* m_answer;
    QAction* m_back;
    QAction* m_next;
};

} // namespace hmax
