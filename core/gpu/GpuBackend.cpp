#include "core/gpu/Gpu.h"
#include "core/gpu/Layers.h"

namespace hmax {
namespace {

/// Floating point, on whichever processor is in use when an image comes. So a network outlives a change of processor.
class GpuBackend : public Backend {
public:
    std::shared_ptr<const Filtering> filtering(FilterBank bank) const override
    {
        return gpu::filtering(std::move(bank));
    }

    StoredMaps pool(const StoredMaps& maps, std::span<const Band> bands, const PoolSettings& settings,
                    const Job& job) const override
    {
        gpu::Gpu* gpu = gpu::Gpu::current();
        return gpu ? gpu::pool(*gpu, maps, bands, settings) : Backend::pool(maps, bands, settings, job);
    }

    std::shared_ptr<const Matcher> matcher(std::shared_ptr<const Dictionary> dictionary, const MatchSettings& settings,
                                           int64_t seed, const Job& job) const override
    {
        return gpu::matcher(std::move(dictionary), settings, seed, job);
    }
};

} // namespace

std::shared_ptr<const Backend> gpuBackend(const DatapathSettings& datapath)
{
    return datapath.integer ? nullptr : std::make_shared<const GpuBackend>();
}

} // namespace hmax
