#pragma once

#include "core/settings/Settings.h"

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

/// out[i * vectorSlack + x] = the sum over taps t for x = base[starts[i] + x + offsets[t]] and p = values[t].
/// The dot product comes already divided by the norm of those x, or as 0 if they are all 0.
void slidingSums(Metric metric, const float* base, std::span<const int> starts, std::span<const int> offsets,
                 const float* values, float* out);

} // namespace hmax::kernels
