#include "app/Teaching.h"

#include "app/Handout.h"
#include "app/LessonList.h"
#include "app/panels/Dialogs.h"
#include "app/sources/Sources.h"
#include "widgets/Translation.h"

#include <QFileDialog>
#include <QMenu>
#include <QTextDocument>

namespace hmax {

Teaching::Teaching(QMenu& menu, QMainWindow& window, Workspace& workspace, Sources& sources, Studies& studies,
                   Docks& docks, Session& session)
    : m_window(window), m_sources(sources), m_studies(studies), m_session(session),
      m_player(new LessonBar(workspace, docks, session)), m_editor(new LessonEditor(docks, session, &window))
{
    auto* list = new LessonList(&window);
    window.addToolBar(Qt::BottomToolBarArea, m_player);
    docks.addLessonPanels(list, m_editor);
    fillMenu(menu);

    connect(list, &LessonList::chosen, this, [this](const Lesson& lesson) { m_player->start(lesson); });
    connect(list, &LessonList::writingRequested, m_editor, &LessonEditor::open);
    connect(list, &LessonList::openingRequested, this, &Teaching::chooseFile);
    connect(&sources, &Sources::lessonRequested, this, &Teaching::open);
    connect(m_player, &LessonBar::editRequested, m_editor, &LessonEditor::edit);
    connect(m_player, &LessonBar::handoutRequested, this, &Teaching::printHandout);
    connect(m_editor, &LessonEditor::playRequested, m_player, &LessonBar::start);
    connect(m_editor, &LessonEditor::handoutRequested, this, &Teaching::printHandout);
    connect(m_editor, &LessonEditor::noted, this, &Teaching::noted);
    connect(m_editor, &LessonEditor::failed, this, &Teaching::failed);
}

Teaching::~Teaching()
{
    m_editor->disconnect(this);
    delete m_player; // They refer to the window's members.
    delete m_editor;
}

void Teaching::fillMenu(QMenu& menu)
{
    for (const Lesson& lesson : lessons())
        menu.addAction(hmax::tr(lesson.title.toUtf8()), this,
                       [this, &lesson] { m_player->start(translatedLesson(lesson)); });
    menu.addSeparator();
    menu.addAction(tr("&Open a Lesson…"), this, &Teaching::chooseFile);
    menu.addAction(tr("&Write a Lesson"), m_editor, &LessonEditor::open);
    menu.addAction(tr("&Add This View as a Step"), tr("Ctrl+L"), m_editor, &LessonEditor::addStep);

    // While a lesson is being written, the keys for saving are the lesson's.
    QAction* save = menu.addAction(tr("&Save the Lesson"), this, [this] { m_editor->save(false); });
    save->setEnabled(false);
    connect(m_editor, &Dock::visibilityChanged, this, [this, save](bool writing) {
        save->setEnabled(writing);
        save->setShortcut(writing ? QKeySequence::Save : QKeySequence());
        m_window.findChild<QAction*>("save_workspace")->setShortcut(writing ? QKeySequence() : QKeySequence::Save);
    });
}

void Teaching::startTour()
{
    m_player->start(translatedLesson(lessons().front()));
}

void Teaching::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open a Lesson"), {},
                                                      tr("Lessons") + " (*." + Lesson::suffix + u')');
    if (!path.isEmpty())
        m_sources.open(path);
}

void Teaching::open(const QString& path)
{
    m_sources.background().start(
        [this, path](const Job&) { return [this, lesson = readLesson(path)] { m_player->start(lesson); }; });
}

void Teaching::printHandout(const Lesson& lesson)
{
    const QString path =
        askWhereToSave(&m_window, tr("Print a Handout"), {{tr("PDF document"), "pdf"}},
                       QFileInfo(lesson.path).dir().filePath(QString(lesson.title).replace(u'/', u' ')));
    if (path.isEmpty())
        return;
    m_studies.startTask([this, lesson, path, inputs = m_session.inputs()](const Job& job) {
        inputs.checkOutput(toStd(path));
        return [this, lesson, path, scenes = scenesOf(lesson, job)] {
            try {
                const std::unique_ptr<QTextDocument> handout = handoutOf(lesson, scenes);
                writeFile(toStd(path), toPdf(*handout).toStdString());
                emit noted(tr("Wrote %1.").arg(path));
            } catch (const std::exception& failure) {
                emit failed(describe(failure));
            }
        };
    });
}

} // namespace hmax
