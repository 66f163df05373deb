#pragma once

#include "app/engine/Engine.h"
#include "app/panels/Dock.h"

class QComboBox;
class QSlider;

namespace hmax {

class FigureView;

/// Shows one view of the engine's scene, under the controls that belong to it.
class FigurePanel : public Dock {
    Q_OBJECT

public:
    FigurePanel(const View& view, Workspace& workspace, Engine& engine, QWidget* parent = nullptr);

    FigureView& canvas() const { return *m_canvas; }
    void showFilling(bool filling);

    /// Asks for a file name, and writes the view there.
    void exportFigure();

signals:
    void fillRequested();
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void addFilterControls();
    void addQuantizationControls();
    void addCompareControls();
    void addHardwareControls();

    template <class Page>
    QComboBox* addPages(const QStringList& titles, Page Selection::*page);
    QSlider* addSlider(const QString& name, const QString& explanation, int most);

    void reportRoom();
    void step(int across, int down);

    const View& m_view;
    Workspace& m_workspace;
    Engine& m_engine;
    FigureView* m_canvas;
    QToolButton* m_fill = nullptr;
    bool m_inSight = false;
};

} // namespace hmax
