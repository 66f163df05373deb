#pragma once

#include "widgets/figure/Surface.h"

#include <QImage>

class QCustomPlot;
class QPaintDevice;

namespace hmax {

/// Draws plots with QCustomPlot, which nothing else includes. For the GUI thread only.
class PlotPainter {
public:
    PlotPainter();
    ~PlotPainter();
    PlotPainter(const PlotPainter&) = delete;
    PlotPainter& operator=(const PlotPainter&) = delete;

    /// Plots need a painter of QCustomPlot's own kind. Every surface must use one from here.
    static std::shared_ptr<QPainter> begin(QPaintDevice& device, bool forFile);

    /// Draws lines and text, as files need.
    void paint(const Surface& surface, const Plot& plot, const QRectF& rect);

    /// Draws an image of the plot, which is kept for as long as the figure's plot of that number stays the same.
    void paintKept(const Surface& surface, const Plot& whole, const QRectF& rect);

private:
    struct Latest {
        Plot plot;
        const Theme* theme = nullptr;
        QImage image;
        QRectF axes;
    };

    /// Returns the rectangle of the axes.
    QRectF draw(QPainter& painter, const Theme& theme, const Plot& plot, QSize size);

    std::unique_ptr<QCustomPlot> m_widget;
    std::vector<Latest> m_kept;
};

} // namespace hmax
