#include "core/layers/C2.h"

#include <algorithm>
#include <cmath>

namespace hmax {

double similarity(double distance, int side, const C2Settings& settings)
{
    return std::exp(-settings.beta * distance / (settings.sizeScaling ? side * side / 16.0 : 1));
}

std::vector<float> computeC2(std::span<const Match> matches, const Dictionary& dictionary, const C2Settings& settings,
                             const DistanceCalibration* calibration)
{
    const auto output = [&](int unit, int side) -> double {
        const double distance = matches[unit].distance;
        if (settings.levels > 0) {
            const double bin = calibration->fits[unit].bin(distance, settings.levels);
            return settings.output == UnitOutput::Similarity ? settings.levels - 1 - bin : bin;
        }
        if (settings.output == UnitOutput::Similarity)
            return similarity(distance, side, settings);
        return settings.output == UnitOutput::Log ? logDistance(distance) : distance;
    };
    std::vector<float> values;
    values.reserve(matches.size());
    while (values.size() < matches.size()) { // Once a region.
        for (const PrototypeSet& set : dictionary.sets) {
            for (int i = set.count(); i > 0; --i) {
                const int unit = int(values.size());
                values.push_back(matches[unit].found() ? float(output(unit, set.side)) : unknown);
            }
        }
    }
    return values;
}

} // namespace hmax
