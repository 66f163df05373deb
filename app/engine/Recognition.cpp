#include "app/engine/Recognition.h"

#include "app/engine/Tasks.h"
#include "core/io/Bundled.h"
#include "core/io/DistanceStore.h"
#include "core/network/Keys.h"
#include "core/recognition/Classifier.h"
#include "widgets/Translation.h"

#include <QHash>

namespace hmax {

std::shared_ptr<const ClassSet> bundledClasses()
{
    const QHash<QString, QString> names{{"buildings", tr("buildings")},
                                        {"food", tr("food")},
                                        {"landscapes", tr("landscapes")},
                                        {"rooms", tr("rooms")},
                                        {"things", tr("things")}};
    ClassSet set{.title = translated(bundledImages()->title)};
    for (const QString& path : toQt(bundledImages()->paths)) {
        const QString folder = path.section(u'/', -2, -2);
        const QString name = names.value(folder, folder);
        if (!set.classes.contains(name))
            set.classes.append(name);
        set.examples.push_back({int(set.classes.indexOf(name)), path});
    }
    return std::make_shared<const ClassSet>(std::move(set));
}

void VerdictKeeper::addTo(Scene& scene, bool mayUseExample)
{
    constexpr size_t mostKept = 240;
    constexpr size_t framesInVote = 15;
    constexpr double longestGap = 700; // Milliseconds between the frames of one film.
    const std::shared_ptr<const RecognitionExample>& example = scene.studyResults.example;
    const std::shared_ptr<const Model>& own = scene.setup.learning.model;
    if (own && own->classifier) {
        scene.recogniser = own;
    } else if (mayUseExample && needsExample(scene.setup, scene.studyResults) && example &&
               example->key == exampleKey(scene.setup)) {
        scene.recogniser = example->model;
        scene.isExample = true;
        scene.studyResults.assessment = example->assessment;
        scene.studyResults.classes = example->assessment->classes;
    }
    const std::vector<float> features = scene.recogniser ? scene.result.features() : std::vector<float>();
    if (!scene.recogniser || scene.recogniser->classifier->featureCount() != int(features.size()))
        return;

    scene.scores = scene.recogniser->classifier->scores(features);
    if (std::exchange(m_model, scene.recogniser->identity) != m_model)
        m_scores.clear();
    if (std::exchange(m_frame, scene.frame.identity) != m_frame || m_scores.empty()) {
        if (std::exchange(m_sinceFrame, {}).milliseconds() > longestGap)
            m_scores.clear();
        m_scores.push_back(scene.scores);
    }
    if (m_scores.size() > mostKept)
        m_scores.pop_front();
    scene.earlierScores = m_scores;
    if (scene.settings().seesMotion()) { // An action takes time, so the latest frames vote.
        const size_t voters = std::min(m_scores.size(), framesInVote);
        std::ranges::fill(scene.scores, 0);
        for (size_t frame = m_scores.size() - voters; frame < m_scores.size(); ++frame) {
            for (size_t label = 0; label < scene.scores.size(); ++label)
                scene.scores[label] += m_scores[frame][label] / double(voters);
        }
    }
}

bool needsExample(const Setup& setup, const StudyResults& studyResults)
{
    return !studyResults.classes && !(setup.learning.model && setup.learning.model->classifier);
}

std::string exampleKey(const Setup& setup)
{
    return phaseKey(setup.settings, Phase::Input, Phase::Classifier) + calibrationKey(setup);
}

std::shared_ptr<const RecognitionExample> trainExample(const Setup& setup, const Job& job)
{
    const Settings settings = withoutStimulus(setup.settings);
    Model dictionaries = *dictionariesOf(Learner().network(settings, setup.learning, {}, job).model());
    dictionaries.cutFromExamples = false;
    const Setup fixed{.settings = settings, .learning = {bundledImages(), std::make_shared<const Model>(dictionaries)}};
    const std::shared_ptr<const ClassSet> classes = bundledClasses();
    const Model model = trainModel(classes->labelled(), settings, fixed.learning.model, openDistanceStore, job);
    return std::make_shared<const RecognitionExample>(RecognitionExample{
        exampleKey(setup), std::make_shared<const Model>(model), assessClasses(fixed, true, classes, job)});
}

} // namespace hmax
