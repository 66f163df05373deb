#include "core/data/Shape.h"

#include <algorithm>
#include <functional>

namespace hmax {

size_t Shape::valueCount() const
{
    size_t cells = 0;
    for (const Scale& scale : scales)
        cells += scale.grid.cells();
    return cells * planes;
}

int Shape::scaleFor(int filterScale) const
{
    int chosen = 0;
    while (chosen + 1 < int(scales.size()) && scales[chosen + 1].firstFilter <= filterScale)
        ++chosen;
    return chosen;
}

Shape shapeOfLevels(std::span<const Grid> levels)
{
    Shape shape;
    for (const Grid& level : levels)
        shape.scales.push_back({.grid = level, .firstFilter = int(shape.scales.size())});
    shape.pyramid = levels.size() > 1;
    shape.retina = {levels.front().y.extent(), levels.front().x.extent()};
    return shape;
}

Shape shapeOfLevels(const Maps& levels)
{
    std::vector<Grid> grids;
    for (const Stack& level : levels)
        grids.push_back({level.y(), level.x()});
    return shapeOfLevels(grids);
}

Field Field::of(const Stack& grid, Span rows, Span cols)
{
    return {.top = grid.y().centre(rows.begin - 0.5),
            .left = grid.x().centre(cols.begin - 0.5),
            .bottom = grid.y().centre(rows.end - 0.5),
            .right = grid.x().centre(cols.end - 0.5)};
}

Stack cropped(const Stack& maps, Span planes, Span rows, Span cols)
{
    Stack part = Stack::image(rows.size(), cols.size(), planes.size());
    for (int plane = 0; plane < part.planes(); ++plane) {
        for (int y = 0; y < part.rows(); ++y) {
            for (int x = 0; x < part.cols(); ++x) {
                const int row = rows.begin + y;
                const int col = cols.begin + x;
                const bool inside = Span{0, maps.rows()}.contains(row) && Span{0, maps.cols()}.contains(col);
                part.at(plane, y, x) = inside ? maps.at(planes.begin + plane, row, col) : 0;
            }
        }
    }
    return part;
}

Stack summedOverPlanes(const Stack& stack)
{
    Stack sums(1, stack.y(), stack.x(), 0);
    for (int plane = 0; plane < stack.planes(); ++plane)
        std::ranges::transform(sums.values(), stack.plane(plane), sums.values().begin(), std::plus());
    return sums;
}

int strongestPlane(const Stack& maps, int y, int x)
{
    int best = 0;
    for (int plane = 1; plane < maps.planes(); ++plane) {
        if (maps.at(plane, y, x) > maps.at(best, y, x))
            best = plane;
    }
    return best;
}

} // namespace hmax
