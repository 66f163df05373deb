#include "core/quantization/LogNormal.h"

#include "core/data/Stack.h"

#include <algorithm>
#include <boost/math/distributions/normal.hpp>

namespace hmax {
namespace {

using Normal =
    boost::math::normal_distribution<double,
                                     boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

} // namespace

double logDistance(double distance)
{
    return std::log(std::max(distance, perfectMatch));
}

LogNormal LogNormal::fit(std::span<const float> distances)
{
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (const float distance : distances) {
        if (std::isnan(distance))
            continue;
        const double value = logDistance(distance);
        sum += value;
        squares += value * value;
        ++count;
    }
    if (count == 0)
        return {unknown, unknown};
    constexpr double leastVariance = 1e-6; // Equal samples still give bins in order.
    return {sum / count, std::sqrt(std::max((squares - sum * sum / count) / std::max(count - 1, 1), leastVariance))};
}

double LogNormal::standardised(double distance) const
{
    return (logDistance(distance) - mean) / deviation;
}

double LogNormal::density(double distance) const
{
    return pdf(Normal(mean, deviation), logDistance(distance)) / std::max(distance, perfectMatch);
}

double LogNormal::quantile(double share) const
{
    return std::exp(boost::math::quantile(Normal(mean, deviation), share));
}

double LogNormal::bin(double distance, int levels) const
{
    if (std::isnan(mean))
        return unknown;
    return std::min(std::floor(cdf(Normal(mean, deviation), logDistance(distance)) * levels), levels - 1.0);
}

DistanceCalibration::DistanceCalibration(std::vector<std::string> imageHashes, std::vector<float> distances)
    : imageHashes(std::move(imageHashes)), distances(std::move(distances))
{
    for (size_t unit = 0; unit < this->distances.size() / this->imageHashes.size(); ++unit)
        fits.push_back(LogNormal::fit(distancesOf(int(unit))));
}

} // namespace hmax
