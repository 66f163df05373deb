#pragma once

#include "core/algebra/Matrix.h"
#include "core/recognition/Readout.h"
#include "core/recognition/Sources.h"

namespace hmax {

/// Turns what a readout measured into the features of a variant, which may have another output and fewer prototypes.
/// All arguments must outlive it.
class VariantFeatures {
public:
    /// For each global pool, by its name.
    using Calibrations = std::map<std::string, std::shared_ptr<const DistanceCalibration>>;

    /// `measured` are the images of the rows, rising. With `allPrototypes`, the variant's counts are passed over.
    VariantFeatures(const Readout& readout, const Matrix& rows, std::span<const int> measured,
                    const DictionarySources& sources, const Settings& variant, bool allPrototypes);

    /// Of the global pools that have levels, or of all of them.
    Calibrations calibratedOn(std::span<const int> images, const std::vector<std::string>& hashes, bool all) const;
    Matrix of(std::span<const int> images, const Calibrations& calibrations, const Job& job) const;

private:
    struct Feature {
        int column = 0;
        int side = 0;    ///< Of its prototype.
        int source = -1; ///< The dictionary's image that it was cut from.
    };
    struct Part {
        std::string name;
        const GlobalPoolSettings* pool = nullptr; ///< Null for sampled units, which are taken as they are.
        const SourcesOfImages* sources = nullptr;
        std::vector<Feature> features{};
    };

    std::vector<float> rawValues(const Part& part, int image) const;

    const Matrix& m_rows;
    std::span<const int> m_measured;
    std::vector<Part> m_parts;
};

} // namespace hmax
