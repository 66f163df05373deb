#include "app/MainWindow.h"

#include "app/Actions.h"
#include "app/panels/Banner.h"
#include "app/panels/FigurePanel.h"
#include "app/panels/Look.h"
#include "app/panels/SettingsPanel.h"
#include "app/panels/SourcePanel.h"
#include "app/panels/StatusLine.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace hmax {

MainWindow::MainWindow() : m_banner(new Banner), m_status(new StatusLine(m_engine, m_sources.background()))
{
    setWindowIcon(QIcon(":/icon.svg"));
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(m_status);
    auto* actions = new Actions(*this, m_workspace, m_sources);
    addToolBarBreak();
    addToolBar(m_banner);
    addPanels();
    addViewMenu(*actions);
    routeMessages(*actions);
    connect(&m_engine, &Engine::updated, this, &MainWindow::showScene);
    connect(&m_workspace, &Workspace::setupChanged, this, &MainWindow::followComparing);
}

MainWindow::~MainWindow()
{
    // They refer to the members, which would otherwise go first.
    delete m_status;
    qDeleteAll(m_panels);
    qDeleteAll(m_sideDocks);
}

FigurePanel& MainWindow::panel(const QString& view) const
{
    return *findChild<FigurePanel*>(view);
}

void MainWindow::addPanels()
{
    m_sideDocks = {new SourcePanel(m_sources, this), new SettingsPanel(m_workspace, this)};
    for (const char* name : {"layers", "compare", "filters", "quantization", "hardware"})
        m_panels.append(new FigurePanel(viewNamed(name), m_workspace, m_engine, this));
    for (FigurePanel* source : m_panels) {
        connect(source, &FigurePanel::fillRequested, this, [this, source] { toggleFilling(*source); });
        connect(&source->canvas(), &FigureView::pointedAt, m_status, &StatusLine::setReading);
        for (const FigurePanel* other : m_panels) {
            FigureView* canvas = &other->canvas();
            connect(&source->canvas(), &FigureView::retinaMoved, canvas, &FigureView::setRetina);
            connect(&source->canvas(), &FigureView::pointedAt, canvas,
                    [canvas](const QString&, std::optional<QPointF> shares) { canvas->setLinkedCursor(shares); });
        }
    }
    arrange();
}

void MainWindow::arrange()
{
    m_usualLayout.clear();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        removeDockWidget(dock);
    addDockWidget(Qt::LeftDockWidgetArea, m_sideDocks[0]);
    splitDockWidget(m_sideDocks[0], &panel("layers"), Qt::Horizontal);
    const auto split = [this](QDockWidget* first, QDockWidget* second, Qt::Orientation direction) {
        first->show();
        splitDockWidget(first, second, direction);
        second->show();
    };
    split(m_sideDocks[0], m_sideDocks[1], Qt::Vertical);
    split(&panel("layers"), &panel("filters"), Qt::Vertical);
    split(&panel("filters"), &panel("quantization"), Qt::Horizontal);
    split(&panel("quantization"), &panel("hardware"), Qt::Horizontal);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    tabifyDockWidget(&panel("layers"), &panel("compare"));
    panel("compare").setVisible(m_pinned.has_value());
    for (FigurePanel* figurePanel : m_panels)
        figurePanel->showFilling(false);

    constexpr int sideWidth = 242;
    const int third = (width() - sideWidth) / 3;
    resizeDocks({m_sideDocks[0], &panel("layers")}, {sideWidth, width() - sideWidth}, Qt::Horizontal);
    resizeDocks({&panel("filters"), &panel("quantization"), &panel("hardware")}, {third + 25, third + 15, third - 40},
                Qt::Horizontal);
    const int sourceHeight = height() > 900 ? 256 : 182;
    resizeDocks(m_sideDocks, {sourceHeight, height() - 60 - sourceHeight}, Qt::Vertical);
    resizeDocks({&panel("layers"), &panel("filters")}, {height() * 52 / 100, height() * 48 / 100}, Qt::Vertical);
}

