#include "core/backends/Backend.h"
#include "core/backends/IntegerFiltering.h"
#include "core/backends/IntegerMatcher.h"

#include <cmath>

namespace hmax {
namespace {

/// The fixed-point datapath of docs/datapath.md.
class IntegerBackend : public Backend {
public:
    explicit IntegerBackend(const DatapathSettings& datapath) : m_datapath(datapath) {}

    bool rounds() const override { return true; }
    double asPooled(double value) const override { return narrowed(value, m_datapath.c1Bits, m_datapath); }

    Maps input(const Picture& picture, const InputSettings& settings, const Job& job) const override
    {
        Maps levels = Backend::input(picture, settings, job);
        const double white = whiteCode(m_datapath);
        for (Stack& level : levels) {
            for (float& grey : level.values())
                grey = std::isnan(grey) ? grey : float(pixelCode(grey, white) / white);
        }
        return levels;
    }

    std::shared_ptr<const Filtering> filtering(FilterBank bank) const override
    {
        return std::make_shared<const IntegerFiltering>(std::move(bank), m_datapath);
    }

    StoredMaps pool(const StoredMaps& maps, std::span<const Band> bands, const PoolSettings& settings,
                    const Job& job) const override
    {
        if (m_datapath.c1Bits >= m_datapath.s1Bits)
            return Backend::pool(maps, bands, settings, job);
        Maps pooled = poolMaps(*maps, bands, settings, job);
        for (Stack& band : pooled) {
            for (float& value : band.values())
                value = float(narrowed(value, m_datapath.c1Bits, m_datapath));
        }
        return std::make_shared<const Maps>(std::move(pooled));
    }

    std::shared_ptr<const Matcher> matcher(std::shared_ptr<const Dictionary> dictionary, const MatchSettings& settings,
                                           int64_t seed, const Job& job) const override
    {
        return std::make_shared<const IntegerMatcher>(std::move(dictionary), settings, seed, m_datapath, job);
    }

private:
    DatapathSettings m_datapath;
};

} // namespace

std::shared_ptr<const Backend> integerBackend(const DatapathSettings& datapath)
{
    return datapath.integer ? std::make_shared<const IntegerBackend>(datapath) : nullptr;
}

} // namespace hmax
