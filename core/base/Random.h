#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace hmax {

/// A random stream named by a few integers, such as (seed, size, index). What one stream draws
/// depends neither on the others nor on the standard library's distributions.
class Random {
public:
    Random(std::initializer_list<int64_t> name)
    {
        for (const int64_t part : name)
            m_state = next() ^ uint64_t(part);
    }

    /// In [0, 1).
    double uniform() { return double(next() >> 11) * 0x1p-53; }

    /// In [0, count).
    int below(int count) { return int(uniform() * count); }

private:
    /// SplitMix64, which is free to seed: a dictionary starts one stream a prototype.
    uint64_t next()
    {
        uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    uint64_t m_state = 0;
};

/// `wanted` of the numbers 0 ... total - 1, in rising order; all of them if there are no more.
inline std::vector<int> randomSubset(int total, int wanted, Random random)
{
    std::vector<int> chosen;
    for (int i = 0; i < total; ++i) {
        if (random.below(total - i) < wanted - int(chosen.size()))
            chosen.push_back(i);
    }
    return chosen;
}

/// The numbers 0 ... count - 1, shuffled.
inline std::vector<int> randomOrder(int count, Random random)
{
    std::vector<int> order(count);
    for (int i = 0; i < count; ++i) {
        const int other = random.below(i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

} // namespace hmax
