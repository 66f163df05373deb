#pragma once

#include "widgets/figure/Figure.h"

#include <QByteArray>

namespace hmax {

struct Paper {
    static constexpr double textPoints = 7;

    double widthMm = 180;
    int dpi = 300; ///< Of a PNG.

    /// The width in the units of the layout, at which text prints at `textPoints`.
    double layoutWidth() const;
};

/// The bytes of a "png", "svg" or "pdf" file, drawn on white. `size` is in the units of the layout.
QByteArray encodeFigure(const Figure& figure, QSizeF size, const Paper& paper, const QString& format,
                        const Viewport& viewport = {});

} // namespace hmax
