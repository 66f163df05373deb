#pragma once

#include "core/data/Dictionary.h"

// The layers of preset two-pathway as their definitions read, in double precision. They share no code with the model.
namespace hmax {

/// Square maps that are centred on the retina. NaN is unknown.
struct PlainScale {
    int side = 0;
    double spacing = 1;
    std::vector<std::vector<double>> maps{};

    double centre(int cell) const { return (cell - (side - 1) / 2.0) * spacing; }
};
using PlainLayer = std::vector<PlainScale>;

PlainLayer plainGabors(const Maps& levels);
PlainLayer plainPool(const PlainLayer& from);
/// Maps of larger prototypes are smaller than `side`, which is that of the smallest.
PlainLayer plainMatch(const PlainLayer& from, const Dictionary& dictionary);
std::vector<float> plainMaxima(const PlainLayer& from);

} // namespace hmax
