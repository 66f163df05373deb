#include "core/layers/FilterLayer.h"

#include "core/backends/Backend.h"
#include "core/base/Limits.h"
#include "core/filters/Gabor.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

Stack squareOf(const std::vector<double>& values, int side)
{
    Stack square = Stack::image(side, side);
    std::ranges::copy(values, square.values().begin());
    return square;
}

double inhibitionThreshold(const std::vector<double>& responses, double share)
{
    const auto [least, most] = std::ranges::minmax(responses);
    return share > 0 ? std::min(most, least + share * (most - least)) : 0;
}

} // namespace

LayerKind filterKind()
{
    return kindOf<FilterLayer>({.name = "filter", .title = Text("simple cells")});
}

// clang-format off
std::vector<Row> FilterLayer::rows()
{
    return {
        {.key = "method", .field = field<&Settings::method>,
         .label = Text("Method"), .help = Text("The exact Gabor filters, or an approximation of them."),
         .choices = {{"exact", Text("Exact")}, {"separable", Text("Separable")}, {"svd", Text("SVD")},
                     {"box", Text("Box")}}, .common = true},
        {.key = "rank", .field = field<&Settings::rank>,
         .label = Text("Rank"), .help = Text("Singular terms kept of each filter. A filter's size is its full rank."),
         .range = {1, 99}, .common = true, .appliesIf = [](const Settings& s) { return s.method == FilterMethod::Svd; }},
        {.key = "orientations", .field = field<&Settings::orientations>,
         .label = Text("Orientations"), .help = Text("Evenly spaced over 180°. 0° responds to vertical bars."),
         .range = {1, limits::orientations}, .common = true},
        {.key = "sizes", .field = field<&Settings::sizes>,
         .label = Text("Filter sizes"), .help = Text("Odd sides in pixels. Each pair makes one C1 band."),
         .range = {5, 99}},
        {.key = "gamma", .field = field<&Settings::gamma>,
         .label = Text("Aspect γ"), .help = Text("The envelope's width over its length."), .range = {0.05, 2},
         .appliesIf = [](const Settings& s) { return s.method == FilterMethod::Exact || s.method == FilterMethod::Svd; }},
        {.key = "sigma", .field = field<&Settings::sigma>,
         .label = Text("Width σ/λ"), .help = Text("The envelope's width in wavelengths."), .range = {0.1, 4},
         .appliesIf = [](const Settings& s) { return s.method != FilterMethod::Box; }},
        {.key = "lambda", .field = field<&Settings::lambda>,
         .label = Text("Wavelength λ ×"), .help = Text("A factor on the wavelength that Serre gives each size."),
         .range = {0.25, 4}},
        {.key = "border", .field = field<&Settings::border>,
         .label = Text("Border"),
         .help = Text("Maps as large as the image with a rim of zeros, or only where the filter fits."),
         .choices = {{"zeroed", Text("Zeroed")}, {"valid", Text("Valid only")}}},
        {.key = "inhibition", .field = field<&Settings::inhibition>,
         .label = Text("Inhibition"),
         .help = Text("At each cell, orientations below min + this × (max − min) become 0. 0 is off."), .range = {0, 1}},
        {.key = "normalise", .field = field<&Settings::normalise>, .label = Text("Divide by ‖x‖"),
         .help = Text("Divide each response by the norm of its window. Otherwise by that of a white window.")},
        {.key = "spot", .field = field<&Settings::spot>, .label = Text("Spot filter"),
         .help = Text("One more plane, from a round filter with a centre and a surround.")},
        {.key = "colour", .field = field<&Settings::colour>, .label = Text("Colour gain"),
         .help = Text("Six more planes: this times the positive and the negative part of red − green, of yellow − "
                      "blue, and of grey − ½. 0 is off."), .range = {0, 1}},
    };
}
// clang-format on

Shape FilterLayer::outline(const Settings& settings, const Shape& from)
{
    Shape shape = from;
    shape.meaning = Planes::Angles;
    shape.hasSpot = settings.spot;
    shape.hasColours = settings.colour > 0;
    shape.planes = settings.orientations + int(settings.spot) + (shape.hasColours ? Shape::colourPlanes : 0);
    shape.scales.clear();
    for (const Scale& level : from.scales) {
        for (const int side : settings.sizes)
            shape.scales.push_back({.grid = filteredGrid(level.grid, side, settings.border),
                                    .firstFilter = int(shape.scales.size()),
                                    .filterSide = side,
                                    .filtered = level.grid});
    }
    return shape;
}

