#pragma once

#include "core/analysis/Statistics.h"
#include "core/network/Pipeline.h"

namespace hmax {

/// A layer of B brought onto A's cells, scales and orientations, and how far it agrees with A's.
struct LayerComparison {
    struct MapPair {
        int scaleA = 0;
        int planeA = 0;
        int scaleB = 0;
        int planeB = 0;
        PairedSums sums{};
    };

    std::shared_ptr<const Maps> b; ///< Unknown where B has no counterpart.
    std::vector<MapPair> maps{};
    PairedSums errors{}; ///< Over all of those.
    bool sameGrid = true;
};

/// The C2 units that both sides have: the same size, and the same index in it.
struct C2Comparison {
    struct Pair {
        int unitA = 0;
        int unitB = 0;
        double fromY = unknown; ///< The centres of A's and B's best matches, on A's retina.
        double fromX = unknown;
        double toY = unknown;
        double toX = unknown;
        bool moved = false; ///< To another band, or by more than half a cell.
    };

    std::vector<Pair> pairs;
    PairedSums errors; ///< Over every region that both have.
    int movedCount = 0;
};

struct Comparison {
    LayerComparison input;
    LayerComparison s1;
    LayerComparison c1;
    C2Comparison c2;
    std::vector<Text> notes; ///< Where the two do not line up, and what was compared in spite of it.
};

Comparison compare(const Result& a, const Result& b);

/// Of values that are laid out like A's and B's C2, those of the pairs, for each region that both have in turn.
std::array<std::vector<float>, 2> commonUnits(std::span<const C2Comparison::Pair> pairs, const Result& a,
                                              std::span<const float> ofA, const Result& b, std::span<const float> ofB);

/// For each cell of a map of A, the value of a map of B at its centre.
Stack onCellsOf(const Stack& mapA, const Result& a, const Stack& mapB, const Result& b);

/// The retinal centre (y, x) of a match's window.
std::pair<double, double> matchCentre(const Result& result, int unit);
/// The side of what it sees, in retinal units.
double matchExtent(const Result& result, int unit);

} // namespace hmax
