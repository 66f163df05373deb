#pragma once

#include "widgets/figure/Theme.h"

#include <QTransform>

class QPainter;

namespace hmax {

/// Where the parts of a figure were drawn. It points into the figure.
struct HitMap {
    struct TileArea {
        QRectF rect;
        QRectF retina; ///< The retinal rectangle that fills `rect`.
        QSizeF frame;
        const Tile* tile = nullptr;
        const Mosaic* mosaic = nullptr;

        QPointF toRetina(QPointF point) const;
        QPointF fromRetina(QPointF position) const;
    };

    struct PlotArea {
        QRectF rect;
        const Plot* plot = nullptr;

        QPointF toPoint(double x, double y) const;
    };

    struct TimelineArea {
        QRectF rect;
        const Timeline* timeline = nullptr;
    };

    /// A table's row, or a picture on a map.
    struct Spot {
        QRectF rect;
        Target target;
        QString description{};
    };

    /// Where text was drawn, and whether it had to be cut short. Plots label themselves, and are not in it.
    struct Words {
        QRectF rect;
        QString text;
        bool cut = false;
    };

    std::vector<Words> words;
    std::vector<QRectF> blocks; ///< As Part counts them.
    std::vector<TileArea> tiles;
    std::vector<PlotArea> plots;
    std::vector<TimelineArea> timelines;
    std::vector<Spot> spots; ///< Later ones lie on top.
    std::vector<std::pair<QRectF, QString>> namedBlocks;
};

/// What each kind of content needs to draw itself.
struct Surface {
    QPainter& painter;
    const Theme& theme;
    const Viewport& viewport;
    HitMap& hits;
    double pixelRatio = 1;   ///< Raster pixels a unit of the layout.
    QTransform fromDevice{}; ///< To those units.
    bool isForScreen = false;
    int filmFrame = -1; ///< Counts on for ever while tiles play; negative in a file.

    /// One line. If it does not fit it is narrowed by up to a quarter, and beyond that shortened with an ellipsis.
    void text(const QRectF& rect, const QString& line, const QColor& color, Qt::Alignment alignment,
              bool bold = false) const;

    /// Adds to the hit map.
    void noteWords(const QRectF& rect, const QString& text, bool cut) const;

    /// A whole grey picture, in a square.
    void picture(const QRectF& rect, const Stack& grey) const;

    /// The nearest rectangle on whole raster pixels.
    QRectF snapped(const QRectF& rect) const;
};

/// Text is narrowed to no less than this share of its width.
constexpr double leastNarrowing = 0.75;

double textWidth(const QString& line, bool bold = false);
double widest(const QStringList& lines);

/// A round number of about this size, and no smaller: 1, 1.5, 2, 3, 4, 5, 6 or 8 times a power of ten.
double roundedUp(double value);

} // namespace hmax