void MainWindow::showEvent(QShowEvent* event)
{
    if (!std::exchange(m_arranged, true)) {
        arrange(); // Now that the size is known.
        panel("layers").canvas().setFocus();
    }
    QMainWindow::showEvent(event);
}

void MainWindow::toggleFilling(FigurePanel& chosen)
{
    const bool wasAlone = !m_usualLayout.isEmpty() && chosen.isVisible();
    if (!m_usualLayout.isEmpty())
        restoreState(std::exchange(m_usualLayout, {}));
    m_banner->setVisible(!m_banner->message().isEmpty());
    for (FigurePanel* other : m_panels)
        other->showFilling(other == &chosen && !wasAlone);
    if (wasAlone)
        return;
    m_usualLayout = saveState();
    const int sideWidth = m_sideDocks[0]->width();
    for (FigurePanel* other : m_panels)
        other->setVisible(other == &chosen);
    resizeDocks({m_sideDocks[0], &chosen}, {sideWidth, width() - sideWidth}, Qt::Horizontal);
    chosen.canvas().setFocus();
}

void MainWindow::addViewMenu(Actions& actions)
{
    QMenu* menu = actions.addMenu("view", tr("&View"));
    int number = 0;
    for (FigurePanel* figurePanel : m_panels) {
        actions.exportMenu().addAction(tr("%1…").arg(figurePanel->windowTitle()), figurePanel,
                                       &FigurePanel::exportFigure);
        menu->addAction(tr("Fill the Window with %1").arg(figurePanel->windowTitle()),
                        QKeySequence(tr("Ctrl+%1").arg(++number)), this,
                        [this, figurePanel] { toggleFilling(*figurePanel); });
    }
    menu->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        menu->addAction(dock->toggleViewAction());
    menu->addAction(tr("&Usual Layout"), tr("Ctrl+0"), this, &MainWindow::arrange);
    menu->addSeparator();
    QAction* dark = menu->addAction(tr("&Dark"), tr("Ctrl+D"), this, [](bool on) { applyLook(on); });
    dark->setCheckable(true);
    dark->setChecked(&Theme::of(palette()) == &Theme::dark());
    menu->addAction(tr("&Full Screen"), tr("F11"), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::routeMessages(Actions& actions)
{
    const auto route = [this]<class Sender>(Sender* sender) {
        connect(sender, &Sender::noted, m_banner, &Banner::showNote);
        connect(sender, &Sender::failed, m_banner, &Banner::showProblem);
    };
    route(&actions);
    route(&m_sources);
    for (FigurePanel* figurePanel : m_panels)
        route(figurePanel);
    connect(&m_engine, &Engine::failed, m_banner, &Banner::showProblem);
    connect(&m_workspace, &Workspace::refused, m_banner, &Banner::showProblem);
    connect(&m_sources, &Sources::opening, m_banner, &Banner::dismiss);
    connect(&m_workspace.history(), &QUndoStack::indexChanged, m_banner, &Banner::dismiss);
}

void MainWindow::followComparing()
{
    const Setup& setup = m_workspace.setup();
    const std::optional<Settings> before = std::exchange(m_pinned, setup.pinned);
    if (before == m_pinned)
        return;
    FigurePanel& wanted = panel(m_pinned ? "compare" : "layers");
    if (!m_usualLayout.isEmpty() && !wanted.isVisible())
        toggleFilling(wanted);
    panel("compare").setVisible(m_pinned.has_value());
    wanted.raise();
}

void MainWindow::showScene()
{
    const Scene& scene = *m_engine.scene();
    setWindowTitle(QString::fromStdString(scene.frame.name).replace("[*]", "[*][*]"));
    QStringList warnings;
    for (const Text& warning : scene.result.network.warnings)
        warnings.append(translated(warning));
    m_banner->setStandingWarning(warnings.join(u' '));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasImage())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (!m_sources.open(*event->mimeData()))
        m_banner->showProblem(tr("Only images and files on this computer can be dropped here."));
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F && m_pinned)
        m_workspace.flick(true);
    else if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_sources.togglePlaying();
    else if (event->key() == Qt::Key_Escape)
        m_banner->dismiss();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F && !event->isAutoRepeat())
        m_workspace.flick(false);
}

} // namespace hmax
