#include "app/LessonBar.h"

#include "app/panels/BarLabel.h"
#include "app/panels/FigurePanel.h"
#include "app/sources/Sources.h"
#include "core/io/Bundled.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"
#include "widgets/forms/SettingsForm.h"

#include <QShortcut>

namespace hmax {

LessonBar::LessonBar(Workspace& workspace, Sources& sources, Docks& docks, Session& session, QWidget* parent)
    : QToolBar(parent), m_workspace(workspace), m_sources(sources), m_docks(docks), m_session(session),
      m_text(new BarLabel)
{
    setObjectName("lesson");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    m_text->setTextFormat(Qt::RichText);
    m_text->setContentsMargins(10, 4, 10, 4);
    m_text->setBackgroundRole(QPalette::Base);
    addWidget(m_text);
    m_back = addAction(tr("Back"), this, [this] { step(-1); });
    m_next = addAction(tr("Next"), this, [this] { step(1); });
    m_next->setObjectName("next");
    addAction(tr("Close"), this, &LessonBar::finish);
    // As shortcuts, since a slider would take the keys that a presenter's remote sends.
    new QShortcut(Qt::Key_PageDown, this, this, [this] { step(1); });
    new QShortcut(Qt::Key_PageUp, this, this, [this] { step(-1); });
    connect(&session, &Session::restored, this, &LessonBar::leave);
    hide();
}

void LessonBar::start(const Lesson& lesson)
{
    if (!m_lesson)
        m_session.setAside();
    m_lesson = &lesson;
    m_step = 0;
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
    if (!m_sources.stream())
        m_sources.openImage(step.image); // A live source stays.
    m_workspace.change(hmax::tr(m_lesson->title), [&](Setup& setup) {
        setup = {step.settings, step.pinned, {bundledImages()}};
    });
    m_workspace.select([&](Selection& selection) { selection = step.selection; });
    m_docks.arrange();
    m_docks.reveal(step.side);
    if (!step.selection.inspecting)
        m_docks.toggleFilling(m_docks.panel(step.panel));
    for (FigurePanel* panel : m_docks.panels()) {
        panel->canvas().setViewport({});
        panel->canvas().setSpotlight(panel->objectName() == step.panel ? step.block : QString());
    }

    if (auto* form = parentWidget()->findChild<SettingsForm*>())
        QTimer::singleShot(0, form, [form, key = step.control] { form->scrollTo(key); });

    const auto html = [](const QByteArray& text) { return hmax::tr(text).toHtmlEscaped(); };
    m_text->setText(QString("<big><b>%1 · %2/%3</b> &nbsp; %4<br><b>%5</b> %6</big>")
                        .arg(html(m_lesson->title), QString::number(m_step + 1),
                             QString::number(m_lesson->steps.size()), html(step.text), tr("Try:"), html(step.task)));
    m_back->setEnabled(m_step > 0);
    m_next->setText(m_step + 1 < int(m_lesson->steps.size()) ? tr("Next") : tr("Finish"));
}

void LessonBar::finish()
{
    leave();
    m_session.takeBack();
    m_docks.arrange();
}

void LessonBar::leave()
{
    m_lesson = nullptr;
    hide();
    for (FigurePanel* panel : m_docks.panels())
        panel->canvas().setSpotlight({});
}

} // namespace hmax
