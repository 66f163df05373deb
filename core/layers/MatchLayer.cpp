#include "core/layers/MatchLayer.h"

#include "core/backends/Backend.h"
#include "core/backends/Competition.h"
#include "core/backends/DistanceMapper.h"
#include "core/backends/Matching.h"
#include "core/base/Limits.h"
#include "core/search/PreparedSet.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

Shape shapeOfWindows(const Shape& from, int side, MatchBorder border)
{
    Shape shape = from;
    shape.form = Form::Matches;
    shape.meaning = Planes::Prototypes;
    for (Scale& scale : shape.scales)
        scale = {.grid = windowGrid(scale.grid, side, border), .firstFilter = scale.firstFilter};
    return shape;
}

double termOf(Metric metric, double x, double p)
{
    switch (metric) {
    case Metric::Dot: return x * p;
    case Metric::Manhattan: return std::abs(x - p);
    case Metric::Euclidean: break;
    }
    return (x - p) * (x - p);
}

/// Zeroes the planes that a sparse prototype passes over.
void keepAfferents(Stack& window, std::span<const int> afferents)
{
    for (int plane = 0; plane < window.planes(); ++plane) {
        for (size_t cell = 0; cell < afferents.size(); ++cell) {
            if (plane != afferents[cell])
                window.plane(plane)[cell] = 0;
        }
    }
}

/// At each place of a window, the strongest of the planes that are compared.
std::vector<Cell> driversOf(const Stack& band, WindowPlace place, int side, std::span<const int> afferents)
{
    std::vector<Cell> cells;
    for (int y = std::max(place.top, 0); y < std::min(place.top + side, band.rows()); ++y) {
        for (int x = std::max(place.left, 0); x < std::min(place.left + side, band.cols()); ++x) {
            const int inWindow = (y - place.top) * side + x - place.left;
            cells.push_back({place.band, afferents.empty() ? strongestPlane(band, y, x) : afferents[inWindow], y, x});
        }
    }
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) { return band.at(cell.plane, cell.y, cell.x); });
    return cells;
}

/// Gives a unit its lines and its value, where the terms of its cosine cannot be drawn or do not decide alone.
void explainAmongOthers(Explanation& unit, const CosineSet& set, std::span<const float> window, int index,
                        const MatchSettings& settings)
{
    std::vector<double> cosines = set.cosines(window);
    const double own = cosines[index];
    unit.value = std::max(0.0, 1 - own);
    unit.lines = {Text("Their cosine, after any whitening, is %1.").arg(shown(own))};
    if (settings.winners == 0)
        return unit.lines.push_back(Text("distance = 1 − that = %1").arg(shown(unit.value)));

    const auto nearer = std::ranges::count_if(cosines, [&](double other) { return other > own; }) +
                        std::count(cosines.begin(), cosines.begin() + index, own);
    unit.value = Competition::silent;
    if (nearer >= settings.winners)
        return unit.lines.push_back(Text("%1 others are nearer, so it is silent.").arg(nearer));
    std::ranges::sort(cosines, std::greater());
    cosines.resize(std::min(cosines.size(), size_t(settings.winners)));
    double total = 0;
    for (const double cosine : cosines)
        total += std::exp(settings.sharpness * (cosine - own));
    const double response = set.strengthOf(window) / total;
    unit.value = std::min(unit.value, -std::log(response));
    unit.lines.push_back(
        Text("It is winner %1 of %2, with the share r = %3.").arg(nearer + 1).arg(cosines.size()).arg(shown(response)));
    unit.lines.push_back(Text("distance = −ln r = %1").arg(shown(unit.value)));
}

} // namespace

LayerKind matchKind()
{
    return kindOf<MatchLayer>(
        {.name = "match", .title = Text("prototypes"), .gives = Form::Matches, .learns = Learns::Dictionary});
}

