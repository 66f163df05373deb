#pragma once

#include <atomic>
#include <exception>
#include <functional>

namespace hmax {

/// Thrown out of work whose job was cancelled.
class Cancelled : public std::exception {};

/// How long work learns that it should stop, and says how far it is. Both may be used from any thread.
struct Job {
    const std::atomic<bool>* cancelled = nullptr;
    std::function<void(int done, int total)> progress;

    void throwIfCancelled() const
    {
        if (cancelled && cancelled->load(std::memory_order_relaxed))
            throw Cancelled();
    }

    void report(int done, int total) const
    {
        if (progress)
            progress(done, total);
    }
};

} // namespace hmax
