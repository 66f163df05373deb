#include "core/layers/Layer.h"

#include "core/backends/BestMatches.h"

#include <cmath>

namespace hmax {

size_t byteSize(const Activity& activity)
{
    size_t bytes = activity.values.size() * (sizeof(float) + sizeof(Match));
    bytes += activity.maps.byteSize() + activity.unquantized.byteSize();
    bytes += activity.opponents ? byteSize(*activity.opponents) : 0;
    return bytes + (activity.clip ? activity.clip->values().size_bytes() : 0);
}

Explanation Layer::explain(const Activity& from, const Activity& own, Cell cell) const
{
    const Stack& maps = (*own.maps)[cell.scale];
    Explanation unit{.field = Field::of(maps, {cell.y, cell.y + 1}, {cell.x, cell.x + 1}),
                     .value = maps.at(cell.plane, cell.y, cell.x)};
    if (std::isnan(unit.value)) {
        unit.lines = {Text("No known cell lies under it.")};
        return unit;
    }
    const Stack* below = from.maps && from.maps->size() == own.maps->size() ? &(*from.maps)[cell.scale] : nullptr;
    if (!below || below->planes() != maps.planes() || below->y() != maps.y() || below->x() != maps.x()) {
        unit.lines = {Text("Its value is %1.").arg(shown(unit.value))};
        return unit;
    }
    unit.lines = {
        Text("It turns %1 into %2.").arg(shown(below->at(cell.plane, cell.y, cell.x))).arg(shown(unit.value))};
    unit.drivers = {cell};
    return unit;
}

} // namespace hmax
