#pragma once

#include "core/backends/BestMatches.h"
#include "core/backends/SearchSpace.h"

namespace hmax {

/// The responses to one image of a match in which, at each place, only the nearest few prototypes of a size respond.
/// They share the window's strength by a softmax of their cosines. A response r counts as the distance -ln r.
class Competition {
public:
    /// The distance of a prototype that does not respond.
    static constexpr float silent = 20;

    /// The matcher and the maps must outlive it.
    Competition(const Matcher& matcher, const Maps& maps, Retina retina, const Job& job);

    /// A prototype that never responds in a region is silent at that region's first window.
    Matches best(const SearchScope& scope) const;
    /// A unit's distances times `factor`; unknown where it is not compared.
    void fillMaps(int unit, float factor, Maps& maps) const;

private:
    struct Response {
        int window = 0; ///< An index into those of its size.
        float distance = 0;
    };
    struct OfSize {
        std::vector<std::vector<Response>> responses; ///< For each prototype, in the order of the windows.
        std::vector<WindowPlace> places;
        Maps silence; ///< 1 at every window.
    };

    OfSize compete(int set, const Job& job) const;

    SearchSpace m_space;
    std::vector<OfSize> m_sizes;
};

} // namespace hmax
