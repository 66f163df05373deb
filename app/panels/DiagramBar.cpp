#include "app/panels/DiagramBar.h"

#include "widgets/Strings.h"
#include "widgets/figure/FigureView.h"

#include <QLayout>

namespace hmax {

DiagramBar::DiagramBar(Workspace& workspace, Engine& engine, QWidget* parent)
    : QToolBar(parent), m_workspace(workspace), m_engine(engine), m_canvas(new FigureView)
{
    const View& view = viewNamed("network");
    setObjectName("diagram");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    layout()->setContentsMargins({});
    m_canvas->setAccessibleName(tr("The network. The arrow keys open its layers."));
    m_canvas->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addWidget(m_canvas);
    fitHeight();
    connect(m_canvas, &FigureView::resized, this, [this, &view] {
        fitHeight();
        m_engine.setRoom(view, {1, 1}); // The diagram is the same in any room.
    });
    connect(&engine, &Engine::updated, this, [this, &view] { m_canvas->setFigure(m_engine.figure(view)); });
    connect(&workspace, &Workspace::setupChanged, this, &DiagramBar::fitHeight);
    connect(m_canvas, &FigureView::picked, this, &DiagramBar::open);
    connect(m_canvas, &FigureView::stepped, this, [this](int across, int down) { step(across + down); });
}

void DiagramBar::setMagnification(double factor)
{
    m_magnification = factor;
    m_canvas->setMagnification(factor);
}

void DiagramBar::fitHeight()
{
    const int rows = int(m_workspace.settings().layersWith<GlobalPoolSettings>().size());
    const double roomy = window()->width() / m_magnification > 1500 ? 84 : 62;
    m_canvas->setFixedHeight(int(m_magnification * std::clamp(37.0 * rows + 8, roomy, 150.0)));
}

void DiagramBar::open(const Target& target)
{
    if (target.group.isEmpty())
        return emit verdictOpened();
    m_workspace.select(
        [&](Selection& selection) { selection = picking(selection, target, {}, m_engine.scene()->result); });
    emit layerOpened();
}

void DiagramBar::step(int by)
{
    if (!m_engine.scene())
        return;
    const Settings& settings = m_engine.scene()->settings();
    const int present = std::max(0, settings.indexOf(toStd(m_workspace.selection().layer)));
    const int next = std::clamp(present + by, 0, int(settings.layers.size()) - 1);
    open({.kind = OpenedLayer, .group = toQt(settings.layers[next].name)});
}

} // namespace hmax
