#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace hmax {

/// The least distance offered so far and its window, the lowest on a tie. Any thread may offer, in any
/// order, with the same outcome: non-negative floats sort like their bits, so both fit in one integer.
class Nearest {
public:
    static constexpr int nowhere = std::numeric_limits<int>::max();

    float distance() const { return std::bit_cast<float>(uint32_t(m_packed.load(std::memory_order_relaxed) >> 32)); }
    int window() const { return int(uint32_t(m_packed.load(std::memory_order_relaxed))); }

    /// Single precision may rank two windows wrongly if their distances are within this factor.
    static constexpr float closeFactor = 1 + 3e-5F;
    /// Whether another window came that close.
    bool contested() const
    {
        return std::bit_cast<float>(uint32_t(m_runnerUp.load(std::memory_order_relaxed) >> 32)) <=
               closeFactor * distance();
    }

    void offer(float distance, int window)
    {
        const uint64_t offered = pack(distance, window);
        if (const uint64_t held = lower(m_packed, offered); held != offered)
            lower(m_runnerUp, std::max(held, offered));
    }

private:
    static uint64_t pack(float distance, int window)
    {
        return uint64_t(std::bit_cast<uint32_t>(distance)) << 32 | uint32_t(window);
    }

    /// Returns what the slot held before.
    static uint64_t lower(std::atomic<uint64_t>& slot, uint64_t offered)
    {
        uint64_t held = slot.load(std::memory_order_relaxed);
        while (offered < held && !slot.compare_exchange_weak(held, offered, std::memory_order_relaxed)) {
        }
        return held;
    }

    std::atomic<uint64_t> m_packed = pack(std::numeric_limits<float>::infinity(), nowhere);
    std::atomic<uint64_t> m_runnerUp = m_packed.load();
};

} // namespace hmax
