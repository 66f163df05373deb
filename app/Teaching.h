#pragma once

#include "app/LessonBar.h"
#include "app/LessonEditor.h"

class QMenu;

namespace hmax {

/// Joins the list of lessons, their player, their editor and their files.
class Teaching : public QObject {
    Q_OBJECT

public:
    Teaching(QMenu& menu, QMainWindow& window, Workspace& workspace, Sources& sources, Studies& studies, Docks& docks,
             Session& session);
    ~Teaching() override;

    LessonBar& player() const { return *m_player; }
    LessonEditor& editor() const { return *m_editor; }
    void startTour();

signals:
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void fillMenu(QMenu& menu);
    void chooseFile();
    void open(const QString& path);
    void printHandout(const Lesson& lesson);

    QMainWindow& m_window;
    Sources& m_sources;
    Studies& m_studies;
    Session& m_session;
    LessonBar* m_player;
    LessonEditor* m_editor;
};

} // namespace hmax
