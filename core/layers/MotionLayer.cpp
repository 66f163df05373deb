#include "core/layers/MotionLayer.h"

#include "core/backends/Filtering.h"
#include "core/base/Limits.h"
#include "core/filters/Gabor.h"
#include "core/input/Film.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

Stack middleFrameOf(const Stack& clip)
{
    return cropped(clip, {clipLength / 2, clipLength / 2 + 1}, {0, clip.rows()}, {0, clip.cols()});
}

double normAboutMean(std::vector<double> values)
{
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    for (double& value : values)
        value -= mean;
    return norm(values);
}

} // namespace

LayerKind motionKind()
{
    return kindOf<MotionLayer>({.name = "motion", .title = Text("simple cells for motion")});
}

// clang-format off
std::vector<Row> MotionLayer::rows()
{
    constexpr auto gabor = [](const Settings& s) { return s.form == MotionForm::Gabor; };
    return {
        {.key = "form", .field = field<&Settings::form>, .label = Text("Form"),
         .help = Text("Moving Gabor patches (Jhuang, 2011), or third derivatives of a Gaussian (the paper of 2007)."),
         .choices = {{"gabor", Text("Gabor")}, {"derivative", Text("Third derivative")}}, .common = true},
        {.key = "directions", .field = field<&Settings::directions>, .label = Text("Directions"),
         .help = Text("Evenly spaced over 360°. 0° is rightward and 90° upward."),
         .range = {2, limits::orientations}, .common = true},
        {.key = "speeds", .field = field<&Settings::speeds>, .label = Text("Speeds"),
         .help = Text("In pixels of the scaled picture a frame."), .range = {1, 8}, .common = true},
        {.key = "sizes", .field = field<&Settings::sizes>, .label = Text("Filter sizes"),
         .help = Text("Odd sides in pixels. Each pair makes one C1 band."), .range = {5, 31}},
        {.key = "contrast_floor", .field = field<&Settings::contrastFloor>, .label = Text("Contrast floor"),
         .help = Text("A window whose greys deviate by less than this is not amplified further."),
         .range = {0.01, 1}, .appliesIf = gabor},
        {.key = "saturation", .field = field<&Settings::saturation>, .label = Text("Half saturation"),
         .help = Text("Each response s becomes s² ÷ (this + Σ s²), over all directions and speeds. 0 is off."),
         .range = {0.0001, 10, true}, .appliesIf = gabor},
    };
}
// clang-format on

Shape MotionLayer::outline(const Settings& settings, const Shape& from)
{
    const Grid& pixels = from.scales.front().grid;
    Shape shape{.meaning = Planes::Directions, .planes = settings.planeCount(), .retina = from.retina};
    shape.speeds = settings.speeds;
    for (const int side : settings.sizes)
        shape.scales.push_back({.grid = filteredGrid(pixels, side, FilterBorder::Valid),
                                .firstFilter = int(shape.scales.size()),
                                .filterSide = side,
                                .filtered = pixels});
    return shape;
}

void MotionLayer::check(const Settings& settings, const Shape& from, const std::string& layer)
{
    require(from.meaning == Planes::Grey,
            Text("Layer %1 is a filter, and needs a grey picture as its input.").arg(layer));
    for (const int side : settings.sizes)
        require(side % 2 == 1,
                Text("%1.sizes holds %2, but a filter needs an odd side to have a centre.").arg(layer).arg(side));
    require(settings.planeCount() <= limits::orientations,
            Text("Layer %1 would have %2 directions at %3 speeds; the limit is %4 in all.")
                .arg(layer)
                .arg(settings.directions)
                .arg(settings.speeds.size())
                .arg(limits::orientations));
}

MotionLayer::MotionLayer(const Settings& settings, const Materials& /*materials*/) : m_settings(settings)
{
    for (const int side : settings.sizes)
        m_filterings.emplace_back(settings, side);
}

Stack MotionLayer::kernel(int scale, int plane) const
{
    const SpaceTimeFilter& filter = m_filterings[scale].filters()[plane];
    Stack frames = Stack::image(filter.side, filter.side, clipLength);
    std::ranges::copy(filter.kernel(), frames.values().begin());
    return frames;
}

Activity MotionLayer::run(const Activity& from, const RunContext& context) const
{
    Activity activity{outline(m_settings, from.shape)};
    Maps maps;
    for (const MotionFiltering& filtering : m_filterings) {
        maps.push_back(filtering.apply(*from.clip, context.job));
        activity.operations += int64_t(from.clip->cells()) * filtering.multipliesPerPixel();
    }
    activity.maps = std::make_shared<const Maps>(std::move(maps));
    return activity;
}

Explanation MotionLayer::explain(const Activity& from, const Activity& /*own*/, Cell cell) const
{
    using enum Explanation::Picture::Look;
    const int side = m_settings.sizes[cell.scale];
    const Span rows{cell.y, cell.y + side};
    const Span cols{cell.x, cell.x + side};
    const Stack pixels = cropped(*from.clip, {0, clipLength}, rows, cols);
    const std::vector<double> window(pixels.values().begin(), pixels.values().end());
    const Stack taps = kernel(cell.scale, cell.plane);
    Stack products = pixels;
    std::ranges::transform(pixels.values(), taps.values(), products.values().begin(), std::multiplies());
    Explanation unit{.field = Field::of(*from.clip, rows, cols),
                     .pictures = {{middleFrameOf(pixels), Text("window x"), Grey},
                                  {middleFrameOf(taps), Text("× kernel g"), Signed},
                                  {summedOverPlanes(products), Text("= products"), Signed}}};

    const std::vector<SpaceTimeFilter>& filters = m_filterings[cell.scale].filters();
    const double product = dot(filters[cell.plane].kernel(), window);
    unit.lines = {Text("Over %1 frames, Σ g x = %2").arg(clipLength).arg(shown(product))};
    if (m_settings.form == MotionForm::Derivative) {
        unit.value = std::max(0.0, product);
        unit.lines.push_back(Text("Its positive part is %1.").arg(shown(unit.value)));
        return unit;
    }
    const double contrast = std::max(normAboutMean(window), m_settings.contrastFloor * std::sqrt(window.size()));
    unit.value = std::abs(product) / contrast;
    unit.lines.push_back(Text("s = |Σ g x| ÷ %1 = %2").arg(shown(contrast)).arg(shown(unit.value)));
    if (m_settings.saturation > 0) {
        double energy = m_settings.saturation;
        for (const SpaceTimeFilter& filter : filters)
            energy += std::pow(dot(filter.kernel(), window) / contrast, 2);
        unit.value = unit.value * unit.value / energy;
        unit.lines.push_back(Text("s² ÷ (%1 + Σ s²) = %2").arg(m_settings.saturation).arg(shown(unit.value)));
    }
    return unit;
}

} // namespace hmax
