#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// The names along the left and the top of a square matrix. Where they would touch, they take turns in two lanes.
/// Where that is not enough, groups are named in their place, or else as many as fit.
class MatrixLabels {
public:
    MatrixLabels(const Mosaic& mosaic, QSizeF room);

    double margin() const;
    void paint(const Surface& surface, const QRectF& matrix) const;

private:
    struct Label {
        QString text;
        Span cells;
    };

    void paintSide(const Surface& surface, double edge, double outward, double first, double cell) const;

    std::vector<Label> m_labels;
    int m_cells;
    int m_lanes = 1;
    double m_laneWidth = 0;
};

} // namespace hmax
