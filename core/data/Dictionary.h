#pragma once

#include "core/data/Shape.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hmax {

/// Where a prototype was cut.
struct Origin {
    static constexpr int thumbnailSide = 32;

    int image = 0; ///< Index into Dictionary::imageNames.
    int band = 0;
    int top = 0; ///< In cells of that band.
    int left = 0;
    double centreY = 0; ///< From the image's centre, as a share of its height.
    double centreX = 0;
    std::array<uint8_t, size_t(thumbnailSide) * thumbnailSide> thumbnail{};
};

/// Learnt from many windows. A window x becomes W x / sqrt(||x||^2 + floor^2) - centre, and a prototype p, whose
/// contrast is evened out already, W p - centre. Both are then scaled to unit length.
struct Whitening {
    float floor = 0;
    std::vector<float> matrix{}; ///< W: (component, value).
    std::vector<float> centre{};

    int components() const { return int(centre.size()); }
};

/// The prototypes of one size.
struct PrototypeSet {
    int side = 0;
    int planes = 0;
    std::vector<float> values{};   ///< (prototype, plane, y, x); or, if sparse, (prototype, y, x).
    std::vector<Origin> origins{}; ///< Empty for random ones, and for other programs' dictionaries.
    std::vector<int> afferents{};  ///< If sparse: the one plane that each value is compared with.
    std::shared_ptr<const Whitening> whitening{};

    bool isSparse() const { return !afferents.empty(); }
    int length() const { return (isSparse() ? 1 : planes) * side * side; }
    int count() const { return int(values.size() / length()); }
    std::span<const float> prototype(int index) const
    {
        return std::span(values).subspan(size_t(index) * length(), length());
    }
    std::span<const int> afferentsOf(int index) const
    {
        return std::span(afferents).subspan(size_t(index) * length(), length());
    }
    /// With every plane, and 0 for those that a sparse prototype passes over.
    Stack asStack(int index) const;
};

/// A match layer's prototypes. Its units are numbered by set, then by index in the set.
struct Dictionary {
    struct Place {
        int set = 0;
        int index = 0;
    };

    std::vector<PrototypeSet> sets; ///< By rising size.

    // Where it came from. Files of other programs do not say.
    std::vector<std::string> imageNames{};
    std::vector<std::string> imageHashes{}; ///< One for each name, as Picture::hash() gives it; empty if not recorded.

    int count() const;
    Place locate(int unit) const;
    /// Also for the units of further regions.
    int sideOf(int unit) const { return sets[locate(unit % count()).set].side; }
    const Origin* originOf(int unit) const;
    /// Also for the units of further regions.
    bool wasCutFrom(int unit, const std::string& imageHash) const;
    size_t byteSize() const;
};

} // namespace hmax
