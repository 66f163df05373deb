#include "app/engine/Studies.h"

#include "app/engine/Detection.h"
#include "app/engine/Tasks.h"
#include "app/engine/TaughtExample.h"
#include "app/figures/Parts.h"
#include "app/sources/Sources.h"
#include "core/base/Hash.h"
#include "core/hardware/Chain.h"
#include "core/io/Bundled.h"
#include "core/io/ClassFolder.h"
#include "core/io/DistanceStore.h"
#include "core/io/ImageFile.h"
#include "core/io/TuningLog.h"
#include "core/network/Keys.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

#include <QRegularExpression>
#include <QUuid>
#include <cmath>

namespace hmax {

Studies::Studies(Workspace& workspace, Engine& engine, const Sources& sources, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_engine(engine), m_sources(sources)
{
    for (const Background* background : backgrounds())
        connect(background, &Background::failed, this, &Studies::failed);
    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    m_pause.callOnTimeout(this, &Studies::follow);
    const auto later = qOverload<>(&QTimer::start);
    connect(&workspace, &Workspace::setupChanged, &m_pause, later);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (m_workspace.selection().played <= 0) // Playing would put everything else off until its end.
            m_pause.start();
    });
    connect(&engine, &Engine::needsChanged, &m_pause, later);
    connect(&sources, &Sources::galleryChanged, &m_pause, later);

    // The statistics leave the cores to the picture first, and so start only once that is drawn.
    connect(&workspace, &Workspace::setupChanged, this, &Studies::followStatistics);
    connect(&engine, &Engine::updated, this, [this] {
        const Scene& scene = *m_engine.scene();
        const bool waiting = !scene.calibrationIsCurrent || (!scene.baselines && showsAgreement(m_engine.needed()));
        if (waiting && !m_pause.isActive())
            m_pause.start();
    });
}

QList<Background*> Studies::backgrounds()
{
    return {&m_asked,
            &m_calibrating.background,
            &m_measuringBaselines.background,
            &m_surveying.background,
            &m_sweeping.background,
            &m_trainingExample.background,
            &m_trainingDetectorExample.background,
            &m_learningTarget};
}

bool Studies::busy() const
{
    return m_pause.isActive() || m_asked.busy() || m_calibrating.background.busy() ||
           m_measuringBaselines.background.busy() || m_surveying.background.busy() || m_sweeping.background.busy() ||
           m_trainingExample.background.busy() || m_trainingDetectorExample.background.busy() ||
           m_learningTarget.busy();
}

/// A finding that is not wanted is only dropped if it is out of date.
template <class Finding>
void Studies::keepUp(Follower& follower, const std::string& key, bool wanted,
                     std::shared_ptr<const Finding> StudyResults::*finding,
                     std::function<std::shared_ptr<const Finding>(const Job&)> task)
{
    if (key == follower.key || (!wanted && follower.key.empty()))
        return;
    follower.key = wanted ? key : "";
    follower.background.cancel();
    if (m_workspace.studyResults().*finding && !std::is_same_v<Finding, Calibration>)
        m_workspace.record([&](StudyResults& studyResults) { studyResults.*finding = nullptr; });
    if (wanted)
        follower.background.start([this, finding, task](const Job& job) {
            return [this, finding, found = task(job)] {
                m_workspace.record([&](StudyResults& studyResults) { studyResults.*finding = found; });
            };
        });
}

void Studies::followStatistics()
{
    const Setup setup = m_workspace.setup();
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    if (!scene)
        return;
    const QStringList needed = scene->setup == setup ? m_engine.needed() : QStringList();
    keepUp<Calibration>(m_calibrating, calibrationKey(setup), showsCalibration(needed), &StudyResults::calibration,
                        [this, setup](const Job& job) { return calibrate(m_calibrationLearner, setup, job); });
    const std::shared_ptr<const Picture> picture = scene->frame.picture;
    keepUp<Baselines>(
        m_measuringBaselines, baselinesKey(setup, *picture), showsAgreement(needed), &StudyResults::baselines,
        [this, setup, picture](const Job& job) { return measureBaselines(m_baselineLearner, setup, *picture, job); });
}

void Studies::follow()
{
    followStatistics();
    const Setup setup = m_workspace.setup();
    const Selection selection = m_workspace.selection();
    const QStringList gallery = m_sources.gallery();
    const QStringList needed = m_engine.needed();
    // A survey that holds more than is shown is kept.
    const std::string subject = surveyKey(setup, gallery);
    Survey::Layers layers = surveyedLayers(needed, selection, setup.settings);
    if (m_surveying.key.starts_with(subject + ' '))
        layers.insert(m_surveyedLayers.begin(), m_surveyedLayers.end());
    m_surveyedLayers = layers;
    keepUp<Survey>(m_surveying, subject + ' ' + joined({layers.begin(), layers.end()}, ","), showsSurvey(needed),
                   &StudyResults::survey,
                   [=](const Job& job) { return surveyImages(setup, captioned(gallery, selection), layers, job); });
    const bool showsOwn = !needsExample(setup, m_workspace.studyResults());
    keepUp<RecognitionExample>(m_trainingExample, exampleKey(setup), showsExample(needed) && !showsOwn,
                               &StudyResults::example, [setup](const Job& job) { return trainExample(setup, job); });
    keepUp<Detector>(m_trainingDetectorExample, "coins", showsScan(needed) && !hasOwnDetector(setup),
                     &StudyResults::detectorExample, trainDetectorExample);
    followSweep();
}

