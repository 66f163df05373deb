#pragma once

#include "core/analysis/Statistics.h"
#include "core/network/Pipeline.h"

namespace hmax {

/// A layer that A and B both keep under one name, and how far B's differs from A's.
struct LayerComparison {
    struct MapPair {
        int scaleA = 0;
        int planeA = 0;
        int scaleB = 0;
        int planeB = 0;
        PairedSums sums{};
    };

    /// Units of a global pool that both sides have: the same size, and the same index in it.
    struct UnitPair {
        int unitA = 0;
        int unitB = 0;
        double fromY = unknown; ///< The centres of A's and B's best matches, on A's retina.
        double fromX = unknown;
        double toY = unknown;
        double toX = unknown;
        bool moved = false; ///< To another band, or by more than half a cell.
    };

    std::string name;
    int layerA = 0;
    int layerB = 0;
    Form form = Form::Stored;
    PairedSums errors{}; ///< Over all that both have.

    // Form::Stored
    std::shared_ptr<const Maps> b{}; ///< Brought onto A's cells, scales and planes; unknown where B has no counterpart.
    std::vector<MapPair> maps{};
    bool sameGrid = true;

    // Form::Values
    std::vector<UnitPair> units{};
    int movedCount = 0;
};

struct Comparison {
    std::vector<LayerComparison> layers; ///< In A's order.
    std::vector<Text> notes;             ///< Where the two do not line up, and what was compared in spite of it.

    /// Null if that layer is not compared.
    const LayerComparison* find(std::string_view name) const;
};

/// The layers that compare() takes.
LayerNames commonLayers(const Settings& a, const Settings& b);
Comparison compare(const Result& a, const Result& b);

/// Of values that are laid out like A's and B's global pool, those of the pairs, for each region that both have in
/// turn.
std::array<std::vector<float>, 2> commonUnits(const LayerComparison& layer, const Result& a, std::span<const float> ofA,
                                              const Result& b, std::span<const float> ofB);

/// For each cell of a map of A, the value of a map of B at its centre.
Stack onCellsOf(const Stack& mapA, const Result& a, const Stack& mapB, const Result& b);

} // namespace hmax
