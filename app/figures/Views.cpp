#include "app/figures/Views.h"

#include "app/figures/Parts.h"
#include "app/io/Files.h"

namespace hmax {
namespace {

Block overviewFigure(const Scene& scene, QSizeF room)
{
    const QSizeF third(room.width() / 3, room.height() * 0.45);
    Block layers = layersFigure(scene, {room.width(), room.height() * 0.5});
    layers.weight = 1.15;
    return Block::column({layers, Block::row({filtersFigure(scene, third), quantizationFigure(scene, third),
                                              hardwareFigure(scene, third)})});
}

std::string filtersKey(const Scene& scene)
{
    const Selection& selection = scene.selection;
    return stageKey(scene.settings(), Stage::S1, Stage::S1) + QString("%1 %2 %3 %4")
                                                                  .arg(scene.settings().s1.rank)
                                                                  .arg(selection.scale)
                                                                  .arg(selection.plane)
                                                                  .arg(int(selection.filtersPage))
                                                                  .toStdString();
}

std::string hardwareKey(const Scene& scene)
{
    return stageKey(scene.settings(), Stage::Input, Stage::Hardware) + std::to_string(scene.settings().input.size);
}

} // namespace

Figure View::figure(const Scene& scene, QSizeF room) const
{
    return {draw(scene, room), captionOf(scene)};
}

void View::write(const QString& path, const Scene& scene, const Paper& paper, const Viewport& viewport) const
{
    const QString format = formatOf(path, {"png", "svg", "pdf"});
    // A narrow figure keeps the room that its text needs by growing taller.
    constexpr double leastHeight = 400;
    const QSizeF size(paper.layoutWidth(), std::max(leastHeight, paper.layoutWidth() / exportAspect));
    writeFile(path, encodeFigure(figure(scene, size), size, paper, format, viewport));
}

std::span<const View> views()
{
    static const std::vector<View> all{{"layers", Text("Layers"), layersFigure, 1.35},
                                       {"compare", Text("Compare"), compareFigure, 1.3},
                                       {"filters", Text("Filters"), filtersFigure, 1.05, 180, filtersKey},
                                       {"quantization", Text("Quantization"), quantizationFigure, 1.25},
                                       {"hardware", Text("Hardware"), hardwareFigure, 1.5, 180, hardwareKey},
                                       {"overview", Text("Overview"), overviewFigure, 16.0 / 9, 320}};
    return all;
}

const View& viewNamed(const QString& name)
{
    QStringList names;
    for (const View& view : views()) {
        if (view.name == name)
            return view;
        names.append(view.name);
    }
    throw UsageError(
        Text("There is no view “%1”. The views are: %2.").arg(name.toStdString()).arg(names.join(", ").toStdString()));
}

} // namespace hmax
