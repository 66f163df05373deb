#pragma once

#include "core/base/Job.h"
#include "core/data/Dictionary.h"
#include "core/fixed/FixedPoint.h"
#include "core/search/Canvas.h"
#include "core/search/Match.h"

#include <memory>

namespace hmax {

struct Matches {
    /// Every prototype over the whole image; then, with c2.regions, every prototype for each region in turn.
    std::vector<Match> units;

    int64_t operations = 0;      ///< Multiplies or comparisons spent.
    int64_t denseOperations = 0; ///< What evaluating every chosen window in full would take.
};

struct PreparedSet;

/// A dictionary made ready for one way of matching. S2 is never stored: match() fuses it with C2's minimum.
class Matcher {
public:
    struct PcaSummary {
        int side = 0;
        int components = 0;
        double varianceKept = 0; ///< Percent.
    };

    Matcher(std::shared_ptr<const Dictionary> dictionary, const S2Settings& settings, int64_t seed, const Job& job = {},
            const DatapathSettings& datapath = {});

    const Dictionary& dictionary() const { return *m_dictionary; }

    /// The image's height and width, in retinal units, place the regions of limited pooling.
    Matches match(const Maps& c1, double height, double width, const Job& job = {}) const;

    /// For each unit asked for, its distance at every position of every band; unknown where it is not evaluated.
    std::vector<Maps> maps(const Maps& c1, double height, double width, std::span<const int> units) const;

    /// A prototype as it is compared, after sparsification, PCA or normalisation: (plane, y, x).
    std::span<const float> prototype(int unit) const;

    /// Values laid out like the unit's prototype, as the dot product takes them: whitened if asked, and normalised.
    std::vector<float> normalised(int unit, std::span<const float> values, bool isWindow) const;
    /// What PCA adds to each of the unit's distances.
    float lostToPca(int unit) const;
    /// Of the integer datapath's distances.
    Format c2Format() const;
    /// Calls `visit` with each unit, and its integer distance before overflow at each of the places. From any thread.
    using SumsVisitor = std::function<void(int unit, std::span<const WindowPlace>, std::span<const double>)>;
    void visitIntegerSums(const Maps& c1, const SumsVisitor& visit, const Job& job = {}) const;
    std::vector<PcaSummary> pcaSummary() const;
    size_t byteSize() const;

private:
    class Run;

    std::shared_ptr<const Dictionary> m_dictionary;
    S2Settings m_settings;
    DatapathSettings m_datapath;
    int64_t m_seed;
    std::vector<std::shared_ptr<const PreparedSet>> m_sets;
};

} // namespace hmax
