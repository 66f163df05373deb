#include "app/figures/Parts.h"
#include "app/figures/SurveyParts.h"
#include "app/figures/Views.h"
#include "core/io/Files.h"

#include <cmath>

namespace hmax {
namespace {

Plot fitPlot(const Survey& survey, const LayerNames& layers)
{
    Plot plot{.x = {.low = -0.6, .high = double(layers.size()) - 0.4}, .pickPoints = true};
    Series bars{.style = Series::Style::Bars, .name = tr("with 95% interval")};
    Plot::Band shuffled{.ink = 1, .name = tr("shuffled stimuli")};
    for (const std::string& layer : layers) {
        const Fit& fit = survey.layers.at(layer).fit;
        if (!std::isnan(fit.value.tauA)) {
            bars.add(double(plot.x.names.size()), fit.value.tauA);
            bars.low.append(fit.interval.low.tauA);
            bars.high.append(fit.interval.high.tauA);
            plot.pointNames.append(layerLabel(layer));
        }
        plot.x.names.append(layerLabel(layer));
        shuffled.low = std::fmin(shuffled.low, fit.shuffled.low.tauA);
        shuffled.high = std::fmax(shuffled.high, fit.shuffled.high.tauA);
    }
    if (const std::optional<AgreementRange>& ceiling = survey.noiseCeiling)
        plot.bands.push_back({ceiling->low.tauA, ceiling->high.tauA, Faint, tr("noise ceiling")});
    plot.bands.push_back(shuffled);

    QList<double> ends = bars.low + bars.high + QList<double>{0.05};
    for (const Plot::Band& band : plot.bands)
        ends += {band.low, band.high};
    const auto [least, most] = std::ranges::minmax(ends);
    plot.y = {tr("Kendall's τa"), least - 0.04 * (most - least), most + 0.06 * (most - least)};
    plot.series = {bars};
    return plot;
}

Table fitTable(const Survey& survey, const LayerNames& layers)
{
    const auto range = [](double low, double high) { return tr("%1 to %2").arg(decimals(low, 3), decimals(high, 3)); };
    Table table{{{tr("layer"), "τa", tr("95% interval"), tr("Spearman"), tr("95% interval")}}};
    for (const std::string& layer : layers) {
        const auto& [value, interval, shuffled] = survey.layers.at(layer).fit;
        table.rows.append({layerLabel(layer), decimals(value.tauA, 3), range(interval.low.tauA, interval.high.tauA),
                           decimals(value.spearman, 3), range(interval.low.spearman, interval.high.spearman)});
        table.targets.append({.kind = ImagePair, .first = 1, .group = toQt(layer)});
    }
    return table;
}

Block fits(const Scene& scene)
{
    const Survey& survey = *scene.studyResults.survey;
    const LayerNames layers = keptLayers(scene.settings());
    const QString file = toQt(fileNameOf(scene.setup.measured->path));
    return Block::column({{titled({tr("Fit of each layer"), file}), fitPlot(survey, layers)},
                          {{}, fitTable(survey, layers), Block::natural}});
}

Block rsaFigure(const Scene& scene, QSizeF room)
{
    if (isPending({"rsa"}, scene))
        return {tr("The open images against measurements"), Note{pendingText()}};
    const Survey& survey = *scene.studyResults.survey;
    const SurveyParts parts(scene);
    const std::string layer = matrixLayer(scene.selection, scene.settings());
    Block matrix = parts.matrix(layer);
    if (!survey.measured || !scene.setup.measured) {
        const QString advice = survey.mismatch ? translated(*survey.mismatch)
                                               : hintMark + tr("Press Measured… to compare each layer with "
                                                               "dissimilarities from brains or behaviour.");
        Block both = Block::row({matrix, parts.map(layer)});
        both.direction = room.width() > room.height() ? Qt::Horizontal : Qt::Vertical;
        return parts.underNotes(Block::column({both, {{}, Note{advice}, Block::natural}}));
    }
    if (room.width() < 600)
        return parts.underNotes(Block::column({matrix, parts.map(layer), fits(scene)}));
    if (room.width() > 2.4 * room.height())
        return parts.underNotes(Block::row({matrix, parts.map(layer), fits(scene)}));
    if (room.width() > 1.4 * room.height()) {
        const Block matrices = Block::column({matrix, parts.measuredMatrix()}, 0.8);
        return parts.underNotes(Block::row({matrices, Block::row({parts.map(layer)}, 1.2), fits(scene)}));
    }
    return parts.underNotes(
        Block::column({Block::row({matrix, parts.measuredMatrix()}), Block::row({parts.map(layer), fits(scene)})}));
}

Block mdsFigure(const Scene& scene, QSizeF /*room*/)
{
    if (isPending({"mds"}, scene))
        return {{}, Note{pendingText()}};
    const SurveyParts parts(scene);
    return parts.underNotes(parts.map(matrixLayer(scene.selection, scene.settings())));
}

} // namespace

View rsaView()
{
    return {.name = "rsa",
            .title = Text("Map and brain fit"),
            .draw = rsaFigure,
            .explanation =
                Text("Images that a layer finds alike lie close together on the map. Each bar says how well "
                     "a layer orders the pairs of images as the measurements do. The noise ceiling is what a "
                     "perfect model would reach, given how much the subjects differ."),
            .exportAspect = 1.02,
            .narrowHeight = 1000,
            .place = View::Place::Tab,
            .task = Task::Similarity,
            .needs = {.survey = true, .matrix = true, .allMatrices = true, .manyImages = true}};
}

View mdsView()
{
    return {.name = "mds",
            .title = Text("Map of the images"),
            .draw = mdsFigure,
            .exportAspect = 1.2,
            .needs = {.survey = true, .matrix = true, .manyImages = true}};
}

} // namespace hmax
