#include "tests/support/Plain.h"

#include <cmath>

namespace hmax {

Stack plainS1(const Stack& image, std::span<const std::vector<double>> kernels)
{
    const int size = int(std::lround(std::sqrt(kernels.front().size())));
    Stack maps =
        Stack::image(std::max(0, image.rows() - size + 1), std::max(0, image.cols() - size + 1), int(kernels.size()));
    for (int plane = 0; plane < maps.planes(); ++plane) {
        for (int y = 0; y < maps.rows(); ++y) {
            for (int x = 0; x < maps.cols(); ++x) {
                double sum = 0;
                double energy = 0;
                for (int i = 0; i < size * size; ++i) {
                    const double pixel = image.at(0, y + i / size, x + i % size);
                    sum += kernels[plane][i] * pixel;
                    energy += pixel * pixel;
                }
                maps.at(plane, y, x) = energy > 0 ? float(std::abs(sum) / std::sqrt(energy)) : 0;
            }
        }
    }
    return maps;
}

double plainDistance(const Maps& c1, const PrototypeSet& set, int index, WindowPlace place,
                     const MatchSettings& settings)
{
    const Stack& band = c1[place.band];
    const int cells = set.side * set.side;
    const std::span<const float> prototype = set.prototype(index);
    double squares = 0;
    double absolutes = 0;
    double product = 0;
    double windowEnergy = 0;
    double prototypeEnergy = 0;
    for (int cell = 0; cell < cells; ++cell) {
        const int y = place.top + cell / set.side;
        const int x = place.left + cell % set.side;
        int strongest = 0;
        for (int plane = 0; plane < set.planes; ++plane)
            strongest = prototype[plane * cells + cell] > prototype[strongest * cells + cell] ? plane : strongest;
        for (int plane = 0; plane < set.planes; ++plane) {
            if (settings.sparse && plane != strongest)
                continue;
            const double value = y >= 0 && y < band.rows() && x >= 0 && x < band.cols() ? band.at(plane, y, x) : 0;
            const double wanted = prototype[plane * cells + cell];
            squares += (value - wanted) * (value - wanted);
            absolutes += std::abs(value - wanted);
            product += value * wanted;
            windowEnergy += value * value;
            prototypeEnergy += wanted * wanted;
        }
    }
    if (settings.metric == Metric::Dot)
        return windowEnergy * prototypeEnergy > 0 ? 1 - product / std::sqrt(windowEnergy * prototypeEnergy) : 1;
    return settings.metric == Metric::Euclidean ? squares : absolutes;
}

double plainMinimum(const Maps& c1, const PrototypeSet& set, int index, const MatchSettings& settings)
{
    const bool valid = settings.border == MatchBorder::Valid;
    const int before = valid ? 0 : (set.side - 1) / 2;
    const int lost = valid ? set.side - 1 : 0;
    const int step = settings.sampling == Sampling::Grid ? settings.step : 1;
    double least = INFINITY;
    for (int band = 0; band < int(c1.size()); ++band) {
        for (int y = 0; y < c1[band].rows() - lost; y += step) {
            for (int x = 0; x < c1[band].cols() - lost; x += step)
                least = std::min(least, plainDistance(c1, set, index, {band, y - before, x - before}, settings));
        }
    }
    return least;
}

} // namespace hmax
