#include "core/analysis/Comparison.h"

#include "core/analysis/MatchedLayer.h"
#include "core/base/Parallel.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

constexpr int none = -1;

/// B's retinal units in one of A's, from the extents of the picture itself.
struct Zoom {
    double y = 1;
    double x = 1;
};

Zoom zoomBetween(const Result& a, const Result& b)
{
    return {double(b.image().knownRows().size()) / a.image().knownRows().size(),
            double(b.image().knownCols().size()) / a.image().knownCols().size()};
}

int sameFilter(const Shape& a, int plane, const Shape& b)
{
    if (plane < a.angles())
        return plane * b.angles() % a.angles() == 0 ? plane * b.angles() / a.angles() : none;
    if (plane == a.angles() && a.hasSpot)
        return b.hasSpot ? b.angles() : none;
    return b.hasColours ? b.planes - (a.planes - plane) : none;
}

int sameVelocity(const Shape& a, int plane, const Shape& b)
{
    const int direction = plane % a.directions();
    const auto speed = std::ranges::find(b.speeds, a.speeds[plane / a.directions()]);
    if (speed == b.speeds.end() || direction * b.directions() % a.directions() != 0)
        return none;
    return int(speed - b.speeds.begin()) * b.directions() + direction * b.directions() / a.directions();
}

/// For each of A's planes, B's of the same angle, the same velocity or the same number.
std::vector<int> counterpartPlanes(const Shape& a, const Shape& b)
{
    std::vector<int> planes(a.planes, none);
    for (int plane = 0; plane < a.planes; ++plane) {
        if (a.meaning != b.meaning)
            continue;
        if (a.meaning == Planes::Directions)
            planes[plane] = sameVelocity(a, plane, b);
        else if (a.meaning == Planes::Angles)
            planes[plane] = sameFilter(a, plane, b);
        else if (plane < b.planes)
            planes[plane] = plane;
    }
    return planes;
}

/// A filter's scales correspond if they cover about as much of the picture, and other scales by their numbers.
std::vector<int> counterpartScales(const Shape& a, const Shape& b, Zoom zoom)
{
    const auto extent = [](const Scale& scale) { return scale.filterSide * scale.grid.x.spacing; };
    std::vector<int> scales(a.scales.size(), none);
    for (size_t s = 0; s < scales.size(); ++s) {
        if (a.scales[s].filterSide == 1) {
            scales[s] = s < b.scales.size() ? int(s) : none;
            continue;
        }
        double leastMismatch = 0.12;
        for (size_t other = 0; other < b.scales.size(); ++other) {
            const double mismatch = std::abs(std::log(extent(b.scales[other]) / (extent(a.scales[s]) * zoom.x)));
            if (mismatch < leastMismatch) {
                leastMismatch = mismatch;
                scales[s] = int(other);
            }
        }
    }
    return scales;
}

/// For each of A's cells, the cell of B that covers its centre.
Stack resampled(const Stack& a, const Stack& b, std::span<const int> planes, Zoom zoom)
{
    Stack result(a.planes(), a.y(), a.x(), unknown);
    std::vector<int> columns(a.cols());
    for (int x = 0; x < a.cols(); ++x)
        columns[x] = b.x().cellAt(a.x().centre(x) * zoom.x);
    for (int plane = 0; plane < a.planes(); ++plane) {
        for (int y = 0; y < a.rows() && planes[plane] != none; ++y) {
            const int row = b.y().cellAt(a.y().centre(y) * zoom.y);
            for (int x = 0; x < a.cols() && row >= 0 && row < b.rows(); ++x) {
                if (columns[x] >= 0 && columns[x] < b.cols())
                    result.at(plane, y, x) = b.at(planes[plane], row, columns[x]);
            }
        }
    }
    return result;
}

