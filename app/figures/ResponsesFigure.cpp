#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Distribution.h"
#include "widgets/figure/Surface.h"

namespace hmax {
namespace {

Block histogramOf(const Result& result, int layer)
{
    constexpr size_t bars = 32;
    const Distribution found = distributionOf(result, layer);
    const std::vector<double>& counts = found.histogram.counts;
    const double total = std::max(1.0, found.histogram.total());
    Series shares{Series::Style::Area};
    for (size_t bar = 0; bar < bars; ++bar)
        shares.add((double(bar) + 0.5) / bars, 0);
    for (size_t bin = 0; bin < counts.size(); ++bin)
        shares.y[qsizetype(bin * bars / counts.size())] += 100 * counts[bin] / total;

    Plot plot{{tr("response"), 0, 1}, {tr("% of units"), 0, std::max(1.0, 1.1 * std::ranges::max(shares.y))}, {shares}};
    if (!std::isnan(found.median))
        plot.rules.push_back({found.median, Highlight});
    QStringList title{layerLabel(result, layer), tr("median %1").arg(number(found.median, 2))};
    if (found.silentShare >= 0.005)
        title.append(tr("without %1% at 0").arg(number(100 * found.silentShare, 2)));
    return {titled(title), plot};
}

Block responsesFigure(const Scene& scene, QSizeF room)
{
    const int count = int(scene.settings().layers.size()) - 1;
    const int columns = std::min(count, room.width() < 600 ? 2 : 4);
    Block rows = Block::column({});
    for (int i = 0; i < divideUp(count, columns) * columns; ++i) {
        if (i % columns == 0)
            rows.children.push_back(Block::row({}));
        rows.children.back().children.push_back(i < count ? histogramOf(scene.result, i + 1) : Block());
    }
    return rows;
}

} // namespace

View responsesView()
{
    return {.name = "responses",
            .title = Text("Responses"),
            .draw = responsesFigure,
            .explanation = Text("How strongly each layer's units respond to this image, from 0 to 1. A prototype's "
                                "response is exp(−distance). Every maximum moves the distribution upward, so units in "
                                "higher layers drift toward full activation. Try preset two-pathway."),
            .exportAspect = 2,
            .narrowHeight = 520,
            .place = View::Place::Tab};
}

} // namespace hmax
