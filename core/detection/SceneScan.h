#pragma once

#include "core/backends/DistanceMapper.h"
#include "core/data/Box.h"
#include "core/network/Pipeline.h"

namespace hmax {

/// The places of a window of one size. The axes give its centres, in the scene's pixels from the scene's middle.
struct WindowGrid {
    double scale = 1; ///< Of the training size.
    Axis y;
    Axis x;
};

/// The ratio of neighbouring window sizes, which is that of the pyramid's levels.
double scaleStep(int steps);

/// Whether a larger window sees in coarser bands just what a smaller one sees in finer ones, so that one scan serves
/// several sizes.
bool sharesBandsAcrossScales(const Settings& settings, PixelSize window);

/// A scene's pooled maps, computed once, and the windows that slide over them. The network must be a plain chain, and
/// must outlive the scan.
class SceneScan {
public:
    /// `window` is the size of the training images. Throws an Error if the enlarged scene would be too large.
    SceneScan(const Network& network, PixelSize window, const Picture& scene, double firstScale, int scaleCount,
              const Job& job);

    const std::vector<WindowGrid>& grids() const { return m_grids; }
    const Matching& matching() const { return *m_result.at(chain::match).matching; }

    /// The bands of the smallest window in which a prototype is sought.
    Span bandsOf(int unit) const;

    /// Gives prototypes of one size and the same bands their least distance in every window. For one thread.
    class Pooler {
    public:
        Pooler(const SceneScan& scan, int anyUnit);

        /// One stack for each grid; unknown where the prototype fits nowhere. The next call overwrites them.
        const Maps& leastDistances(int unit);

    private:
        void poolBand(const Stack& nearness, int band, int unit, int step);

        const SceneScan& m_scan;
        Span m_bands;
        DistanceMapper m_mapper;
        Maps m_least;
        std::vector<Span> m_columns;
        Buffer<float> m_scratch;
        std::vector<float> m_row;
    };

private:
    const Network& m_network;
    const Dictionary& m_dictionary;
    const SearchScope& m_scope;
    Shape m_trained; ///< Of the pooled maps of one training image.
    Result m_result;
    SearchSpace m_space;
    double m_zoomY = 1; ///< From the scene's pixels to its retina.
    double m_zoomX = 1;
    std::vector<WindowGrid> m_grids;
};

} // namespace hmax