void compareMaps(LayerComparison& comparison, const Activity& ofA, const Activity& ofB, Zoom zoom)
{
    const Maps& a = *ofA.maps;
    const Maps& b = *ofB.maps;
    const std::vector<int> scales = counterpartScales(ofA.shape, ofB.shape, zoom);
    const std::vector<int> planes = counterpartPlanes(ofA.shape, ofB.shape);
    comparison.b = ofB.maps;
    comparison.sameGrid = a.size() == b.size() && ofA.shape.planes == ofB.shape.planes;
    for (size_t s = 0; s < a.size() && comparison.sameGrid; ++s)
        comparison.sameGrid = scales[s] == int(s) && a[s].y() == b[s].y() && a[s].x() == b[s].x();
    if (!comparison.sameGrid) {
        Maps aligned(a.size());
        parallelFor(int(a.size()), {}, [&](int s) {
            aligned[s] = scales[s] == none ? Stack(a[s].planes(), a[s].y(), a[s].x(), unknown)
                                           : resampled(a[s], b[scales[s]], planes, zoom);
        });
        comparison.b = std::make_shared<const Maps>(std::move(aligned));
    }
    for (int s = 0; s < int(a.size()); ++s) {
        for (int plane = 0; plane < a[s].planes(); ++plane) {
            if (scales[s] != none && planes[plane] != none)
                comparison.maps.push_back({s, plane, scales[s], planes[plane]});
        }
    }
    parallelFor(int(comparison.maps.size()), {}, [&](int i) {
        LayerComparison::MapPair& pair = comparison.maps[i];
        pair.sums.add(a[pair.scaleA].plane(pair.planeA), (*comparison.b)[pair.scaleA].plane(pair.planeA));
    });
    for (const LayerComparison::MapPair& pair : comparison.maps)
        comparison.errors += pair.sums;
}

LayerComparison::UnitPair pairOf(const MatchedLayer& a, const MatchedLayer& b, int unitA, int unitB, Zoom zoom)
{
    const Match& matchA = a.best(unitA);
    const Match& matchB = b.best(unitB);
    LayerComparison::UnitPair pair{.unitA = unitA, .unitB = unitB, .moved = matchA.place.band != matchB.place.band};
    if (!matchA.found() || !matchB.found())
        return pair;
    std::tie(pair.fromY, pair.fromX) = a.centre(unitA);
    const auto [y, x] = b.centre(unitB);
    pair.toY = y / zoom.y;
    pair.toX = x / zoom.x;
    const double cell = a.afferent().shape.scales[matchA.place.band].grid.x.spacing;
    pair.moved = pair.moved || std::hypot(pair.toY - pair.fromY, pair.toX - pair.fromX) > cell / 2;
    return pair;
}

void compareUnits(LayerComparison& comparison, const Result& a, const Result& b, Zoom zoom)
{
    const MatchedLayer ofA(a, comparison.layerA);
    const MatchedLayer ofB(b, comparison.layerB);
    int firstA = 0;
    for (const PrototypeSet& setA : ofA.dictionary().sets) {
        int firstB = 0;
        for (const PrototypeSet& setB : ofB.dictionary().sets) {
            const int common = setA.side == setB.side ? std::min(setA.count(), setB.count()) : 0;
            for (int i = 0; i < common; ++i) {
                comparison.units.push_back(pairOf(ofA, ofB, firstA + i, firstB + i, zoom));
                comparison.movedCount += int(comparison.units.back().moved);
            }
            firstB += setB.count();
        }
        firstA += setA.count();
    }
    const auto [unitsA, unitsB] =
        commonUnits(comparison, a, a.at(comparison.layerA).values, b, b.at(comparison.layerB).values);
    comparison.errors.add(unitsA, unitsB);
}

