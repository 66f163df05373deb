#include "core/network/Stages.h"

#include "core/backends/Pooling.h"
#include "core/fixed/FixedPoint.h"
#include "core/input/Input.h"

#include <cmath>

namespace hmax {

Maps inputOf(const Picture& picture, const Settings& settings, const Job& job)
{
    Maps levels = prepareInput(picture, settings.input, job);
    if (!settings.datapath.integer)
        return levels;
    const double white = whiteCode(settings.datapath);
    for (Stack& level : levels) {
        for (float& grey : level.values())
            grey = std::isnan(grey) ? grey : float(pixelCode(grey, white) / white);
    }
    return levels;
}

Maps c1Of(const Maps& input, const Maps& s1, const Settings& settings, const Job& job)
{
    Maps c1 = computeC1(s1, layOutBands(input, settings.s1.sizes, settings.c1), settings.c1, job);
    const DatapathSettings& datapath = settings.datapath;
    if (!datapath.integer || datapath.c1Bits >= datapath.s1Bits)
        return c1;
    for (Stack& band : c1) {
        for (float& value : band.values())
            value = float(narrowed(value, datapath.c1Bits, datapath));
    }
    return c1;
}

} // namespace hmax
