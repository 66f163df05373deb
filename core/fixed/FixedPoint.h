#pragma once

#include "core/settings/Options.h"

#include <algorithm>
#include <string_view>

namespace hmax {

// The number formats of the integer datapath, which docs/datapath.md specifies.
// Layers hold codes as floats, scaled by a power of two, so every view works on them unchanged.

/// Workspaces store these by number, so new ones come last.
enum class Signal { Pixel, Coefficient, FirstPass, S1, C1, Prototype, C2, SecondPass, Sum, Energy, Response, Norm };
constexpr int signalCount = int(Signal::Norm) + 1;

struct Format {
    int bits = 1;
    bool isSigned = false;
    Overflow overflow = Overflow::Saturate;

    int64_t lowest() const { return isSigned ? -(int64_t(1) << (bits - 1)) : 0; }
    int64_t highest() const { return lowest() + (int64_t(1) << bits) - 1; }
    int64_t fitted(int64_t code) const
    {
        return overflow == Overflow::Saturate ? std::clamp(code, lowest(), highest())
                                              : lowest() + ((code - lowest()) & (highest() - lowest()));
    }
};

/// Of the window's norm, which S1 is divided by.
constexpr int normFractionBits = 8;

inline double whiteCode(const DatapathSettings& datapath)
{
    return double((1 << datapath.pixelBits) - 1);
}
inline int pixelCode(float grey, double white)
{
    return int(std::clamp(double(grey), 0.0, 1.0) * white * 2 + 1) / 2;
}

/// What is added before the fraction is cut off.
inline double roundingBias(const DatapathSettings& datapath)
{
    return datapath.rounding == Rounding::Nearest ? 0.5 : 0;
}

/// The code of the value 1 in an S1, C1 or prototype word of this width.
double codesPerUnit(int bits, const DatapathSettings& datapath);
/// The nearest value that such a word holds. Rounding up never leaves the range. Unknown stays unknown.
double narrowed(double value, int bits, const DatapathSettings& datapath);

/// For prototypes of `length` values.
int worstC2Bits(const DatapathSettings& datapath, Metric metric, int length);
int c2Bits(const DatapathSettings& datapath, Metric metric, int length);
double c2CodesPerUnit(const DatapathSettings& datapath, Metric metric);

/// Sums are carried in doubles. Throws a UsageError that names the setting if `bits` are more than those hold.
void checkExactlyHeld(std::string_view key, int bits);

} // namespace hmax
