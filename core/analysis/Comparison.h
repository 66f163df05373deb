#pragma once

#include "core/analysis/Statistics.h"
#include "core/pipeline/Pipeline.h"

namespace hmax {

/// A layer of B brought onto A's cells, scales and orientations, and how far it agrees with A's.
struct LayerComparison {
    std::shared_ptr<const Layer> b; ///< Unknown where B has no counterpart.
    Agreement agreement;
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
    std::vector<float> a;
    std::vector<float> b;
    Agreement agreement; ///< Like the one below, over every region that both have.
    double rankCorrelation = 0;
    int movedCount = 0;
};

struct Comparison {
    LayerComparison input;
    LayerComparison s1;
    LayerComparison c1;
    C2Comparison c2;
    std::vector<Text> notes; ///< Where the two do not line up, and what was compared in spite of it.
};

/// Both results must be of the same frame.
Comparison compare(const Result& a, const Result& b);

/// For each cell of a map of A, the value of a map of B at its centre.
Stack onCellsOf(const Stack& mapA, const Result& a, const Stack& mapB, const Result& b);

/// The retinal centre (y, x) of a match's window.
std::pair<double, double> matchCentre(const Result& result, int unit);
/// The side of what it sees, in retinal units.
double matchExtent(const Result& result, int unit);

} // namespace hmax
