#pragma once

#include "core/base/Job.h"

#include <future>
#include <pybind11/pybind11.h>

namespace hmax::python {

/// Does `work(job)` on another thread, without the interpreter's lock. Meanwhile this thread runs Python's signal
/// handlers, and cancels the work if one of them raises, as that of Ctrl+C does.
template <class Work>
auto interruptibly(const Work& work)
{
    std::atomic<bool> cancelled = false;
    auto result = std::async(std::launch::async, [&] { return work(Job{&cancelled, {}}); });
    const auto endsSoon = [&] {
        const pybind11::gil_scoped_release unlocked;
        return result.wait_for(std::chrono::milliseconds(30)) == std::future_status::ready;
    };
    while (!endsSoon()) {
        if (PyErr_CheckSignals() == 0)
            continue;
        cancelled = true;
        while (!endsSoon()) {
        }
        throw pybind11::error_already_set();
    }
    return result.get();
}

/// For work that is too short to need cancelling, and would be slowed by starting a thread.
template <class Work>
auto briefly(const Work& work)
{
    const pybind11::gil_scoped_release unlocked;
    return work(Job());
}

} // namespace hmax::python
