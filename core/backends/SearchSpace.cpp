#include "core/backends/SearchSpace.h"

#include <algorithm>

namespace hmax {

SearchSpace::SearchSpace(const Matcher& matcher, const Maps& maps, Retina retina, Canvas::Use use)
    : m_matcher(matcher), m_canvas(maps, matcher.dictionary().sets.back().side, matcher.settings().metric, use),
      m_retina(retina)
{
    for (const PrototypeSet& set : matcher.dictionary().sets)
        m_windows.push_back(m_canvas.windows(set.side, matcher.settings(), matcher.seed()));
}

std::vector<int> SearchSpace::windowsNearOrigin(Dictionary::Place prototype, const SearchScope& scope) const
{
    const MatchSettings& settings = m_matcher.settings();
    const PrototypeSet& set = m_matcher.dictionary().sets[prototype.set];
    const Origin& origin = set.origins[prototype.index];
    const double radius = scope.limitPercent / 100 * std::max(m_retina.height, m_retina.width);
    const auto near = [&](const Axis& cells, Span allowed, double position) {
        const Axis centres{allowed.size(), cells.centre(allowed.begin + (set.side - 1) / 2.0), cells.spacing};
        const Span within = centres.within(position, radius);
        return Span{allowed.begin + within.begin, allowed.begin + within.end};
    };
    const int firstBand = std::max(0, origin.band - scope.limitScales);
    const int lastBand = std::min(origin.band + scope.limitScales, int(m_canvas.bands().size()) - 1);
    std::vector<int> found;
    for (int band = firstBand; band <= lastBand; ++band) {
        const auto [allowedTops, allowedLefts] = m_canvas.allowedPlaces(band, set.side, settings.border);
        const Span tops = near(m_canvas.bands()[band].y(), allowedTops, origin.centreY * m_retina.height);
        const Span lefts = near(m_canvas.bands()[band].x(), allowedLefts, origin.centreX * m_retina.width);
        for (int top = tops.begin; top < tops.end; ++top) {
            for (int left = lefts.begin; left < lefts.end; ++left) {
                const int window = m_canvas.windowAt({band, top, left});
                if (settings.sampling == Sampling::All || std::ranges::binary_search(windows(prototype.set), window))
                    found.push_back(window);
            }
        }
    }
    return found;
}

} // namespace hmax
