#include "core/layers/GlobalPoolLayer.h"

#include "core/backends/Matching.h"

#include <cmath>

namespace hmax {

LayerKind globalPoolKind()
{
    return kindOf<GlobalPoolLayer>({.name = "global-pool",
                                    .title = Text("features"),
                                    .takes = {Form::Matches},
                                    .gives = Form::Values,
                                    .learns = Learns::Distances});
}

// clang-format off
std::vector<Row> GlobalPoolLayer::rows()
{
    constexpr auto scope = &Settings::scope;
    constexpr auto similarity = [](const Settings& s) { return s.output == UnitOutput::Similarity; };
    constexpr auto limited = [](const Settings& s) { return s.scope.limited; };
    return {
        {.key = "output", .phase = Phase::Output, .field = field<&Settings::output>, .label = Text("Output"),
         .help = Text("The least distance d, the similarity exp(−βd), or ln d."),
         .choices = {{"distance", Text("Distance")}, {"similarity", Text("Similarity")}, {"log", Text("Log distance")}},
         .common = true},
        {.key = "beta", .phase = Phase::Output, .field = field<&Settings::beta>, .label = Text("Sharpness β"),
         .help = Text("1/2σ² of the Gaussian tuning."), .range = {0.0001, 1000}, .appliesIf = similarity},
        {.key = "size_scaling", .phase = Phase::Output, .field = field<&Settings::sizeScaling>,
         .label = Text("Scale β by size"), .help = Text("Divide β by (n/4)² for prototypes of side n."),
         .appliesIf = similarity},
        {.key = "unit_length", .phase = Phase::Output, .field = field<&Settings::unitLength>,
         .label = Text("Unit length"), .help = Text("Scale the values of each image so that their squares add up to 1.")},
        {.key = "levels", .phase = Phase::Output, .field = field<&Settings::levels>, .label = Text("Levels"),
         .help = Text("Replace each value by the number of its equally likely bin. 2 is binarization; 0 is off."),
         .range = {2, 256, true}, .common = true},
        {.key = "regions", .phase = Phase::Search, .field = field<scope, &SearchScope::regions>, .label = Text("Regions"),
         .help = Text("Also keep each prototype's best match in every cell of a 2 × 2 grid, or of that and a 4 × 4."),
         .choices = {{"whole", Text("Whole image")}, {"2x2", Text("And 2 × 2")}, {"4x4", Text("And 4 × 4")}}},
        {.key = "limited", .phase = Phase::Search, .field = field<scope, &SearchScope::limited>,
         .label = Text("Limited pooling"), .help = Text("Look for a prototype only near where it was cut.")},
        {.key = "limit_scales", .phase = Phase::Search, .field = field<scope, &SearchScope::limitScales>,
         .label = Text("Limit, ± bands"), .help = Text("How many bands away a prototype is looked for."),
         .range = {0, 32}, .appliesIf = limited},
        {.key = "limit_percent", .phase = Phase::Search, .field = field<scope, &SearchScope::limitPercent>,
         .label = Text("Limit, ± %"), .help = Text("How far away, in percent of the image's side."),
         .range = {0, 100}, .appliesIf = limited},
    };
}
// clang-format on

Shape GlobalPoolLayer::outline(const Settings& settings, const Shape& from)
{
    return {.form = Form::Values,
            .meaning = Planes::Prototypes,
            .planes = from.planes * settings.scope.regionCount(),
            .scales = {{.grid = {Axis::centred(1), Axis::centred(1)}}},
            .retina = from.retina};
}

void GlobalPoolLayer::check(const Settings& settings, const Shape& /*from*/, const std::string& layer)
{
    require(settings.scope.regions == Regions::Whole || !settings.scope.limited,
            Text("%1.regions and %1.limited both say where it pools; only one can be on.").arg(layer));
}

GlobalPoolLayer::GlobalPoolLayer(const Settings& settings, const Materials& materials)
    : m_settings(settings), m_calibration(materials.learnt.distances)
{
}

Activity GlobalPoolLayer::run(const Activity& from, const RunContext& context) const
{
    Activity activity{.shape = outline(m_settings, from.shape),
                      .best = from.matching->best(m_settings.scope, context.job)};
    const std::vector<Match>& matches = activity.best->units;
    activity.values.reserve(matches.size());
    for (int region = 0; region < m_settings.scope.regionCount(); ++region) {
        for (const PrototypeSet& set : from.matching->matcher().dictionary().sets) {
            for (int left = set.count(); left > 0; --left) {
                const size_t unit = activity.values.size();
                const LogNormal* fit = m_calibration ? &m_calibration->fits[unit] : nullptr;
                activity.values.push_back(unitValue(matches[unit].distance, set.side, m_settings, fit));
            }
        }
    }
    if (m_settings.unitLength)
        scaleToUnitLength(activity.values);
    activity.operations = int64_t(matches.size());
    activity.matchOperations = activity.best->operations;
    activity.matchMilliseconds = activity.best->milliseconds;
    return activity;
}

double similarity(double distance, int side, const GlobalPoolSettings& settings)
{
    return std::exp(-settings.beta * distance / (settings.sizeScaling ? side * side / 16.0 : 1));
}

float unitValue(float distance, int side, const GlobalPoolSettings& settings, const LogNormal* fit)
{
    if (std::isnan(distance))
        return unknown;
    if (fit) {
        const double bin = fit->bin(distance, settings.levels);
        return float(settings.output == UnitOutput::Similarity ? settings.levels - 1 - bin : bin);
    }
    switch (settings.output) {
    case UnitOutput::Similarity: return float(similarity(distance, side, settings));
    case UnitOutput::Log: return float(logDistance(distance));
    case UnitOutput::Distance: break;
    }
    return distance;
}

void toUnitValues(std::span<float> distances, int side, const GlobalPoolSettings& settings)
{
    if (settings.output == UnitOutput::Distance)
        return;
    for (float& value : distances)
        value = unitValue(value, side, settings, nullptr);
}

void scaleToUnitLength(std::span<float> values)
{
    double energy = 1e-30;
    for (const float value : values)
        energy += std::isnan(value) ? 0 : value * value;
    const auto factor = float(1 / std::sqrt(energy));
    for (float& value : values)
        value *= factor;
}

std::string quantityOf(const GlobalPoolSettings& settings)
{
    return settings.levels > 0 ? "level" : std::array{"distance", "similarity", "log"}[size_t(settings.output)];
}

} // namespace hmax
