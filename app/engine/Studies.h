#pragma once

#include "app/engine/Background.h"
#include "app/engine/Engine.h"

#include <QTimer>

namespace hmax {

class Sources;

/// Runs the long tasks, and hands their findings to the workspace. The survey and the sweep follow the settings
/// by themselves while a view shows them. Training is asked for.
class Studies : public QObject {
    Q_OBJECT

public:
    Studies(Workspace& workspace, Engine& engine, const Sources& sources, QObject* parent = nullptr);

    void openClasses(const QString& folder);
    /// Adds the present frame to a class, which is made if need be.
    void teach(const QString& name);
    void forgetClasses();
    /// Measures the accuracy, then trains on every example and makes that the model.
    void train();
    /// Looks for the narrowest widths that keep this correlation on the open images, and loads them.
    void narrow(double leastCorrelation);
    /// Starts a survey or a sweep again that was cancelled or failed.
    void retry();

    /// For work that the user asked for, which nothing else may cancel. Says so if such work is still running.
    bool startTask(std::function<Background::Completion(const Job&)> task);
    QList<Background*> backgrounds() { return {&m_asked, &m_surveying, &m_sweeping}; }
    bool busy() const { return m_asked.busy() || m_surveying.busy() || m_sweeping.busy() || m_pause.isActive(); }

signals:
    void noted(const QString& message);
    void failed(const QString& message);

private:
    template <class Finding>
    void keepUp(Background& background, std::string& startedKey, const std::string& key,
                std::shared_ptr<const Finding> Findings::*finding,
                std::function<std::shared_ptr<const Finding>(const Job&)> task);
    void follow();

    Workspace& m_workspace;
    Engine& m_engine;
    const Sources& m_sources;
    std::string m_surveyKey;
    Survey::Layers m_surveyedLayers;
    std::string m_sweepKey;
    uint64_t m_lastTaught = 0;
    QTimer m_pause;
    Background m_asked;
    Background m_surveying;
    Background m_sweeping;
};

} // namespace hmax
