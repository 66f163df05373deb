#pragma once

#include "app/Session.h"
#include "app/io/Lesson.h"
#include "app/panels/Dock.h"

class QBoxLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace hmax {

/// Records views of the window as the steps of a lesson, and takes their words.
class LessonEditor : public Dock {
    Q_OBJECT

public:
    LessonEditor(Docks& docks, Session& session, QWidget* parent = nullptr);

    /// Does nothing if the user would rather keep the one that is being written.
    void edit(const Lesson& lesson);
    /// Opens the editor, on a new lesson unless one is being written.
    void open();
    void addStep();
    /// Offers to save what has changed. False if the user would rather stay.
    bool mayDiscard();
    bool save(bool askForName);

signals:
    void playRequested(const hmax::Lesson& lesson, int step);
    void handoutRequested(const hmax::Lesson& lesson);
    void noted(const QString& message);
    void failed(const QString& message);

private:
    QPushButton* addPush(QBoxLayout& row, const char* name, const QString& text, const std::function<void()>& work);
    void addField(QBoxLayout& column, const char* name, const QString& prompt, QString Lesson::Step::*member,
                  int stretch);
    /// With the words of `step`, and all else as the window has it now.
    Lesson::Step recorded(Lesson::Step step) const;
    void moveStep(int by);
    void removeStep();
    void close();
    void listSteps(int current);
    void showStep();

    Docks& m_docks;
    Session& m_session;
    Lesson m_lesson;
    bool m_changed = false;
    QLineEdit* m_title;
    QListWidget* m_steps;
    QList<std::pair<QPlainTextEdit*, QString Lesson::Step::*>> m_fields;
    QWidgetList m_needStep;
};

} // namespace hmax
