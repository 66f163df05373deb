#include "app/engine/Processor.h"

#include "app/engine/Detection.h"
#include "app/engine/Tasks.h"
#include "core/io/Files.h"
#include "core/network/Parameter.h"
#include "widgets/Translation.h"

namespace hmax {

namespace {

bool hasShapeOf(const Network& calibrated, const Result& result)
{
    if (!sameLayers(calibrated.settings, result.settings()))
        return false;
    for (int layer = 0; layer < int(calibrated.nodes.size()); ++layer) {
        const Learnt& learnt = calibrated.nodes[layer].learnt;
        const Shape& shape = result.at(layer).shape;
        if (learnt.distances && int(learnt.distances->fits.size()) != shape.planes)
            return false;
        const PerMap<Histogram>* histograms = learnt.histograms ? &learnt.histograms->histograms : nullptr;
        if (histograms &&
            (histograms->size() != shape.scales.size() || int(histograms->front().size()) != shape.planes))
            return false;
    }
    return true;
}

} // namespace

Response Processor::operator()(const Request& request, const Job& job)
{
    Response response{request.number, request.setup, {}, {}, {}};
    try {
        const std::shared_ptr<const Scene> scene = compute(request, job);
        for (const auto& [view, room] : request.rooms) {
            job.throwIfCancelled();
            response.figures[view] = draw(*view, *scene, room);
        }
        response.scene = scene;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        response.failure = describe(failure);
    }
    return response;
}

std::shared_ptr<const Scene> Processor::compute(const Request& request, const Job& job)
{
    const Setup& setup = request.setup;
    const auto run = [&](const Settings& settings, const LearningSource& learning) {
        const Network network = m_learner.network(settings, learning, {}, job);
        return naming(request.frame.name, [&] { return m_pipeline.run(request.frame, network, {}, job); });
    };
    std::optional<Result> pinned;
    if (setup.pinned && showsAgreement(request.needed))
        pinned = run(*setup.pinned, setup.learningOfPinned());
    const Result result = run(setup.settings, setup.learning);
    Scene scene{request.frame,       result, std::move(pinned), limitedTo(request.selection, result), setup,
                request.studyResults};
    const StudyResults& studyResults = request.studyResults;
    if (studyResults.calibration && hasShapeOf(studyResults.calibration->network, result)) {
        scene.calibrated = {studyResults.calibration, &studyResults.calibration->network};
        scene.calibrationIsCurrent = studyResults.calibration->key == calibrationKey(setup);
    }
    if (studyResults.baselines && studyResults.baselines->key == baselinesKey(setup, *request.frame.picture))
        scene.baselines = studyResults.baselines;
    addAnalyses(scene, request, job);
    return std::make_shared<const Scene>(std::move(scene));
}

void Processor::addAnalyses(Scene& scene, const Request& request, const Job& job)
{
    const Selection& selection = scene.selection;
    const auto keyOf = [&](const Result& result) { return std::to_string(scene.frame.identity) + result.key(); };

    if (showsDatapath(request.needed, selection) && scene.settings().datapath.integer)
        scene.signalReports = m_signals.get(keyOf(scene.result), [&] { return observeSignals(scene.result, job); });

    const auto curveOf = [&](const Result& result, const Baseline& baseline, Latest<InvarianceCurve>& kept) {
        const UnitChoice choice = chosenUnit(selection, result);
        const QString unit = QString("%1 %2 %3 %4 %5 %6 %7")
                                 .arg(int(selection.variation))
                                 .arg(choice.layer)
                                 .arg(choice.scale)
                                 .arg(choice.plane)
                                 .arg(int(choice.atBestMatch))
                                 .arg(choice.y)
                                 .arg(choice.x);
        return kept.get(keyOf(result) + scene.baselines->key + unit.toStdString(), [&] {
            return measureInvariance(scene.frame, result, baseline, selection.variation, choice, job);
        });
    };
    if (showsCurve(request.needed) && scene.baselines) {
        scene.curve = curveOf(scene.result, scene.baselines->ofB, m_curves[0]);
        scene.pinnedCurve = scene.pinned ? curveOf(*scene.pinned, *scene.baselines->ofA, m_curves[1]) : nullptr;
    }

    if (showsScan(request.needed))
        scene.scan = m_scans.get(scanKey(scene), [&] { return scanScene(scene, job); });
    m_verdicts.addTo(scene, showsExample(request.needed));
    // The pictures keep their classes alive, so no other set can come to have that address.
    if (const auto& classes = scene.studyResults.classes; classes && showsMisjudged(request.needed))
        scene.classPictures = m_classPictures.get(std::to_string(reinterpret_cast<uintptr_t>(classes.get())),
                                                  [&] { return picturesOfClasses(classes, scene.settings().input); });
    if (const auto& assessment = scene.studyResults.assessment; assessment && showsMisjudged(request.needed))
        scene.misjudged = m_misjudged.get(
            QString("%1 %2 %3").arg(assessment->identity).arg(selection.truth).arg(selection.predicted).toStdString(),
            [&] { return misjudgedIn(*assessment, selection); });

    constexpr size_t traceLength = 240;
    const MatchedLayer matched = scene.matched();
    if (const std::string traced =
            scene.result.network.nodes[matched.index()].layer.key + std::to_string(selection.unit);
        std::exchange(m_traced, traced) != traced)
        m_trace.clear();
    if (std::exchange(m_lastSample, keyOf(scene.result)) != keyOf(scene.result) || m_trace.empty())
        m_trace.push_back(matched.best(selection.unit).distance);
    if (m_trace.size() > traceLength)
        m_trace.erase(m_trace.begin());
    scene.trace = m_trace;
}

std::shared_ptr<const Figure> Processor::draw(const View& view, const Scene& scene, QSizeF room)
{
    const std::string key = view.dependsOn ? view.dependsOn(scene) : "";
    if (key.empty())
        return std::make_shared<const Figure>(view.figure(scene, room));
    return m_figures[&view].get(key + QString(" %1 %2").arg(room.width()).arg(room.height()).toStdString(),
                                [&] { return view.figure(scene, room); });
}

} // namespace hmax
