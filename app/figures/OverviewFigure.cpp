#include "app/figures/Views.h"

namespace hmax {
namespace {

Block overviewFigure(const Scene& scene, QSizeF room)
{
    const bool narrow = room.width() < 600;
    const QSizeF part =
        narrow ? QSizeF(room.width(), room.height() / 4.3) : QSizeF(room.width() / 3, room.height() * 0.45);
    Block layers = layersFigure(scene, {room.width(), room.height() * (narrow ? 0.3 : 0.5)});
    layers.weight = narrow ? 1.3 : 1.15;
    std::vector<Block> panels{filtersFigure(scene, part), quantizationFigure(scene, part), hardwareFigure(scene, part)};
    if (narrow)
        return Block::column({layers, panels[0], panels[1], panels[2]});
    panels[0].weight = room.width() < 1000 ? 1.35 : 1;
    return Block::column({layers, Block::row(std::move(panels))});
}

} // namespace

View overviewView()
{
    return {.name = "overview",
            .title = Text("Overview"),
            .draw = overviewFigure,
            .exportAspect = 16.0 / 9,
            .narrowHeight = 1120,
            .exportWidthMm = 320,
            .needs = {.calibration = true}};
}

} // namespace hmax
