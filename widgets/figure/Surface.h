#pragma once

#include "widgets/figure/Theme.h"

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
    double pixelRatio = 1; ///< Raster pixels a unit of the layout.

    /// One line, shortened with an ellipsis if it does not fit.
    void text(const QRectF& rect, const QString& line, const QColor& color, Qt::Alignment alignment,
              bool bold = false) const;

    /// A whole grey picture, in a square.
    void picture(const QRectF& rect, const Stack& grey) const;

    /// The nearest rectangle on whole raster pixels.
    QRectF snapped(const QRectF& rect) const;
};

double textWidth(const QString& line, bool bold = false);
double widest(const QStringList& lines);

/// A round number of about this size, and no smaller: 1, 1.5, 2, 3, 4, 5, 6 or 8 times a power of ten.
double roundedUp(double value);

} // namespace hmax
