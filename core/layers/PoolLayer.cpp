#include "core/layers/PoolLayer.h"

#include "core/backends/Backend.h"
#include "core/backends/Matching.h"
#include "core/backends/SpikePooling.h"
#include "core/base/Limits.h"
#include "core/base/Stopwatch.h"

namespace hmax {
namespace {

Shape shapeOfBands(const Shape& from, std::span<const Band> bands)
{
    Shape shape = from;
    shape.form = Form::Stored;
    shape.scales.clear();
    for (const Band& band : bands)
        shape.scales.push_back({.grid = {band.y, band.x}, .firstFilter = from.scales[band.scales.begin].firstFilter});
    return shape;
}

Text captionOf(const Shape& from, int scale)
{
    const int side = from.scales[scale].filterSide;
    if (side == 1)
        return Text("band %1").arg(scale + 1);
    return from.pyramid ? Text("level %1").arg(scale + 1) : Text("filter size %1").arg(side);
}

} // namespace

LayerKind poolKind()
{
    return kindOf<PoolLayer>({.name = "pool",
                              .title = Text("complex cells"),
                              .takes = {Form::Stored, Form::Matches},
                              .learns = Learns::Histograms});
}

// clang-format off
std::vector<Row> PoolLayer::rows()
{
    constexpr auto spiking = [](const Settings& s) { return s.operation == PoolOperation::Spikes; };
    return {
        {.key = "pooling", .field = field<&Settings::pooling>,
         .label = Text("Pooling grid"),
         .help = Text("Windows from the corner, clipped at the far edge (Serre); whole windows only (the FPGA); "
                      "centred in retinal coordinates (Mutch); or centred on cells of either parity (CNS)."),
         .choices = {{"clipped", Text("Clipped")}, {"blocks", Text("Blocks")}, {"retinal", Text("Retinal")},
                     {"centred", Text("Centred")}}},
        {.key = "pool_size", .field = field<&Settings::poolSize>,
         .label = Text("Pool size"), .help = Text("The side of the first band's windows. It must be even, except for blocks with a step of their own."),
         .range = {2, 64}, .common = true},
        {.key = "pool_growth", .field = field<&Settings::poolGrowth>,
         .label = Text("Pool growth"), .help = Text("The even number added to that side from band to band."),
         .range = {0, 16}},
        {.key = "step", .field = field<&Settings::step>, .label = Text("Pool step"),
         .help = Text("Cells from one window to the next. With 0, windows overlap by half."), .range = {1, 64, true}},
        {.key = "across_scales", .field = field<&Settings::acrossScales>, .label = Text("Across scales"),
         .help = Text("Pool two neighbouring scales together. Otherwise each makes a band of its own.")},
        {.key = "operation", .field = field<&Settings::operation>,
         .label = Text("Pool by"),
         .help = Text("HMAX takes the maximum. The mean shows why, and spikes show how neurons could find it."),
         .choices = {{"maximum", Text("Maximum")}, {"mean", Text("Mean")}, {"spikes", Text("Spikes")}}},
        {.key = "spike_time", .field = field<&Settings::spikeTime>, .label = Text("Time allowed, ms"),
         .help = Text("A cell that has not fired by then gives 0. The weakest responses need 20 ms."),
         .range = {1, 100}, .common = true, .appliesIf = spiking},
        {.key = "spike_noise", .field = field<&Settings::spikeNoise>, .label = Text("Noise, mV"),
         .help = Text("The standard deviation of a resting cell's voltage."), .range = {0, 10}, .common = true,
         .appliesIf = spiking},
        {.key = "power", .field = field<&Settings::power>, .label = Text("Power"),
         .help = Text("C1 is raised to this power. Below 1, faint edges count for more."), .range = {0.1, 2}},
        {.key = "inhibition", .field = field<&Settings::inhibition>,
         .label = Text("Inhibition"), .help = Text("As in S1, after pooling. 0 is off."), .range = {0, 1}},
        {.key = "levels", .phase = Phase::Quantization, .field = field<&Settings::levels>,
         .label = Text("Levels"), .help = Text("Quantize each band and orientation to this many levels. 0 is off."),
         .range = {2, 256, true}, .common = true},
        {.key = "quantizer", .phase = Phase::Quantization, .field = field<&Settings::quantizer>,
         .label = Text("Quantizer"), .help = Text("How the levels are placed, from the calibration images."),
         .choices = {{"lloyd-max", Text("Lloyd-Max")}, {"uniform", Text("Uniform")}}, .common = true,
         .appliesIf = [](const Settings& s) { return s.levels > 0; }},
    };
}
// clang-format on

Shape PoolLayer::outline(const Settings& settings, const Shape& from)
{
    return shapeOfBands(from, layOutBands(from, settings));
}

void PoolLayer::check(const Settings& settings, const Shape& from, const std::string& layer)
{
    const bool evenSides = settings.poolSize % 2 == 0 && settings.poolGrowth % 2 == 0;
    require(evenSides || (settings.step > 0 && settings.pooling == Pooling::Blocks),
            Text("%1.pool_size and %1.pool_growth must be even, since pooling windows overlap by half.").arg(layer));
    require(
        from.sharedGrids,
        Text("Layer %1 pools a match locally, which needs prototypes of one size. Give that match one.").arg(layer));
    require(settings.operation != PoolOperation::Spikes || from.form == Form::Stored,
            Text("Layer %1 pools a match, which has too many cells to be simulated as spiking neurons.").arg(layer));
    require(settings.levels == 0 || from.meaning != Planes::Prototypes,
            Text("%1.levels must be 0: a layer with one map a prototype cannot be quantized.").arg(layer));
}

PoolLayer::PoolLayer(const Settings& settings, const Materials& materials)
    : m_settings(settings), m_backend(materials.backend)
{
    if (settings.operation == PoolOperation::Spikes)
        m_spikes = std::make_shared<const SpikePooling>(settings, materials.seed);
    if (!materials.learnt.histograms)
        return;
    m_quantizers = fitQuantizers(*materials.learnt.histograms, settings.levels, settings.quantizer);
    for (std::vector<Quantizer>& band : m_quantizers) {
        for (Quantizer& quantizer : band) {
            for (double& level : quantizer.levels)
                level = m_backend->asPooled(level);
        }
    }
}

Activity PoolLayer::run(const Activity& from, const RunContext& context) const
{
    const std::vector<Band> bands = layOutBands(from.shape, m_settings);
    Activity activity{shapeOfBands(from.shape, bands)};
    if (activity.shape.valueCount() > size_t(limits::s1Values))
        throw Error(Text("A pool would pass its limit of %1 million values. Lower input.size, or use fewer prototypes.")
                        .arg(limits::s1Values / 1'000'000));
    activity.operations = 2 * int64_t(from.shape.valueCount()); // Where windows overlap by half.
    if (from.matching) {
        const Stopwatch watch;
        activity.maps =
            std::make_shared<const Maps>(poolMatches(*from.matching, from.shape, bands, m_settings, context.job));
        activity.matchMilliseconds = watch.milliseconds();
        activity.matchOperations = int64_t(from.shape.valueCount()) * from.matching->tapsPerPrototype();
    } else if (m_spikes) {
        activity.maps =
            std::make_shared<const Maps>(poolMaps(*from.maps, bands, m_settings, context.job, m_spikes.get()));
    } else {
        activity.maps = m_backend->pool(from.maps, bands, m_settings, context.job);
    }
    if (!m_quantizers.empty()) {
        activity.unquantized = activity.maps;
        activity.maps = std::make_shared<const Maps>(quantized(*activity.unquantized, m_quantizers));
    }
    return activity;
}

std::optional<Text> PoolLayer::laterSteps() const
{
    std::optional<Text> steps;
    const auto add = [&](bool applies, const Text& step) {
        if (applies)
            steps = steps ? Text("%1, %2").arg(*steps).arg(step) : step;
    };
    add(m_settings.power != 1, Text("power"));
    add(m_settings.inhibition > 0, Text("inhibition"));
    add(m_backend->rounds(), Text("rounding"));
    add(!m_quantizers.empty(), Text("quantization"));
    return steps;
}

Explanation PoolLayer::explain(const Activity& from, const Activity& own, Cell cell) const
{
    const Maps computed = from.matching ? from.matching->responseMaps({&cell.plane, 1}).front() : Maps();
    const Maps& below = from.matching ? computed : *from.maps;
    const int plane = from.matching ? 0 : cell.plane;
    const Band band = layOutBands(from.shape, m_settings)[cell.scale];

    std::optional<Cell> winner;
    double greatest = unknown;
    double sum = 0;
    int count = 0;
    forEachPooledCell(below, band, plane, cell.y, cell.x, [&](int scale, int y, int x, float value) {
        sum += value;
        ++count;
        if (!winner || value > greatest) {
            winner = Cell{scale, cell.plane, y, x};
            greatest = value;
        }
    });

    const double y = band.y.centre(cell.y);
    const double x = band.x.centre(cell.x);
    const double stored = (*own.maps)[cell.scale].at(cell.plane, cell.y, cell.x);
    Explanation unit{.field = {y - band.radius, x - band.radius, y + band.radius, x + band.radius}, .value = stored};
    if (!winner) {
        unit.lines = {Text("No known cell lies under it.")};
        return unit;
    }
    const bool maximum = m_settings.operation != PoolOperation::Mean;
    for (int scale = band.scales.begin; scale < band.scales.end; ++scale) {
        const Span rows = below[scale].y().within(y, band.radius);
        const Span cols = below[scale].x().within(x, band.radius);
        Explanation::Picture picture{cropped(below[scale], {plane, plane + 1}, rows, cols),
                                     captionOf(from.shape, scale)};
        if (maximum && winner->scale == scale) {
            const int row = winner->y - rows.begin;
            const int col = winner->x - cols.begin;
            picture.box = Field::of(picture.values, {row, row + 1}, {col, col + 1});
        }
        if (picture.values.cells() > 0)
            unit.pictures.push_back(std::move(picture));
    }
    double pooled = maximum ? greatest : sum / count;
    const Text line =
        maximum ? Text("The greatest of these %1 cells is %2.") : Text("The mean of these %1 cells is %2.");
    unit.lines = {line.arg(count).arg(shown(pooled))};
    if (m_spikes) {
        const SpikingUnit spiking = m_spikes->record(below, plane, band, cell);
        pooled = spiking.value;
        unit.lines.push_back(std::isinf(spiking.time) ? Text("No spike came in the time allowed, which stands for 0.")
                                                      : Text("The cell fired after %1 ms, which stands for %2.")
                                                            .arg(roundedTo(spiking.time, 3))
                                                            .arg(shown(pooled)));
    }
    if (const std::optional<Text> steps = laterSteps())
        unit.lines.push_back(Text("%1, after: %2").arg(shown(stored)).arg(*steps));
    unit.value = pooled;
    unit.drivers = {*winner};
    return unit;
}

} // namespace hmax
