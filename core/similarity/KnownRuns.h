#pragma once

#include "core/data/Stack.h"

// Images of different shapes know different units, and a pair is compared over those that both know.
namespace hmax {

/// The first and the end of each run of known values in a row.
using KnownRuns = std::vector<std::pair<int, int>>;

KnownRuns knownRunsOf(std::span<const float> row);

/// Of one row, over the values that it and some other row both know.
struct SharedSums {
    double count = 0;
    double sum = 0;
    double squares = 0;

    SharedSums& operator+=(const SharedSums& other);
    double squaresAboutMean() const { return squares - sum * sum / count; }
};

/// Adds to the sums for each pattern of known values. `part` holds the row's values from column `first` on.
void addSharedSums(std::span<SharedSums> sums, std::span<const KnownRuns> patterns, std::span<const float> part,
                   int first);

} // namespace hmax
