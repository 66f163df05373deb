#include "core/analysis/Comparison.h"

#include "core/base/Parallel.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

/// B's retinal units in one of A's, from the extents of the picture itself.
struct Zoom {
    double y = 1;
    double x = 1;
};

Zoom zoomBetween(const Result& a, const Result& b)
{
    const Stack& imageA = a.input->front();
    const Stack& imageB = b.input->front();
    return {double(imageB.knownRows().size()) / imageA.knownRows().size(),
            double(imageB.knownCols().size()) / imageA.knownCols().size()};
}

/// For each of A's cells, the cell of B that covers its centre.
Stack resampled(const Stack& a, const Stack& b, Zoom zoom)
{
    Stack result(a.planes(), a.y(), a.x(), unknown);
    std::vector<int> columns(a.cols());
    for (int x = 0; x < a.cols(); ++x)
        columns[x] = b.x().cellAt(a.x().centre(x) * zoom.x);
    for (int plane = 0; plane < a.planes(); ++plane) {
        if (plane * b.planes() % a.planes() != 0)
            continue; // B lacks this angle.
        for (int y = 0; y < a.rows(); ++y) {
            const int row = b.y().cellAt(a.y().centre(y) * zoom.y);
            for (int x = 0; x < a.cols() && row >= 0 && row < b.rows(); ++x) {
                if (columns[x] >= 0 && columns[x] < b.cols())
                    result.at(plane, y, x) = b.at(plane * b.planes() / a.planes(), row, columns[x]);
            }
        }
    }
    return result;
}

/// `counterparts` gives B's scale for each of A's, or -1.
LayerComparison compareLayers(const Maps& a, const std::shared_ptr<const Maps>& b, const std::vector<int>& counterparts,
                              Zoom zoom)
{
    LayerComparison comparison{.b = b, .sameGrid = a.size() == b->size()};
    for (size_t s = 0; s < a.size() && comparison.sameGrid; ++s) {
        const Stack& other = (*b)[s];
        comparison.sameGrid = counterparts[s] == int(s) && a[s].planes() == other.planes() && a[s].y() == other.y() &&
                              a[s].x() == other.x();
    }
    if (!comparison.sameGrid) {
        Maps aligned(a.size());
        parallelFor(int(a.size()), {}, [&](int s) {
            aligned[s] = counterparts[s] < 0 ? Stack(a[s].planes(), a[s].y(), a[s].x(), unknown)
                                             : resampled(a[s], (*b)[counterparts[s]], zoom);
        });
        comparison.b = std::make_shared<const Maps>(std::move(aligned));
    }
    for (int s = 0; s < int(a.size()); ++s) {
        for (int plane = 0; counterparts[s] >= 0 && plane < a[s].planes(); ++plane)
            comparison.maps.push_back(
                {s, plane, counterparts[s], plane * (*b)[counterparts[s]].planes() / a[s].planes()});
    }
    parallelFor(int(comparison.maps.size()), {}, [&](int i) {
        LayerComparison::MapPair& pair = comparison.maps[i];
        pair.sums.add(a[pair.scaleA].plane(pair.planeA), (*comparison.b)[pair.scaleA].plane(pair.planeA));
    });
    for (const LayerComparison::MapPair& pair : comparison.maps)
        comparison.errors += pair.sums;
    return comparison;
}

std::vector<int> byIndex(size_t countA, size_t countB)
{
    std::vector<int> counterparts(countA);
    for (size_t s = 0; s < countA; ++s)
        counterparts[s] = s < countB ? int(s) : -1;
    return counterparts;
}

/// S1 scales correspond if their filters cover about as much of the picture.
std::vector<int> byFilterExtent(const Result& a, const Result& b, Zoom zoom)
{
    const auto extent = [](const Result& result, size_t scale) {
        const std::vector<int>& sizes = result.settings().s1.sizes;
        return sizes[scale % sizes.size()] * (*result.s1)[scale].x().spacing;
    };
    std::vector<int> counterparts(a.s1->size(), -1);
    for (size_t s = 0; s < counterparts.size(); ++s) {
        double leastMismatch = 0.12;
        for (size_t other = 0; other < b.s1->size(); ++other) {
            const double mismatch = std::abs(std::log(extent(b, other) / (extent(a, s) * zoom.x)));
            if (mismatch < leastMismatch) {
                leastMismatch = mismatch;
                counterparts[s] = int(other);
            }
        }
    }
    return counterparts;
}

C2Comparison::Pair pairOf(const Result& a, const Result& b, int unitA, int unitB, Zoom zoom)
{
    const Match& matchA = a.matches->units[unitA];
    const Match& matchB = b.matches->units[unitB];
    C2Comparison::Pair pair{.unitA = unitA, .unitB = unitB, .moved = matchA.place.band != matchB.place.band};
    if (!matchA.found() || !matchB.found())
        return pair;
    std::tie(pair.fromY, pair.fromX) = matchCentre(a, unitA);
    const auto [y, x] = matchCentre(b, unitB);
    pair.toY = y / zoom.y;
    pair.toX = x / zoom.x;
    const double cell = (*a.c1)[matchA.place.band].x().spacing;
    pair.moved = pair.moved || std::hypot(pair.toY - pair.fromY, pair.toX - pair.fromX) > cell / 2;
    return pair;
}

