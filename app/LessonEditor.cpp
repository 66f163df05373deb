#include "app/LessonEditor.h"

#include "app/panels/Dialogs.h"
#include "app/panels/FigurePanel.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace hmax {
namespace {

QString entryOf(const Lesson::Step& step, int index)
{
    const QString words = step.text.simplified();
    return QString("%1. %2").arg(QString::number(index + 1),
                                 words.isEmpty() ? translated(viewNamed(step.panel).title) : words);
}

} // namespace

LessonEditor::LessonEditor(Docks& docks, Session& session, QWidget* parent)
    : Dock("lesson_editor", tr("Your lesson"), parent), m_docks(docks), m_session(session), m_title(new QLineEdit),
      m_steps(new QListWidget)
{
    connect(addButton("close", tr("Close"), tr("Close the editor")), &QToolButton::clicked, this, &LessonEditor::close);
    m_title->setObjectName("title");
    m_title->setPlaceholderText(tr("The lesson's title"));
    m_title->setAccessibleName(m_title->placeholderText());
    m_title->setMaxLength(200);
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->setMinimumHeight(40);

    auto* column = new QVBoxLayout(new QWidget);
    const auto addRow = [&] {
        auto* row = new QHBoxLayout;
        column->addLayout(row);
        return row;
    };
    const auto play = [this](int step) { emit playRequested(m_lesson, step); };
    column->setContentsMargins(6, 0, 6, 6);
    column->setSpacing(4);
    column->addWidget(m_title);
    addPush(*column, "add", tr("Add This View as a Step"), [this] { addStep(); });
    column->addWidget(m_steps, 3);
    QHBoxLayout* order = addRow();
    m_needStep += {addPush(*order, "up", tr("Up"), [this] { moveStep(-1); }),
                   addPush(*order, "down", tr("Down"), [this] { moveStep(1); }),
                   addPush(*order, "remove", tr("Remove"), [this] { removeStep(); }),
                   addPush(*column, "replace", tr("Give the Step This View"), [this] {
                       Lesson::Step& step = m_lesson.steps[m_steps->currentRow()];
                       step = recorded(step);
                       m_changed = true;
                       listSteps(m_steps->currentRow());
                       emit noted(tr("Step %1 now shows this view.").arg(m_steps->currentRow() + 1));
                   })};
    addField(*column, "text", tr("What this step shows"), &Lesson::Step::text, 3);
    addField(*column, "task", tr("Something to try (optional)"), &Lesson::Step::task, 2);
    addField(*column, "question", tr("A question (optional)"), &Lesson::Step::question, 2);
    addField(*column, "answer", tr("Its answer"), &Lesson::Step::answer, 2);
    QHBoxLayout* uses = addRow();
    m_needStep += {addPush(*uses, "try", tr("Play"), [play] { play(0); }),
                   addPush(*uses, "save", tr("Save…"), [this] { save(true); }),
                   addPush(*uses, "handout", tr("Handout…"), [this] { emit handoutRequested(m_lesson); })};
    setWidget(column->parentWidget());

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& title) {
        m_lesson.title = title;
        m_changed = true;
    });
    connect(m_steps, &QListWidget::currentRowChanged, this, &LessonEditor::showStep);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_steps, chosen, this, [this, play] { play(m_steps->currentRow()); });
    showStep();
}

QPushButton* LessonEditor::addPush(QBoxLayout& row, const char* name, const QString& text,
                                   const std::function<void()>& work)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 14);
    row.addWidget(button);
    connect(button, &QPushButton::clicked, this, work);
    return button;
}

void LessonEditor::addField(QBoxLayout& column, const char* name, const QString& prompt, QString Lesson::Step::*member,
                            int stretch)
{
    auto* field = new QPlainTextEdit;
    field->setObjectName(name);
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setToolTip(prompt);
    field->setTabChangesFocus(true);
    field->setMinimumHeight(28);
    field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column.addWidget(field, stretch);
    m_fields.append({field, member});
    m_needStep.append(field);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, member] {
        const int index = m_steps->currentRow();
        m_lesson.steps[index].*member = field->toPlainText();
        m_steps->currentItem()->setText(entryOf(m_lesson.steps[index], index));
        m_changed = true;
    });
}

void LessonEditor::edit(const Lesson& lesson)
{
    if (!mayDiscard())
        return;
    m_lesson = lesson;
    m_changed = false;
    m_title->setText(lesson.title);
    listSteps(0);
    open();
}

