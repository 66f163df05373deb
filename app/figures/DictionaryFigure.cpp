#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "widgets/Translation.h"

#include <QFileInfo>

#include <cmath>

namespace hmax {
namespace {

Block browser(const Scene& scene, QSizeF room)
{
    const MatchedLayer matched = scene.matched();
    const std::vector<int> units = unitsByUnusualness(scene, matched);
    const bool withCrops = matched.dictionary().originOf(0) != nullptr;
    const int span = withCrops ? 2 : 1;
    const double side = room.height() > 500 ? 62 : 46;
    const int columns = std::max(1, int(room.width() / (side * span)));
    const int rows = std::max(1, int((room.height() - 17) / (side + 14)));
    const int count = std::min(rows * columns, int(units.size()));
    const int first = (int(units.size()) - count) * scene.selection.dictionaryPercent / 100;
    Mosaic mosaic{.scale = {ColorMap::Grey}, .colorBar = false};
    for (int i = 0; i < count; ++i) {
        const int unit = units[first + i];
        Tile glyph =
            placed(glyphTile(scene.result, matched, unit), i / columns, i % columns * span, QString("#%1").arg(unit));
        glyph.selected = unit == scene.selection.unit;
        mosaic.tiles.push_back(glyph);
        if (!withCrops)
            continue;
        mosaic.tiles.push_back(placed(originTile(matched, unit, glyph), glyph.row, glyph.column + 1,
                                      number(matched.best(unit).distance, 2)));
    }
    return {titled({tr("Prototypes %1 to %2 of %3").arg(first + 1).arg(first + count).arg(units.size()),
                    matched.pool() < 0 ? tr("closest first") : tr("most unusually close first"),
                    tr("with source and distance")}),
            mosaic};
}

Block tracked(const Scene& scene)
{
    const MatchedLayer matched = scene.matched();
    Tile tile = inputTile(scene.result);
    tile.takesBoxes = true;
    tile.target = {};
    if (matched.best(scene.selection.unit).found())
        tile.boxes.append(matchBox(matched, scene.selection.unit));
    return {titled({tr("Best match of #%1").arg(scene.selection.unit), hintMark + tr("drag a box for a new one")}),
            Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(scene.result), .colorBar = false},
            1.5};
}

Block trace(const Scene& scene)
{
    Plot plot{{tr("frame (0 is the latest)"), -std::max(10.0, double(scene.trace.size())), 0.5, false, true},
              axisFor(tr("distance"), scene.trace),
              {{scene.trace.size() < 40 ? Series::Style::MarkedLine : Series::Style::Line, Highlight}}};

    for (size_t i = 0; i < scene.trace.size(); ++i)
        plot.series[0].add(double(i + 1) - double(scene.trace.size()), scene.trace[i]);
    return {{}, plot};
}

Block bestImages(const Scene& scene, QSizeF room)
{
    const Survey* survey = scene.studyResults.survey.get();
    const auto unit = size_t(scene.selection.unit);
    const QString title = tr("Its best images");
    const MatchedLayer matched = scene.matched();
    if (matched.pool() < 0)
        return {title, Note{tr("They are found only for prototypes that a global pool reads.")}};
    const std::string layer = scene.settings().layers[matched.index()].name;
    if (!survey || !survey->covers(layer, matched.dictionary().count()))
        return {title, Note{pendingText()}};
    std::vector<int> order;
    for (int i = 0; i < int(survey->images.size()); ++i) {
        if (!std::isnan(survey->images[i].best.at(layer).distances[unit]))
            order.push_back(i);
    }
    std::ranges::stable_sort(order, {}, [&](int i) { return survey->images[i].best.at(layer).distances[unit]; });
    const int columns = std::max(2, int(room.width() / 130));
    order.resize(std::min(order.size(),
                          size_t(columns) * std::max(1, int(room.height() / (room.width() / columns + 14) + 0.3))));
    Mosaic mosaic{.scale = {ColorMap::Grey}, .colorBar = false};
    for (int i = 0; i < int(order.size()); ++i) {
        const Survey::Image& image = survey->images[order[i]];
        const auto [y, x, side] = image.best.at(layer).boxes[unit];
        mosaic.tiles.push_back({.row = i / columns,
                                .column = i % columns,
                                .stack = image.thumbnail,
                                .name = QFileInfo(image.path).fileName(),
                                .caption = number(image.best.at(layer).distances[unit], 2),
                                .target = {SurveyedImage, order[i]},
                                .retinal = false,
                                .boxes = {{x - side / 2, y - side / 2, side, side}}});
    }
    return {titled({title, tr("of %1 open").arg(survey->images.size())}), mosaic};
}

} // namespace

Block dictionaryFigure(const Scene& scene, QSizeF room)
{
    if (room.width() < 600)
        return Block::column({Block::row({tracked(scene), trace(scene)}),
                              browser(scene, {room.width() - 14, room.height() / 3 - 10}),
                              bestImages(scene, {1.7 * room.width(), room.height() / 4})});
    const auto part = [&](double share) { return QSizeF((room.width() - 38) * share, room.height() - 10); };
    Block list = browser(scene, part(0.54)).named("browser");
    Block images = bestImages(scene, part(0.2)).named("images");
    list.weight = 2.7;
    return Block::row({Block::column({tracked(scene), trace(scene)}, 1.3).named("tracked"), list, images});
}

View dictionaryView()
{
    return {.name = "dictionary",
            .title = Text("Dictionary"),
            .draw = dictionaryFigure,
            .explanation =
                Text("A prototype p is a patch of C1 that was cut from a photograph. Its strokes show the strongest "
                     "angles, and its source is beside it. They are sorted by how unusually close their least distance "
                     "to this image, min Σ (x − p)², is among their distances to other photographs."),
            .exportAspect = 1.7,
            .narrowHeight = 500,
            .place = View::Place::Tab,
            .needs = {.calibration = true, .survey = true}};
}

} // namespace hmax
