#include "app/figures/MotionFiltersFigure.h"

#include "app/figures/Parts.h"
#include "core/input/Film.h"
#include "core/layers/MotionLayer.h"

namespace hmax {
namespace {

class MotionFiltersFigure {
public:
    MotionFiltersFigure(const Scene& scene, int layer)
        : m_result(scene.result), m_index(layer), m_layer(m_result.network.layer<MotionLayer>(layer)),
          m_shape(m_result.at(layer).shape), m_scale(scaleIn(m_result, layer, scene.selection)),
          m_plane(planeIn(m_result, layer, scene.selection)), m_kernel(filmOf(m_scale, m_plane))
    {
    }

    Block bank() const
    {
        Mosaic mosaic{.scale = ColorScale::centred(1), .colorBar = false};
        const int speeds = int(m_shape.speeds.size());
        const int directions = m_shape.directions();
        for (int direction = 0; direction < directions; ++direction)
            mosaic.columnLabels.append(directionLabel(direction, directions));
        for (int scale = 0; scale < int(m_shape.scales.size()); ++scale) {
            for (const int speed : m_shape.speeds)
                mosaic.rowLabels.append(tr("side %1, speed %2").arg(m_shape.scales[scale].filterSide).arg(speed));
            for (int plane = 0; plane < m_shape.planes; ++plane) {
                Tile tile = placed(filmOf(scale, plane), scale * speeds + plane / directions, plane % directions);
                tile.plays = true;
                tile.selected = scale == m_scale && plane == m_plane;
                tile.target = {FilterOfSize, scale, plane, layerName(m_result, m_index)};
                mosaic.tiles.push_back(tile);
            }
        }
        return Block{titled({tr("Bank"), tr("by direction and speed"), tr("range per filter")}), mosaic, 1.6}.named(
            "bank");
    }

    Block frames() const
    {
        Mosaic mosaic{.scale = ColorScale::centred(1), .colorBar = false};
        for (int frame = 0; frame < clipLength; ++frame) {
            const int fromMiddle = frame - clipLength / 2;
            Tile& tile = mosaic.tiles.emplace_back(placed(m_kernel, 0, frame, number(fromMiddle)));
            tile.plane = frame;
        }
        return Block{titled({tr("Frame by frame"), m_kernel.name}), mosaic, Block::natural}.named("frames");
    }

    /// Motion is a slant in space and time.
    Block slices() const
    {
        const Stack& kernel = *m_kernel.stack;
        const int side = kernel.cols();
        Stack ofRow = Stack::image(clipLength, side);
        Stack ofColumn = Stack::image(clipLength, side);
        for (int frame = 0; frame < clipLength; ++frame) {
            for (int i = 0; i < side; ++i) {
                ofRow.at(0, frame, i) = kernel.at(frame, side / 2, i);
                ofColumn.at(0, frame, i) = kernel.at(frame, i, side / 2);
            }
        }
        Mosaic mosaic{.tiles = {placed(pictureTile(ofRow, tr("middle row")), 0, 0, tr("middle row")),
                                placed(pictureTile(ofColumn, tr("middle column")), 0, 1, tr("middle column"))},
                      .scale = ColorScale::centred(1),
                      .frame = QSizeF(side, clipLength),
                      .colorBar = false};
        for (Tile& tile : mosaic.tiles)
            tile.gain = m_kernel.gain;
        return Block{titled({tr("Slices"), tr("time runs down")}), mosaic}.named("slices");
    }

private:
    Tile filmOf(int scale, int plane) const
    {
        Tile tile = pictureTile(m_layer.kernel(scale, plane), mapName(m_result, m_index, scale, plane));
        tile.plane = clipLength / 2;
        tile.gain = 1 / largestOf(tile.stack->values());
        return tile;
    }

    const Result& m_result;
    int m_index;
    const MotionLayer& m_layer;
    const Shape& m_shape;
    int m_scale;
    int m_plane;
    Tile m_kernel;
};

} // namespace

Block motionFiltersFigure(const Scene& scene, int layer, QSizeF room)
{
    const MotionFiltersFigure parts(scene, layer);
    if (room.width() < 1.5 * room.height())
        return Block::column({parts.bank(), parts.frames(), parts.slices()});
    return Block::column({Block::row({parts.bank(), parts.slices()}), parts.frames()});
}

} // namespace hmax
