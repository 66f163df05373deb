#pragma once

#include <span>
#include <string>
#include <vector>

namespace hmax {

/// Distances below this are rounding of a perfect match.
constexpr double perfectMatch = 1e-6;

/// ln d, with a perfect match held at ln(perfectMatch) so that it stays finite.
double logDistance(double distance);

struct LogNormal {
    double mean = 0; ///< Of ln d. Unknown if the unit had no value on any calibration image.
    double deviation = 0;

    /// Passes over unknown distances.
    static LogNormal fit(std::span<const float> distances);

    /// In standard deviations of ln d from its mean. Unknown for an unknown distance.
    double standardised(double distance) const;
    double density(double distance) const;
    double quantile(double share) const;

    /// Which of `levels` equally likely bins a distance falls in, from 0; unknown without a fit.
    double bin(double distance, int levels) const;
};

/// Each C2 unit's distances on the calibration images. A prototype's own source image counts as unknown.
struct DistanceCalibration {
    DistanceCalibration(std::vector<std::string> imageHashes, std::vector<float> distances);

    std::span<const float> distancesOf(int unit) const
    {
        return std::span(distances).subspan(unit * imageHashes.size(), imageHashes.size());
    }

    std::vector<std::string> imageHashes; ///< Empty strings where a file does not say.
    std::vector<float> distances;         ///< (unit, image)
    std::vector<LogNormal> fits;
};

} // namespace hmax
