#include "core/hardware/Chain.h"

#include "core/backends/IntegerFiltering.h"
#include "core/layers/FilterLayer.h"
#include "core/layers/MatchLayer.h"

namespace hmax {
namespace {

void requireIntegers(const Network& network)
{
    requireHardware(network.settings);
    require(network.settings.datapath.integer,
            Text("ROMs and test vectors need datapath.integer=true, as in preset fpga."));
}

} // namespace

std::optional<Text> whyNoHardware(const Settings& settings)
{
    if (isPlainChain(settings)) {
        const auto& filter = settings.first<FilterSettings>();
        if (filter.spot || filter.colour > 0 || settings.first<MatchSettings>().winners > 0 ||
            !settings.first<PoolSettings>().acrossScales)
            return Text("The hardware model has no spot filter, colour or competition, and pools across scales.");
        return {};
    }
    return Text("The hardware model covers a chain of one filter, pool, match and global pool, such as preset fpga. "
                "It does not cover this network.");
}

void requireHardware(const Settings& settings)
{
    if (const std::optional<Text> reason = whyNoHardware(settings))
        throw UsageError(*reason);
}

const IntegerFilters& integerFilters(const Network& network)
{
    requireIntegers(network);
    return dynamic_cast<const IntegerFiltering&>(network.layer<FilterLayer>(chain::filter).filtering()).filters();
}

const IntegerMatcher& integerMatcher(const Network& network)
{
    requireIntegers(network);
    return dynamic_cast<const IntegerMatcher&>(network.layer<MatchLayer>(chain::match).matcher());
}

} // namespace hmax
