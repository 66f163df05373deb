#include "app/engine/Studies.h"

#include "app/engine/Tasks.h"
#include "app/figures/Parts.h"
#include "app/io/ClassFolder.h"
#include "app/io/DistanceStore.h"
#include "app/sources/Sources.h"
#include "core/layers/Input.h"
#include "core/settings/Parameter.h"
#include "core/stimuli/Stimulus.h"
#include "widgets/Translation.h"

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
    connect(&workspace, &Workspace::selectionChanged, &m_pause, later);
    connect(&engine, &Engine::needsChanged, &m_pause, later);
    connect(&sources, &Sources::galleryChanged, &m_pause, later);
}

/// Without a task the finding is not in view, and is only dropped if it is out of date.
template <class Finding>
void Studies::keepUp(Background& background, std::string& startedKey, const std::string& key,
                     std::shared_ptr<const Finding> Findings::*finding,
                     std::function<std::shared_ptr<const Finding>(const Job&)> task)
{
    if (key == startedKey || (!task && startedKey.empty()))
        return;
    startedKey = task ? key : "";
    background.cancel();
    m_workspace.record([&](Findings& findings) { findings.*finding = nullptr; });
    if (task)
        background.start([this, finding, task](const Job& job) {
            return [this, finding, found = task(job)] {
                m_workspace.record([&](Findings& findings) { findings.*finding = found; });
            };
        });
}

void Studies::follow()
{
    const Setup setup = m_workspace.setup();
    const Selection selection = m_workspace.selection();
    const QStringList gallery = m_sources.gallery();
    // A survey that holds more than is shown is kept.
    const std::string subject = surveyKey(setup, gallery);
    const Survey::Layers layers = surveyedLayers(m_engine.needed(), selection) |
                                  (m_surveyKey.starts_with(subject + ' ') ? m_surveyedLayers : Survey::Layers());
    m_surveyedLayers = layers;
    std::function<std::shared_ptr<const Survey>(const Job&)> survey;
    if (showsSurvey(m_engine.needed()))
        survey = [=](const Job& job) { return surveyImages(setup, gallery, layers, job); };
    keepUp(m_surveying, m_surveyKey, subject + ' ' + layers.to_string(), &Findings::survey, survey);

    std::function<std::shared_ptr<const DesignSpace>(const Job&)> sweep;
    if (showsSweep(m_engine.needed(), selection))
        sweep = [=](const Job& job) { return sweepSelection(setup, selection, gallery, imagesInQuickSweep, job); };
    try {
        keepUp(m_sweeping, m_sweepKey, sweepKey(setup, selection, gallery), &Findings::designs, sweep);
    } catch (const Error& refusal) {
        emit failed(describe(refusal));
    }
}

void Studies::retry()
{
    m_surveyKey.clear();
    m_sweepKey.clear();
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
        const ClassFolder found = readClassFolder(folder, job);
        return [this, classes = classesIn(found), damage = damageReport(found.images)] {
            m_workspace.record([&](Findings& findings) { findings.classes = classes; });
            train();
            if (!damage.isEmpty())
                emit failed(damage);
        };
    });
}

void Studies::teach(const QString& name)
{
    constexpr int mostFrames = 2000;
    constexpr int side = 256;
    const Frame& frame = m_workspace.frame();
    const Settings& settings = m_workspace.settings();
    ClassSet classes =
        m_workspace.findings().classes ? *m_workspace.findings().classes : ClassSet{tr("the taught classes"), {}, {}};
    if (classes.taughtCount() >= mostFrames)
        return emit failed(
            tr("Up to %1 frames can be taught. For more, save them in one folder a class.").arg(mostFrames));
    const uint64_t shown =
        frame.identity ^
        qHash(QByteArray::fromStdString(stageKey(settings, Stage::Stimulus, Stage::Stimulus)) + name.toUtf8());
    if (std::exchange(m_lastTaught, shown) == shown)
        return;

    // Eight bits, so that a workspace gives back exactly these pictures.
    Stack picture =
        settings.stimulus == StimulusSettings()
            ? scaledPicture(*frame.picture, {.size = std::min({side, frame.picture->rows(), frame.picture->cols()})})
            : presented(*frame.picture, settings);
    for (float& grey : picture.values())
        grey = std::round(grey * 255) / 255;
    if (!classes.classes.contains(name))
        classes.classes.append(name);
    classes.examples.push_back(
        {int(classes.classes.indexOf(name)), {}, std::make_shared<const Stack>(std::move(picture))});
    m_workspace.record(
        [&](Findings& findings) { findings.classes = std::make_shared<const ClassSet>(std::move(classes)); });
}

void Studies::forgetClasses()
{
    m_lastTaught = 0;
    m_workspace.record([](Findings& findings) {
        findings.classes = nullptr;
        findings.assessment = nullptr;
    });
}

void Studies::narrow(double leastCorrelation)
{
    startTask([=, this, setup = m_workspace.setup(), gallery = m_sources.gallery()](const Job& job) {
        return [=, this, found = narrowestFor(setup, gallery, imagesInSearch, leastCorrelation, job)] {
            m_workspace.change(tr("loading a design"), [&](Setup& edited) {
                const StimulusSettings stimulus = edited.settings.stimulus;
                edited.settings = found.settings;
                edited.settings.stimulus = stimulus;
            });
            m_workspace.select([](Selection& selection) { selection.hardwarePage = HardwarePage::Datapath; });
            emit noted(tr("Loaded %1. C2's correlation is %2, measured on %3 images.")
                           .arg(changesText(setup.settings, found.settings), number(found.correlation, 5))
                           .arg(std::min<qsizetype>(gallery.size(), imagesInSearch)));
        };
    });
}

void Studies::train()
{
    const std::shared_ptr<const ClassSet> classes = m_workspace.findings().classes;
    if (!classes)
        return emit failed(tr("There are no classes yet. Choose a folder of classes, or teach some."));
    startTask(
        [this, classes, setup = m_workspace.setup(), retrainB = m_workspace.selection().retrainB](const Job& job) {
            const std::shared_ptr<const Assessment> assessment = assessClasses(setup, retrainB, classes, job);
            const Settings& settings = setup.pinned && !retrainB ? *setup.pinned : setup.settings;
            const auto model = std::make_shared<const Model>(
                trainModel(classes->labelled(), settings, keptDictionary(setup), distanceStore(classes->paths()), job));
            return [this, assessment, model] {
                m_workspace.record([&](Findings& findings) { findings.assessment = assessment; });
                m_workspace.change(tr("training"), [&](Setup& edited) { edited.knowledge = {bundledImages(), model}; });
            };
        });
}

} // namespace hmax
