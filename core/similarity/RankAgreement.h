#pragma once

#include "core/data/Stack.h"

namespace hmax {

/// Values as their places among the distinct ones, from 0, or -1 where they are unknown. Sorting is then counting.
struct Levels {
    explicit Levels(std::span<const float> values);

    std::vector<int> ofValue;
    int count = 0;
};

struct RankAgreement {
    /// Kendall's: concordant less discordant pairs, over all pairs. Ties count against it, so a model gains nothing by
    /// predicting them.
    double tauA = unknown;
    double spearman = unknown;
};

/// One value of each of two series, drawn so many times.
struct Draw {
    int ofA = 0;
    int ofB = 0;
    int times = 1;
};

/// Over the draws in which both values are known. It takes O(n log n).
RankAgreement rankAgreement(const Levels& a, const Levels& b, std::span<const Draw> draws);
/// Each value with the one at the same index.
RankAgreement rankAgreement(const Levels& a, const Levels& b);

} // namespace hmax
