#pragma once

#include "core/settings/Options.h"

#include <span>

// These sum (x - p)^2, |x - p| or x p, according to the metric.
namespace hmax::kernels {

/// A window in memory: `count` runs of `length` floats, `stride` apart.
struct WindowRuns {
    int count = 0;
    int length = 0;
    int stride = 0;
};

/// out[p * windows.size() + w] for every prototype p and window w. A prototype holds the same runs, each
/// aligned and padded to whole vectors. A pair's sum does not depend on the company it is computed in.
void windowSums(Metric metric, const float* base, std::span<const int> windows, WindowRuns runs,
                std::span<const float* const> prototypes, float* out);

/// Of the vectors in use.
int floatLanes();

/// Slot i * floatLanes() + lane sums over the taps t, with x = base[starts[i] + lane + offsets[t]] and p = values[t].
struct Slide {
    const float* base = nullptr;
    std::span<const int> starts;
    std::span<const int> offsets;
    const float* values = nullptr;
};

/// Writes every slot. The dot product comes already divided by the norm of those x, or as 0 if they are all 0.
void slidingSums(Metric metric, const Slide& slide, float* out);

struct LeastSum {
    float sum = 0;
    int slot = 0;
    int64_t operations = 0;
};

/// The first least slot, for a distance. Each starts from its value in `firstSums`, where infinity rules it out.
/// Vectors are given up once none of their sums can win, so the result is that of slidingSums().
LeastSum leastSlidingSum(Metric metric, const Slide& slide, const float* firstSums);

} // namespace hmax::kernels