void LessonEditor::open()
{
    if (m_docks.task() == Task::Learn)
        m_docks.showTask(Task::Explore);
    m_docks.showEditor(true);
}

Lesson::Step LessonEditor::recorded(Lesson::Step step) const
{
    const FigurePanel& panel = m_docks.currentPanel();
    const QStringList views{panel.objectName()};
    Document document = m_session.document();
    document.selection.played = -1;
    if (std::exchange(document.videoFrame, -1) >= 0)
        document.source.clear(); // The frame is kept, and not its whole film.
    if (!showsSurvey(views) && !showsSweep(views, document.selection)) {
        document.gallery = document.selection.imageLabels = document.selection.imageGroups = {};
        document.setup.measured = nullptr;
    }
    if (!showsMisjudged(views))
        document.classes = nullptr;
    const View& view = panel.view();
    step.document = document;
    step.panel = view.name;
    step.viewport = panel.canvas().viewport();
    step.fills = m_docks.isFilled() || (view.task != Task::Recognise && !document.selection.inspecting);
    step.side = m_docks.sideTab();
    step.block.clear();
    step.plays = panel.isPlaying();
    return step;
}

void LessonEditor::addStep()
{
    if (m_lesson.steps.size() >= Lesson::mostSteps)
        return emit failed(tr("A lesson has up to %1 steps.").arg(Lesson::mostSteps));
    m_lesson.steps.push_back(recorded({}));
    m_changed = true;
    if (!isVisible())
        open();
    listSteps(int(m_lesson.steps.size()) - 1);
    m_fields.first().first->setFocus();
}

void LessonEditor::moveStep(int by)
{
    const int from = m_steps->currentRow();
    const int to = std::clamp(from + by, 0, m_steps->count() - 1);
    std::swap(m_lesson.steps[from], m_lesson.steps[to]);
    m_changed = true;
    listSteps(to);
}

void LessonEditor::removeStep()
{
    const int index = m_steps->currentRow();
    const Lesson::Step& step = m_lesson.steps[index];
    const bool hasWords = !(step.text + step.task + step.question + step.answer).isEmpty();
    if (hasWords && QMessageBox::question(this, tr("Remove"), tr("Remove step %1 and its words?").arg(index + 1)) !=
                        QMessageBox::Yes)
        return;
    m_lesson.steps.erase(m_lesson.steps.begin() + index);
    m_changed = true;
    listSteps(std::min(index, int(m_lesson.steps.size()) - 1));
}

bool LessonEditor::save(bool askForName)
{
    const QString proposal = m_lesson.path.isEmpty() ? QString(m_lesson.title).replace(u'/', u' ') : m_lesson.path;
    const QString path = askForName || m_lesson.path.isEmpty()
                             ? askWhereToSave(this, tr("Save the Lesson"), {{tr("Lesson"), Lesson::suffix}}, proposal)
                             : m_lesson.path;
    if (path.isEmpty())
        return false;
    try {
        m_session.inputs().checkOutput(toStd(path));
        writeBehindProgress(this, [&] { writeLesson(path, m_lesson); });
    } catch (const std::exception& failure) {
        emit failed(describe(failure));
        return false;
    }
    m_lesson.path = path;
    m_changed = false;
    Session::remember(path);
    emit noted(tr("Wrote %1.").arg(path));
    return true;
}

bool LessonEditor::mayDiscard()
{
    if (!m_changed || m_lesson.steps.empty())
        return true;
    const auto answer = QMessageBox::warning(this, tr("Unsaved Work"), tr("Your lesson has changed. Save it?"),
                                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void LessonEditor::close()
{
    if (!mayDiscard())
        return;
    m_changed = false;
    m_lesson = {};
    m_title->clear();
    listSteps(-1);
    m_docks.showEditor(false);
}

void LessonEditor::listSteps(int current)
{
    const QSignalBlocker quiet(m_steps);
    m_steps->clear();
    for (int index = 0; index < int(m_lesson.steps.size()); ++index)
        m_steps->addItem(entryOf(m_lesson.steps[index], index));
    m_steps->setCurrentRow(current);
    showStep();
}

void LessonEditor::showStep()
{
    const int index = m_steps->currentRow();
    for (QWidget* widget : m_needStep)
        widget->setEnabled(index >= 0);
    for (const auto& [field, member] : m_fields) {
        const QSignalBlocker quiet(field);
        field->setPlainText(index < 0 ? QString() : m_lesson.steps[index].*member);
    }
}

} // namespace hmax
