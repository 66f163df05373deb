#pragma once

#include "core/analysis/Matrix.h"
#include "core/network/Learner.h"

namespace hmax {

/// Turns the measured distances of a network into the C2 features of a variant. All arguments must outlive it.
class VariantFeatures {
public:
    /// `measured` are the images of the rows, rising. `sources` is as findSources() gives it, for every image.
    /// Of each size, the first `prototypesPerSize` are used, or all.
    VariantFeatures(const Dictionary& dictionary, const Matrix& distances, std::span<const int> measured,
                    std::span<const std::vector<int>> sources, const C2Settings& c2,
                    std::optional<int> prototypesPerSize);

    std::shared_ptr<const DistanceCalibration> calibratedOn(std::span<const int> images,
                                                            std::vector<std::string> hashes) const;
    Matrix of(std::span<const int> images, const DistanceCalibration* calibration, const Job& job) const;

private:
    std::vector<float> distancesOf(int image) const;

    const Matrix& m_distances;
    std::span<const int> m_measured;
    std::span<const std::vector<int>> m_sources;
    C2Settings m_c2;
    Dictionary m_shape; ///< Only its sizes and counts matter.
    std::vector<int> m_columns;
    std::vector<int> m_sourceOfFeature;
};

} // namespace hmax
