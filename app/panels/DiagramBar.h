#pragma once

#include "app/engine/Engine.h"

#include <QToolBar>

namespace hmax {

class FigureView;

/// The network across the top of the window. It is the way from layer to layer, by mouse and by keys.
class DiagramBar : public QToolBar {
    Q_OBJECT

public:
    DiagramBar(Workspace& workspace, Engine& engine, QWidget* parent = nullptr);

    FigureView& canvas() const { return *m_canvas; }
    void setMagnification(double factor);
    /// Opens the layer that lies so many further in the list.
    void step(int by);

signals:
    void layerOpened();
    void verdictOpened();

private:
    void open(const Target& target);
    void fitHeight();

    Workspace& m_workspace;
    Engine& m_engine;
    FigureView* m_canvas;
    double m_magnification = 1;
};

} // namespace hmax
