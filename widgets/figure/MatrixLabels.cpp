#include "widgets/figure/MatrixLabels.h"

#include <QPainter>

#include <cmath>

namespace hmax {
namespace {

constexpr double pitch = textPixels - 1; ///< The least distance between two lines.
constexpr double gap = 5;
constexpr double widestShare = 0.34; ///< Of the room, for labels.

/// Broken at spaces into lines of this width, as far as its words allow.
QStringList wrapped(const QString& text, double width)
{
    QStringList lines;
    for (const QString& word : text.split(u' ')) {
        if (!lines.isEmpty() && textWidth(lines.last() + u' ' + word) <= width)
            lines.last() += u' ' + word;
        else
            lines.append(word);
    }
    return lines;
}

} // namespace

MatrixLabels::MatrixLabels(const Mosaic& mosaic, QSizeF room)
    : m_cells(int(mosaic.cellLabels.size())), m_side(std::min(room.width(), room.height()))
{
    const std::vector<Label> groups = runsOf(mosaic.cellGroups);
    if (mosaic.axes == MatrixAxes::Groups && (tryBrackets(groups) || tryGroups(groups)))
        return;
    if (mosaic.axes == MatrixAxes::Pictures && tryPictures(mosaic)) {
        tryBrackets(groups);
        return;
    }
    if (tryNames(mosaic.cellLabels, false) && (tryBrackets(groups) || groups.empty() || m_lanes == 1))
        return;
    m_labels.clear();
    if (tryBrackets(groups) || tryGroups(groups) || tryNames(mosaic.cellLabels, true) || tryPictures(mosaic))
        return;
    m_laneWidth = widestShare * m_side; // The names are all there is, and must be cut.
    for (int cell = 0; cell < m_cells; ++cell)
        m_labels.push_back({mosaic.cellLabels[cell], {cell, cell + 1}});
}

/// None unless they say more than the names do.
std::vector<MatrixLabels::Label> MatrixLabels::runsOf(const QStringList& groups)
{
    std::vector<Label> runs;
    for (int cell = 0; cell < groups.size(); ++cell) {
        if (cell == 0 || groups[cell] != groups[cell - 1])
            runs.push_back({groups[cell], {cell, cell}});
        ++runs.back().cells.end;
    }
    return runs.size() < 2 || 2 * std::ssize(runs) > groups.size() ? std::vector<Label>() : runs;
}

bool MatrixLabels::tryNames(const QStringList& names, bool mayThinOut)
{
    const double width = widest(names);
    for (const int lanes : {1, 2}) {
        const double cell = (m_side - lanes * (width + gap)) / m_cells;
        const bool allShown = lanes == 1 ? cell >= pitch : 2 * cell >= pitch + 1;
        if (lanes * width > widestShare * m_side || !(allShown || mayThinOut))
            continue;
        m_lanes = lanes;
        m_laneWidth = width;
        for (int i = 0; i < m_cells; ++i)
            m_labels.push_back({names[i], {i, i + 1}});
        return true;
    }
    return false;
}

bool MatrixLabels::tryGroups(const std::vector<Label>& groups)
{
    double width = 0;
    for (const Label& group : groups)
        width = std::max(width, textWidth(group.text));
    if (groups.empty() || width > widestShare * m_side)
        return false;
    m_labels = groups;
    m_lanes = 1;
    m_laneWidth = width;
    return true;
}

bool MatrixLabels::tryPictures(const Mosaic& mosaic)
{
    constexpr double wantedSide = 26;
    m_pictures = mosaic.cellPictures;
    const double cell = 0.82 * m_side / m_cells;
    m_laneWidth = std::clamp(cell * std::min(4.0, std::ceil(wantedSide / cell)), 12.0, 64.0);
    m_lanes = std::clamp(int(std::round(m_laneWidth / cell)), 1, 4);
    return !m_pictures.empty();
}

bool MatrixLabels::tryBrackets(const std::vector<Label>& groups)
{
    constexpr int mostLines = 2;
    m_bracketLines = mostLines;
    const double cell = cellSize();
    m_bracketLines = 0;
    std::vector<Label> brackets;
    qsizetype lineCount = 0;
    for (const Label& group : groups) {
        const double width = group.cells.size() * cell - 3;
        const QStringList lines = wrapped(group.text, width);
        if (lines.size() > mostLines || widest(lines) > width)
            return false;
        brackets.push_back({lines.join(u'\n'), group.cells});
        lineCount = std::max(lineCount, lines.size());
    }
    m_brackets = brackets;
    m_bracketLines = int(lineCount);
    return !groups.empty();
}

double MatrixLabels::margin() const
{
    const double ofPictures = m_pictures.empty() ? 0 : m_lanes * m_laneWidth + 2;
    const double ofLabels = m_labels.empty() ? 0 : m_lanes * (m_laneWidth + gap);
    return std::ceil(ofPictures + ofLabels + (m_bracketLines > 0 ? m_bracketLines * textPixels + 7 : 0));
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

void MatrixLabels::paintPictures(const Surface& surface, const QRectF& matrix) const
{
    const double cell = matrix.width() / m_cells;
    const int step = std::max(1, int(std::round(m_laneWidth / (m_lanes * cell))));
    const double side = std::min(m_laneWidth, step * m_lanes * cell) - 0.5;
    for (int index = 0; index < int(m_pictures.size()); index += step) {
        const double along = (index + 0.5) * cell - side / 2;
        const double away = (index / step % m_lanes) * m_laneWidth + side + 2;
        surface.picture({matrix.left() - away, matrix.top() + along, side, side}, *m_pictures[index]);
        surface.picture({matrix.left() + along, matrix.top() - away, side, side}, *m_pictures[index]);
    }
}

/// Along a line below `top`. A negative `cell` runs from right to left.
void MatrixLabels::paintBrackets(const Surface& surface, double top, double start, double cell) const
{
    const double height = m_bracketLines * textPixels + 3;
    for (const Label& group : m_brackets) {
        const QRectF span = QRectF(start + group.cells.begin * cell, top, group.cells.size() * cell, height)
                                .normalized()
                                .adjusted(1.5, 0, -1.5, 0);
        const QStringList lines = group.text.split(u'\n');
        for (int line = 0; line < lines.size(); ++line) {
            const double y = span.bottom() - 2 - double(lines.size() - line) * textPixels;
            surface.text({span.left(), y, span.width(), textPixels}, lines[line], surface.theme.text, Qt::AlignHCenter);
        }
        surface.painter.fillRect(QRectF(span.bottomLeft(), QSizeF(span.width(), 1.2)), surface.theme.text);
    }
}

void MatrixLabels::paint(const Surface& surface, const QRectF& matrix) const
{
    const double cell = matrix.width() / m_cells;
    paintPictures(surface, matrix);
    paintSide(surface, matrix.left(), -1, matrix.top(), cell);
    paintBrackets(surface, matrix.top() - margin(), matrix.left(), cell);
    surface.painter.save();
    surface.painter.rotate(-90);
    paintSide(surface, -matrix.top(), 1, matrix.left(), cell);
    paintBrackets(surface, matrix.left() - margin(), -matrix.top(), -cell);
    surface.painter.restore();
}

} // namespace hmax
