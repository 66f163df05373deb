#pragma once

#include "core/hardware/Circuit.h"
#include "core/network/Pipeline.h"

#include <array>

namespace hmax {

/// What one signal of the integer datapath carried for one image, before any overflow was handled.
struct SignalReport {
    Signal signal = Signal::Pixel;
    Format format;
    int worstBits = 0; ///< Over all images, with any sign.
    std::array<double, 64> countByBits{};
    int64_t overflows = 0;
    Stack places; ///< On the input's grid: how many values that are centred on each pixel overflowed.

    int observedBits() const;
};

/// Those that the settings do not name are as wide as their worst case.
Format formatOf(Signal signal, const Circuit& circuit);

/// In the order of Signal. The result must be of an integer datapath.
std::vector<SignalReport> observeSignals(const Result& result, const Job& job = {});

/// Calls `visit(scale, y, signal, plane, left, codes)` for every row of each signal within S1, before overflow.
using RowVisitor = std::function<void(int, int, Signal, int, int, std::span<const double>)>;
void visitS1Codes(const Result& result, const RowVisitor& visit, const Job& job = {});

} // namespace hmax
