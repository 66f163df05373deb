#include "app/engine/Processor.h"

#include "app/io/DefaultModel.h"
#include "app/io/Files.h"

namespace hmax {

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
    if (!std::exchange(m_recalled, true))
        recallDefaultModel(m_learner, setup.settings);
    const auto run = [&](const Settings& settings, Needs needs) {
        const Network network = m_learner.network(settings, setup.knowledge, needs, job);
        return naming(QString::fromStdString(request.frame.name),
                      [&] { return m_pipeline.run(request.frame, network, Stage::C2, job); });
    };
    std::optional<Result> pinned;
    if (setup.pinned && request.rooms.contains(&viewNamed("compare")))
        pinned = run(*setup.pinned, {});
    const bool c2Page = request.selection.quantizationPage == QuantizationPage::C2;
    return std::make_shared<const Scene>(request.frame,
                                         run(setup.settings, {.c1Calibration = true, .c2Calibration = c2Page}),
                                         std::move(pinned), request.selection);
}

std::shared_ptr<const Figure> Processor::draw(const View& view, const Scene& scene, QSizeF room)
{
    if (!view.dependsOn)
        return std::make_shared<const Figure>(view.figure(scene, room));
    KeptFigure& kept = m_kept[&view];
    if (std::string key = view.dependsOn(scene); key != kept.key || room != kept.room)
        kept = {std::move(key), room, std::make_shared<const Figure>(view.figure(scene, room))};
    return kept.figure;
}

} // namespace hmax
