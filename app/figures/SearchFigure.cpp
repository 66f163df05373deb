#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/network/Parameter.h"

#include <cmath>

namespace hmax {
namespace {

/// Every candidate is a point, so that a click gives its number. Those without an accuracy are not drawn.
Plot candidatesPlot(const Tuning& tuning, const PlotAxis& x, const std::function<double(int)>& xOf)
{
    Plot plot{x, {tr("validation accuracy, %"), 100, 0}, {{Series::Style::Points}}};
    plot.target = {TunedCandidate};
    plot.pickPoints = true;
    for (int index = 0; index < int(tuning.candidates.size()); ++index) {
        const Candidate& candidate = tuning.candidates[index];
        plot.series[0].add(xOf(index), candidate.accuracy);
        plot.pointNames.append(changesText(tuning.request.start, tuning.request.settingsOf(candidate)));
        plot.y.low = std::fmin(plot.y.low, std::floor(candidate.accuracy - 1));
        plot.y.high = std::fmax(plot.y.high, std::ceil(candidate.accuracy + 1));
    }
    plot.series.push_back(
        {Series::Style::Ring, Highlight, {}, {xOf(tuning.best)}, {tuning.candidates[tuning.best].accuracy}});
    return plot;
}

Block progressOf(const Tuning& tuning)
{
    const PlotAxis numbers{tr("candidate"), 0, tuning.request.budget + 1.0, false, true};
    Plot plot = candidatesPlot(tuning, numbers, [](int index) { return index + 1; });
    Series& leader = plot.series.emplace_back(Series{Series::Style::Line, Highlight, tr("best so far")});
    double best = unknown;
    for (size_t index = 0; index < tuning.candidates.size(); ++index) {
        best = std::fmax(best, tuning.candidates[index].accuracy);
        leader.add(double(index + 1), best);
    }
    return Block{titled({tr("The search"), hintMark + tr("click a candidate to load it as B")}), plot, 1.6}.named(
        "search");
}

QString verdictOf(const Tuning& tuning)
{
    const QString changes =
        changesText(tuning.request.start, tuning.request.settingsOf(tuning.candidates[tuning.best]));
    QString best = changes.isEmpty() ? tr("Nothing beats the start.") : tr("Best: %1.").arg(changes);
    if (tuning.onTest.empty())
        return best;
    return best + u' ' +
           tr("On %1 test images that the search never saw, it scores %2%, and the start %3%.")
               .arg(QString::number(tuning.onTest[0].trials.size()), decimals(tuning.onTest[1].accuracies[0], 1),
                    decimals(tuning.onTest[0].accuracies[0], 1));
}

Block searchFigure(const Scene& scene, QSizeF room)
{
    const Tuning* tuning = scene.studyResults.tuning.get();
    if (!tuning || tuning->best < 0)
        return {.title = tr("No search yet"),
                .content =
                    Note{tr("Name some settings and their ranges above, and press Search. It tries values on your "
                            "classes or, if you have none, on those of the example.")},
                .textScale = 1.2};
    Block plots = Block::row({progressOf(*tuning)});
    const size_t mostShown = room.width() < 600 ? 1 : 3;
    for (size_t i = 0; i < std::min(tuning->request.ranges.size(), mostShown); ++i) {
        const TunedRange& range = tuning->request.ranges[i];
        const PlotAxis values{toQt(range.key), range.low, range.high, range.isLogarithmic(), range.whole};
        Plot plot = candidatesPlot(*tuning, values, [&](int index) { return tuning->candidates[index].values[i]; });
        plot.y.label.clear();
        plots.children.push_back({translated(parameter(tuning->request.start, range.key).label), plot});
    }
    return Block::column({plots, {{}, Note{verdictOf(*tuning)}, Block::natural}});
}

} // namespace

View searchView()
{
    return {.name = "search",
            .title = Text("Search"),
            .draw = searchFigure,
            .explanation = Text("CMA-ES tries settings a generation at a time, and moves toward those that scored best "
                                "on the validation images. The winner is lucky on those, so it is judged on others."),
            .exportAspect = 2.4,
            .narrowHeight = 260,
            .place = View::Place::Tab,
            .task = Task::Recognise,
            .needs = {.manyImages = true}};
}

} // namespace hmax
