#include "core/fixed/FixedPoint.h"

#include "core/base/Text.h"

#include <bit>
#include <cmath>

namespace hmax {
namespace {

/// C1 and prototypes are aligned at their top bits, and the narrower is filled up with zeros.
int matchedBits(const DatapathSettings& datapath)
{
    return std::max(datapath.c1Bits, datapath.prototypeBits);
}

} // namespace

double codesPerUnit(int bits, const DatapathSettings& datapath)
{
    return double(int64_t(1) << (bits + datapath.s1Trim));
}

double narrowed(double value, int bits, const DatapathSettings& datapath)
{
    const double scale = codesPerUnit(bits, datapath);
    return std::clamp(std::floor(value * scale + roundingBias(datapath)), 0.0, double(Format{bits}.highest())) / scale;
}

int worstC2Bits(const DatapathSettings& datapath, Metric metric, int length)
{
    // The paper carries the sign of each difference into the sum, hence its 27 bits where 26 would do.
    const int term = metric == Metric::Manhattan ? matchedBits(datapath) + 1 : 2 * matchedBits(datapath);
    return term + int(std::bit_width(unsigned(length - 1)));
}

int c2Bits(const DatapathSettings& datapath, Metric metric, int length)
{
    return datapath.c2Bits > 0 ? datapath.c2Bits : worstC2Bits(datapath, metric, length);
}

double c2CodesPerUnit(const DatapathSettings& datapath, Metric metric)
{
    const double scale = codesPerUnit(matchedBits(datapath), datapath);
    return metric == Metric::Manhattan ? scale : scale * scale;
}

void checkExactlyHeld(std::string_view key, int bits)
{
    constexpr int mostBits = 52;
    if (bits > mostBits)
        throw UsageError(
            Text("This design needs sums of %1 bits, and the datapath is simulated exactly up to %2. Lower %3.")
                .arg(bits)
                .arg(mostBits)
                .arg(key));
}

} // namespace hmax
