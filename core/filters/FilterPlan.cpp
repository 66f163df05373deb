#include "core/filters/FilterPlan.h"

#include "core/filters/Gabor.h"

#include <cmath>

namespace hmax {

kernels::WeightedRow shareDirection(std::vector<std::vector<double>>& known, std::vector<double> taps)
{
    const double length = norm(taps);
    for (double& tap : taps)
        tap /= length;
    for (size_t i = known.size(); i-- > 0;) {
        const double cosine = dot(known[i], taps);
        if (std::abs(cosine) > 1 - 1e-14)
            return {int(i), float(cosine * length)};
    }
    known.push_back(std::move(taps));
    return {int(known.size()) - 1, float(length)};
}

} // namespace hmax
