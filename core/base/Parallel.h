#pragma once

#include "core/base/Job.h"

namespace hmax {

/// Sets up threads and memory for the process. 0 threads means one a core.
void configureRuntime(int threads = 0);

int threadCount();

/// Calls `work(0)` ... `work(count - 1)`, started in order. Inside another such loop it stays on the
/// calling thread, so that a batch is parallel over images and a single image over its rows.
void parallelFor(int count, const Job& job, const std::function<void(int)>& work);

} // namespace hmax
