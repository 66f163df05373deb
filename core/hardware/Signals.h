#pragma once

#include "core/fixed/FixedPoint.h"
#include "core/network/Pipeline.h"

#include <array>

namespace hmax {

enum class Signal { Pixel, Coefficient, FirstPass, S1, C1, Prototype, C2 };

/// What one signal of the integer datapath carried for one image, before any overflow was handled.
struct SignalReport {
    Signal signal = Signal::Pixel;
    Format format;
    int worstBits = 0; ///< Over all images, with any sign.
    std::array<double, 54> countByBits{};
    int64_t overflows = 0;
    Stack places; ///< On the input's grid: how many values that are centred on each pixel overflowed.

    int observedBits() const;
};

/// In the order of Signal. The result must be of an integer datapath.
std::vector<SignalReport> observeSignals(const Result& result, const Job& job = {});

/// Calls `visit(scale, y, firstPass, plane, left, codes)` for every row of first-pass and S1 codes, before overflow.
using RowVisitor = std::function<void(int, int, bool, int, int, std::span<const double>)>;
void visitS1Codes(const Result& result, const RowVisitor& visit, const Job& job = {});

} // namespace hmax
