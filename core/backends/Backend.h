#pragma once

#include "core/backends/Filtering.h"
#include "core/backends/Matcher.h"
#include "core/backends/Pooling.h"
#include "core/data/Picture.h"

namespace hmax {

/// The arithmetic of whole layers. This class computes in vector floats, and other back ends override what differs.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    /// Whether it rounds to fewer bits than a float has.
    virtual bool rounds() const { return false; }
    /// The nearest value that its pooled maps can hold.
    virtual double asPooled(double value) const { return value; }

    virtual Maps input(const Picture& picture, const InputSettings& settings, const Job& job) const;
    virtual std::shared_ptr<const Filtering> filtering(FilterBank bank) const;
    virtual StoredMaps pool(const StoredMaps& maps, std::span<const Band> bands, const PoolSettings& settings,
                            const Job& job) const;
    virtual std::shared_ptr<const Matcher> matcher(std::shared_ptr<const Dictionary> dictionary,
                                                   const MatchSettings& settings, int64_t seed, const Job& job) const;
};

/// The back end that the settings ask for.
std::shared_ptr<const Backend> backendFor(const DatapathSettings& datapath);

} // namespace hmax
