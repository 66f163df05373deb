#include "app/Actions.h"

#include "app/panels/Dialogs.h"
#include "app/panels/FigurePanel.h"
#include "app/sources/Cameras.h"
#include "core/gpu/Processor.h"
#include "core/io/Bundled.h"
#include "core/io/SettingsFile.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"
#include "widgets/Translation.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace hmax {

Actions::Actions(QMainWindow& window, Workspace& workspace, Sources& sources, Session& session, Docks& docks)
    : QObject(&window), m_window(window), m_workspace(workspace), m_sources(sources), m_session(session),
      m_docks(docks), m_bar(window.addToolBar(tr("Menus")))
{
    m_bar->setObjectName("menus");
    m_bar->setMovable(false);
    m_bar->toggleViewAction()->setVisible(false);
    addOpenMenu();
    QMenu& model = addModelMenu();
    addDictionaryMenu(addSubmenu(model, "dictionary", tr("&Dictionary")));
    addCompareMenu(addSubmenu(model, "comparisons", tr("&Compare A/B")));
    model.addSeparator();
    addUndo(model);
    QMenu& source = *addMenu("sources", tr("&Source"));
    source.addAction(tr("&Bundled Photographs"), &m_sources, &Sources::showBundled);
    source.addAction(tr("&Paste"), QKeySequence::Paste, this, &Actions::paste);
    addStimulusMenu(addSubmenu(source, "stimuli", tr("S&timulus")));
    source.addSeparator();
    addCameraActions(&source);
}

QMenu* Actions::addSubmenu(QMenu& parent, const QString& name, const QString& title)
{
    QMenu* menu = parent.addMenu(title);
    menu->setObjectName(name);
    return menu;
}

QMenu* Actions::addMenu(const QString& name, const QString& title)
{
    auto* menu = new QMenu(title, &m_window);
    menu->setObjectName(name);
    m_bar->addAction(menu->menuAction());
    auto* button = qobject_cast<QToolButton*>(m_bar->widgetForAction(menu->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    menu->menuAction()->setIconText(title); // With its mnemonic, so that Alt opens it.
    return menu;
}

void Actions::addOpenMenu()
{
    QMenu* menu = addMenu("open", tr("&File"));
    menu->addAction(tr("&Open an Image, Video, Lesson or Workspace…"), QKeySequence::Open, this, [this] {
        const QStringList paths = QFileDialog::getOpenFileNames(&m_window, tr("Open"));
        if (!paths.isEmpty())
            m_sources.open(paths);
    });
    menu->addAction(tr("Open a &Folder…"), tr("Ctrl+Shift+O"), this,
                    [this] { withFolder(tr("Open a Folder of Images"), &Sources::open); });
    QMenu* recent = menu->addMenu(tr("&Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : Session::recentFiles())
            recent->addAction(QString(path).replace(u'&', "&&"), this, [this, path] { m_sources.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(tr("Order the Images by a &List…"), this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(&m_window, tr("Open a Stimulus List"), {}, tr("Lists (*.csv *.tsv *.txt)"));
        if (!path.isEmpty())
            m_sources.orderGallery(path);
    });
    menu->addSeparator();
    menu->addAction(tr("&Save the Workspace"), QKeySequence::Save, this, [this] { m_session.save(false); })
        ->setObjectName("save_workspace");
    menu->addAction(tr("Save the Workspace &As…"), tr("Ctrl+Shift+S"), this, [this] { m_session.save(true); });
    menu->addSeparator();
    menu->addAction(tr("Open Se&ttings…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open Settings"), {}, tr("Settings (*.json)"));
        if (!path.isEmpty())
            m_workspace.change(tr("opening settings"),
                               [&](Setup& setup) { applySettingsFile(setup.settings, toStd(path)); });
    });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), &m_window, &QWidget::close);
}

void Actions::addCameraActions(QMenu* menu)
{
    menu->addAction(tr("Start the &Camera"), tr("Ctrl+K"), &m_sources, &Sources::startCamera);
    menu->addAction(tr("&Freeze or Resume"), tr("Ctrl+Space"), &m_sources, &Sources::togglePlaying);
    menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        const QList<CameraDevice> cameras = listCameras();
        for (const CameraDevice& camera : cameras)
            menu->addAction(QString(camera.name).replace(u'&', "&&"), this, [this, camera] {
                m_workspace.showSource();
                m_sources.startStream(cameraOpener(camera.path), camera.name);
            });
        if (cameras.isEmpty())
            menu->addAction(tr("No camera found"))->setEnabled(false);
    });
}

QMenu& Actions::addModelMenu()
{
    QMenu* menu = addMenu("preset", {});
    for (const Preset& preset : presets())
        menu->addAction(QString::fromUtf8(preset.name) + " – " + translated(preset.description), this,
                        [this, &preset] { m_workspace.usePreset(preset); });
    const auto display = [this, menu] {
        const Preset& nearest = nearestPreset(m_workspace.settings());
        const bool edited = !differences(nearest.settings, withoutStimulus(m_workspace.settings())).empty();
        QString title = (edited ? tr("&Model: %1, edited") : tr("&Model: %1")).arg(QString::fromUtf8(nearest.name));
        const LearningSource& learning = m_workspace.setup().learning;
        if (learning.model || learning.images != bundledImages())
            title = tr("%1, own dictionary").arg(title);
        menu->menuAction()->setIconText(title);
    };
    display();
    connect(&m_workspace, &Workspace::setupChanged, this, display);
    menu->addSeparator();
    addGpuSwitch(*menu);
    return *menu;
}

