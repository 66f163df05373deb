#include "app/engine/Processor.h"

#include "app/io/DefaultModel.h"
#include "app/io/Files.h"
#include "core/settings/Parameter.h"

namespace hmax {

Response Processor::operator()(const Request& request, const Job& job)
{
    Response response{request.number, request.setup, {}, {}, {}, request.withoutCalibration};
    try {
        const std::shared_ptr<const Scene> scene = compute(request, job);
        for (const auto& [view, room] : request.rooms) {
            job.throwIfCancelled();
            if (!request.withoutCalibration || view->name != "quantization")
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
    if (!std::exchange(m_recalled, true))
        recallDefaultModel(m_learner, setup.settings);
    const auto run = [&](const Settings& settings, Needs needs) {
        const Network network = m_learner.network(settings, setup.knowledge, needs, job);
        return naming(QString::fromStdString(request.frame.name),
                      [&] { return m_pipeline.run(request.frame, network, Stage::C2, job); });
    };
    std::optional<Result> pinned;
    if (setup.pinned && (request.needed.contains("compare") || request.needed.contains("invariance")))
        pinned = run(*setup.pinned, {});
    const bool c2Page = request.selection.quantizationPage == QuantizationPage::C2;
    const Result result = run(
        setup.settings, request.withoutCalibration ? Needs() : Needs{.c1Calibration = true, .c2Calibration = c2Page});
    Scene scene{request.frame, result,          std::move(pinned), limitedTo(request.selection, result),
                setup,         request.findings};
    addAnalyses(scene, request, job);
    return std::make_shared<const Scene>(std::move(scene));
}

void Processor::addAnalyses(Scene& scene, const Request& request, const Job& job)
{
    const Selection& selection = scene.selection;
    const auto keyOf = [&](const Result& result) { return std::to_string(scene.frame.identity) + result.matches.key; };

    if (showsDatapath(request.needed, selection) && scene.settings().datapath.integer)
        scene.signalReports = m_signals.get(keyOf(scene.result), [&] { return observeSignals(scene.result, job); });

    const auto curveOf = [&](const Result& result, Kept<InvarianceCurve>& kept) {
        const UnitChoice choice = chosenUnit(selection, result);
        const QString unit = QString("%1 %2 %3 %4 %5 %6 %7")
                                 .arg(int(selection.variation))
                                 .arg(int(choice.stage))
                                 .arg(choice.scale)
                                 .arg(choice.plane)
                                 .arg(choice.unit)
                                 .arg(choice.y)
                                 .arg(choice.x);
        return kept.get(keyOf(result) + stageKey(result.settings(), Stage::C2, Stage::C2) + unit.toStdString(),
                        [&] { return measureInvariance(scene.frame, result, selection.variation, choice, job); });
    };
    if (request.needed.contains("invariance")) {
        scene.curve = curveOf(scene.result, m_curves[0]);
        scene.pinnedCurve = scene.pinned ? curveOf(*scene.pinned, m_curves[1]) : nullptr;
    }

    if (const auto& assessment = scene.findings.assessment; assessment && request.needed.contains("recognition"))
        scene.misjudged = m_misjudged.get(
            QString("%1 %2 %3").arg(assessment->identity).arg(selection.truth).arg(selection.predicted).toStdString(),
            [&] { return misjudgedIn(*assessment, selection); });

    constexpr size_t traceLength = 240;
    if (const std::string traced = scene.result.network.matcher.key + std::to_string(selection.unit);
        std::exchange(m_traced, traced) != traced)
        m_trace.clear();
    if (std::exchange(m_lastSample, keyOf(scene.result)) != keyOf(scene.result) || m_trace.empty())
        m_trace.push_back(scene.result.matches->units[selection.unit].distance);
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