void Studies::followSweep()
{
    const Setup setup = m_workspace.setup();
    const Selection selection = m_workspace.selection();
    const QStringList gallery = m_sources.gallery();
    const std::shared_ptr<const ClassSet> classes = m_workspace.studyResults().classes;
    const auto sweep = [=](const Job& job) {
        return sweepSelection(setup, selection, gallery, sweptClasses(selection, classes), imagesInQuickSweep, job);
    };
    const bool wanted = showsSweep(m_engine.needed(), selection) && !whyNoHardware(setup.settings);
    try {
        std::string key = sweepKey(setup, selection, gallery);
        if (selection.sweepsAccuracy)
            key += " on " + (classes ? toStd(classes->title) + std::to_string(classes->examples.size()) : "");
        keepUp<DesignSpace>(m_sweeping, key, wanted, &StudyResults::designs, sweep);
    } catch (const Error& refusal) {
        emit failed(describe(refusal));
    }
}

void Studies::retry()
{
    const StudyResults& studyResults = m_workspace.studyResults();
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    for (const auto& [follower, found] :
         {std::pair(&m_calibrating, scene && scene->calibrationIsCurrent),
          std::pair(&m_measuringBaselines, bool(studyResults.baselines)),
          std::pair(&m_surveying, bool(studyResults.survey)), std::pair(&m_sweeping, bool(studyResults.designs)),
          std::pair(&m_trainingExample, bool(studyResults.example)),
          std::pair(&m_trainingDetectorExample, bool(studyResults.detectorExample))}) {
        if (!found && !follower->background.busy())
            follower->key.clear();
    }
    follow();
}

bool Studies::startTask(std::function<Background::Completion(const Job&)> task)
{
    if (m_asked.busy()) {
        emit failed(tr("Another task is still running. Wait for it, or cancel it."));
        return false;
    }
    m_asked.start(std::move(task));
    return true;
}

void Studies::openClasses(const QString& folder)
{
    startTask([this, folder](const Job& job) {
        const ClassFolder found = readClassFolder(toStd(folder), job);
        return [this, classes = classesIn(found), damage = found.images.damageReport()] {
            m_workspace.record([&](StudyResults& studyResults) { studyResults.classes = classes; });
            train();
            if (damage)
                emit failed(translated(*damage));
        };
    });
}

/// One picture or one video is one take. So are a camera's frames, until teaching has paused for a while.
QString Studies::takeOfFrame(const QString& name)
{
    constexpr double pauseMilliseconds = 2000;
    const std::string path = toStd(m_sources.currentPath());
    if (!path.empty())
        return toQt(Hash().add(FramePath::parse(path).file).digits());
    if (!m_sources.stream())
        return toQt(m_workspace.frame().picture->hash());
    const bool paused = std::exchange(m_sinceTaught, {}).milliseconds() > pauseMilliseconds;
    if (paused || !m_cameraTake.endsWith(u' ' + name))
        m_cameraTake = QUuid::createUuid().toString(QUuid::Id128) + u' ' + name;
    return m_cameraTake;
}

void Studies::teach(const QString& name)
{
    const Frame& frame = m_workspace.frame();
    const Settings& settings = m_workspace.settings();
    const int mostFrames = settings.seesMotion() ? 500 : 2000;
    ClassSet classes = m_workspace.studyResults().classes ? *m_workspace.studyResults().classes
                                                          : ClassSet{tr("the taught classes"), {}, {}};
    if (classes.taughtCount() >= mostFrames)
        return emit failed(
            tr("Up to %1 frames can be taught. For more, save them in one folder a class.").arg(mostFrames));
    const uint64_t shown =
        frame.identity ^
        qHash(QByteArray::fromStdString(phaseKey(settings, Phase::Stimulus, Phase::Stimulus)) + name.toUtf8());
    if (std::exchange(m_lastTaught, shown) == shown)
        return;

    std::shared_ptr<const Picture> example;
    try {
        example = std::make_shared<const Picture>(exampleOf(*frame.picture, settings));
    } catch (const Error& refusal) {
        return emit failed(describe(FileError(frame.name, refusal.text())));
    }
    if (!classes.classes.contains(name))
        classes.classes.append(name);
    classes.examples.push_back({int(classes.classes.indexOf(name)), {}, example, takeOfFrame(name)});
    m_workspace.record([&](StudyResults& studyResults) {
        studyResults.classes = std::make_shared<const ClassSet>(std::move(classes));
    });
}

