#include "app/figures/LayerParts.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Statistics.h"
#include "core/recognition/Classifier.h"

#include <cmath>

namespace hmax {
namespace {

/// Each prototype's least distance as one cell of a square, against the mean of its size.
Tile valuesTile(const MatchedLayer& matched)
{
    const int side = int(std::ceil(std::sqrt(matched.dictionary().count())));
    Stack square(1, Axis::centred(side), Axis::centred(side), unknown);
    int first = 0;
    for (const PrototypeSet& set : matched.dictionary().sets) {
        const std::span<float> own = square.values().subspan(first, set.count());
        for (int index = 0; index < set.count(); ++index)
            own[index] = matched.best(first + index).distance;
        Moments moments;
        moments.add(own);
        for (float& distance : own)
            distance /= float(2 * moments.spread().mean);
        first += set.count();
    }
    return pictureTile(std::move(square), {});
}

Diagram::Node nodeOf(const Scene& scene, int layer)
{
    const Result& result = scene.result;
    const LayerRole role = roleOf(scene.settings(), layer);
    Diagram::Node node{
        .frame = retinaOf(result), .name = layerLabel(result, layer), .role = role.role, .area = role.area};
    const Form form = formOf(scene.settings(), layer);
    if (form == Form::Stored) {
        const Mosaic portrait = portraitOf(result, layer, scene.selection);
        node.tile = portrait.tiles.front();
        node.scale = portrait.scale;
    } else if (form == Form::Values) {
        node.tile = valuesTile(MatchedLayer(result, layer));
        node.scale = {ColorMap::Nearness};
        node.frame = {1, 1};
    } else {
        const MatchedLayer matched(result, layer);
        const int unit = std::min(scene.selection.unit, matched.dictionary().count() - 1);
        node.tile = nearestBandTile(scene, matched, unit, matched.distanceMaps({&unit, 1}).front());
        node.tile.boxes.clear();
        node.scale = spannedDistanceScale(node.tile);
    }
    node.tile.target = {.kind = OpenedLayer, .group = layerName(result, layer)};
    node.tile.selected = scene.selection.layer == node.tile.target.group;
    return node;
}

/// A layer follows the one that it reads in that one's row, unless another has taken that place.
Block networkFigure(const Scene& scene, QSizeF /*room*/)
{
    const Settings& settings = scene.settings();
    Diagram diagram;
    int lastRow = 0;
    for (int layer = 0; layer < int(settings.layers.size()); ++layer) {
        Diagram::Node node = nodeOf(scene, layer);
        node.from = sourceOf(settings, layer);
        if (node.from >= 0) {
            node.column = diagram.nodes[node.from].column + 1;
            node.row = readersOf(settings, node.from).front() == layer ? diagram.nodes[node.from].row : ++lastRow;
        }
        diagram.nodes.push_back(std::move(node));
    }
    if (const std::vector<double>& scores = scene.scores; !scores.empty()) {
        const auto last = std::ranges::max_element(diagram.nodes, {}, &Diagram::Node::column);
        diagram.nodes.push_back({.column = last->column + 1,
                                 .row = last->row,
                                 .from = int(last - diagram.nodes.begin()),
                                 .tile = {.target = {OpenedLayer}},
                                 .name = toQt(scene.recogniser->classifier->classes[bestClass(scores)]),
                                 .role = tr("Verdict")});
    }
    return {{}, diagram};
}

} // namespace

View networkView()
{
    return {.name = "network",
            .title = Text("Network"),
            .draw = networkFigure,
            .exportWidthMm = 230,
            .exportHeight = [](const Scene& scene, double) { return isPlainChain(scene.settings()) ? 100.0 : 150.0; }};
}

} // namespace hmax
