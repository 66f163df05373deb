#include "core/analysis/FilterStudy.h"

#include "core/backends/Filtering.h"
#include "core/base/Stopwatch.h"
#include "core/filters/Gabor.h"

#include <algorithm>
#include <cmath>

namespace hmax {

FilterStudy studyFilter(const GaborShape& shape, FilterMethod method, int rank)
{
    FilterStudy study{makeFilter(shape, method, rank), 0, std::numeric_limits<double>::infinity()};
    const double squaredError = 2 - 2 * dot(study.filter.taps, gaborKernel(shape));
    study.error = squaredError < 1e-12 ? 0 : std::sqrt(squaredError);

    // No method's time depends on the pixels.
    const Axis pixels = Axis::centred(FilterStudy::timedSide);
    const Maps image{Stack(1, pixels, pixels, 0.5F)};
    const Filtering alone({method, {shape.size}, 1, {study.filter}});
    for (int run = 0; run < 3; ++run) {
        const Stopwatch watch;
        alone.apply(image, FilterBorder::Valid, 0);
        study.milliseconds = std::min(study.milliseconds, watch.milliseconds());
    }
    return study;
}

} // namespace hmax