void addNotesOnUnits(std::vector<Text>& notes, const LayerComparison& layer, const Network& a, const Network& b)
{
    const Dictionary& ofA = a.dictionaryOf(layer.layerA);
    const Dictionary& ofB = b.dictionaryOf(layer.layerB);
    if (int(layer.units.size()) != ofA.count() || ofA.count() != ofB.count())
        notes.push_back(Text("In %1, A has %2 units and B has %3; the %4 that both have are compared.")
                            .arg(layer.name)
                            .arg(ofA.count())
                            .arg(ofB.count())
                            .arg(layer.units.size()));

    const auto cutAtOnePlace = [&](const LayerComparison::UnitPair& pair) {
        constexpr double sameSpot = 0.1; // Of the image's side.
        const Origin* first = ofA.originOf(pair.unitA);
        const Origin* second = ofB.originOf(pair.unitB);
        return !first || !second ||
               (first->image == second->image &&
                std::hypot(first->centreY - second->centreY, first->centreX - second->centreX) < sameSpot);
    };
    if (!std::ranges::all_of(layer.units, cutAtOnePlace))
        notes.push_back(Text("The prototypes were cut at different places, so the units of %1 share only their size.")
                            .arg(layer.name));

    const auto scaleOf = [](const Settings& settings, int index) {
        const auto& pool = settings.of<GlobalPoolSettings>(index);
        const auto& match = settings.of<MatchSettings>(sourceOf(settings, index));
        return std::tuple(match.metric, match.sigma, pool.output, pool.levels);
    };
    if (scaleOf(a.settings, layer.layerA) != scaleOf(b.settings, layer.layerB))
        notes.push_back(
            Text("A and B measure %1 on different scales: go by its agreement, not its error.").arg(layer.name));
}

} // namespace

const LayerComparison* Comparison::find(std::string_view name) const
{
    const auto layer = std::ranges::find(layers, name, &LayerComparison::name);
    return layer == layers.end() ? nullptr : &*layer;
}

std::array<std::vector<float>, 2> commonUnits(const LayerComparison& layer, const Result& a, std::span<const float> ofA,
                                              const Result& b, std::span<const float> ofB)
{
    // Regions come from coarse to fine, so the first of them are common to both.
    const size_t countA = a.network.dictionaryOf(layer.layerA).count();
    const size_t countB = b.network.dictionaryOf(layer.layerB).count();
    const size_t regions = std::min(ofA.size() / countA, ofB.size() / countB);
    std::array<std::vector<float>, 2> common;
    for (size_t region = 0; region < regions; ++region) {
        for (const LayerComparison::UnitPair& pair : layer.units) {
            common[0].push_back(ofA[region * countA + pair.unitA]);
            common[1].push_back(ofB[region * countB + pair.unitB]);
        }
    }
    return common;
}

Stack onCellsOf(const Stack& mapA, const Result& a, const Stack& mapB, const Result& b)
{
    return resampled(mapA, mapB, std::array{0}, zoomBetween(a, b));
}

LayerNames commonLayers(const Settings& a, const Settings& b)
{
    LayerNames names = keptLayers(a);
    std::erase_if(names, [&](const std::string& name) {
        return b.indexOf(name) < 0 || b.layers[b.indexOf(name)].kind != a.layers[a.indexOf(name)].kind;
    });
    return names;
}

Comparison compare(const Result& a, const Result& b)
{
    const Zoom zoom = zoomBetween(a, b);
    Comparison comparison;
    if (!sameLayers(a.settings(), b.settings()))
        comparison.notes.push_back(Text("A and B have different layers. Those of one name and kind are compared."));
    for (const std::string& name : commonLayers(a.settings(), b.settings())) {
        LayerComparison& layer = comparison.layers.emplace_back(
            LayerComparison{.name = name, .layerA = a.settings().indexOf(name), .layerB = b.settings().indexOf(name)});
        layer.form = formOf(a.settings(), layer.layerA);
        if (layer.form == Form::Stored) {
            compareMaps(layer, a.at(layer.layerA), b.at(layer.layerB), zoom);
        } else {
            compareUnits(layer, a, b, zoom);
            addNotesOnUnits(comparison.notes, layer, a.network, b.network);
        }
    }
    if (!std::ranges::all_of(comparison.layers, &LayerComparison::sameGrid))
        comparison.notes.insert(
            comparison.notes.begin(),
            Text("The grids differ: B is read at the centres of A's cells, for the scales and angles that both have."));
    return comparison;
}

} // namespace hmax
