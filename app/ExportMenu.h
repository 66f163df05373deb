#pragma once

#include "app/Recorder.h"
#include "app/Session.h"

class QMenu;

namespace hmax {

/// Everything that leaves the window: figures, features, films and the hardware's files.
class ExportMenu : public QObject {
    Q_OBJECT

public:
    ExportMenu(QMenu& menu, QMainWindow& window, Workspace& workspace, Engine& engine, Sources& sources,
               Studies& studies, Docks& docks, Session& session);

    bool recording() const { return m_recorder.recording(); }

signals:
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void exportFigure(FigurePanel& panel);
    void exportTable(const std::string& layer, bool dissimilarity);
    void exportTimeline();
    void exportMemories();
    void exportVerilog();
    void saveModel();
    void showMethods();
    void saveSettings();
    void addRecording(QMenu& menu);
    /// Runs off the GUI thread, and then says that the path was written, with what `work` has to report.
    void write(const QString& path, const std::function<std::optional<Text>(const InputFiles&, const Job&)>& work);

    QMainWindow& m_window;
    Workspace& m_workspace;
    Engine& m_engine;
    Sources& m_sources;
    Studies& m_studies;
    Docks& m_docks;
    Session& m_session;
    Recorder m_recorder;
};

} // namespace hmax
