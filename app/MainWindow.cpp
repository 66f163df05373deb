#include "app/MainWindow.h"

#include "app/Actions.h"
#include "app/ExportMenu.h"
#include "app/Language.h"
#include "app/LessonBar.h"
#include "app/panels/Banner.h"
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

namespace hmax {

MainWindow::MainWindow()
    : m_banner(new Banner), m_lesson(new LessonBar(m_workspace, m_sources, m_docks, m_session)),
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
    addLessonMenu(*actions->addMenu("lessons", tr("&Lessons")));
    addToolBarBreak();
    addToolBar(m_banner);
    addToolBar(Qt::BottomToolBarArea, m_lesson);
    routeMessages(*actions);
    connect(&m_engine, &Engine::updated, this, &MainWindow::showScene);
}

MainWindow::~MainWindow()
{
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
} // They refer to the members.

void MainWindow::showEvent(QShowEvent* event)
{
    if (!std::exchange(m_arranged, true)) {
        m_docks.arrange(); // Now that the size is known.
        panel("layers").canvas().setFocus();
    }
    QMainWindow::showEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayInterrupt() && m_session.mayDiscard());
}

bool MainWindow::mayInterrupt()
{
    if (!m_studies.hasTask() && !m_exports->recording())
        return true;
    return QMessageBox::warning(this, tr("Work in Progress"),
                                tr("A training, an export or a recording is still running. Stop it?"),
                                QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

void MainWindow::addViewMenu(QMenu& menu)
{
    QMenu* filling = menu.addMenu(tr("&Fill the Window With"));
    QMenu* shown = menu.addMenu(tr("&Panels"));
    int number = 0;
    for (FigurePanel* figurePanel : m_docks.panels()) {
        ++number;
        filling->addAction(figurePanel->windowTitle(),
                           number < 10 ? QKeySequence(tr("Ctrl+%1").arg(number)) : QKeySequence(), this,
                           [this, figurePanel] { m_docks.toggleFilling(*figurePanel); });
    }
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        shown->addAction(dock->toggleViewAction());
    menu.addAction(tr("&Usual Layout"), tr("Ctrl+0"), &m_docks, &Docks::arrange);
    menu.addSeparator();
    QAction* dark = menu.addAction(tr("&Dark"), tr("Ctrl+D"), this, [](bool on) {
        applyLook(on);
        QSettings().setValue("dark", on);
    });
    dark->setCheckable(true);
    dark->setChecked(&Theme::of(palette()) == &Theme::dark());
    menu.addAction(tr("P&resentation"), tr("F11"), this, &MainWindow::present)->setCheckable(true);
    addLanguageMenu(*menu.addMenu(tr("&Language")));
    menu.addAction(tr("&Shortcuts"), tr("F1"), this, [this] { showShortcuts(this); });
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

void MainWindow::addLessonMenu(QMenu& menu)
{
    for (const Lesson& lesson : lessons())
        menu.addAction(hmax::tr(lesson.title), this, [this, &lesson] { m_lesson->start(lesson); });
}

void MainWindow::present(bool on)
{
    const double factor = on ? std::clamp(screen()->size().height() / 720.0, 1.2, 2.0) : 1;
    setWindowState(on ? windowState() | Qt::WindowFullScreen : windowState() & ~Qt::WindowFullScreen);
    magnifyText(factor);
    m_docks.setMagnification(factor);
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
    route(&actions);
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
