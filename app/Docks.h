#pragma once

#include "app/engine/Studies.h"

#include <QJsonObject>
#include <QMainWindow>

namespace hmax {

class Dock;
class FigurePanel;

/// The panels of the window. Their places follow from the task and from a few choices, so a layout fits any screen.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace, Engine& engine, Sources& sources, Studies& studies);
    ~Docks() override;

    /// The list is the sidebar of Learn. The editor lies at the right for as long as a lesson is being written.
    void addLessonPanels(Dock* list, Dock* editor);

    const QList<FigurePanel*>& panels() const { return m_panels; }
    FigurePanel& panel(const QString& view) const;
    /// The one that was last worked in, if that is in sight, or else the task's first.
    FigurePanel& currentPanel() const;
    QString sideTab() const { return m_sideTab; }

    Task task() const { return m_task; }
    void showTask(Task task);
    /// The task's usual layout.
    void arrange();
    /// Brings a panel or a side tab into sight, in another task if need be.
    void reveal(const QString& name);
    void toggleFilling(FigurePanel& chosen);
    bool isFilled() const { return m_filling != nullptr; }

    bool hasSidebar() const { return m_sidebar; }
    void showSidebar(bool shown);
    void showEditor(bool shown);
    /// Above 1, only the task's main panel is left, and everything in it is so much larger.
    void setMagnification(double factor);
    void setColoring(const Coloring& coloring);

    QJsonObject layout();
    void restore(const QJsonObject& layout);

signals:
    void taskChanged(hmax::Task task);
    void sidebarChanged(bool shown);
    void coloringChanged(const hmax::Coloring& coloring);

private:
    /// From top to bottom. Any of them may be empty.
    struct Rows {
        QList<FigurePanel*> above;
        QList<FigurePanel*> tabs;
        QList<FigurePanel*> lower;
    };

    void connectPanel(FigurePanel* source, Sources& sources);
    QList<FigurePanel*> panelsAt(View::Place place, std::optional<Task> task = {}) const;
    Rows rowsOfTask() const;
    void layOut();
    void placeSidebar(Dock* main);
    void setSizes(const Rows& rows);
    void noteSizes();
    void setTask(Task task);
    void followComparing();
    void followInspecting();
    void followPart(FigurePanel& changed);

    QMainWindow& m_window;
    Workspace& m_workspace;
    Dock* m_source;
    Dock* m_settings;
    Dock* m_stimulus;
    Dock* m_lessonList = nullptr;
    Dock* m_editor = nullptr;
    QList<FigurePanel*> m_panels;

    Task m_task = Task::Explore;
    QHash<Task, FigurePanel*> m_tabOfTask;
    QString m_sideTab = "settings";
    FigurePanel* m_filling = nullptr;
    FigurePanel* m_lastWorkedIn = nullptr;
    bool m_filledForPart = false;
    bool m_sidebar = true;
    bool m_editing = false;
    double m_magnification = 1;
    double m_lowerShare; ///< Of the height, in Explore.
    int m_sideWidth;

    std::optional<Settings> m_pinned;
    bool m_inspecting = false;
};

} // namespace hmax
