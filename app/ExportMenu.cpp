#include "app/ExportMenu.h"

#include "app/ExportDialog.h"
#include "app/figures/Parts.h"
#include "app/panels/Dialogs.h"
#include "app/panels/FigurePanel.h"
#include "app/sources/Sources.h"
#include "core/io/FeatureFile.h"
#include "core/io/HardwareFiles.h"
#include "core/io/Methods.h"
#include "core/io/ModelFile.h"
#include "core/io/RtlFiles.h"
#include "core/io/SettingsFile.h"
#include "core/io/TimelineFiles.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>

namespace hmax {

ExportMenu::ExportMenu(QMenu& menu, QMainWindow& window, Workspace& workspace, Engine& engine, Sources& sources,
                       Studies& studies, Docks& docks, Session& session)
    : m_window(window), m_workspace(workspace), m_engine(engine), m_sources(sources), m_studies(studies),
      m_docks(docks), m_session(session), m_recorder(workspace, engine)
{
    for (FigurePanel* panel : docks.panels())
        connect(panel, &FigurePanel::exportRequested, this, [this, panel] { exportFigure(*panel); });
    menu.addAction(tr("&Figure…"), tr("Ctrl+E"), this, [this] { exportFigure(m_docks.currentPanel()); });
    for (const bool dissimilarity : {false, true}) {
        QMenu* layers = menu.addMenu(dissimilarity ? tr("&Dissimilarities of the Open Images")
                                                   : tr("F&eatures of the Open Images"));
        layers->setObjectName(dissimilarity ? "dissimilarities" : "features");
        const auto listLayers = [=, this, listed = std::make_shared<LayerNames>()] {
            const LayerNames kept = keptLayers(m_workspace.settings());
            if (std::exchange(*listed, kept) == kept)
                return;
            layers->clear();
            for (const std::string& layer : kept)
                layers->addAction(tr("%1…").arg(layerLabel(layer)), this,
                                  [=, this] { exportTable(layer, dissimilarity); });
        };
        listLayers();
        connect(&workspace, &Workspace::setupChanged, layers, listLayers);
    }
    menu.addSeparator();
    menu.addAction(tr("&Model…"), this, &ExportMenu::saveModel);
    menu.addAction(tr("&Settings…"), this, &ExportMenu::saveSettings);
    menu.addAction(tr("Methods Para&graph…"), this, &ExportMenu::showMethods);
    menu.addSeparator();
    menu.addAction(tr("Hardware &Timeline…"), this, &ExportMenu::exportTimeline);
    menu.addAction(tr("&ROMs and Test Vectors…"), this, &ExportMenu::exportMemories);
    menu.addAction(tr("Veri&log…"), this, &ExportMenu::exportVerilog);
    menu.addSeparator();
    addRecording(menu);
}

void ExportMenu::addRecording(QMenu& menu)
{
    const auto record = [this](bool sweep, bool wholeWindow) {
        const QString path = askWhereToSave(&m_window, tr("Record"), {{tr("Video"), "mp4"}});
        if (path.isEmpty())
            return;
        try {
            m_session.inputs().checkOutput(toStd(path));
        } catch (const Error& refusal) {
            return emit failed(describe(refusal));
        }
        if (sweep && m_docks.currentPanel().view().needs.curve) // It would measure its curves anew for each frame.
            m_docks.reveal("layer");
        FigureView* canvas = &m_docks.currentPanel().canvas();
        m_recorder.start(path, sweep,
                         [=, this] { return wholeWindow ? m_window.grab().toImage() : canvas->cleanImage(); });
    };
    QAction* live = menu.addAction(tr("Record This &Panel…"), tr("Ctrl+R"), this, [this, record] {
        m_recorder.recording() ? m_recorder.stop() : record(false, false);
    });
    QAction* whole = menu.addAction(tr("Record the &Window…"), this, [record] { record(false, true); });
    QAction* sweep = menu.addAction(tr("Record the In&variance Sweep…"), this, [record] { record(true, false); });
    connect(&m_recorder, &Recorder::recordingChanged, this, [=, this, title = menu.title(), &menu] {
        const bool on = m_recorder.recording();
        live->setText(on ? tr("Stop &Recording") : tr("Record This &Panel…"));
        whole->setEnabled(!on);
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

void ExportMenu::write(const QString& path,
                       const std::function<std::optional<Text>(const InputFiles&, const Job&)>& work)
{
    if (path.isEmpty())
        return;
    m_studies.startTask([=, this, inputs = m_session.inputs()](const Job& job) {
        return [this, path, report = work(inputs, job)] {
            if (report)
                emit failed(tr("Wrote %1.").arg(path) + u' ' + translated(*report));
            else
                emit noted(tr("Wrote %1.").arg(path));
        };
    });
}

void ExportMenu::exportTable(const std::string& layer, bool dissimilarity)
{
    const QString path =
        askWhereToSave(&m_window, tr("Export a Table"),
                       {{tr("NumPy array"), "npy"}, {tr("MAT file"), "mat"}, {tr("Table"), "csv"}}, toQt(layer));
    TableRequest request{toStd(path), {layer}, dissimilarity};
    if (const Model* model = m_workspace.setup().learning.model.get())
        request.otherInputs = {model->path};
    write(path,
          [=, setup = m_workspace.setup(), images = m_sources.openImages()](const InputFiles& inputs, const Job& job) {
              checkTablePath(request.path, inputs);
              const Network network =
                  Learner().network(withoutDrawing(setup.settings), setup.learning, {request.layers}, job);
              const FeatureTable table = extractTable(images(), network, request, job);
              writeTable(request.path, table);
              return table.images.damageReport() ? table.images.damageReport() : table.unknownReport();
          });
}

void ExportMenu::exportTimeline()
{
    const QString path = askWhereToSave(&m_window, tr("Export the Timeline"),
                                        {{tr("Value Change Dump"), "vcd"}, {tr("Chrome trace"), "json"}}, "timeline");
    write(path, [file = toStd(path), setup = m_workspace.setup()](const InputFiles& inputs, const Job&) {
        inputs.checkOutput(file);
        const Design design(setup.settings, setup.learning.model.get());
        if (formatOf(file, {"vcd", "json"}) == "vcd")
            writeVcd(file, design, simulate(design), inputs);
        else
            writeFile(file, toChromeTrace(design, simulate(design)));
        return std::nullopt;
    });
}

void ExportMenu::exportMemories()
{
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    const QString folder =
        scene ? QFileDialog::getExistingDirectory(&m_window, tr("Choose a Folder for the ROMs and Test Vectors"))
              : QString();
    write(folder, [=](const InputFiles& inputs, const Job&) {
        writeRoms(toStd(folder), scene->result.network, inputs);
        writeVectors(toStd(folder), scene->result, inputs);
        return std::nullopt;
    });
}

void ExportMenu::exportVerilog()
{
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    const QString folder =
        scene ? QFileDialog::getExistingDirectory(&m_window, tr("Choose a Folder for the Verilog")) : QString();
    write(folder, [=](const InputFiles& inputs, const Job& job) {
        const Network network = Learner().network(withoutStimulus(scene->settings()), scene->setup.learning, {}, job);
        const BenchFrames frames{1, [&](int) { return scene->frame; }};
        writeRtl(toStd(folder), network, scene->setup.learning.model.get(), frames, inputs, job);
        return std::nullopt;
    });
}

void ExportMenu::saveModel()
{
    const QString path = askWhereToSave(&m_window, tr("Save the Model"), {{tr("MAT file"), "mat"}}, "model");
    if (path.isEmpty())
        return;
    m_studies.startTask(
        [this, path, setup = m_session.ownDocument().setup, inputs = m_session.inputs()](const Job& job) {
            inputs.checkOutput(toStd(path));
            const std::shared_ptr<const Model> model = setup.learning.model;
            const BuildRequest everything{.histograms = true, .distances = true};
            const bool trained = model && model->classifier;
            writeModel(toStd(path),
                       trained ? *model : Learner().network(setup.settings, setup.learning, everything, job).model());
            return [this, path, model] {
                m_session.markSaved(model);
                emit noted(tr("Wrote %1.").arg(path));
            };
        });
}

void ExportMenu::showMethods()
{
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    if (!scene)
        return;
    std::vector<Phase> phases;
    if (scene->setup.learning.model && scene->setup.learning.model->classifier)
        phases.push_back(Phase::Classifier);
    if (scene->setup.measured)
        phases.push_back(Phase::Similarity);
    const Methods methods = methodsOf(scene->result.network, phases);
    showCopyable(&m_window, tr("Methods"), toQt(methods.paragraph + "\n\n" + methods.bibtex));
}

void ExportMenu::saveSettings()
{
    const QString path = askWhereToSave(&m_window, tr("Save the Settings"), {{tr("Settings"), "json"}}, "settings");
    write(path, [file = toStd(path), settings = m_workspace.settings()](const InputFiles& inputs, const Job&) {
        inputs.checkOutput(file);
        writeFile(file, toJsonText(settings));
        return std::nullopt;
    });
}

} // namespace hmax
