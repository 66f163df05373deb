#pragma once

#include "core/data/Stack.h"

#include <vector>

namespace hmax {

/// How one variant did on the test images.
struct Evaluation {
    struct Trial {
        int image = 0;
        int truth = 0;
        int predicted = 0;
        int take = 0;
        double weight = 0; ///< The points of accuracy that it is worth in its split.
        int split = 0;
        double margin = 0; ///< The last class's score less the first's.
    };

    /// Gives the trials their weight and their split.
    void addSplit(std::vector<Trial> ofSplit, size_t classCount);

    std::vector<double> accuracies;      ///< Percent, as the mean over the tested classes, for each split.
    std::vector<int> dictionaries;       ///< For each split, which of the dictionaries it used, from 0.
    std::vector<double> classAccuracies; ///< Percent, over all splits.
    std::vector<int> splitsOfClass;      ///< How many have tested it.
    std::vector<Trial> trials;
    double testPerTraining = 0; ///< Test takes for each training take.
    int sourcesNotTested = 0;   ///< Images that the given dictionary was cut from, and others of their takes.
    int unknownUnits = 0;       ///< Features that some image does not know.
};

/// B's accuracy less A's, in points.
struct Difference {
    double mean = 0;
    double low = unknown; ///< Of the 95% interval. Like the two below, it is unknown for a single split.
    double high = unknown;
    double pValue = unknown;
};

/// For two variants of one experiment. Splits overlap, so more of them cannot shrink the interval to nothing: the
/// variance is that of Nadeau and Bengio (2003), (1 / splits + test / train) s^2. With several dictionaries, their
/// means take the place of the splits in the first term.
Difference accuracyDifference(const Evaluation& a, const Evaluation& b);

} // namespace hmax