// clang-format off
std::vector<Row> MatchLayer::rows()
{
    constexpr auto dictionary = &Settings::dictionary;
    return {
        {.key = "prototypes_per_size", .phase = Phase::Dictionary,
         .field = field<dictionary, &DictionarySettings::prototypesPerSize>, .label = Text("Prototypes a size"),
         .help = Text("How many prototypes are cut of each size."), .range = {1, limits::prototypes}, .common = true},
        {.key = "sizes", .phase = Phase::Dictionary, .field = field<dictionary, &DictionarySettings::sizes>,
         .label = Text("Prototype sizes"), .help = Text("Sides, in cells of the layer below."), .range = {1, limits::prototypeSide}},
        {.key = "source_band", .phase = Phase::Dictionary,
         .field = field<dictionary, &DictionarySettings::sourceBand>, .label = Text("Cut from band"),
         .help = Text("Counted from 1; the last band if there are fewer. 0 cuts from all bands."), .range = {0, 32}},
        {.key = "most_prototypes", .phase = Phase::Dictionary,
         .field = field<dictionary, &DictionarySettings::mostPrototypes>, .label = Text("Most in all"),
         .help = Text("A limit on the prototypes of all sizes together. 0 is off."),
         .range = {1, limits::prototypes, true}},
        {.key = "least_response", .phase = Phase::Dictionary,
         .field = field<dictionary, &DictionarySettings::leastResponse>, .label = Text("Cut above"),
         .help = Text("Prototypes are cut only around cells that reach this share of the strongest response. 0 is off."), .range = {0, 1}},
        {.key = "learning", .phase = Phase::Dictionary, .field = field<dictionary, &DictionarySettings::learning>,
         .label = Text("Made by"),
         .help = Text("Cutting single windows, clustering many, or scrambling their values as a control."),
         .choices = {{"cut", Text("Cutting")}, {"k-means", Text("k-means")}, {"random", Text("Random")}}, .common = true},
        {.key = "whitened_components", .phase = Phase::Dictionary,
         .field = field<dictionary, &DictionarySettings::whitenedComponents>, .label = Text("Learnt whitening"),
         .help = Text("Even out each window's contrast, and compare so many of the principal components of many "
                      "windows, scaled to a similar variance. 0 is off."), .range = {2, 1024, true}},
        {.key = "metric", .phase = Phase::Search, .field = field<&Settings::metric>, .label = Text("Distance"),
         .help = Text("The sum of squared differences, the sum of absolute differences, or 1 − cosine."),
         .choices = {{"euclidean", Text("Euclidean")}, {"manhattan", Text("Manhattan")},
                     {"dot", Text("Dot product")}}, .common = true},
        {.key = "border", .phase = Phase::Search, .field = field<&Settings::border>, .label = Text("Border"),
         .help = Text("Whether a prototype may hang over the edge of a band, where C1 counts as 0."),
         .choices = {{"overhang", Text("Overhang")}, {"valid", Text("Valid only")}}},
        {.key = "sampling", .phase = Phase::Search, .field = field<&Settings::sampling>,
         .label = Text("Positions"), .help = Text("Where prototypes are compared."),
         .choices = {{"all", Text("All")}, {"grid", Text("Grid")}, {"random", Text("Random")}}, .common = true},
        {.key = "step", .phase = Phase::Search, .field = field<&Settings::step>, .label = Text("Grid step"),
         .help = Text("Cells from one position to the next."), .range = {1, 32}, .common = true,
         .appliesIf = [](const Settings& s) { return s.sampling == Sampling::Grid; }},
        {.key = "positions", .phase = Phase::Search, .field = field<&Settings::positions>,
         .label = Text("Random positions"), .help = Text("How many, over all bands."), .range = {1, 1e7},
         .common = true, .appliesIf = [](const Settings& s) { return s.sampling == Sampling::Random; }},
        {.key = "pca", .phase = Phase::Search, .field = field<&Settings::pca>, .label = Text("PCA"),
         .help = Text("Replace the prototypes of each size by their principal components."),
         .choices = {{"off", Text("Off")}, {"count", Text("By count")}, {"variance", Text("By variance")}},
         .common = true},
        {.key = "components", .phase = Phase::Search, .field = field<&Settings::components>,
         .label = Text("Components"), .help = Text("How many are kept for each size."), .range = {1, 16384},
         .common = true, .appliesIf = [](const Settings& s) { return s.pca == Pca::Count; }},
        {.key = "variance", .phase = Phase::Search, .field = field<&Settings::variance>,
         .label = Text("Variance, %"), .help = Text("The share of the prototypes' variance that is kept."),
         .range = {1, 100}, .common = true, .appliesIf = [](const Settings& s) { return s.pca == Pca::Variance; }},
        {.key = "sparse", .phase = Phase::Search, .field = field<&Settings::sparse>,
         .label = Text("Sparse prototypes"),
         .help = Text("Compare only a prototype's strongest orientation at each position.")},
        {.key = "whitening", .phase = Phase::Search, .field = field<&Settings::whitening>,
         .label = Text("Whitening"),
         .help = Text("Remove the mean and the correlations of windows and prototypes before the dot product.")},
        {.key = "contrast_floor", .phase = Phase::Search, .field = field<&Settings::contrastFloor>,
         .label = Text("Contrast floor"),
         .help = Text("Whitened windows fainter than this share of a typical prototype match less well."),
         .range = {0.01, 10}, .appliesIf = [](const Settings& s) { return s.whitening; }},
        {.key = "winners", .phase = Phase::Search, .field = field<&Settings::winners>, .label = Text("Winners"),
         .help = Text("At each place only so many prototypes of a size respond, the nearest. 0 is off."),
         .range = {1, 64, true}},
        {.key = "sharpness", .phase = Phase::Search, .field = field<&Settings::sharpness>,
         .label = Text("Winners' sharpness"), .help = Text("The winners share by a softmax of this times their cosines."),
         .range = {0, 100}, .appliesIf = [](const Settings& s) { return s.winners > 0; }},
        {.key = "search", .phase = Phase::Search, .field = field<&Settings::search>, .label = Text("Search"),
         .help = Text("Skip positions that cannot win, or evaluate them all. The result is the same."),
         .choices = {{"pruned", Text("Pruned")}, {"dense", Text("Dense")}}},
        {.key = "sigma", .phase = Phase::Search, .field = field<&Settings::sigma>, .label = Text("Tuning width σ"),
         .help = Text("Divides each distance by 2σ² (n/n₀)² Σp², for a prototype p of side n in a layer whose "
                      "smallest side is n₀. 0 is off."), .range = {0.001, 1000, true}},
    };
}
// clang-format on

