#include "core/analysis/Inspection.h"

#include "core/backends/Pooling.h"
#include "core/fixed/FixedPoint.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

double inhibitionThreshold(const std::vector<double>& responses, double share)
{
    const auto [least, most] = std::ranges::minmax(responses);
    return share > 0 ? std::min(most, least + share * (most - least)) : 0;
}

Stack cropped(const Stack& maps, Span planes, Span rows, Span cols)
{
    Stack part = Stack::image(rows.size(), cols.size(), planes.size());
    for (int plane = 0; plane < part.planes(); ++plane) {
        for (int y = 0; y < part.rows(); ++y) {
            for (int x = 0; x < part.cols(); ++x) {
                const bool inside =
                    Span{0, maps.rows()}.contains(rows.begin + y) && Span{0, maps.cols()}.contains(cols.begin + x);
                part.at(plane, y, x) = inside ? maps.at(planes.begin + plane, rows.begin + y, cols.begin + x) : 0;
            }
        }
    }
    return part;
}

struct Pooled {
    std::optional<Cell> winner;
    double response = unknown;
};

Pooled pool(const Result& result, const Band& band, Cell cell)
{
    Pooled pooled;
    double sum = 0;
    int count = 0;
    forEachPooledCell(*result.s1, band, cell.plane, cell.y, cell.x, [&](int scale, int y, int x, float value) {
        sum += value;
        ++count;
        if (!pooled.winner || value > pooled.response)
            pooled = {Cell{scale, cell.plane, y, x}, value};
    });
    if (count > 0 && result.settings().c1.operation == PoolOperation::Mean)
        pooled.response = sum / count;
    return pooled;
}

Band bandOf(const Result& result, int band)
{
    return layOutBands(*result.input, result.settings().s1.sizes, result.settings().c1)[band];
}

int strongestPlane(const Stack& maps, int y, int x)
{
    int best = 0;
    for (int plane = 1; plane < maps.planes(); ++plane)
        best = maps.at(plane, y, x) > maps.at(best, y, x) ? plane : best;
    return best;
}

/// The window that covers the chosen point and no unknown cell, if there is room for one.
std::optional<WindowPlace> placeNear(const Result& result, const UnitChoice& choice)
{
    const Match& match = result.matches->units[choice.unit];
    if (!match.found())
        return {};
    if (choice.stage == Stage::C2)
        return match.place;
    const Stack& band = (*result.c1)[match.place.band];
    const int side = result.network.dictionary->sideOf(choice.unit);
    const auto [tops, lefts] =
        Canvas(*result.c1, side, Metric::Euclidean).allowedPlaces(match.place.band, side, result.settings().s2.border);
    const auto first = [&](const Axis& cells, double position, Span allowed) {
        return std::clamp(cells.cellAt(position - (side - 1) / 2.0 * cells.spacing), allowed.begin, allowed.end - 1);
    };
    const Stack& input = result.input->front();
    return WindowPlace{match.place.band, first(band.y(), (choice.y - 0.5) * input.y().extent(), tops),
                       first(band.x(), (choice.x - 0.5) * input.x().extent(), lefts)};
}

/// Notes every position's winner, and returns the strongest C1 cell of the window.
std::optional<Cell> descend(const Result& result, Path& path)
{
    const WindowPlace place = path.s2->place;
    const Stack& maps = (*result.c1)[place.band];
    const Band band = bandOf(result, place.band);
    const int side = path.s2->window.rows();
    std::optional<Cell> strongest;
    const auto valueOf = [&](Cell cell) { return maps.at(cell.plane, cell.y, cell.x); };
    for (int y = std::max(place.top, 0); y < std::min(place.top + side, maps.rows()); ++y) {
        for (int x = std::max(place.left, 0); x < std::min(place.left + side, maps.cols()); ++x) {
            const Cell cell{place.band, strongestPlane(maps, y, x), y, x};
            if (const Pooled pooled = pool(result, band, cell); pooled.winner && pooled.response > 0)
                path.winners.push_back(*pooled.winner);
            if (!strongest || valueOf(cell) > valueOf(*strongest))
                strongest = cell;
        }
    }
    return strongest;
}

} // namespace

Field Field::of(const Stack& grid, Span rows, Span cols)
{
    return {grid.y().centre(rows.begin - 0.5), grid.x().centre(cols.begin - 0.5), grid.y().centre(rows.end - 0.5),
            grid.x().centre(cols.end - 0.5)};
}

S1Inspection inspectS1(const Result& result, Cell cell)
{
    const FilterBank& bank = result.network.filters->bank();
    const FilterSettings& settings = result.settings().s1;
    const int sizeIndex = cell.scale % int(bank.sizes.size());
    const int size = bank.sizes[sizeIndex];
    const Stack& level = (*result.input)[cell.scale / bank.sizes.size()];
    const bool valid = settings.border == FilterBorder::Valid;
    const Span rows{cell.y - (valid ? 0 : size / 2), cell.y - (valid ? 0 : size / 2) + size};
    const Span cols{cell.x - (valid ? 0 : size / 2), cell.x - (valid ? 0 : size / 2) + size};
    const Stack pixels = cropped(level, {0, 1}, rows, cols);
    S1Inspection unit{cell,
                      Field::of(level, rows, cols),
                      {pixels.values().begin(), pixels.values().end()},
                      bank.at(sizeIndex, cell.plane).taps};
    const auto fits = [&](Span window, Span known) {
        return window.begin >= known.begin + (valid ? 0 : 1) && window.end <= known.end;
    };
    unit.supported = fits(rows, level.knownRows()) && fits(cols, level.knownCols());
    if (!unit.supported) {
        unit.value = (*result.s1)[cell.scale].at(cell.plane, cell.y, cell.x);
        return unit;
    }

    const auto times = [&](const std::vector<double>& taps) {
        return std::inner_product(taps.begin(), taps.end(), unit.window.begin(), 0.0);
    };
    unit.sum = times(unit.kernel);
    unit.norm = std::sqrt(times(unit.window));
    std::vector<double> responses(bank.orientations);
    for (int plane = 0; plane < bank.orientations && unit.norm > 0; ++plane)
        responses[plane] = std::abs(times(bank.at(sizeIndex, plane).taps)) / unit.norm;
    unit.response = responses[cell.plane];
    unit.threshold = inhibitionThreshold(responses, settings.inhibition);
    unit.value = unit.response < unit.threshold ? 0 : unit.response;
    return unit;
}

