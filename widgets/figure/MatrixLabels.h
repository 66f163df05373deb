#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// The names along the left and the top of a square matrix. Where they would touch, they take turns in two lanes.
/// Groups are named outside them. Where the names still do not fit, the groups take their place, if there are any.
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
    void paintGroups(const Surface& surface, double top, double start, double cell) const;

    std::vector<Label> m_labels;
    std::vector<Label> m_groups; ///< Beside the labels.
    int m_cells;
    int m_lanes = 1;
    double m_laneWidth = 0;
};

} // namespace hmax