void FilterLayer::check(const Settings& settings, const Shape& from, const std::string& layer)
{
    require(from.meaning == Planes::Grey,
            Text("Layer %1 is a filter, and needs a grey picture as its input.").arg(layer));
    for (const int side : settings.sizes)
        require(side % 2 == 1,
                Text("%1.sizes holds %2, but a filter needs an odd side to have a centre.").arg(layer).arg(side));
    require(settings.method != FilterMethod::Box || settings.orientations == 4,
            Text("Box filters exist for 4 orientations only, since integral images are upright or at 45°; "
                 "%1.orientations is %2.")
                .arg(layer)
                .arg(settings.orientations));
    require(
        outline(settings, from).planes <= limits::orientations,
        Text("Layer %1 would have more than %2 planes. Use fewer orientations.").arg(layer).arg(limits::orientations));
    require(!from.pyramid || settings.sizes.size() == 1,
            Text("A pyramid uses one filter size, but %1.sizes holds %2. Set it to 11, or choose preset mutch.")
                .arg(layer)
                .arg(settings.sizes.size()));
}

FilterLayer::FilterLayer(const Settings& settings, const Materials& materials)
    : m_settings(settings), m_rounded(materials.backend->rounds()),
      m_filtering(materials.backend->filtering(makeFilterBank(settings))),
      m_spots(settings.spot ? materials.backend->filtering(makeSpotBank(settings)) : nullptr)
{
}

Activity FilterLayer::run(const Activity& from, const RunContext& context) const
{
    Activity activity{outline(m_settings, from.shape)};
    activity.maps =
        m_filtering->run(from.maps, m_settings.border, m_settings.inhibition, context.job, context.mostScales);
    if (activity.shape.planes > m_settings.orientations)
        activity.maps = std::make_shared<const Maps>(withFurtherPlanes(*activity.maps, from, context));
    activity.shape.scales.resize(from.shape.scales.size() * std::min(m_settings.sizes.size(), context.mostScales));
    activity.operations = int64_t(from.shape.valueCount()) * m_filtering->multipliesPerPixel();
    return activity;
}

Maps FilterLayer::withFurtherPlanes(const Maps& angles, const Activity& from, const RunContext& context) const
{
    const Maps spots =
        m_spots ? m_spots->apply(*from.maps, m_settings.border, 0, context.job, context.mostScales) : Maps();
    const int planes = outline(m_settings, from.shape).planes;
    const size_t sizeCount = angles.size() / from.maps->size();
    Maps maps;
    for (size_t scale = 0; scale < angles.size(); ++scale) {
        Stack& all = maps.emplace_back(planes, angles[scale].y(), angles[scale].x());
        float* next = std::ranges::copy(angles[scale].values(), all.row(0, 0)).out;
        if (m_spots)
            std::ranges::copy(spots[scale].values(), next);
        for (int colour = 0; colour < Shape::colourPlanes && m_settings.colour > 0; ++colour) {
            const Stack& opponents = (*from.opponents)[scale / sizeCount];
            const int rim = (opponents.rows() - all.rows()) / 2;
            const auto gain = float(colour % 2 == 0 ? m_settings.colour : -m_settings.colour);
            for (int y = 0; y < all.rows(); ++y) {
                const float* pixels = opponents.row(colour / 2, y + rim) + rim;
                const float* edges = all.row(0, y);
                float* out = all.row(planes - Shape::colourPlanes + colour, y);
                for (int x = 0; x < all.cols(); ++x)
                    out[x] = std::isnan(edges[x]) ? unknown : std::max(0.0F, gain * pixels[x]);
            }
        }
    }
    return maps;
}

