#include "app/LessonList.h"

#include "app/panels/Look.h"

#include <QCommandLinkButton>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace hmax {

LessonList::LessonList(QWidget* parent) : Dock("lesson_list", tr("Lessons"), parent)
{
    connect(addButton("write", tr("Write One"), tr("Write a lesson of your own")), &QToolButton::clicked, this,
            &LessonList::writingRequested);
    connect(addButton("open_lesson", tr("Open…"), tr("Open a lesson from a file")), &QToolButton::clicked, this,
            &LessonList::openingRequested);
}

void LessonList::showEvent(QShowEvent* event)
{
    Dock::showEvent(event);
    if (widget())
        return;
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(0);
    for (const Lesson& english : lessons()) {
        const Lesson lesson = translatedLesson(english);
        auto* button = new QCommandLinkButton(lesson.title, lesson.summary);
        button->setIcon(symbolIcon(Symbol::Play));
        connect(button, &QAbstractButton::clicked, this, [this, lesson] { emit chosen(lesson); });
        column->addWidget(button);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(column->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(scroller);
}

} // namespace hmax
