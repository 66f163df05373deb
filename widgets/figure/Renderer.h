#pragma once

#include "widgets/figure/PlotPainter.h"

namespace hmax {

/// Lays a figure out and draws it, for the screen and for files alike. For the GUI thread only.
class Renderer {
public:
    struct Page {
        QSizeF size;           ///< In the units of the layout.
        double scale = 1;      ///< Device units for each of them, beyond the device's own pixel ratio.
        double pixelRatio = 1; ///< Pixels for each of them, in maps.
        bool forFile = false;  ///< Files get the caption, and plots as lines.
        int filmFrame = -1;
    };

    HitMap render(const Figure& figure, QPaintDevice& device, const Page& page, const Theme& theme,
                  const Viewport& viewport);

private:
    void paintContent(const Surface& surface, const Block& block, const QRectF& rect, bool forFile);
    void paintBlock(const Surface& surface, const Block& block, QRectF rect, bool forFile);

    PlotPainter m_plots;
};

} // namespace hmax
