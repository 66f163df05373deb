#pragma once

#include "core/backends/SearchSpace.h"
#include "core/search/Sweep.h"

namespace hmax {

/// The places of windows of one side on some cells.
Grid windowGrid(const Grid& cells, int side, MatchBorder border);

/// Computes whole maps for the prototypes of one size, one after the other. For one thread at a time.
class DistanceMapper {
public:
    /// Unless the scope is limited, only `bands` are computed.
    DistanceMapper(const SearchSpace& space, int set, const SearchScope& scope, Span bands = {0, INT32_MAX});

    /// `factor` times the prototype's distance, in one plane a band; unknown where it is not compared.
    /// The next call overwrites them.
    Maps& mapsOf(int index, float factor = 1);

private:
    /// Neighbouring windows of one row.
    struct Run {
        float* cells = nullptr;
        int count = 0;
    };

    void useWindows(std::vector<int> windows);

    const SearchSpace& m_space;
    int m_set;
    SearchScope m_scope;
    Sweep m_sweep;
    Maps m_maps;
    std::vector<int> m_windows;
    std::vector<Run> m_runs;
    std::vector<float> m_spare;
};

} // namespace hmax