void Actions::addGpuSwitch(QMenu& menu)
{
    QAction* action = menu.addAction(tr("Compute on the &GPU"));
    action->setObjectName("gpu");
    action->setCheckable(true);
    action->setChecked(!gpuName().empty());
    connect(action, &QAction::triggered, this, [this, action](bool on) {
        try {
            writeBehindProgress(&m_window, [on] { useGpu(on); }); // A driver may take seconds to start.
            Frame again = m_workspace.frame();
            again.identity = newIdentity();
            m_workspace.setFrame(again, Change::Decision);
        } catch (const Error& refusal) {
            action->setChecked(false);
            emit m_workspace.refused(describe(refusal));
        }
    });
}

void Actions::addDictionaryMenu(QMenu* menu)
{
    menu->addAction(tr("&Open a Model or Dictionary…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open a Model"), {}, tr("MAT files (*.mat)"));
        if (!path.isEmpty())
            m_sources.open(path);
    });
    menu->addAction(tr("&Learn from a Folder…"), this,
                    [this] { withFolder(tr("Learn from a Folder"), &Sources::learnFrom); });
    menu->addAction(tr("&Calibrate on a Folder…"), this,
                    [this] { withFolder(tr("Calibrate on a Folder"), &Sources::calibrateOn); });
    menu->addAction(tr("Use the &Bundled Photographs"), this, [this] {
        m_workspace.change(tr("using the bundled photographs"),
                           [](Setup& setup) { setup.learning = {bundledImages()}; });
    });

    connect(&m_workspace, &Workspace::setupChanged, this, [this, menu] {
        const LearningSource& learning = m_workspace.setup().learning;
        const QString source =
            translated(learning.model ? learning.model->title : learning.images->title).replace(u'&', "&&");
        menu->setTitle(!learning.model && learning.images == bundledImages() ? tr("&Dictionary")
                                                                             : tr("&Dictionary: %1").arg(source));
    });
}

void Actions::addCompareMenu(QMenu* menu)
{
    auto* button = new QPushButton(tr("Choose A and B"));
    button->setMenu(menu);
    m_docks.panel("compare").addControl(button);
    menu->addAction(tr("&Pin These Settings as A"), tr("Ctrl+P"), this, [this] {
        m_workspace.change(tr("pinning A"), [](Setup& setup) { setup.pinned = setup.settings; });
    });
    QAction* swap = menu->addAction(tr("S&wap A and B"), this, [this] {
        m_workspace.change(tr("swapping A and B"), [](Setup& setup) { std::swap(*setup.pinned, setup.settings); });
    });
    QAction* stop = menu->addAction(tr("&Stop Comparing"), tr("Ctrl+Shift+P"), this, [this] {
        m_workspace.change(tr("unpinning A"), [](Setup& setup) { setup.pinned.reset(); });
    });
    const auto display = [this, swap, stop] {
        swap->setEnabled(m_workspace.setup().pinned.has_value());
        stop->setEnabled(swap->isEnabled());
    };
    display();
    connect(&m_workspace, &Workspace::setupChanged, this, display);
    menu->addSeparator();
    for (const ReadyComparison& comparison : readyComparisons()) {
        menu->addAction(translated(comparison.title), this, [this, &comparison] { compare(comparison); });
    }
}

void Actions::compare(const ReadyComparison& comparison)
{
    QString conflict;
    m_workspace.change(translated(comparison.title), [&](Setup& setup) {
        try { // From A, so that one comparison does not pile on the last.
            std::tie(setup.pinned, setup.settings) = comparison.over(setup.pinned.value_or(setup.settings));
        } catch (const UsageError& refusal) {
            conflict = describe(refusal);
            std::tie(setup.pinned, setup.settings) = comparison.over({.stimulus = setup.settings.stimulus});
        }
    });
    if (!conflict.isEmpty())
        emit noted(tr("This comparison starts from preset classic, since it does not go with your settings: %1")
                       .arg(conflict));
}

void Actions::addUndo(QMenu& menu)
{
    QAction* undo = m_workspace.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_workspace.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    menu.addActions({undo, redo});
}

void Actions::addStimulusMenu(QMenu* menu)
{
    for (const Choice& kind : parameter(Settings(), "stimulus.kind").choices)
        menu->addAction(translated(kind.label), this, [this, &kind] {
            m_workspace.assign("stimulus.kind", QString::fromUtf8(kind.name));
            m_docks.reveal("stimulus");
        });
    menu->addAction(tr("Sketch pad"), this, [this] {
        m_docks.reveal("stimulus");
        m_window.findChild<QToolButton*>("sketch")->setChecked(true);
    });
}

void Actions::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !m_sources.open(*data))
        emit failed(tr("The clipboard holds no image and no file."));
}

void Actions::withFolder(const QString& title, void (Sources::*use)(const QString&))
{
    if (const QString folder = QFileDialog::getExistingDirectory(&m_window, title); !folder.isEmpty())
        (m_sources.*use)(folder);
}

} // namespace hmax