Explanation FilterLayer::explainColour(const Activity& from, const Activity& own, Cell cell) const
{
    const Stack& maps = (*own.maps)[cell.scale];
    const Stack& opponents = (*from.opponents)[cell.scale / m_settings.sizes.size()];
    const int colour = cell.plane - (maps.planes() - Shape::colourPlanes);
    const int rim = (opponents.rows() - maps.rows()) / 2;
    const double difference = opponents.at(colour / 2, cell.y + rim, cell.x + rim);
    Explanation unit{.field = Field::of(maps, {cell.y, cell.y + 1}, {cell.x, cell.x + 1})};
    if (std::isnan(maps.at(cell.plane, cell.y, cell.x))) {
        unit.lines = {Text("No known cell lies under it.")};
        return unit;
    }
    unit.value = std::max(0.0, m_settings.colour * (colour % 2 == 0 ? difference : -difference));
    const std::array axes{Text("Red − green = %1"), Text("Yellow − blue = %1"), Text("Grey − ½ = %1")};
    unit.lines = {axes[colour / 2].arg(shown(difference)),
                  Text("The part of its own colour, times %1, is %2.").arg(m_settings.colour).arg(shown(unit.value))};
    return unit;
}

Explanation FilterLayer::explain(const Activity& from, const Activity& own, Cell cell) const
{
    using enum Explanation::Picture::Look;
    if (cell.plane >= m_settings.orientations + int(m_settings.spot))
        return explainColour(from, own, cell);
    const bool isSpot = cell.plane == m_settings.orientations;
    const FilterBank& bank = (isSpot ? m_spots : m_filtering)->bank();
    const int angle = isSpot ? 0 : cell.plane;
    const int sizeIndex = cell.scale % int(bank.sizes.size());
    const int side = bank.sizes[sizeIndex];
    const Stack& level = (*from.maps)[cell.scale / bank.sizes.size()];
    const bool valid = m_settings.border == FilterBorder::Valid;
    const int before = valid ? 0 : side / 2;
    const Span rows{cell.y - before, cell.y - before + side};
    const Span cols{cell.x - before, cell.x - before + side};

    const Stack pixels = cropped(level, {0, 1}, rows, cols);
    const std::vector<double> window(pixels.values().begin(), pixels.values().end());
    const std::vector<double>& kernel = bank.at(sizeIndex, angle).taps;
    std::vector<double> products(window.size());
    std::ranges::transform(window, kernel, products.begin(), std::multiplies());
    Explanation unit{.field = Field::of(level, rows, cols),
                     .pictures = {{pixels, Text("window x"), Grey},
                                  {squareOf(kernel, side), Text("× kernel g"), Signed},
                                  {squareOf(products, side), Text("= products"), Signed}}};

    const double stored = (*own.maps)[cell.scale].at(cell.plane, cell.y, cell.x);
    const auto fits = [&](Span span, Span known) {
        return span.begin >= known.begin + (valid ? 0 : 1) && span.end <= known.end;
    };
    if (!fits(rows, level.knownRows()) || !fits(cols, level.knownCols())) {
        unit.value = stored;
        unit.lines = {std::isnan(stored) ? Text("The filter does not fit here, so its response is unknown.")
                                         : Text("The filter does not fit here, so its response is 0.")};
        return unit;
    }

    const double length = bank.normalised ? norm(window) : side;
    std::vector<double> responses(bank.orientations);
    for (int plane = 0; plane < bank.orientations && length > 0; ++plane)
        responses[plane] = std::abs(dot(bank.at(sizeIndex, plane).taps, window)) / length;
    const double response = responses[angle];
    const double threshold = inhibitionThreshold(responses, m_settings.inhibition);
    unit.value = response < threshold ? 0 : response;
    unit.lines = {Text("Σ g x = %1 and ‖x‖ = %2").arg(shown(dot(kernel, window))).arg(shown(length)),
                  Text("|Σ g x| ÷ ‖x‖ = %1").arg(shown(response))};
    if (!bank.normalised)
        unit.lines = {Text("|Σ g x| ÷ %1 = %2").arg(side).arg(shown(response))};
    if (threshold > 0 && !isSpot)
        unit.lines.push_back(
            Text("Inhibition cuts at %1, which leaves %2.").arg(shown(threshold)).arg(shown(unit.value)));
    else if (m_rounded)
        unit.lines.push_back(Text("In integers it is %1.").arg(roundedTo(stored, 5)));
    return unit;
}

size_t FilterLayer::byteSize() const
{
    const std::vector<Filter>& filters = m_filtering->bank().filters;
    return 2 * filters.size() * filters.back().taps.size() * sizeof(double);
}

} // namespace hmax
