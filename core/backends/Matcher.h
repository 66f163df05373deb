#pragma once

#include "core/base/Job.h"
#include "core/data/Dictionary.h"
#include "core/data/StoredMaps.h"
#include "core/search/Match.h"

#include <memory>

namespace hmax {

class Nearest;
class Sweep;
struct Matches;
struct PreparedSet;

/// A dictionary made ready for one way of matching, in floating point. Another back end overrides the last steps.
class Matcher {
public:
    struct PcaSummary {
        int side = 0;
        int components = 0;
        double varianceKept = 0; ///< Percent.
    };

    /// `stored` gives the value that a back end keeps for one of a prototype's.
    Matcher(std::shared_ptr<const Dictionary> dictionary, const MatchSettings& settings, int64_t seed, const Job& job,
            const std::function<float(float)>& stored = {});
    Matcher(const Matcher&) = delete;
    Matcher& operator=(const Matcher&) = delete;
    virtual ~Matcher() = default;

    const Dictionary& dictionary() const { return *m_dictionary; }
    const MatchSettings& settings() const { return m_settings; }
    int64_t seed() const { return m_seed; }
    const PreparedSet& set(int index) const { return *m_sets[index]; }

    /// A prototype as it is compared, after sparsification, PCA or normalisation.
    Stack prototype(int unit) const;
    /// Values laid out like the unit's prototype, as the dot product takes them: whitened if asked, and normalised.
    std::vector<float> normalised(int unit, std::span<const float> values, bool isWindow) const;
    std::vector<PcaSummary> pcaSummary() const;

    /// Each prototype's least distance.
    virtual Matches best(const StoredMaps& maps, Retina retina, const SearchScope& scope, const Job& job) const;
    /// A prototype's best match, given what the search in single precision found among the windows.
    virtual Match confirmed(const Canvas& canvas, Dictionary::Place prototype, const Nearest& nearest,
                            std::span<const int> windows) const;
    /// The sum at each of a sweep's windows. It may lie in `spare`.
    virtual std::span<const float> sums(Sweep& sweep, std::vector<float>& spare) const;

private:
    std::shared_ptr<const Dictionary> m_dictionary;
    MatchSettings m_settings;
    int64_t m_seed;
    std::vector<std::shared_ptr<const PreparedSet>> m_sets;
};

} // namespace hmax
