#include "core/analysis/MatchedLayer.h"

namespace hmax {
namespace {

int globalPoolOf(const Settings& settings, int layer)
{
    if (formOf(settings, layer) == Form::Values)
        return layer;
    for (const int reader : readersOf(settings, layer)) {
        if (formOf(settings, reader) == Form::Values)
            return reader;
    }
    return -1;
}

} // namespace

MatchedLayer::MatchedLayer(const Result& result, int layer)
    : m_match(formOf(result.settings(), layer) == Form::Values ? sourceOf(result.settings(), layer) : layer),
      m_pool(globalPoolOf(result.settings(), layer)),
      m_scope(m_pool < 0 ? SearchScope() : result.settings().of<GlobalPoolSettings>(m_pool).scope),
      m_matching(*result.at(m_match).matching), m_afferent(result.at(sourceOf(result.settings(), m_match))),
      m_best(m_matching.best(m_scope))
{
}

std::pair<double, double> MatchedLayer::centre(int unit) const
{
    const WindowPlace& place = best(unit).place;
    const Stack& band = (*m_afferent.maps)[place.band];
    const double middle = (dictionary().sideOf(unit) - 1) / 2.0;
    return {band.y().centre(place.top + middle), band.x().centre(place.left + middle)};
}

double MatchedLayer::extent(int unit) const
{
    return (dictionary().sideOf(unit) + 1) * (*m_afferent.maps)[best(unit).place.band].x().spacing;
}

std::vector<Maps> MatchedLayer::distanceMaps(std::span<const int> units) const
{
    return m_matching.distanceMaps(units, m_scope);
}

FeaturePlace locateFeature(const Network& network, int feature)
{
    const std::vector<int> pools = network.settings.layersWith<GlobalPoolSettings>();
    size_t pool = 0;
    while (feature >= network.unitCount(pools.at(pool))) {
        feature -= network.unitCount(pools[pool]);
        ++pool;
    }
    return {pools[pool], feature};
}

} // namespace hmax
