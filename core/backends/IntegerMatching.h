#pragma once

#include "core/data/Dictionary.h"
#include "core/fixed/FixedPoint.h"
#include "core/search/Match.h"
#include "core/search/Nearest.h"

namespace hmax {

/// S2 and C2 in fixed point, for prototypes that are already narrowed.
class IntegerMatching {
public:
    IntegerMatching(const Canvas& canvas, const S2Settings& settings, const DatapathSettings& datapath, Format c2);

    /// One a window, before overflow.
    std::vector<double> sums(const PrototypeSet& set, int prototype, std::span<const int> windows) const;
    /// After overflow, in the units of the floating-point model.
    float distanceOf(double sum) const { return float(double(m_c2.fitted(int64_t(sum))) / m_codesPerUnit); }
    /// `nearest` is what the search in single precision found among the windows.
    Match match(const PrototypeSet& set, int prototype, const Nearest& nearest, std::span<const int> windows) const;

private:
    const Canvas& m_canvas;
    const S2Settings& m_settings;
    const DatapathSettings& m_datapath;
    Format m_c2;
    double m_codesPerUnit;
};

} // namespace hmax
