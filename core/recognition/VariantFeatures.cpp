#include "core/recognition/VariantFeatures.h"

#include "core/base/Parallel.h"
#include "core/layers/C2.h"

#include <algorithm>
#include <cmath>

namespace hmax {

VariantFeatures::VariantFeatures(const Dictionary& dictionary, const Matrix& distances, std::span<const int> measured,
                                 std::span<const std::vector<int>> sources, const C2Settings& c2,
                                 std::optional<int> prototypesPerSize)
    : m_distances(distances), m_measured(measured), m_sources(sources), m_c2(c2)
{
    for (const PrototypeSet& set : dictionary.sets) {
        const size_t count = prototypesPerSize.value_or(set.count());
        m_shape.sets.push_back({set.side, set.planes, std::vector<float>(count * set.length()), {}});
    }
    for (int column = 0; column < distances.cols(); ++column) {
        const int unit = column % dictionary.count();
        const Dictionary::Place place = dictionary.locate(unit);
        if (place.index >= m_shape.sets[place.set].count())
            continue;
        const Origin* origin = dictionary.originOf(unit);
        m_columns.push_back(column);
        m_sourceOfFeature.push_back(origin ? origin->image : -1);
    }
}

/// A prototype's perfect match with its own source says nothing about a class, and counts as unknown.
std::vector<float> VariantFeatures::distancesOf(int image) const
{
    const auto row = m_distances[int(std::ranges::lower_bound(m_measured, image) - m_measured.begin())];
    std::vector<float> distances(m_columns.size());
    for (size_t feature = 0; feature < distances.size(); ++feature) {
        const bool ownSource = std::ranges::count(m_sources[image], m_sourceOfFeature[feature]) > 0;
        distances[feature] = ownSource ? unknown : row[m_columns[feature]];
    }
    return distances;
}

std::shared_ptr<const DistanceCalibration> VariantFeatures::calibratedOn(std::span<const int> images,
                                                                         std::vector<std::string> hashes) const
{
    std::vector<float> byFeature(m_columns.size() * images.size());
    for (size_t i = 0; i < images.size(); ++i) {
        const std::vector<float> distances = distancesOf(images[i]);
        for (size_t feature = 0; feature < distances.size(); ++feature)
            byFeature[feature * images.size() + i] = distances[feature] < perfectMatch ? unknown : distances[feature];
    }
    return std::make_shared<const DistanceCalibration>(std::move(hashes), std::move(byFeature));
}

Matrix VariantFeatures::of(std::span<const int> images, const DistanceCalibration* calibration, const Job& job) const
{
    Matrix features(int(images.size()), int(m_columns.size()));
    parallelFor(features.rows(), job, [&](int row) {
        std::vector<Match> matches;
        for (const float distance : distancesOf(images[row]))
            matches.push_back(std::isnan(distance) ? Match() : Match{distance, {0, 0, 0}});
        std::ranges::copy(computeC2(matches, m_shape, m_c2, calibration), features[row].begin());
    });
    return features;
}

} // namespace hmax
