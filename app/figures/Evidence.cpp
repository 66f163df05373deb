#include "app/figures/Evidence.h"

#include "app/figures/Parts.h"
#include "core/recognition/Classifier.h"

#include <numeric>

namespace hmax {

std::vector<int> greatestFirst(const std::vector<double>& values, size_t count)
{
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    count = std::min(count, order.size());
    std::ranges::partial_sort(order, order.begin() + ptrdiff_t(count), {},
                              [&](int i) { return std::pair(-values[i], i); });
    order.resize(count);
    return order;
}

Evidence evidenceFor(const Result& result, const Classifier& classifier, int label)
{
    const std::vector<float> parts = classifier.contributions(result.features(), label);
    Evidence evidence{.glyphs = {.colorBar = false}};
    for (const int feature : greatestFirst({parts.begin(), parts.end()}, 4)) {
        const FeaturePlace place = locateFeature(result.network, feature);
        const MatchedLayer matched(result, place.layer);
        if (parts[feature] <= 0 || !matched.best(place.unit).found())
            continue;
        evidence.boxes.append(matchBox(matched, place.unit));
        const int unit = place.unit % matched.dictionary().count();
        const int index = int(evidence.glyphs.tiles.size());
        evidence.glyphs.tiles.push_back(
            placed(glyphTile(result, matched, unit), index / 2, index % 2, QString("#%1").arg(unit)));
    }
    return evidence;
}

} // namespace hmax
