#include "app/MainWindow.h"

#include "app/Actions.h"
#include "app/ExportMenu.h"
#include "app/Language.h"
#include "app/TaskBar.h"
#include "app/Teaching.h"
#include "app/panels/Banner.h"
#include "app/panels/ColoringEditor.h"
#include "app/panels/DiagramBar.h"
#include "app/panels/Dialogs.h"
#include "app/panels/FigurePanel.h"
#include "app/panels/Look.h"
#include "app/panels/StatusLine.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QActionGroup>
#include <QDialog>
#include <QDropEvent>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QWidgetAction>

namespace hmax {

MainWindow::MainWindow()
    : m_banner(new Banner), m_diagram(new DiagramBar(m_workspace, m_engine)),
      m_status(std::make_unique<StatusLine>(m_engine, m_studies.backgrounds() << &m_sources.background()))
{
    setWindowIcon(QIcon(":/icon.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(m_status.get());
    auto* actions = new Actions(*this, m_workspace, m_sources, m_session, m_docks);
    m_exports = std::make_unique<ExportMenu>(*actions->addMenu("exports", tr("&Export")), *this, m_workspace, m_engine,
                                             m_sources, m_studies, m_docks, m_session);
    addViewMenu(*actions->addMenu("view", tr("&View")));
    addHelpMenu(*actions->addMenu("help", tr("&Help")));
    m_tasks = new TaskBar(actions->bar(), m_workspace, m_docks);
    addToolBarBreak();
    addToolBar(m_diagram);
    addToolBarBreak();
    addToolBar(m_banner);
    routeMessages(*actions);
    connect(&m_engine, &Engine::updated, this, &MainWindow::showScene);
    connect(m_diagram, &DiagramBar::layerOpened, this, &MainWindow::openLayer);
    connect(m_diagram, &DiagramBar::verdictOpened, this, [this] { m_docks.showTask(Task::Recognise); });
    connect(&m_docks, &Docks::coloringChanged, &m_diagram->canvas(), &FigureView::setColoring);
}

MainWindow::~MainWindow()
{
    // They refer to the members.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_diagram;
}

void MainWindow::showEvent(QShowEvent* event)
{
    if (!std::exchange(m_arranged, true)) {
        m_docks.arrange(); // Now that the size is known.
        m_diagram->canvas().setFocus();
    }
    QMainWindow::showEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayInterrupt() && m_session.mayDiscard());
}

void MainWindow::greet()
{
    if (m_session.canResume())
        return m_banner->offer(tr("Your last session is kept."), tr("Go On Where You Left Off"),
                               [this] { m_session.resume(); });
    if (QSettings().value("greeted").toBool())
        return;
    QSettings().setValue("greeted", true);
    m_banner->offer(
        tr("HMAX is a model of how the visual cortex recognises objects. The diagram shows its layers at work."),
        tr("Take the One-Minute Tour"), [this] { m_teaching->startTour(); });
}

Document MainWindow::handOver()
{
    m_teaching->player().finish();
    Document document = m_session.ownDocument();
    document.setup = m_tasks->ownSetup();
    return document;
}

/// Views that follow the selected layer stay in sight.
void MainWindow::openLayer()
{
    const FigurePanel& current = m_docks.currentPanel();
    if (current.view().needs.matrix)
        return m_workspace.select([](Selection& selection) { selection.pairLayer = selection.layer; });
    current.canvas().showAlone({});
    m_docks.reveal("layer");
}

/// One step at a time.
void MainWindow::goBack()
{
    FigureView& canvas = m_docks.currentPanel().canvas();
    if (m_presenting->isChecked())
        m_presenting->trigger();
    else if (canvas.viewport().part)
        canvas.showAlone({});
    else
        m_banner->dismiss();
}

bool MainWindow::mayInterrupt()
{
    if (!m_teaching->editor().mayDiscard())
        return false;
    if (!m_studies.hasTask() && !m_exports->recording())
        return true;
    return QMessageBox::warning(this, tr("Work in Progress"),
                                tr("A training, an export or a recording is still running. Stop it?"),
                                QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

void MainWindow::addViewMenu(QMenu& menu)
{
    menu.addAction(tr("&Next Layer"), tr("Ctrl+Right"), this, [this] { m_diagram->step(1); });
    menu.addAction(tr("Pre&vious Layer"), tr("Ctrl+Left"), this, [this] { m_diagram->step(-1); });
    QAction* inspect = menu.addAction(tr("&Inspect the Clicked Cell"), tr("Ctrl+I"), this, [this](bool on) {
        m_workspace.select([&](Selection& selection) { selection.inspecting = on; });
    });
    inspect->setObjectName("inspect");
    inspect->setCheckable(true);
    connect(&m_workspace, &Workspace::selectionChanged, inspect,
            [this, inspect] { inspect->setChecked(m_workspace.selection().inspecting); });
    menu.addSeparator();
    menu.addAction(tr("&Fill the Window With This Panel"), tr("Ctrl+F"), this,
                   [this] { m_docks.toggleFilling(m_docks.currentPanel()); });
    QAction* sidebar = menu.addAction(tr("&Sidebar"), tr("F9"), &m_docks, &Docks::showSidebar);
    sidebar->setCheckable(true);
    sidebar->setChecked(true);
    connect(&m_docks, &Docks::sidebarChanged, sidebar, &QAction::setChecked);
    m_presenting = menu.addAction(tr("P&resentation"), tr("F11"), this, &MainWindow::present);
    m_presenting->setCheckable(true);
    menu.addAction(tr("&Usual Layout"), tr("Ctrl+0"), &m_docks, &Docks::arrange);
    menu.addSeparator();
    addColorMenu(*menu.addMenu(tr("&Colours")));
    QAction* dark = menu.addAction(tr("&Dark"), tr("Ctrl+D"), this, [](bool on) {
        applyLook(on);
        QSettings().setValue("dark", on);
    });
    dark->setCheckable(true);
    dark->setChecked(&Theme::of(palette()) == &Theme::dark());
    addLanguageMenu(*menu.addMenu(tr("&Language")));
}

void MainWindow::addColorMenu(QMenu& menu)
{
    auto* editor = new ColoringEditor;
    auto* holder = new QWidgetAction(&menu);
    holder->setDefaultWidget(editor);
    menu.addAction(holder);
    connect(editor, &ColoringEditor::edited, &m_docks, &Docks::setColoring);
    connect(&m_docks, &Docks::coloringChanged, editor, &ColoringEditor::display);
}

void MainWindow::addLanguageMenu(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    for (const Language& language : QList<Language>{{{}, tr("As the System")}} + languages()) {
        QAction* action = group->addAction(menu.addAction(language.name, this, [this, language] {
            QSettings().setValue("language", language.code);
            if (mayInterrupt())
                emit languageChosen();
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value("language").toString() == language.code);
    }
}

void MainWindow::addHelpMenu(QMenu& menu)
{
    menu.addAction(tr("The One-Minute &Tour"), this, [this] { m_teaching->startTour(); });
    QMenu* lessonMenu = menu.addMenu(tr("&Lessons"));
    lessonMenu->setObjectName("lessons");
    m_teaching = std::make_unique<Teaching>(*lessonMenu, *this, m_workspace, m_sources, m_studies, m_docks, m_session);
    menu.addAction(tr("&Shortcuts"), tr("F1"), this, [this] { showShortcuts(this); });
}

void MainWindow::present(bool on)
{
    const double factor = on ? std::clamp(screen()->size().height() / 640.0, 1.2, 2.0) : 1;
    setWindowState(on ? windowState() | Qt::WindowFullScreen : windowState() & ~Qt::WindowFullScreen);
    magnifyText(factor);
    m_status->setVisible(!on);
    m_diagram->setMagnification(factor);
    m_docks.setMagnification(factor);
    if (on)
        m_banner->showNote(tr("Escape ends the presentation, F9 brings the sidebar back, and Page Down and Page Up "
                              "step through a lesson."));
}

void MainWindow::routeMessages(Actions& actions)
{
    const auto route = [this]<class Sender>(Sender* sender) {
        connect(sender, &Sender::noted, m_banner, &Banner::showNote);
        connect(sender, &Sender::failed, m_banner, &Banner::showProblem);
    };
    route(&m_sources);
    route(&m_studies);
    route(&m_session);
    route(m_exports.get());
    route(m_teaching.get());
    route(&actions);
    connect(&m_diagram->canvas(), &FigureView::pointedAt, m_status.get(), &StatusLine::setReading);
    for (FigurePanel* figurePanel : m_docks.panels())
        connect(&figurePanel->canvas(), &FigureView::pointedAt, m_status.get(), &StatusLine::setReading);

    connect(&m_engine, &Engine::failed, m_banner, &Banner::showProblem);
    connect(&m_workspace, &Workspace::refused, m_banner, &Banner::showProblem);
    connect(&m_sources, &Sources::resumed, m_banner, &Banner::dismiss);
    connect(&m_sources, &Sources::opening, m_banner, &Banner::dismiss);
    connect(&m_workspace.history(), &QUndoStack::indexChanged, m_banner, &Banner::dismiss);
}

void MainWindow::showScene()
{
    const Scene& scene = *m_engine.scene();
    setWindowTitle(toQt(scene.frame.name).replace("[*]", "[*][*]"));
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
    if (event->key() == Qt::Key_F && m_workspace.setup().pinned)
        m_workspace.flick(true);
    else if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_sources.togglePlaying();
    else if (event->key() == Qt::Key_Escape)
        goBack();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F && !event->isAutoRepeat())
        m_workspace.flick(false);
}

} // namespace hmax