C2Comparison compareC2(const Result& a, const Result& b, Zoom zoom)
{
    C2Comparison comparison;
    int firstA = 0;
    for (const PrototypeSet& setA : a.network.dictionary->sets) {
        int firstB = 0;
        for (const PrototypeSet& setB : b.network.dictionary->sets) {
            for (int i = 0; setA.side == setB.side && i < std::min(setA.count(), setB.count()); ++i) {
                comparison.pairs.push_back(pairOf(a, b, firstA + i, firstB + i, zoom));
                comparison.movedCount += int(comparison.pairs.back().moved);
            }
            firstB += setB.count();
        }
        firstA += setA.count();
    }
    const auto [unitsA, unitsB] = commonUnits(comparison.pairs, a, *a.c2, b, *b.c2);
    comparison.errors.add(unitsA, unitsB);
    return comparison;
}

bool cutAtSamePlaces(const Result& a, const Result& b, const C2Comparison& c2)
{
    return std::ranges::all_of(c2.pairs, [&](const C2Comparison::Pair& pair) {
        const Origin* first = a.network.dictionary->originOf(pair.unitA);
        const Origin* second = b.network.dictionary->originOf(pair.unitB);
        constexpr double sameSpot = 0.1; // Of the image's side.
        return !first || !second ||
               (first->image == second->image &&
                std::hypot(first->centreY - second->centreY, first->centreX - second->centreX) < sameSpot);
    });
}

std::vector<Text> notesOn(const Result& a, const Result& b, const Comparison& comparison)
{
    std::vector<Text> notes;
    if (!comparison.input.sameGrid || !comparison.s1.sameGrid || !comparison.c1.sameGrid)
        notes.push_back(
            Text("The grids differ: B is read at the centres of A's cells, for the scales and angles that both have."));
    const int countA = a.network.dictionary->count();
    const int countB = b.network.dictionary->count();
    if (int(comparison.c2.pairs.size()) != countA || countA != countB)
        notes.push_back(Text("A has %1 C2 units and B has %2; the %3 that both have are compared.")
                            .arg(countA)
                            .arg(countB)
                            .arg(comparison.c2.pairs.size()));
    if (!cutAtSamePlaces(a, b, comparison.c2))
        notes.push_back(Text("The prototypes were cut at different places, so C2 units share only their size."));
    const Settings& first = a.settings();
    const Settings& second = b.settings();
    if (first.s2.metric != second.s2.metric || first.c2.output != second.c2.output ||
        first.c2.levels != second.c2.levels)
        notes.push_back(Text("A and B measure C2 on different scales: go by its agreement, not its error."));
    return notes;
}

} // namespace

std::array<std::vector<float>, 2> commonUnits(std::span<const C2Comparison::Pair> pairs, const Result& a,
                                              std::span<const float> ofA, const Result& b, std::span<const float> ofB)
{
    // Regions come from coarse to fine, so the first of them are common to both.
    const size_t regions = std::min(a.settings().s2.regionCount(), b.settings().s2.regionCount());
    const size_t countA = a.network.dictionary->count();
    const size_t countB = b.network.dictionary->count();
    std::array<std::vector<float>, 2> common;
    for (size_t region = 0; region < regions; ++region) {
        for (const C2Comparison::Pair& pair : pairs) {
            common[0].push_back(ofA[region * countA + pair.unitA]);
            common[1].push_back(ofB[region * countB + pair.unitB]);
        }
    }
    return common;
}

Stack onCellsOf(const Stack& mapA, const Result& a, const Stack& mapB, const Result& b)
{
    return resampled(mapA, mapB, zoomBetween(a, b));
}

std::pair<double, double> matchCentre(const Result& result, int unit)
{
    const WindowPlace& place = result.matches->units[unit].place;
    const Stack& band = (*result.c1)[place.band];
    const double middle = (result.network.dictionary->sideOf(unit) - 1) / 2.0;
    return {band.y().centre(place.top + middle), band.x().centre(place.left + middle)};
}

double matchExtent(const Result& result, int unit)
{
    return (result.network.dictionary->sideOf(unit) + 1) *
           (*result.c1)[result.matches->units[unit].place.band].x().spacing;
}

Comparison compare(const Result& a, const Result& b)
{
    const Zoom zoom = zoomBetween(a, b);
    Comparison comparison;
    comparison.input = compareLayers(*a.input, b.input.value, byIndex(a.input->size(), b.input->size()), zoom);
    comparison.s1 = compareLayers(*a.s1, b.s1.value, byFilterExtent(a, b, zoom), zoom);
    comparison.c1 = compareLayers(*a.c1, b.c1.value, byIndex(a.c1->size(), b.c1->size()), zoom);
    comparison.c2 = compareC2(a, b, zoom);
    comparison.notes = notesOn(a, b, comparison);
    return comparison;
}

} // namespace hmax
