#pragma once

#include "core/settings/Settings.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hmax {

/// Where a prototype was cut.
struct Origin {
    static constexpr int thumbnailSide = 32;

    int image = 0; ///< Index into Dictionary::imageNames.
    int band = 0;
    int top = 0; ///< C1 cells.
    int left = 0;
    double centreY = 0; ///< From the image's centre, as a share of its height.
    double centreX = 0;
    std::array<uint8_t, size_t(thumbnailSide) * thumbnailSide> thumbnail{};
};

/// The prototypes of one size.
struct PrototypeSet {
    int side = 0;
    int planes = 0;
    std::vector<float> values;   ///< (prototype, plane, y, x)
    std::vector<Origin> origins; ///< Empty for dictionaries from other programs.

    int length() const { return planes * side * side; }
    int count() const { return int(values.size() / length()); }
    std::span<const float> prototype(int index) const
    {
        return std::span(values).subspan(size_t(index) * length(), length());
    }
};

/// C2 units are numbered by set, then by index in the set.
struct Dictionary {
    struct Place {
        int set = 0;
        int index = 0;
    };

    std::vector<PrototypeSet> sets; ///< By rising size.

    // Where it came from. Files of other programs do not say.
    std::vector<std::string> imageNames{};
    std::vector<std::string> imageHashes{}; ///< One for each name, as Picture::hash() gives it; empty if not recorded.
    std::optional<Settings> learntUnder{};
    bool offCentreBoxes = false; ///< It was learnt through the box filters of version 0.3.0.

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
