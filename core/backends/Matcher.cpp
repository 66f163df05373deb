#include "core/backends/Matcher.h"

#include "core/backends/BestMatches.h"
#include "core/base/Parallel.h"
#include "core/search/PreparedSet.h"
#include "core/search/Sweep.h"

#include <algorithm>
#include <numeric>

namespace hmax {

Matcher::Matcher(std::shared_ptr<const Dictionary> dictionary, const MatchSettings& settings, int64_t seed,
                 const Job& job, const std::function<float(float)>& stored)
    : m_dictionary(std::move(dictionary)), m_settings(settings), m_seed(seed), m_sets(m_dictionary->sets.size())
{
    const std::vector<PrototypeSet>& sets = m_dictionary->sets;
    parallelFor(int(sets.size()), job, [&](int task) {
        const size_t s = sets.size() - 1 - task; // The largest take longest.
        PrototypeSet prototypes{.side = sets[s].side,
                                .planes = sets[s].planes,
                                .values = sets[s].values,
                                .afferents = sets[s].afferents,
                                .whitening = sets[s].whitening};
        if (stored)
            std::ranges::transform(prototypes.values, prototypes.values.begin(), stored);
        m_sets[s] = std::make_shared<const PreparedSet>(std::move(prototypes), settings, sets.front().side);
    });
}

Stack Matcher::prototype(int unit) const
{
    const auto [set, index] = m_dictionary->locate(unit);
    return m_sets[set]->prototypes.asStack(index);
}

std::vector<float> Matcher::normalised(int unit, std::span<const float> values, bool isWindow) const
{
    if (const auto& cosines = m_sets[m_dictionary->locate(unit).set]->cosines)
        return cosines->normalised(values, isWindow);
    std::vector<float> scaled(values.begin(), values.end());
    const double norm = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
    for (float& value : scaled)
        value = norm > 0 ? float(value / norm) : 0;
    return scaled;
}

std::vector<Matcher::PcaSummary> Matcher::pcaSummary() const
{
    std::vector<PcaSummary> summary;
    for (const auto& set : m_sets) {
        if (m_settings.pca != Pca::Off)
            summary.push_back({set->prototypes.side, set->componentCount, set->varianceKept});
    }
    return summary;
}

Matches Matcher::best(const StoredMaps& maps, Retina retina, const SearchScope& scope, const Job& job) const
{
    return findBestMatches(*this, *maps, retina, scope, job);
}

Match Matcher::confirmed(const Canvas& canvas, Dictionary::Place prototype, const Nearest& nearest,
                         std::span<const int> /*windows*/) const
{
    return {set(prototype.set).distanceOf(prototype.index, nearest.distance()), canvas.placeOf(nearest.window())};
}

std::span<const float> Matcher::sums(Sweep& sweep, std::vector<float>& /*spare*/) const
{
    return sweep.distances();
}

} // namespace hmax
