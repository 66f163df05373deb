#include "app/Docks.h"

#include "app/panels/FigurePanel.h"
#include "app/panels/SettingsPanel.h"
#include "app/panels/SourcePanel.h"
#include "app/panels/StimulusPanel.h"
#include "widgets/figure/FigureView.h"

#include <QCryptographicHash>
#include <QIODevice>
#include <QLayout>
#include <QToolBar>

namespace hmax {
namespace {

constexpr int layoutVersion = 1;
constexpr int sideWidth = 242;

QString checksumOf(const QByteArray& state)
{
    return QCryptographicHash::hash(state, QCryptographicHash::Sha1).toHex();
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace, Engine& engine, Sources& sources, Studies& studies)
    : m_window(window),
      m_workspace(workspace), m_side{new SourcePanel(sources, &window), new SettingsPanel(workspace, &window),
                                     new StimulusPanel(workspace, sources, &window)}
{
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    for (const QString& name : viewsAt(View::Place::Tab) + viewsAt(View::Place::Lower) + viewsAt(View::Place::Alone))
        m_panels.append(new FigurePanel(viewNamed(name), workspace, engine, studies, &window));
    for (FigurePanel* source : m_panels) {
        connect(source, &FigurePanel::fillRequested, this, [this, source] { toggleFilling(*source); });
        connect(source, &FigurePanel::mapRequested, this, [this] {
            panel("layers").show();
            panel("layers").raise();
        });
        connect(source, &FigurePanel::imageRequested, &sources, &Sources::openImage);
        for (const FigurePanel* other : m_panels) {
            FigureView* canvas = &other->canvas();
            connect(&source->canvas(), &FigureView::retinaMoved, canvas, &FigureView::setRetina);
            connect(&source->canvas(), &FigureView::pointedAt, canvas,
                    [canvas](const QString&, std::optional<QPointF> shares) { canvas->setLinkedCursor(shares); });
        }
    }
    connect(&workspace, &Workspace::setupChanged, this, &Docks::followComparing);
    connect(&workspace, &Workspace::selectionChanged, this, &Docks::followInspecting);
    arrange();
}

Docks::~Docks()
{
    qDeleteAll(m_panels);
    qDeleteAll(m_side);
}

FigurePanel& Docks::panel(const QString& view) const
{
    return *m_window.findChild<FigurePanel*>(view);
}

void Docks::arrange()
{
    stopFilling();
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        m_window.removeDockWidget(dock);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_side[0]);
    const auto split = [this](QDockWidget* first, QDockWidget* second, Qt::Orientation direction) {
        first->show();
        m_window.splitDockWidget(first, second, direction);
        second->show();
    };
    FigurePanel* layers = &panel("layers");
    split(m_side[0], layers, Qt::Horizontal);
    split(m_side[0], m_side[1], Qt::Vertical);
    split(layers, &panel("filters"), Qt::Vertical);
    split(&panel("filters"), &panel("quantization"), Qt::Horizontal);
    split(&panel("quantization"), &panel("hardware"), Qt::Horizontal);
    split(&panel("hardware"), &panel("inspector"), Qt::Horizontal);
    const auto tab = [this](QDockWidget* first, QDockWidget* second) {
        m_window.tabifyDockWidget(first, second);
        second->show();
        first->raise();
    };
    tab(m_side[1], m_side[2]);
    for (const QString& name : viewsAt(View::Place::Tab).mid(1))
        tab(layers, &panel(name));
    panel("inspector").setVisible(m_inspecting);
    for (const QString& name : viewsAt(View::Place::Lower))
        panel(name).setVisible(!m_inspecting);

