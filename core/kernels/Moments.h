#pragma once

#include <span>

namespace hmax::kernels {

/// Sums over the pairs of which both values are known.
struct PairedMoments {
    double count = 0;
    double a = 0;
    double b = 0;
    double aa = 0;
    double bb = 0;
    double ab = 0;
    double largestDifference = 0;
};

PairedMoments pairedMoments(std::span<const float> a, std::span<const float> b);

} // namespace hmax::kernels