Shape MatchLayer::outline(const Settings& settings, const Shape& from)
{
    Shape shape = shapeOfWindows(from, settings.dictionary.sizes.front(), settings.border);
    shape.planes = settings.dictionary.count();
    shape.sharedGrids = settings.dictionary.sizes.size() == 1;
    return shape;
}

Shape shapeOfMatches(const Dictionary& dictionary, MatchBorder border, const Shape& from)
{
    Shape shape = shapeOfWindows(from, dictionary.sets.front().side, border);
    shape.planes = dictionary.count();
    shape.sharedGrids = dictionary.sets.size() == 1;
    return shape;
}

bool isCutSparse(const MatchSettings& settings, const Shape& from)
{
    return settings.sparse && from.meaning == Planes::Prototypes;
}

void MatchLayer::check(const Settings& settings, const Shape& from, const std::string& layer)
{
    require(settings.pca == Pca::Off || settings.metric == Metric::Euclidean,
            Text("PCA needs %1.metric=euclidean: it approximates the product term of a squared distance.").arg(layer));
    require(settings.pca == Pca::Off || !settings.sparse,
            Text("PCA needs %1.sparse=false: sparse prototypes do not share one space.").arg(layer));
    require(!settings.needsAllCosines() || (settings.metric == Metric::Dot && !settings.sparse),
            Text("Whitening and competition need %1.metric=dot and %1.sparse=false. Set those first.").arg(layer));
    const bool learnsWhitening = settings.dictionary.whitenedComponents > 0;
    require(!learnsWhitening || !settings.whitening,
            Text("%1.whitening and %1.whitened_components are two ways to whiten; only one can be on.").arg(layer));
    const int64_t windowValues =
        int64_t(from.planes) * settings.dictionary.sizes.back() * settings.dictionary.sizes.back();
    require(!learnsWhitening || windowValues <= limits::whitenedValues,
            Text("The windows of %1 have %2 values, and up to %3 can be whitened.")
                .arg(layer)
                .arg(windowValues)
                .arg(limits::whitenedValues));
    require(settings.dictionary.learning == Learning::Cut || !isCutSparse(settings, from),
            Text("Sparse prototypes over other prototypes need %1.learning=cut.").arg(layer));
    require(settings.sigma == 0 || settings.metric == Metric::Euclidean,
            Text("%1.sigma needs %1.metric=euclidean, since it is the width of a Gaussian.").arg(layer));
    require(settings.sparse || learnsWhitening || from.planes <= limits::orientations,
            Text("Layer %1 matches %2 planes, and more than %3 need %1.sparse=true or %1.whitened_components.")
                .arg(layer)
                .arg(from.planes)
                .arg(limits::orientations));

    const DictionarySettings& dictionary = settings.dictionary;
    require(dictionary.count() >= int(dictionary.sizes.size()),
            Text("%1.most_prototypes must leave at least one prototype of each size.").arg(layer));
    const int planes = isCutSparse(settings, from) ? 1 : from.planes;
    int64_t values = 0;
    for (size_t s = 0; s < dictionary.sizes.size(); ++s)
        values += int64_t(dictionary.sizes[s]) * dictionary.sizes[s] * planes * dictionary.countOf(s);
    require(dictionary.count() <= limits::prototypes && values <= limits::dictionaryValues,
            Text("The dictionary of %1 would have %2 prototypes with %3 values; the limits are %4 and %5.")
                .arg(layer)
                .arg(dictionary.count())
                .arg(values)
                .arg(limits::prototypes)
                .arg(limits::dictionaryValues));
}

