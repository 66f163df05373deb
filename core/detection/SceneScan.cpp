#include "core/detection/SceneScan.h"

#include "core/backends/Matching.h"
#include "core/base/Limits.h"
#include "core/input/Input.h"
#include "core/kernels/Pooling.h"

#include <cmath>
#include <utility>

namespace hmax {
namespace {

// Mutch and Lowe's, as shares of the window's side.
constexpr double stepShare = 0.05;
constexpr double overhangShare = 0.2;

Axis windowCentres(int sceneSide, double windowSide)
{
    const double step = stepShare * windowSide;
    const double travel = sceneSide - (1 - 2 * overhangShare) * windowSide;
    return Axis::centred(std::max(0, int(std::floor(travel / step + 1e-9)) + 1), step);
}

Picture blankOf(PixelSize size)
{
    return {Stack(1, Axis::centred(size.rows), Axis::centred(size.cols), 0)};
}

/// Enlarged so that the smallest window comes out as large as a training image does, and run up to the match.
Result runOnScene(Network network, PixelSize window, const Picture& scene, double firstScale, int scaleCount,
                  const Job& job)
{
    InputSettings& input = network.settings.input;
    const Stack trained = scaledPicture(blankOf(window), input);
    const double rows = std::round(scene.rows() * trained.rows() / (window.rows * firstScale));
    const double cols = std::round(scene.cols() * trained.cols() / (window.cols * firstScale));
    if (rows * cols > limits::scannedPixels)
        throw Error(Text("To seek windows of %1 × %2 pixels in it, it would be enlarged to %3 megapixels; the limit is "
                         "%4. Seek larger ones, or shrink the picture.")
                        .arg(std::round(window.cols * firstScale))
                        .arg(std::round(window.rows * firstScale))
                        .arg(std::ceil(rows * cols / 1e6))
                        .arg(limits::scannedPixels / 1'000'000));
    input.resize = Resize::None;
    input.padding = false;
    input.levels += scaleCount - 1;
    network.settings.stimulus = {};
    // A large window must show no finer detail than a training image had.
    const Picture coarse = scaledPicture(scene, input, std::min(1.0, 1 / firstScale));
    const Frame frame{std::make_shared<const Picture>(resized(coarse, std::max(1, int(rows)), std::max(1, int(cols))))};
    return runOnce(frame, network, {network.settings.layers[chain::match].name}, job);
}

/// Along one axis of a window's retina.
struct Reach {
    double centre = 0;
    double radius = 0; ///< Negative if there is no such place.
};

/// The places within `radius` of `origin` at which the prototype could lie in a training image.
Reach reachAmong(const Axis& places, double origin, double radius)
{
    const double first = std::max(places.centre(-0.5), origin - radius);
    const double last = std::min(places.centre(places.count - 0.5), origin + radius);
    return {(first + last) / 2, places.count > 0 ? (last - first) / 2 : -1};
}

} // namespace

double scaleStep(int steps)
{
    return std::exp2(steps / 4.0);
}

bool sharesBandsAcrossScales(const Settings& settings, PixelSize window)
{
    // The finest bands of an enlarged image hold little, where the coarser bands of a scene are full of detail.
    const bool isEnlarged = scaledPicture(blankOf(window), settings.input).rows() > window.rows;
    const auto& pool = settings.of<PoolSettings>(chain::pool);
    return !isEnlarged && settings.input.pyramid && settings.input.levelStep == 1 && pool.poolGrowth == 0 &&
           pool.levels == 0;
}

SceneScan::SceneScan(const Network& network, PixelSize window, const Picture& scene, double firstScale, int scaleCount,
                     const Job& job)
    : m_network(network), m_dictionary(network.dictionaryOf(chain::match)),
      m_scope(network.settings.of<GlobalPoolSettings>(chain::globalPool).scope),
      m_trained(outlines(network.settings,
                         shapeOfLevels(prepareInput(blankOf(window), network.settings.input)))[chain::pool]),
      m_result(runOnScene(network, window, scene, firstScale, scaleCount, job)), m_space(matching().spaceForMaps()),
      m_zoomY(double(m_result.image().rows()) / scene.rows()), m_zoomX(double(m_result.image().cols()) / scene.cols())
{
    for (int step = 0; step < scaleCount; ++step) {
        const double scale = firstScale * scaleStep(step);
        m_grids.push_back({scale, windowCentres(scene.rows(), window.rows * scale),
                           windowCentres(scene.cols(), window.cols * scale)});
    }
}

Span SceneScan::bandsOf(int unit) const
{
    const int count = int(m_trained.scales.size());
    if (!m_scope.limited)
        return {0, count};
    const int own = m_dictionary.originOf(unit)->band;
    return {std::max(0, own - m_scope.limitScales), std::min(count, own + m_scope.limitScales + 1)};
}

SceneScan::Pooler::Pooler(const SceneScan& scan, int anyUnit)
    : m_scan(scan), m_bands(scan.bandsOf(anyUnit)),
      m_mapper(scan.m_space, scan.m_dictionary.locate(anyUnit).set, {},
               {m_bands.begin, m_bands.end + int(scan.m_grids.size()) - 1}),
      m_scratch(scan.m_space.canvas().stride() + 4 * vectorSlack)
{
    for (const WindowGrid& grid : scan.m_grids)
        m_least.emplace_back(1, grid.y, grid.x);
}

const Maps& SceneScan::Pooler::leastDistances(int unit)
{
    // The pooling kernel takes maxima, so distances are negated on the way in and out.
    const Maps& nearness = m_mapper.mapsOf(m_scan.m_dictionary.locate(unit).index, -1);
    for (int step = 0; step < int(m_least.size()); ++step) {
        const std::span<float> values = m_least[step].values();
        std::ranges::fill(values, -INFINITY);
        for (int band = m_bands.begin; band < m_bands.end && band + step < int(nearness.size()); ++band)
            poolBand(nearness[band + step], band, unit, step);
        for (float& value : values)
            value = value == -INFINITY ? unknown : -value;
    }
    return m_least;
}

/// `nearness` is the scene's band that windows of this step see as their own `band`.
void SceneScan::Pooler::poolBand(const Stack& nearness, int band, int unit, int step)
{
    const Retina retina = m_scan.m_trained.retina;
    const SearchScope& scope = m_scan.m_scope;
    const Grid places = windowGrid(m_scan.m_trained.scales[band].grid, m_scan.m_dictionary.sideOf(unit),
                                   m_scan.m_network.settings.of<MatchSettings>(chain::match).border);
    const Origin* origin = scope.limited ? m_scan.m_dictionary.originOf(unit) : nullptr;
    const double radius = origin ? scope.limitPercent / 100 * std::max(retina.height, retina.width) : HUGE_VAL;
    const Reach down = reachAmong(places.y, origin ? origin->centreY * retina.height : 0, radius);
    const Reach across = reachAmong(places.x, origin ? origin->centreX * retina.width : 0, radius);
    if (down.radius < 0 || across.radius < 0 || nearness.cells() == 0)
        return;

    Stack& least = m_least[step];
    const double growth = scaleStep(step);
    const auto cellsFor = [growth](const Axis& cells, double windowCentre, Reach reach) {
        return cells.within(windowCentre + reach.centre * growth, reach.radius * growth);
    };
    m_columns.resize(least.cols());
    for (int x = 0; x < least.cols(); ++x)
        m_columns[x] = cellsFor(nearness.x(), least.x().centre(x) * m_scan.m_zoomX, across);

    Span pooled; // In a coarse band, several rows of windows cover the same cells.
    for (int y = 0; y < least.rows(); ++y) {
        const Span rows = cellsFor(nearness.y(), least.y().centre(y) * m_scan.m_zoomY, down);
        if (rows.size() == 0)
            continue;
        if (std::exchange(pooled, rows) != rows) {
            m_row.assign(m_columns.size(), -INFINITY);
            kernels::poolMaximum(nearness, 0, rows, m_columns, m_scratch.data(), m_row.data());
        }
        float* row = least.row(0, y);
        for (size_t x = 0; x < m_row.size(); ++x)
            row[x] = std::max(row[x], m_row[x]);
    }
}

} // namespace hmax
