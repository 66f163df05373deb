#pragma once

#include "core/settings/Devices.h"

namespace hmax {

/// What small pieces of a circuit take of one family of FPGAs, as Yosys maps them.
class Fabric {
public:
    explicit Fabric(Family family) : m_lattice(family == Family::Ecp5) {}

    // Each of these three is given in LUTs of six inputs. Lattice's have four.

    /// Logic that is mostly carry chains.
    Resources adders(double luts, double registers = 0) const { return {luts * (m_lattice ? 1.15 : 1), registers}; }
    Resources logic(double luts, double registers = 0) const { return {luts * (m_lattice ? 2 : 1), registers}; }
    Resources multiplexers(double luts) const { return {luts * (m_lattice ? 3.3 : 1)}; }

    /// With one port that writes and one that reads, in block RAMs or in LUTs, whichever is cheaper.
    Resources memory(int64_t width, int64_t depth) const;
    /// Of two signed numbers, with so many register bits around it, which a Xilinx DSP takes in.
    Resources multiplier(int aBits, int bBits, int registers = 0) const;
    /// A shift register of which only the end is read.
    Resources delay(int width, int steps) const;

private:
    bool m_lattice;
};

} // namespace hmax
