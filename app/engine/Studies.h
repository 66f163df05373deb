#pragma once

#include "app/engine/Engine.h"
#include "app/tasks/Background.h"
#include "core/network/Learner.h"

#include <QTimer>

namespace hmax {

class Sources;

/// Runs the long tasks, and hands their findings to the workspace. The calibration, the baselines, the survey, the
/// sweep and the example of recognition follow the settings by themselves while a view shows them. Training is asked
/// for.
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
    /// Tunes the settings that `ranges` names, as in "s1.gamma=0.1:1 s1.sigma=0.3:2", on the classes or the example's.
    void search(const QString& ranges);
    /// Adds a box to the target's marks, on the picture that is shown, and trains a detector on them all.
    void markTarget(const Box& box);
    /// The detector that was trained on them stays in use.
    void forgetMarks();

    /// Looks for the narrowest widths that keep this agreement on the open images, and loads them.
    void narrow(double leastAgreement);
    /// Likewise, those that lose at most so many points of accuracy on the classes.
    void narrowKeeping(double mostLoss);
    /// Loads the smallest hardware that reaches the rate on the device.
    void fitHardware(double imagesPerSecond);
    /// Reads a simulation's VCD file, to lay over the modelled timeline.
    void openSimulation(const QString& path);
    /// Starts a survey or a sweep again that was cancelled or failed.
    void retry();

    /// For work that the user asked for, which nothing else may cancel. Says so if such work is still running.
    bool startTask(std::function<Background::Completion(const Job&)> task);
    QList<Background*> backgrounds();
    bool busy() const;
    /// Whether work that the user asked for is running.
    bool hasTask() const { return m_asked.busy(); }

signals:
    void noted(const QString& message);
    void failed(const QString& message);

private:
    /// A task that follows the settings.
    struct Follower {
        std::string key; ///< Of what it was last started for.
        Background background;
    };

    template <class Finding>
    void keepUp(Follower& follower, const std::string& key, bool wanted,
                std::shared_ptr<const Finding> StudyResults::*finding,
                std::function<std::shared_ptr<const Finding>(const Job&)> task);
    void follow();
    void followStatistics();
    void followSweep();
    void loadDesign(const Settings& design, HardwarePage page);
    QString takeOfFrame(const QString& name);

    Workspace& m_workspace;
    Engine& m_engine;
    const Sources& m_sources;
    Survey::Layers m_surveyedLayers;
    uint64_t m_lastTaught = 0;
    QString m_cameraTake;
    Stopwatch m_sinceTaught;
    QTimer m_pause;
    Learner m_calibrationLearner{size_t(192) << 20}; ///< For that follower's thread, like the next for its own.
    Learner m_baselineLearner{size_t(96) << 20};
    Background m_asked;
    Follower m_calibrating;
    Follower m_measuringBaselines;
    Follower m_surveying;
    Follower m_sweeping;
    Follower m_trainingExample;
    Follower m_trainingDetectorExample;
    Background m_learningTarget;
};

} // namespace hmax
