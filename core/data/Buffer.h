#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace hmax {

/// Floats in the widest vector. Kernels work in whole vectors, so their buffers end in this much slack.
constexpr int vectorSlack = 16;

constexpr int divideUp(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

constexpr int wholeVectors(int floats)
{
    return divideUp(floats, vectorSlack) * vectorSlack;
}

/// Aligns to a cache line, and leaves elements unset unless a value is given.
template <class T>
struct BufferAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    T* allocate(size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* memory, size_t /*count*/) { ::operator delete(memory, alignment); }
    void construct(T* /*unset*/) {}
    bool operator==(const BufferAllocator&) const = default;
};

template <class T>
using Buffer = std::vector<T, BufferAllocator<T>>;

} // namespace hmax
