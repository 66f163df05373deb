#pragma once

#include "widgets/figure/Figure.h"

#include <QImage>

namespace hmax {

struct Paper {
    double widthMm = 180;
    int dpi = 300;         ///< Of a PNG.
    double textPoints = 7; ///< At the least size of 6, the thinnest line is 0.5 pt.
    bool dark = false;     ///< Otherwise it is drawn on white, for print.

    /// The width in the units of the layout, at which text prints at `textPoints`.
    double layoutWidth() const;
};

/// A figure laid out for a page. `size` is in the units of the layout.
struct Sheet {
    Figure figure;
    QSizeF size;
    Paper paper;
    Viewport viewport{};
};

QImage renderSheet(const Sheet& sheet);
/// For any thread, unlike the rest.
QByteArray encodePng(QImage image, const QString& recipe);
/// The bytes of a "png", "svg" or "pdf" file. Each carries the recipe.
QByteArray encodeSheet(const Sheet& sheet, const QString& format, const QString& recipe);
/// The recipe in such a file, or an empty string.
QString recipeIn(const QString& path);

} // namespace hmax
