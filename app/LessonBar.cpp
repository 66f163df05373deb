#include "app/LessonBar.h"

#include "app/panels/BarLabel.h"
#include "app/panels/FigurePanel.h"
#include "widgets/figure/FigureView.h"
#include "widgets/forms/SettingsForm.h"

#include <QMenu>
#include <QShortcut>
#include <QToolButton>

namespace hmax {

LessonBar::LessonBar(Workspace& workspace, Docks& docks, Session& session, QWidget* parent)
    : QToolBar(parent), m_workspace(workspace), m_docks(docks), m_session(session), m_text(new BarLabel)
{
    setObjectName("lesson");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    m_text->setTextFormat(Qt::RichText); // For the bold labels. A lesson's own words are escaped.
    m_text->setContentsMargins(10, 4, 10, 4);
    m_text->setBackgroundRole(QPalette::Base);
    addWidget(m_text);
    m_answer = addAction(tr("Answer"), this, [this] { showWords(true); });
    m_answer->setObjectName("answer");
    m_back = addAction(tr("Back"), this, [this] { step(-1); });
    m_next = addAction(tr("Next"), this, [this] { step(1); });
    m_next->setObjectName("next");

    auto* more = new QMenu(tr("More"), this);
    more->setObjectName("more");
    more->addAction(tr("Edit This Lesson"), this, [this] { emit editRequested(Lesson(*m_lesson)); });
    more->addAction(tr("Print a Handout…"), this, [this] { emit handoutRequested(Lesson(*m_lesson)); });
    addAction(more->menuAction());
    qobject_cast<QToolButton*>(widgetForAction(more->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    addAction(tr("Close"), this, &LessonBar::finish);
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setFocusPolicy(button->defaultAction() ? Qt::TabFocus : Qt::NoFocus);

    // As shortcuts, since a slider would take the keys that a presenter's remote sends.
    new QShortcut(Qt::Key_PageDown, this, this, [this] { step(1); });
    new QShortcut(Qt::Key_PageUp, this, this, [this] { step(-1); });
    connect(&session, &Session::restored, this, &LessonBar::leave);
    hide();
}

void LessonBar::start(const Lesson& lesson, int step)
{
    if (!m_lesson) {
        m_layoutBefore = m_docks.layout();
        m_coloringBefore = m_docks.currentPanel().canvas().viewport().coloring;
        m_docks.showTask(Task::Explore); // Compare puts back the settings from before its example.
        m_session.setAside();
    }
    m_lesson = lesson;
    m_step = step;
    show();
    setUp();
}

void LessonBar::step(int by)
{
    if (!m_lesson)
        return;
    m_step = std::max(0, m_step + by);
    m_step < int(m_lesson->steps.size()) ? setUp() : finish();
}

void LessonBar::setUp()
{
    const Lesson::Step& step = m_lesson->steps[m_step];
    FigurePanel& shown = m_docks.panel(step.panel);
    showWords(false);
    m_session.borrow(step.document, m_lesson->title, m_lesson->unpacked);
    for (FigurePanel* panel : m_docks.panels()) {
        panel->canvas().setViewport({});
        panel->canvas().setSpotlight(panel == &shown ? step.block : QString());
        panel->setPlaying(false);
    }
    m_docks.restore(
        {{"task", "explore"}, {"tab", "layer"}, {"side_tab", step.side.isEmpty() ? "settings" : step.side}});
    m_docks.reveal(step.panel);
    if (step.fills && !m_docks.isFilled())
        m_docks.toggleFilling(shown);
    shown.canvas().setViewport(step.viewport);
    shown.setPlaying(step.plays);
    if (auto* form = parentWidget()->findChild<SettingsForm*>())
        QTimer::singleShot(0, form, [form, key = step.control] { form->scrollTo(key); });

    m_back->setEnabled(m_step > 0);
    m_next->setText(m_step + 1 < int(m_lesson->steps.size()) ? tr("Next") : tr("Finish"));
}

void LessonBar::showWords(bool withAnswer)
{
    const Lesson::Step& step = m_lesson->steps[m_step];
    const auto line = [](const QString& label, const QString& words) {
        return "<b>" + label.toHtmlEscaped() + "</b> &nbsp;" + words.toHtmlEscaped().replace(u'\n', "<br>");
    };
    const QString place = QString("%1/%2").arg(m_step + 1).arg(m_lesson->steps.size());
    QStringList lines{line(m_lesson->title.isEmpty() ? place : m_lesson->title + " · " + place, step.text)};
    if (!step.task.isEmpty())
        lines.append(line(tr("Try:"), step.task));
    if (!step.question.isEmpty())
        lines.append(line(tr("Question:"), step.question));
    if (withAnswer)
        lines.append(line(tr("Answer:"), step.answer));
    m_text->setText("<big>" + lines.join("<br>") + "</big>");
    m_answer->setVisible(!step.answer.isEmpty() && !withAnswer);
}

void LessonBar::finish()
{
    if (!m_lesson)
        return;
    leave();
    m_session.takeBack();
    m_docks.restore(m_layoutBefore);
    m_docks.setColoring(m_coloringBefore);
}

void LessonBar::leave()
{
    if (!std::exchange(m_lesson, std::nullopt))
        return;
    hide();
    for (FigurePanel* panel : m_docks.panels()) {
        panel->canvas().setSpotlight({});
        panel->canvas().setViewport({});
        panel->setPlaying(false);
    }
}

} // namespace hmax
