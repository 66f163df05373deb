#include "core/hardware/Fabric.h"

#include "core/data/Buffer.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace hmax {
namespace {

/// One shape of one kind of memory cell. The costs are those by which Yosys chooses.
struct MemoryCell {
    int depth;
    int width;
    double cost;
    double blockRams;
    double luts = 0;
};

constexpr std::array<MemoryCell, 16> xilinxCells{{
    {32, 6, 8, 0, 4},
    {64, 3, 8, 0, 4},
    {512, 36, 129, 0.5},
    {1024, 18, 129, 0.5},
    {2048, 9, 129, 0.5},
    {4096, 4, 129, 0.5},
    {8192, 2, 129, 0.5},
    {16384, 1, 129, 0.5},
    {512, 72, 257, 1},
    {1024, 36, 257, 1},
    {2048, 18, 257, 1},
    {4096, 9, 257, 1},
    {8192, 4, 257, 1},
    {16384, 2, 257, 1},
    {32768, 1, 257, 1},
    {65536, 1, 513, 2},
}};
constexpr std::array<MemoryCell, 7> latticeCells{{
    {16, 4, 4, 0, 6},
    {512, 36, 128, 1},
    {1024, 18, 128, 1},
    {2048, 9, 128, 1},
    {4096, 4, 128, 1},
    {8192, 2, 128, 1},
    {16384, 1, 128, 1},
}};

/// A DSP's further pieces each add 17 bits, since they are unsigned.
int piecesOf(int bits, int firstPiece)
{
    return 1 + divideUp(std::max(0, bits - firstPiece), 17);
}

} // namespace

Resources Fabric::memory(int64_t width, int64_t depth) const
{
    Resources best;
    double leastCost = INFINITY;
    for (const MemoryCell& cell : m_lattice ? std::span<const MemoryCell>(latticeCells) : xilinxCells) {
        // A deep memory is cut into slices. Those can share a block, in whole bytes of 9 bits.
        const double slices = std::ceil(double(depth) / cell.depth);
        const int grain = std::min(cell.width, 9);
        const double cells = std::ceil(slices * std::ceil(double(width) / grain) * grain / cell.width);
        const double choices = (slices - 1) * double(width);
        // Xilinx's memory in LUTs costs little for the bits that are not used.
        const double unused = cell.luts > 0 && !m_lattice ? cells - slices * double(width) / cell.width : 0;
        if (const double cost = cells * cell.cost - 7 * unused + choices / 2; cost < leastCost) {
            leastCost = cost;
            const double choosing = m_lattice ? choices : std::ceil((slices - 1) / 3) * double(width);
            best = {.luts = cells * cell.luts + choosing,
                    .registers = cell.luts > 0 ? double(width) : 0,
                    .blockRams = cells * cell.blockRams};
        }
    }
    return best;
}

Resources Fabric::multiplier(int aBits, int bBits, int registers) const
{
    constexpr int leastForDsp = 9;
    if (!m_lattice && aBits + bBits < leastForDsp)
        return logic(0.8 * aBits * bBits, registers);
    const int dsps = piecesOf(std::max(aBits, bBits), m_lattice ? 18 : 25) * piecesOf(std::min(aBits, bBits), 18);
    return {.registers = m_lattice ? double(registers) : 0, .dsps = double(dsps)};
}

Resources Fabric::delay(int width, int steps) const
{
    constexpr int stepsInLut = 32;
    return m_lattice ? Resources{.registers = double(width) * steps}
                     : Resources{.luts = double(width) * divideUp(steps, stepsInLut)};
}

} // namespace hmax
