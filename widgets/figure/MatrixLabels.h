#pragma once

#include "widgets/figure/Surface.h"

namespace hmax {

/// What stands along the left and the top of a square matrix: names, pictures or groups, whichever was asked for if
/// it fits whole. Names and pictures that would touch take turns in lanes, and groups are then named outside them.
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

    static std::vector<Label> runsOf(const QStringList& groups);
    double cellSize() const { return (m_side - margin()) / m_cells; }
    bool tryNames(const QStringList& names, bool mayThinOut);
    bool tryGroups(const std::vector<Label>& groups);
    bool tryPictures(const Mosaic& mosaic);
    bool tryBrackets(const std::vector<Label>& groups);

    void paintSide(const Surface& surface, double edge, double outward, double first, double cell) const;
    void paintPictures(const Surface& surface, const QRectF& matrix) const;
    void paintBrackets(const Surface& surface, double top, double start, double cell) const;

    int m_cells;
    double m_side; ///< Of the room for the matrix and its labels.
    std::vector<Label> m_labels;
    std::span<const std::shared_ptr<const Stack>> m_pictures;
    int m_lanes = 1;
    double m_laneWidth = 0;
    std::vector<Label> m_brackets; ///< Groups, along the sides. Their texts may have several lines.
    int m_bracketLines = 0;
};

} // namespace hmax
