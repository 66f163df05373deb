#pragma once

#include "core/backends/BestMatches.h"

#include <mutex>

namespace hmax {

class Competition;
class SearchSpace;

/// A match layer's responses to one image. They are never stored: each use computes what it needs. A unit's response is
/// exp(-distance). Any thread may use it.
class Matching {
public:
    using MapsVisitor = std::function<void(int unit, Maps& maps)>;

    Matching(std::shared_ptr<const Matcher> matcher, StoredMaps afferents, Retina retina);

    const Matcher& matcher() const { return *m_matcher; }
    const Maps& afferents() const { return *m_afferents; }

    /// The values that a prototype of the smallest size compares.
    int tapsPerPrototype() const;

    /// It is remembered for each scope.
    std::shared_ptr<const Matches> best(const SearchScope& scope, const Job& job = {}) const;

    /// For each unit, its distance at every place of every band; unknown where it is not compared.
    std::vector<Maps> distanceMaps(std::span<const int> units, const SearchScope& scope = {}) const;
    std::vector<Maps> responseMaps(std::span<const int> units) const;

    /// Shows `visit` the logarithm of every unit's responses, from any thread. It may change the known ones.
    void visitLogResponses(const MapsVisitor& visit, const Job& job) const;

    /// For a DistanceMapper. It refers to this object.
    SearchSpace spaceForMaps() const;

private:
    /// Null unless the prototypes compete. It is worked out once.
    std::shared_ptr<const Competition> competition(const Job& job) const;

    std::shared_ptr<const Matcher> m_matcher;
    StoredMaps m_afferents;
    Retina m_retina;
    mutable std::mutex m_mutex;
    mutable std::vector<std::pair<SearchScope, std::shared_ptr<const Matches>>> m_found;
    mutable std::shared_ptr<const Competition> m_competition;
};

} // namespace hmax
