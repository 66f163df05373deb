#pragma once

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

    void offer(float distance, int window)
    {
        const uint64_t offered = pack(distance, window);
        uint64_t held = m_packed.load(std::memory_order_relaxed);
        while (offered < held && !m_packed.compare_exchange_weak(held, offered, std::memory_order_relaxed)) {
        }
    }

private:
    static uint64_t pack(float distance, int window)
    {
        return uint64_t(std::bit_cast<uint32_t>(distance)) << 32 | uint32_t(window);
    }

    std::atomic<uint64_t> m_packed = pack(std::numeric_limits<float>::infinity(), nowhere);
};

} // namespace hmax
