#include "core/gpu/Processor.h"

#include "core/gpu/Gpu.h"
#include "core/kernels/Targets.h"
#include "core/settings/Row.h"

namespace hmax {
namespace {

std::atomic<gpu::Gpu*> inUse = nullptr;

} // namespace

gpu::Gpu* gpu::Gpu::current()
{
    return inUse;
}

void useGpu(bool wanted)
{
    const auto device = [] {
        static auto* const only = new gpu::Gpu; // Never destroyed, since results on any thread may hold its memory.
        return only;
    };
    inUse = wanted ? device() : nullptr;
}

void useBackend(std::string_view name)
{
    require(name == "cpu" || name == "gpu", Text("The back end cannot be “%1”. It is cpu or gpu.").arg(name));
    useGpu(name == "gpu");
}

std::string gpuName()
{
    const gpu::Gpu* gpu = inUse;
    return gpu ? gpu->name() : "";
}

std::string arithmeticName()
{
    return kernels::currentTarget() + gpuName();
}

} // namespace hmax
