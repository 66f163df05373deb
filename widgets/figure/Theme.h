#pragma once

#include "widgets/figure/Figure.h"

#include <QColor>
#include <QFont>
#include <array>

class QPalette;

namespace hmax {

/// The height of a figure's text, and the unit of its layout. Files scale it to their point size.
constexpr double textPixels = 12;
constexpr double lineHeight = 16;

struct Theme {
    QColor paper;
    QColor text;
    QColor quiet; ///< Axes and labels.
    QColor grid;  ///< Also unknown cells.
    QColor highlight;
    QColor alarm;
    std::array<QColor, 6> series;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& of(const QPalette& palette);

    QColor color(int ink) const;
    /// The colour, mixed with the paper. At a strength of 1 it is pure.
    QColor tint(int ink, double strength) const;
};

QFont figureFont(bool bold = false);

using ColorTable = std::array<QRgb, 256>;

/// All are perceptually uniform.
const ColorTable& colorTable(ColorMap map);
/// With its gamma.
ColorTable colorTable(const ColorScale& scale);

/// The colour that stands for one of a layer's orientations.
QColor hueOf(int angle, int angles);

} // namespace hmax
