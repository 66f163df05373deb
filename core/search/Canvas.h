#pragma once

#include "core/data/Stack.h"
#include "core/settings/Options.h"

namespace hmax {

/// A window's top left cell, which lies outside the band where the window overhangs.
struct WindowPlace {
    int band = -1;
    int top = 0;
    int left = 0;

    bool operator==(const WindowPlace&) const = default;
};

/// All bands, one below the other, in margins of zeros. A window is then one integer, the index of its
/// top left cell, and their order is that of (band, y, x).
class Canvas {
public:
    /// Sweeps need neither the energies nor the interleaved copy. For places alone, no values are copied.
    enum class Use { Any, Sweeps, Places };

    /// Windows reach up to `largestSide` cells. The layer must outlive the canvas.
    Canvas(const Maps& maps, int largestSide, Metric metric, Use use);

    const Maps& bands() const { return m_bands; }
    int planes() const { return m_planes; }
    int stride() const { return m_stride; }
    int planeStride() const { return m_planeStride; }

    /// (plane, y, x). One more plane holds each cell's energy: its sum of squares, or its sum for Manhattan.
    const float* planar() const { return m_planar.data(); }

    /// (y, x, plane), in which each row of a window is one run of memory.
    const float* interleaved() const { return m_interleaved.data(); }

    int windowAt(WindowPlace place) const
    {
        return (m_bandRows[place.band] + place.top) * m_stride + m_margin + place.left;
    }
    WindowPlace placeOf(int window) const;

    /// The tops and lefts at which a window of this side covers no unknown cell and obeys the border rule.
    std::pair<Span, Span> allowedPlaces(int band, int side, MatchBorder border) const;

    /// The windows that S2 evaluates, in rising order.
    std::vector<int> windows(int side, const MatchSettings& settings, int64_t seed) const;

private:
    void paintPlane(int plane);
    void paintForSearch(int band, Metric metric);

    const Maps& m_bands;
    int m_planes;
    int m_margin;
    int m_stride = 0;
    int m_planeStride = 0;
    std::vector<int> m_bandRows;
    std::vector<std::pair<Span, Span>> m_known;
    Buffer<float> m_planar;
    Buffer<float> m_interleaved;
};

/// As Canvas::allowedPlaces(), for one band whose known rectangle is given.
std::pair<Span, Span> allowedPlaces(const Stack& band, std::pair<Span, Span> known, int side, MatchBorder border);

/// How many cells a window reaches before the S2 cell that it belongs to: offsets are -(n/2 - 1) ... n/2.
constexpr int overhang(int side, MatchBorder border)
{
    return border == MatchBorder::Overhang ? (side - 1) / 2 : 0;
}

} // namespace hmax
