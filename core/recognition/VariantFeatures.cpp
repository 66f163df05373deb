#include "core/recognition/VariantFeatures.h"

#include "core/base/Parallel.h"
#include "core/layers/GlobalPoolLayer.h"

#include <algorithm>

namespace hmax {

VariantFeatures::VariantFeatures(const Readout& readout, const Matrix& rows, std::span<const int> measured,
                                 const DictionarySources& sources, const Settings& variant, bool allPrototypes)
    : m_rows(rows), m_measured(measured)
{
    for (const Readout::Part& columns : readout.parts()) {
        const LayerSpec& layer = variant.layers[columns.layer];
        Part& part = m_parts.emplace_back(Part{layer.name, layer.find<GlobalPoolSettings>()});
        if (!part.pool) {
            for (int i = 0; i < columns.count; ++i)
                part.features.push_back({.column = columns.first + i});
            continue;
        }
        part.sources = &sources.at(layer.from);
        const Dictionary& dictionary = readout.network().dictionaryOf(columns.layer);
        const DictionarySettings& wanted = variant.of<MatchSettings>(variant.indexOf(layer.from)).dictionary;
        const int prototypes = dictionary.count();
        for (int i = 0; i < columns.count; ++i) {
            const auto [set, index] = dictionary.locate(i % prototypes);
            const Origin* origin = dictionary.originOf(i % prototypes);
            const bool isACopy = origin && wanted.learning == Learning::Cut;
            if (allPrototypes || index < wanted.countOf(set))
                part.features.push_back({columns.first + i, dictionary.sets[set].side, isACopy ? origin->image : -1});
        }
    }
}

/// A prototype's perfect match with its own source says nothing about a class, and counts as unknown.
std::vector<float> VariantFeatures::rawValues(const Part& part, int image) const
{
    const auto row = m_rows[int(std::ranges::lower_bound(m_measured, image) - m_measured.begin())];
    std::vector<float> values;
    values.reserve(part.features.size());
    for (const Feature& feature : part.features) {
        const bool ownSource = part.sources && std::ranges::count((*part.sources)[image], feature.source) > 0;
        values.push_back(ownSource ? unknown : row[feature.column]);
    }
    return values;
}

VariantFeatures::Calibrations VariantFeatures::calibratedOn(std::span<const int> images,
                                                            const std::vector<std::string>& hashes, bool all) const
{
    Calibrations calibrations;
    for (const Part& part : m_parts) {
        if (!part.pool || (!all && part.pool->levels == 0))
            continue;
        std::vector<float> byFeature(part.features.size() * images.size());
        for (size_t i = 0; i < images.size(); ++i) {
            const std::vector<float> distances = rawValues(part, images[i]);
            for (size_t unit = 0; unit < distances.size(); ++unit)
                byFeature[unit * images.size() + i] = distances[unit] < perfectMatch ? unknown : distances[unit];
        }
        calibrations[part.name] = std::make_shared<const DistanceCalibration>(hashes, std::move(byFeature));
    }
    return calibrations;
}

Matrix VariantFeatures::of(std::span<const int> images, const Calibrations& calibrations, const Job& job) const
{
    size_t width = 0;
    for (const Part& part : m_parts)
        width += part.features.size();
    Matrix features(int(images.size()), int(width));
    parallelFor(features.rows(), job, [&](int row) {
        auto next = features[row].begin();
        for (const Part& part : m_parts) {
            std::vector<float> values = rawValues(part, images[row]);
            const LogNormal* fits =
                part.pool && part.pool->levels > 0 ? calibrations.at(part.name)->fits.data() : nullptr;
            for (size_t unit = 0; part.pool && unit < values.size(); ++unit)
                values[unit] =
                    unitValue(values[unit], part.features[unit].side, *part.pool, fits ? fits + unit : nullptr);
            if (part.pool && part.pool->unitLength)
                scaleToUnitLength(values);
            next = std::ranges::copy(values, next).out;
        }
    });
    return features;
}

} // namespace hmax
