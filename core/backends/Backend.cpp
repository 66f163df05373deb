#include "core/backends/Backend.h"

#include "core/input/Input.h"

namespace hmax {

// Each is a function that returns its back end if the settings ask for it, and otherwise null.
// clang-format off
#define HMAX_BACKENDS(add) \
    add(integerBackend) \
    add(gpuBackend)
// clang-format on

#define HMAX_DECLARE(function) std::shared_ptr<const Backend> function(const DatapathSettings&);
HMAX_BACKENDS(HMAX_DECLARE)

std::shared_ptr<const Backend> backendFor(const DatapathSettings& datapath)
{
#define HMAX_LIST(function) function,
    for (const auto offer : {HMAX_BACKENDS(HMAX_LIST)}) {
        if (std::shared_ptr<const Backend> backend = offer(datapath))
            return backend;
    }
    return std::make_shared<const Backend>();
}

Maps Backend::input(const Picture& picture, const InputSettings& settings, const Job& job) const
{
    return prepareInput(picture, settings, job);
}

std::shared_ptr<const Filtering> Backend::filtering(FilterBank bank) const
{
    return std::make_shared<const Filtering>(std::move(bank));
}

StoredMaps Backend::pool(const StoredMaps& maps, std::span<const Band> bands, const PoolSettings& settings,
                         const Job& job) const
{
    return std::make_shared<const Maps>(poolMaps(*maps, bands, settings, job));
}

std::shared_ptr<const Matcher> Backend::matcher(std::shared_ptr<const Dictionary> dictionary,
                                                const MatchSettings& settings, int64_t seed, const Job& job) const
{
    return std::make_shared<const Matcher>(std::move(dictionary), settings, seed, job);
}

} // namespace hmax
