#pragma once

#include "core/hardware/DesignSpace.h"

#include <map>

namespace hmax {

/// The settings that the search chooses, in the order of DesignPoint::values.
std::vector<std::string_view> narrowedKeys();

/// Lowers the datapath's widths from those of a design. It remembers every design that it has measured.
class WidthSearch {
public:
    /// The testbed must outlive it.
    WidthSearch(const Settings& base, const Testbed& testbed, const Job& job = {});

    /// The design that it starts from. Throws an Error if that is refused.
    DesignPoint widest();
    /// The narrowest whose C2 keeps an agreement of `least` with floating point. C1 and the prototypes fill most of the
    /// memory, so they go first, with the trim that suits them best. In the result no single width can lose another
    /// bit. Throws an Error if the widest falls short.
    DesignPoint narrowest(double least, const Job& job = {});

private:
    enum Knob { C1, Prototype, S1, FirstPass, Coefficient, Pixel, Trim };
    using Values = std::array<int, Trim + 1>;

    const DesignPoint& measured(const Values& values);
    bool holds(const Values& values) { return measured(values).agreement >= m_least; }
    Values narrowestStores(int trim);
    bool takeFromEach(Values& values, int bits);

    Settings m_base;
    DesignJudge m_judge;
    Values m_widest{};
    double m_least = 1;
    std::map<Values, DesignPoint> m_measured;
};

} // namespace hmax