MatchLayer::MatchLayer(const Settings& settings, const Materials& materials)
    : m_matcher(materials.backend->matcher(materials.learnt.dictionary, settings, materials.seed, materials.job))
{
}

Activity MatchLayer::run(const Activity& from, const RunContext& /*context*/) const
{
    return {.shape = shapeOfMatches(m_matcher->dictionary(), m_matcher->settings().border, from.shape),
            .matching = std::make_shared<const Matching>(m_matcher, from.maps, from.shape.retina)};
}

Explanation MatchLayer::explain(const Activity& from, const Activity& /*own*/, Cell cell) const
{
    using enum Explanation::Picture::Look;
    const Settings& settings = m_matcher->settings();
    const int unit = cell.plane;
    const auto [setIndex, index] = m_matcher->dictionary().locate(unit);
    const PreparedSet& set = m_matcher->set(setIndex);
    const int side = set.prototypes.side;
    const int before = overhang(side, settings.border);
    const WindowPlace place{cell.scale, cell.y - before, cell.x - before};
    const Span rows{place.top, place.top + side};
    const Span cols{place.left, place.left + side};
    const Stack& band = (*from.maps)[place.band];

    Stack window = cropped(band, {0, band.planes()}, rows, cols);
    Stack prototype = m_matcher->prototype(unit);
    const auto afferents = set.prototypes.isSparse() ? set.prototypes.afferentsOf(index) : std::span<const int>();
    keepAfferents(window, afferents);
    const auto picture = [&](const Stack& values, const Text& caption) {
        if (from.shape.meaning != Planes::Angles)
            return Explanation::Picture{summedOverPlanes(values), caption, Magnitude};
        return Explanation::Picture{values, caption, Bars};
    };
    if (set.prototypes.whitening || settings.winners > 0) {
        Explanation found{.field = Field::of(band, rows, cols),
                          .pictures = {picture(window, Text("window x")), picture(prototype, Text("prototype p"))},
                          .drivers = driversOf(band, place, side, afferents)};
        explainAmongOthers(found, *set.cosines, window.values(), index, settings);
        return found;
    }
    if (settings.metric == Metric::Dot) {
        std::ranges::copy(m_matcher->normalised(unit, window.values(), true), window.values().begin());
        std::ranges::copy(m_matcher->normalised(unit, prototype.values(), false), prototype.values().begin());
    }
    Stack terms = Stack::image(side, side, band.planes());
    double sum = 0;
    for (size_t i = 0; i < terms.values().size(); ++i) {
        const double term = termOf(settings.metric, window.values()[i], prototype.values()[i]);
        terms.values()[i] = float(term);
        sum += term;
    }

    const char* term = std::array{"(x − p)²", "|x − p|", "x p"}[size_t(settings.metric)];
    Explanation found{.field = Field::of(band, rows, cols),
                      .pictures = {picture(window, Text("window x")),
                                   picture(prototype, Text("prototype p")),
                                   {summedOverPlanes(terms), Text::verbatim(term), Signed}},
                      .lines = {Text("Σ %1 = %2").arg(term).arg(shown(sum))},
                      .value = settings.metric == Metric::Dot ? 1 - sum : (sum + set.lost[index]) * set.gains[index],
                      .drivers = driversOf(band, place, side, afferents)};
    if (settings.metric == Metric::Dot)
        found.lines.push_back(Text("distance = 1 − that = %1").arg(shown(found.value)));
    else if (settings.sigma > 0)
        found.lines.push_back(
            Text("distance = that ÷ %1 = %2").arg(shown(1 / set.gains[index])).arg(shown(found.value)));
    else if (settings.pca != Pca::Off)
        found.lines.push_back(Text("with what PCA lost, %1").arg(shown(found.value)));
    return found;
}

} // namespace hmax
