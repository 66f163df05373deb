#include "app/ExportMenu.h"

#include "app/figures/Parts.h"
#include "app/io/FeatureFile.h"
#include "app/io/HardwareFiles.h"
#include "app/io/ModelFile.h"
#include "app/io/SettingsFile.h"
#include "app/panels/Dialogs.h"
#include "app/panels/ExportDialog.h"
#include "app/panels/FigurePanel.h"
#include "app/sources/Sources.h"
#include "widgets/figure/FigureView.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>

namespace hmax {

ExportMenu::ExportMenu(QMenu& menu, QMainWindow& window, Workspace& workspace, Engine& engine, Sources& sources,
                       Studies& studies, Docks& docks, Session& session)
    : m_window(window), m_workspace(workspace), m_engine(engine), m_sources(sources), m_studies(studies),
      m_docks(docks), m_session(session), m_recorder(window, workspace, engine)
{
    for (FigurePanel* panel : docks.panels())
        connect(panel, &FigurePanel::exportRequested, this, [this, panel] { exportFigure(*panel); });
    menu.addAction(tr("&Figure…"), tr("Ctrl+E"), this, [this] {
        const auto focused =
            std::ranges::find_if(m_docks.panels(), [](const FigurePanel* panel) { return panel->canvas().hasFocus(); });
        exportFigure(focused == m_docks.panels().end() ? m_docks.panel("layers") : **focused);
    });
    for (const bool dissimilarity : {false, true}) {
        QMenu* layers = menu.addMenu(dissimilarity ? tr("&Dissimilarities of the Open Images")
                                                   : tr("F&eatures of the Open Images"));
        layers->setObjectName(dissimilarity ? "dissimilarities" : "features");
        int index = 0;
        for (const Stage layer : {Stage::Input, Stage::S1, Stage::C1, Stage::C2})
            layers->addAction(tr("%1…").arg(layerLabels()[index++]), this,
                              [=, this] { exportTable(layer, dissimilarity); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Model…"), this, &ExportMenu::saveModel);
    menu.addAction(tr("&Settings…"), this, &ExportMenu::saveSettings);
    menu.addSeparator();
    menu.addAction(tr("Hardware &Timeline…"), this, &ExportMenu::exportTimeline);
    menu.addAction(tr("&ROMs and Test Vectors…"), this, &ExportMenu::exportMemories);
    menu.addSeparator();
    addRecording(menu);
}

void ExportMenu::addRecording(QMenu& menu)
{
    const auto record = [this](bool sweep) {
        const QString path = askWhereToSave(&m_window, tr("Record"), {{tr("Video"), "mp4"}});
        if (path.isEmpty())
            return;
        if (sweep)
            m_docks.reveal("layers");
        m_recorder.start(path, sweep);
    };
    QAction* live = menu.addAction(tr("Record the &Window…"), tr("Ctrl+R"), this,
                                   [this, record] { m_recorder.recording() ? m_recorder.stop() : record(false); });
    QAction* sweep = menu.addAction(tr("Record the In&variance Sweep…"), this, [record] { record(true); });
    connect(&m_recorder, &Recorder::recordingChanged, this, [=, this, title = menu.title(), &menu] {
        const bool on = m_recorder.recording();
        live->setText(on ? tr("Stop &Recording") : tr("Record the &Window…"));
        sweep->setEnabled(!on);
        menu.menuAction()->setIconText(on ? "● " + title : title);
    });
    connect(&m_recorder, &Recorder::noted, this, &ExportMenu::noted);
    connect(&m_recorder, &Recorder::failed, this, &ExportMenu::failed);
}

void ExportMenu::exportFigure(FigurePanel& panel)
{
    auto* dialog = new ExportDialog(panel.objectName(), panel.canvas().viewport(), m_engine, m_session, &m_window);
    connect(dialog, &ExportDialog::noted, this, &ExportMenu::noted);
    if (Stream* stream = m_sources.stream(); stream && stream->status().playing) {
        stream->setPlaying(false);
        connect(dialog, &QDialog::finished, stream, [stream] { stream->setPlaying(true); });
    }
    dialog->open();
}

void ExportMenu::write(const QString& path, const std::function<QString(const Job&)>& work)
{
    if (!path.isEmpty())
        m_studies.startTask([=, this](const Job& job) {
            return [this, path, damage = work(job)] {
                damage.isEmpty() ? emit noted(tr("Wrote %1.").arg(path))
                                 : emit failed(tr("Wrote %1.").arg(path) + u' ' + damage);
            };
        });
}

void ExportMenu::exportTable(Stage layer, bool dissimilarity)
{
    const QString path =
        askWhereToSave(&m_window, tr("Export a Table"),
                       {{tr("NumPy array"), "npy"}, {tr("MAT file"), "mat"}, {tr("Table"), "csv"}}, nameOfLayer(layer));
    write(path, [=, setup = m_workspace.setup(), gallery = m_sources.gallery()](const Job& job) {
        formatOf(path, {"npy", "csv", "mat"});
        checkWritable(path);
        const Network network = Learner().network(withoutStimulus(setup.settings), setup.knowledge,
                                                  {.dictionary = layer == Stage::C2}, job);
        FeatureTable table = dissimilarity ? extractDissimilarities({gallery, {}}, network, layer, job)
                                           : extractFeatures({gallery, {}}, network, layer, job);
        requireRows(table, gallery.first(1));
        writeFeatures(path, table, featureManifest(network, layer));
        return damageReport(table.images);
    });
}

void ExportMenu::exportTimeline()
{
    const QString path = askWhereToSave(&m_window, tr("Export the Timeline"),
                                        {{tr("Value Change Dump"), "vcd"}, {tr("Chrome trace"), "json"}}, "timeline");
    write(path, [path, setup = m_workspace.setup()](const Job&) {
        const Design design(setup.settings, setup.knowledge.model.get());
        writeFile(path, (formatOf(path, {"vcd", "json"}) == "vcd" ? toVcd : toChromeTrace)(design, simulate(design)));
        return QString();
    });
}

void ExportMenu::exportMemories()
{
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    const QString folder =
        scene ? QFileDialog::getExistingDirectory(&m_window, tr("Choose a Folder for the ROMs and Test Vectors"))
              : QString();
    write(folder, [=](const Job&) {
        writeRoms(folder, scene->result.network);
        writeVectors(folder, scene->result);
        return QString();
    });
}

void ExportMenu::saveModel()
{
    const QString path = askWhereToSave(&m_window, tr("Save the Model"), {{tr("MAT file"), "mat"}}, "model");
    if (path.isEmpty())
        return;
    m_studies.startTask([this, path, setup = m_workspace.setup()](const Job& job) {
        const std::shared_ptr<const Model> model = setup.knowledge.model;
        writeModel(path, model && model->classifier
                             ? *model
                             : Learner().network(setup.settings, setup.knowledge, {true, true, true}, job).model());
        return [this, path, model] {
            m_session.markSaved(model);
            emit noted(tr("Wrote %1.").arg(path));
        };
    });
}

void ExportMenu::saveSettings()
{
    const QString path = askWhereToSave(&m_window, tr("Save the Settings"), {{tr("Settings"), "json"}}, "settings");
    write(path, [path, settings = m_workspace.settings()](const Job&) {
        writeJsonFile(path, toJson(settings));
        return QString();
    });
}

} // namespace hmax
