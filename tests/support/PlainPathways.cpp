#include "tests/support/PlainPathways.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace hmax {
namespace {

constexpr int filterSide = 11;

std::vector<double> gabor(int angle)
{
    constexpr double lambda = 3.5;
    constexpr double sigma = 2.8;
    constexpr double gamma = 0.3;
    const double theta = angle * std::numbers::pi / 4;
    std::vector<double> taps;
    for (int r = -filterSide / 2; r <= filterSide / 2; ++r) {
        for (int c = -filterSide / 2; c <= filterSide / 2; ++c) {
            const double u = c * std::cos(theta) - r * std::sin(theta);
            const double v = c * std::sin(theta) + r * std::cos(theta);
            const double envelope = std::exp(-(u * u + gamma * gamma * v * v) / (2 * sigma * sigma));
            taps.push_back(std::hypot(r, c) <= filterSide / 2.0 ? envelope * std::cos(2 * std::numbers::pi * u / lambda)
                                                                : 0);
        }
    }
    const double mean = std::reduce(taps.begin(), taps.end()) / double(taps.size());
    for (double& tap : taps)
        tap -= mean;
    const double norm = std::sqrt(std::inner_product(taps.begin(), taps.end(), taps.begin(), 0.0));
    for (double& tap : taps)
        tap /= norm;
    return taps;
}

double response(const Stack& level, int top, int left, const std::vector<double>& taps)
{
    double product = 0;
    double energy = 0;
    for (int i = 0; i < int(taps.size()); ++i) {
        const double x = level.at(0, top + i / filterSide, left + i % filterSide);
        product += taps[i] * x;
        energy += x * x;
    }
    return energy == 0 ? 0 : std::abs(product) / std::sqrt(energy);
}

/// For a field of 8 and a step of 3.
int pooledSide(int side)
{
    const int odd = 2 * int(std::floor((side - 8) / 6.0)) + 1;
    const int even = 2 * int(std::floor((side - 11) / 6.0)) + 2;
    return side % 2 == 1 ? even : odd;
}

std::vector<int> cellsNear(const PlainScale& scale, double position, double radius)
{
    std::vector<int> cells;
    for (int cell = 0; cell < scale.side; ++cell) {
        if (std::abs(scale.centre(cell) - position) <= radius + 0.001 * scale.spacing)
            cells.push_back(cell);
    }
    return cells;
}

std::vector<double> tuningMap(const PlainScale& from, const Stack& prototype, int smallestSide)
{
    const int n = prototype.rows();
    std::vector<int> afferents;
    std::vector<double> weights;
    for (int cell = 0; cell < n * n; ++cell) {
        int strongest = 0;
        for (int plane = 0; plane < prototype.planes(); ++plane)
            strongest = prototype.plane(plane)[cell] > prototype.plane(strongest)[cell] ? plane : strongest;
        afferents.push_back(strongest);
        weights.push_back(prototype.plane(strongest)[cell]);
    }
    const double energy = std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
    const double width = 2 * std::pow(n / (3.0 * smallestSide), 2) * (energy == 0 ? 1e-8 : energy);
    std::vector<double> map;
    for (int top = 0; top + n <= from.side; ++top) {
        for (int left = 0; left + n <= from.side; ++left) {
            double distance = 0;
            for (int cell = 0; cell < n * n; ++cell) {
                const double gap =
                    from.maps[afferents[cell]][(top + cell / n) * from.side + left + cell % n] - weights[cell];
                distance += gap * gap;
            }
            map.push_back(std::exp(-distance / width));
        }
    }
    return map;
}

} // namespace

PlainLayer plainGabors(const Maps& levels)
{
    PlainLayer layer;
    for (const Stack& level : levels) {
        PlainScale scale{level.rows() - filterSide + 1, std::exp2(double(layer.size()) / 4)};
        for (int angle = 0; angle < 4; ++angle) {
            const std::vector<double> taps = gabor(angle);
            std::vector<double>& map = scale.maps.emplace_back();
            for (int cell = 0; cell < scale.side * scale.side; ++cell)
                map.push_back(response(level, cell / scale.side, cell % scale.side, taps));
        }
        layer.push_back(std::move(scale));
    }
    return layer;
}

PlainLayer plainPool(const PlainLayer& from)
{
    PlainLayer layer;
    for (size_t s = 0; s + 1 < from.size(); ++s) {
        PlainScale& pooled = layer.emplace_back(PlainScale{pooledSide(from[s].side), 3 * from[s].spacing});
        pooled.maps.assign(from[s].maps.size(), std::vector<double>(size_t(pooled.side) * pooled.side, NAN));
        for (const PlainScale* scale : {&from[s], &from[s + 1]}) {
            for (int cell = 0; cell < pooled.side * pooled.side; ++cell) {
                const std::vector<int> rows = cellsNear(*scale, pooled.centre(cell / pooled.side), 4 * from[s].spacing);
                const std::vector<int> cols = cellsNear(*scale, pooled.centre(cell % pooled.side), 4 * from[s].spacing);
                for (size_t plane = 0; plane < pooled.maps.size(); ++plane) {
                    double& most = pooled.maps[plane][cell];
                    for (const int y : rows) {
                        for (const int x : cols)
                            most = std::fmax(most, scale->maps[plane][y * scale->side + x]);
                    }
                }
            }
        }
    }
    return layer;
}

PlainLayer plainMatch(const PlainLayer& from, const Dictionary& dictionary)
{
    const int smallest = dictionary.sets.front().side;
    PlainLayer layer;
    for (const PlainScale& scale : from) {
        PlainScale& matched = layer.emplace_back(PlainScale{scale.side - smallest + 1, scale.spacing});
        for (const PrototypeSet& set : dictionary.sets) {
            for (int index = 0; index < set.count(); ++index)
                matched.maps.push_back(tuningMap(scale, set.asStack(index), smallest));
        }
    }
    return layer;
}

std::vector<float> plainMaxima(const PlainLayer& from)
{
    std::vector<float> maxima(from.front().maps.size(), NAN);
    for (const PlainScale& scale : from) {
        for (size_t plane = 0; plane < maxima.size(); ++plane) {
            for (const double value : scale.maps[plane])
                maxima[plane] = std::fmax(maxima[plane], float(value));
        }
    }
    return maxima;
}

} // namespace hmax