C1Inspection inspectC1(const Result& result, Cell cell)
{
    const Settings& settings = result.settings();
    const Band band = bandOf(result, cell.scale);
    const double y = band.y.centre(cell.y);
    const double x = band.x.centre(cell.x);
    C1Inspection unit{cell, {y - band.radius, x - band.radius, y + band.radius, x + band.radius}};
    for (int scale = band.scales.begin; scale < band.scales.end; ++scale) {
        const Stack& maps = (*result.s1)[scale];
        unit.pooled.push_back(cropped(maps, {cell.plane, cell.plane + 1}, maps.y().within(y, band.radius),
                                      maps.x().within(x, band.radius)));
    }
    const Pooled pooled = pool(result, band, cell);
    unit.winner = pooled.winner;
    unit.response = pooled.response;
    if (!pooled.winner) {
        unit.value = (*result.c1)[cell.scale].at(cell.plane, cell.y, cell.x);
        return unit;
    }

    std::vector<double> responses(settings.s1.orientations);
    for (int plane = 0; plane < settings.s1.orientations; ++plane)
        responses[plane] =
            std::pow(pool(result, band, {cell.scale, plane, cell.y, cell.x}).response, settings.c1.power);
    auto value = float(
        responses[cell.plane] < inhibitionThreshold(responses, settings.c1.inhibition) ? 0 : responses[cell.plane]);
    if (settings.datapath.integer)
        value = float(narrowed(value, settings.datapath.c1Bits, settings.datapath));
    if (result.network.quantizers.value)
        quantize({&value, 1}, (*result.network.quantizers)[cell.scale][cell.plane]);
    unit.value = value;
    return unit;
}

S2Inspection inspectS2(const Result& result, int unit, WindowPlace place)
{
    const Matcher& matcher = *result.network.matcher;
    const S2Settings& settings = result.settings().s2;
    const Stack& band = (*result.c1)[place.band];
    const int side = matcher.dictionary().sideOf(unit);
    const Span rows{place.top, place.top + side};
    const Span cols{place.left, place.left + side};
    S2Inspection found{unit,
                       place,
                       Field::of(band, rows, cols),
                       cropped(band, {0, band.planes()}, rows, cols),
                       Stack::image(side, side, band.planes()),
                       Stack::image(side, side, band.planes())};
    std::ranges::copy(matcher.prototype(unit), found.prototype.values().begin());
    for (int cell = 0; settings.sparse && cell < side * side; ++cell) {
        const int kept = strongestPlane(found.prototype, cell / side, cell % side);
        for (int plane = 0; plane < band.planes(); ++plane)
            found.window.plane(plane)[cell] *= float(plane == kept);
    }
    if (settings.metric == Metric::Dot) {
        std::ranges::copy(matcher.normalised(unit, found.window.values(), true), found.window.values().begin());
        std::ranges::copy(matcher.normalised(unit, found.prototype.values(), false), found.prototype.values().begin());
    }
    std::ranges::transform(found.window.values(), found.prototype.values(), found.terms.values().begin(),
                           [&](double x, double p) {
                               const double term = settings.metric == Metric::Dot         ? x * p
                                                   : settings.metric == Metric::Manhattan ? std::abs(x - p)
                                                                                          : (x - p) * (x - p);
                               found.sum += term;
                               return float(term);
                           });
    found.distance = settings.metric == Metric::Dot ? 1 - found.sum : found.sum + matcher.lostToPca(unit);
    return found;
}

std::optional<Cell> cellOf(const Result& result, const UnitChoice& choice)
{
    const Stack& maps = (choice.stage == Stage::S1 ? *result.s1 : *result.c1)[choice.scale];
    const Stack& input = result.input->front();
    if (maps.cells() == 0)
        return {};
    return Cell{choice.scale, choice.plane,
                std::clamp(maps.y().cellAt((choice.y - 0.5) * input.y().extent()), 0, maps.rows() - 1),
                std::clamp(maps.x().cellAt((choice.x - 0.5) * input.x().extent()), 0, maps.cols() - 1)};
}

Path tracePath(const Result& result, const UnitChoice& choice)
{
    Path path;
    std::optional<Cell> cell;
    if (choice.stage < Stage::S2) {
        cell = cellOf(result, choice);
    } else if (const std::optional<WindowPlace> place = placeNear(result, choice)) {
        path.s2 = inspectS2(result, choice.unit, *place);
        cell = descend(result, path);
    }
    if (cell && choice.stage > Stage::S1) {
        path.c1 = inspectC1(result, *cell);
        cell = path.c1->winner;
    }
    if (cell)
        path.s1 = inspectS1(result, *cell);
    return path;
}

} // namespace hmax
