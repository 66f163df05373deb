#pragma once

#include "app/io/Lesson.h"
#include "app/panels/Dock.h"

namespace hmax {

/// The bundled lessons, and the ways to one's own.
class LessonList : public Dock {
    Q_OBJECT

public:
    explicit LessonList(QWidget* parent = nullptr);

signals:
    void chosen(const hmax::Lesson& lesson);
    void writingRequested();
    void openingRequested();

protected:
    /// The list is made only now, which keeps it out of the start.
    void showEvent(QShowEvent* event) override;
};

} // namespace hmax
