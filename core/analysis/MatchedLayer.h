#pragma once

#include "core/backends/Matching.h"
#include "core/network/Pipeline.h"

namespace hmax {

/// A match layer on one frame, with each prototype's best match. The result must outlive it.
class MatchedLayer {
public:
    /// `layer` is a match, or a global pool that reads it. Where no global pool does, the best matches are sought now.
    MatchedLayer(const Result& result, int layer);

    int index() const { return m_match; }
    /// The global pool, or -1.
    int pool() const { return m_pool; }
    const Matcher& matcher() const { return m_matching.matcher(); }
    const Dictionary& dictionary() const { return matcher().dictionary(); }
    /// The layer that its prototypes were cut from.
    const Activity& afferent() const { return m_afferent; }

    /// These three also take the units of further regions. The last two need a match that was found.
    const Match& best(int unit) const { return m_best->units[unit]; }
    /// The retinal (y, x) of the window's centre.
    std::pair<double, double> centre(int unit) const;
    /// The side of what it sees, in retinal units.
    double extent(int unit) const;

    /// For each unit, one map a band.
    std::vector<Maps> distanceMaps(std::span<const int> units) const;

private:
    int m_match;
    int m_pool;
    SearchScope m_scope;
    const Matching& m_matching;
    const Activity& m_afferent;
    std::shared_ptr<const Matches> m_best;
};

/// One of the network's features, as a unit of a global pool.
struct FeaturePlace {
    int layer = 0;
    int unit = 0;
};
FeaturePlace locateFeature(const Network& network, int feature);

} // namespace hmax