    const int width = m_window.width();
    const int height = m_window.height();
    const int side = int(sideWidth * m_magnification);
    const int third = (width - side) / 3;
    const int source = height > 900 ? 256 : 182;
    m_window.resizeDocks({m_side[0], layers}, {side, width - side}, Qt::Horizontal);
    if (!m_inspecting)
        m_window.resizeDocks({&panel("filters"), &panel("quantization"), &panel("hardware")},
                             {third + 5, third - 5, third}, Qt::Horizontal);
    m_window.resizeDocks({m_side[0], m_side[1]}, {source, height - 60 - source}, Qt::Vertical);
    m_window.resizeDocks({layers, &panel(m_inspecting ? "inspector" : "filters")},
                         {height * 55 / 100, height * 45 / 100}, Qt::Vertical);
    m_window.layout()->activate();
}

void Docks::reveal(const QString& name)
{
    auto* dock = m_window.findChild<QDockWidget*>(name);
    if (auto* wanted = qobject_cast<FigurePanel*>(dock); wanted && m_filling && wanted != m_filling)
        return toggleFilling(*wanted);
    if (!m_filling && (name == "inspector" || viewsAt(View::Place::Lower).contains(name)))
        m_workspace.select([&](Selection& selection) { selection.inspecting = name == "inspector"; });
    dock->show();
    dock->raise();
}

void Docks::stopFilling()
{
    if (FigurePanel* filling = std::exchange(m_filling, nullptr)) {
        filling->showFilling(false);
        restore(layout());
        m_usualLayout.clear();
    }
}

void Docks::toggleFilling(FigurePanel& chosen)
{
    const bool wasAlone = m_filling == &chosen;
    stopFilling();
    if (wasAlone)
        return;
    m_usualLayout = m_window.saveState(layoutVersion);
    m_filling = &chosen;
    const int side = int(sideWidth * m_magnification);
    for (FigurePanel* other : m_panels)
        other->setVisible(other == &chosen);
    m_window.resizeDocks({m_side[0], &chosen}, {side, m_window.width() - side}, Qt::Horizontal);
    chosen.showFilling(true);
    chosen.canvas().setFocus();
}

void Docks::setMagnification(double factor)
{
    m_magnification = factor;
    for (FigurePanel* figurePanel : m_panels)
        figurePanel->canvas().setMagnification(factor);
    m_window.resizeDocks({m_side[0]}, {int(sideWidth * factor)}, Qt::Horizontal);
}

QJsonObject Docks::layout() const
{
    const QByteArray state = m_usualLayout.isEmpty() ? m_window.saveState(layoutVersion) : m_usualLayout;
    return {{"state", QString(state.toBase64())},
            {"sha1", checksumOf(state)},
            {"filling", m_filling ? m_filling->objectName() : QString()}};
}

void Docks::restore(const QJsonObject& layout)
{
    const QByteArray state = QByteArray::fromBase64(layout["state"].toString().toLatin1());
    if (checksumOf(state) != layout["sha1"].toString())
        return; // Qt trusts these bytes.
    stopFilling();

    // Qt's state also holds the message and lesson bars, which must stay as they are.
    QList<std::pair<QToolBar*, bool>> bars;
    for (QToolBar* bar : m_window.findChildren<QToolBar*>())
        bars.append({bar, bar->isHidden()});
    m_window.restoreState(state, layoutVersion);
    // An earlier version's layout may lack a panel.
    for (const QString& name : viewsAt(View::Place::Tab)) {
        QByteArray stored;
        QDataStream stream(&stored, QIODevice::WriteOnly);
        stream << name;
        if (!state.contains(stored))
            m_window.tabifyDockWidget(&panel("layers"), &panel(name));
    }
    for (const auto& [bar, hidden] : bars)
        bar->setHidden(hidden);
    if (panel("inspector").isHidden() == m_inspecting) {
        m_inspecting = !m_inspecting;
        followInspecting();
    }
    for (FigurePanel* figurePanel : m_panels) {
        if (figurePanel->objectName() == layout["filling"].toString())
            toggleFilling(*figurePanel);
    }
}

void Docks::followComparing()
{
    const std::optional<Settings>& pinned = m_workspace.setup().pinned;
    const std::optional<Settings> before =
        std::exchange(m_pinned, pinned ? std::optional(withoutStimulus(*pinned)) : std::nullopt);
    const bool showing =
        m_filling ? m_filling == &panel("compare") : !panel("compare").canvas().visibleRegion().isEmpty();
    if (before != m_pinned && (m_pinned || showing))
        reveal(m_pinned ? "compare" : "layers");
}

/// The inspector takes the place of the lower row, so that the layers stay in sight above it.
void Docks::followInspecting()
{
    if (m_workspace.selection().inspecting == m_inspecting)
        return;
    stopFilling();
    m_inspecting = !m_inspecting;
    const int height = panel(m_inspecting ? "filters" : "inspector").height();
    panel("inspector").setVisible(m_inspecting);
    for (const QString& name : viewsAt(View::Place::Lower))
        panel(name).setVisible(!m_inspecting);
    m_window.resizeDocks({&panel(m_inspecting ? "inspector" : "filters")}, {height}, Qt::Vertical);
}

} // namespace hmax
