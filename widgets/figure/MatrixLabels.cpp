#include "widgets/figure/MatrixLabels.h"

#include <QPainter>

#include <cmath>
#include <utility>

namespace hmax {
namespace {

constexpr double pitch = textPixels - 1; ///< The least distance between two lines.
constexpr double gap = 5;

} // namespace

MatrixLabels::MatrixLabels(const Mosaic& mosaic, QSizeF room) : m_cells(int(mosaic.cellLabels.size()))
{
    const double side = std::min(room.width(), room.height());
    const auto cellBeside = [&](double margin) { return (side - margin) / m_cells; };
    const double single = std::min(widest(mosaic.cellLabels), 0.22 * side);
    const double halved = std::min(single, 0.11 * side);
    const bool fit = cellBeside(single + gap) >= pitch;
    if (!fit && halved >= std::min(single, 45.0) && 2 * cellBeside(2 * (halved + gap)) >= pitch + 1)
        m_lanes = 2;

    for (int i = 0; i < mosaic.cellGroups.size(); ++i) {
        if (i == 0 || mosaic.cellGroups[i] != mosaic.cellGroups[i - 1])
            m_groups.push_back({mosaic.cellGroups[i], {i, i}});
        ++m_groups.back().cells.end;
    }
    if (m_groups.size() < 2 || 3 * int(m_groups.size()) > m_cells)
        m_groups.clear();
    if (!m_groups.empty() && !fit &&
        (m_lanes == 1 || mosaic.cellLabels.first().startsWith(mosaic.cellGroups.first() + u'/'))) {
        m_labels = std::exchange(m_groups, {});
        m_lanes = 1;
        m_laneWidth = std::min(widest(mosaic.cellGroups), 0.22 * side);
        return;
    }
    for (int i = 0; i < m_cells; ++i)
        m_labels.push_back({mosaic.cellLabels[i], {i, i + 1}});
    m_laneWidth = m_lanes == 2 ? halved : single;
}

double MatrixLabels::margin() const
{
    return std::ceil(m_lanes * (m_laneWidth + gap)) + (m_groups.empty() ? 0 : lineHeight + 2);
}

void MatrixLabels::paintSide(const Surface& surface, double edge, double outward, double first, double cell) const
{
    const auto rule = [&](double y, double length, const QColor& color) {
        surface.painter.fillRect(QRectF(edge, y - 0.4, outward * length, 0.8).normalized(), color);
    };
    double last = -INFINITY;
    for (int printed = 0; const Label& label : m_labels) {
        const double middle = first + (label.cells.begin + label.cells.end) * cell / 2;
        if (label.cells.size() > 1 && label.cells.begin > 0)
            rule(first + label.cells.begin * cell, gap, surface.theme.quiet);
        if (m_lanes == 1 && middle - last < pitch - 1)
            continue;
        last = middle;
        const double reach = printed++ % m_lanes * (m_laneWidth + gap) + gap;
        if (label.cells.size() == 1 && cell < pitch)
            rule(middle, reach - 2, reach > gap ? surface.theme.grid : surface.theme.quiet);
        surface.text(QRectF(edge + outward * reach, middle - pitch / 2, outward * m_laneWidth, pitch).normalized(),
                     label.text, surface.theme.quiet, outward < 0 ? Qt::AlignRight : Qt::AlignLeft);
    }
}

/// Along a line below `top`. A negative `cell` runs from right to left.
void MatrixLabels::paintGroups(const Surface& surface, double top, double start, double cell) const
{
    for (const Label& group : m_groups) {
        const QRectF span = QRectF(start + group.cells.begin * cell, top, group.cells.size() * cell, lineHeight - 2)
                                .normalized()
                                .adjusted(1.5, 0, -1.5, 0);
        surface.text(span, group.text, surface.theme.text, Qt::AlignHCenter);
        surface.painter.fillRect(QRectF(span.bottomLeft(), QSizeF(span.width(), 1.2)), surface.theme.text);
    }
}

void MatrixLabels::paint(const Surface& surface, const QRectF& matrix) const
{
    const double cell = matrix.width() / m_cells;
    paintSide(surface, matrix.left(), -1, matrix.top(), cell);
    paintGroups(surface, matrix.top() - margin(), matrix.left(), cell);
    surface.painter.save();
    surface.painter.rotate(-90);
    paintSide(surface, -matrix.top(), 1, matrix.left(), cell);
    paintGroups(surface, matrix.left() - margin(), -matrix.top(), -cell);
    surface.painter.restore();
}

} // namespace hmax