void Studies::forgetClasses()
{
    m_lastTaught = 0;
    m_workspace.record([](StudyResults& studyResults) {
        studyResults.classes = nullptr;
        studyResults.assessment = nullptr;
    });
    m_pause.start(); // The example may be wanted again.
}

void Studies::markTarget(const Box& box)
{
    constexpr double leastSide = 12;
    constexpr size_t mostPictures = 50;
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    const std::shared_ptr<const Picture> picture = scene->scan->picture;
    TargetMarks marks = m_workspace.studyResults().marks ? *m_workspace.studyResults().marks : TargetMarks();
    const std::string hash = picture->hash();
    const auto isOther = [&](const MarkedPicture& marked) { return marked.picture->hash() != hash; };
    if (std::stable_partition(marks.pictures.begin(), marks.pictures.end(), isOther) == marks.pictures.end())
        marks.pictures.push_back({picture, {}});
    if (std::min(box.height, box.width) < leastSide || marks.pictures.size() > mostPictures)
        return emit failed(tr("A target must be at least %1 pixels a side, and can be marked in up to %2 pictures.")
                               .arg(leastSide)
                               .arg(mostPictures));
    marks.pictures.back().boxes.push_back(box);
    marks.latestFrame = scene->frame.identity;
    m_workspace.record(
        [&](StudyResults& studyResults) { studyResults.marks = std::make_shared<const TargetMarks>(marks); });

    m_learningTarget.cancel();
    m_learningTarget.start(
        [this, marks, name = toStd(tr("target")), settings = m_workspace.settings()](const Job& job) {
            return [this, model = std::make_shared<const Model>(trainOnMarks(marks.pictures, name, settings, job))] {
                m_workspace.change(tr("teaching a target"), [&](Setup& edited) {
                    const StimulusSettings stimulus = edited.settings.stimulus;
                    edited.settings = *model->settings;
                    edited.settings.stimulus = stimulus;
                    edited.learning = {bundledImages(), model};
                });
            };
        });
}

void Studies::forgetMarks()
{
    m_learningTarget.cancel();
    m_workspace.record([](StudyResults& studyResults) { studyResults.marks = nullptr; });
}

void Studies::search(const QString& ranges)
{
    const std::shared_ptr<const ClassSet> own = m_workspace.studyResults().classes;
    startTask([this, ranges, classes = own ? own : bundledClasses(),
               start = withoutStimulus(m_workspace.settings())](const Job& job) {
        TuningRequest request{.start = start, .ranges = {}};
        for (const QString& range : ranges.split(QRegularExpression("[ ,;]+"), Qt::SkipEmptyParts))
            request.ranges.push_back(TunedRange::parse(start, toStd(range)));
        const auto showing = [this](const Tuning& tuning) -> Background::Completion {
            return [this, copy = std::make_shared<const Tuning>(tuning)] {
                m_workspace.record([&](StudyResults& studyResults) { studyResults.tuning = copy; });
            };
        };
        const auto showSoFar = [&](const Tuning& soFar) {
            QMetaObject::invokeMethod(this, showing(soFar), Qt::QueuedConnection);
        };
        return showing(tuneResumably(classes->labelled(), request, showSoFar, job));
    });
}

void Studies::train()
{
    const std::shared_ptr<const ClassSet> classes = m_workspace.studyResults().classes;
    if (!classes)
        return emit failed(tr("There are no classes yet. Choose a folder of classes, or teach some."));
    startTask(
        [this, classes, setup = m_workspace.setup(), retrainB = m_workspace.selection().retrainB](const Job& job) {
            const Settings& settings = setup.pinned && !retrainB ? *setup.pinned : setup.settings;
            std::shared_ptr<const Assessment> assessment;
            QString whyNoAccuracy;
            try {
                assessment = assessClasses(setup, retrainB, classes, job);
            } catch (const Error& refusal) {
                whyNoAccuracy = describe(refusal);
            }
            // With the dictionary that was just measured, no image goes through the network a second time.
            const auto model = std::make_shared<const Model>(
                trainModel(classes->labelled(), settings, keptDictionary(setup), openDistanceStore, job,
                           assessment ? assessment->dictionaryImages : std::vector<int>()));
            return [this, assessment, whyNoAccuracy, model] {
                m_workspace.record([&](StudyResults& studyResults) { studyResults.assessment = assessment; });
                m_workspace.change(tr("training"), [&](Setup& edited) { edited.adopt({bundledImages(), model}); });
                if (!assessment)
                    emit failed(tr("The model is trained, but its accuracy was not measured. %1").arg(whyNoAccuracy));
            };
        });
}

} // namespace hmax
