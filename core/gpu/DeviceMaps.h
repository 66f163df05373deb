#pragma once

#include "core/data/Shape.h"
#include "core/data/StoredMaps.h"
#include "core/gpu/Work.h"

#include <optional>

namespace hmax::gpu {

/// A layer's maps on the device, one block a scale, laid out like a Stack.
struct Resident {
    struct Scale {
        Grid grid;
        Span knownRows; ///< No known cell lies outside these.
        Span knownCols;
        Block block{};

        int cells() const { return grid.y.count * grid.x.count; }
        bool isPadded() const { return knownRows.size() * knownCols.size() < cells(); }
    };

    std::shared_ptr<Work> work; ///< That writes them.
    int planes = 0;
    std::vector<Scale> scales{};
    /// One plane a scale that is unknown where these are, if that can be told without them.
    std::shared_ptr<const Maps> outline{};
    bool fillsSpans = false; ///< Every cell within the known rows and columns is known, as in a filter's maps.

    size_t bytesOf(const Scale& scale) const { return sizeof(float) * planes * scale.cells(); }
};

/// They stay on the device until they are fetched.
StoredMaps stored(Resident maps);
/// Maps that are not on the device, or no longer, are sent there.
Resident resident(Gpu& gpu, const StoredMaps& maps);

/// Adds lateral inhibition to the work of the maps, in place.
void inhibit(const Resident& maps, double share);

} // namespace hmax::gpu
