#include "core/base/Parallel.h"

#include <malloc.h>
#include <memory>
#include <opencv2/core/utility.hpp>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace hmax {
namespace {

thread_local bool insideLoop = false;

struct LoopScope {
    LoopScope() { insideLoop = true; }
    ~LoopScope() { insideLoop = false; }
    LoopScope(const LoopScope&) = delete;
    LoopScope& operator=(const LoopScope&) = delete;
};

} // namespace

void configureRuntime(int threads)
{
    static std::unique_ptr<tbb::global_control> limit;
    limit.reset();
    if (threads > 0)
        limit = std::make_unique<tbb::global_control>(tbb::global_control::max_allowed_parallelism, threads);
    cv::setNumThreads(0);

    // Every frame allocates megabytes of maps. Faulting in fresh pages costs more than filling them,
    // so freed memory stays with the process.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_TOP_PAD, 64 << 20);
}

int threadCount()
{
    const size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return std::min(int(allowed), tbb::this_task_arena::max_concurrency());
}

void parallelFor(int count, const Job& job, const std::function<void(int)>& work)
{
    std::atomic<int> next = 0;
    const auto drain = [&] {
        try {
            for (int index = next++; index < count; index = next++) {
                job.throwIfCancelled();
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    if (insideLoop || count < 2) {
        drain();
        return;
    }
    tbb::parallel_for(0, std::min(count, threadCount()), [&](int) {
        const LoopScope scope;
        drain();
    });
}

} // namespace hmax
