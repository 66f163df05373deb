#pragma once

#include "core/hardware/Circuit.h"
#include "core/settings/Devices.h"

#include <numeric>

namespace hmax {

enum class CircuitPart { Input, Filters, FirstPass, Normaliser, Pooling, Prototypes, Lanes, Classifier };

struct ResourceEstimate {
    std::array<Resources, size_t(CircuitPart::Classifier) + 1> parts{};

    Resources& operator[](CircuitPart part) { return parts[size_t(part)]; }
    Resources total() const { return std::accumulate(parts.begin(), parts.end(), Resources()); }
};

/// What Yosys 0.23 would count for the Verilog in resources/rtl. Further units of S1 and S2 count as copies of their
/// arithmetic that share the memories.
ResourceEstimate estimateResources(const Circuit& circuit, Family family);

} // namespace hmax
