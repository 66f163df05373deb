#include "widgets/figure/Renderer.h"

#include "widgets/figure/DiagramPainter.h"
#include "widgets/figure/MosaicPainter.h"
#include "widgets/figure/PictureMapPainter.h"
#include "widgets/figure/TimelinePainter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

constexpr double margin = 7;
constexpr double titleHeight = 17;
constexpr double cellPadding = 12;
constexpr double unbounded = 1e5;

std::vector<double> columnWidths(const Table& table)
{
    std::vector<double> widths(table.rows.first().size());
    for (const QStringList& row : table.rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], textWidth(row[i]) + (i > 0 ? cellPadding : 0));
    }
    return widths;
}

QSizeF noteSize(const Note& note, double width)
{
    return QFontMetricsF(figureFont(note.bold))
        .boundingRect({0, 0, width, unbounded}, Qt::TextWordWrap, note.text)
        .size();
}

/// What a block asks for along `direction`, given all of `room`.
double naturalExtent(const Block& block, Qt::Orientation direction, QSizeF room)
{
    const QSizeF title(0, block.title.isEmpty() ? 0 : titleHeight);
    QSizeF size;
    if (const auto* mosaic = std::get_if<Mosaic>(&block.content)) {
        size = mosaicSize(*mosaic, room - title, direction == Qt::Vertical);
    } else if (const auto* table = std::get_if<Table>(&block.content)) {
        const std::vector<double> widths = columnWidths(*table);
        size = {std::accumulate(widths.begin(), widths.end(), 0.0), double(table->rows.size()) * lineHeight};
        size *= block.textScale;
    } else if (const auto* note = std::get_if<Note>(&block.content)) {
        size = noteSize(*note, room.width() / block.textScale) * block.textScale;
    } else if (direction == Qt::Vertical && block.direction == Qt::Horizontal) { // A row is as tall as its tallest.
        for (const Block& child : block.children)
            size.setHeight(std::max(
                size.height(),
                naturalExtent(child, direction, {room.width() / double(block.children.size()) - 12, room.height()})));
    }
    return std::ceil(direction == Qt::Horizontal ? size.width() : size.height() + title.height());
}

bool canShrink(const Block& block)
{
    return std::holds_alternative<Mosaic>(block.content) ||
           (!block.children.empty() && canShrink(block.children.front()));
}

/// Natural blocks come first, but mosaics shrink to leave each weighted block a useful share.
std::vector<double> shareOut(const Block& parent, QSizeF room, double available)
{
    std::vector<double> extents;
    double weights = 0;
    double rigid = 0;
    double shrinkable = 0;
    for (const Block& child : parent.children) {
        extents.push_back(child.weight > 0 ? 0 : naturalExtent(child, parent.direction, room));
        (canShrink(child) ? shrinkable : rigid) += extents.back();
        weights += child.weight;
    }
    const double reserved = std::min(weights * (parent.direction == Qt::Horizontal ? 170 : 120), 0.7 * available);
    const double shrink = std::clamp((available - rigid - reserved) / std::max(shrinkable, 1.0), 0.0, 1.0);
    const double rest = std::max(0.0, available - rigid - shrink * shrinkable);
    for (size_t i = 0; i < extents.size(); ++i) {
        const Block& child = parent.children[i];
        if (child.weight > 0)
            extents[i] = rest * child.weight / weights;
        else if (canShrink(child))
            extents[i] *= shrink;
    }
    return extents;
}

void paintTitle(const Surface& surface, const QString& title, const QRectF& rect, bool forFile)
{
    const QString heading = title.section(titleBreak, 0, 0);
    surface.text(rect, heading, surface.theme.text, Qt::AlignLeft, true);
    QRectF rest = rect.adjusted(textWidth(heading, true) + 7, 0, 0, 0);
    for (QString remark : title.split(titleBreak).mid(1)) {
        if (forFile && remark.startsWith(hintMark))
            continue;
        remark.remove(hintMark);
        if (textWidth(remark) > rest.width())
            return;
        surface.text(rest, remark, surface.theme.quiet, Qt::AlignLeft);
        rest.setLeft(rest.left() + textWidth(remark) + 9);
    }
}

void paintTable(const Surface& surface, const Table& table, const QRectF& rect)
{
    std::vector<double> widths = columnWidths(table);
    const double needed = std::accumulate(widths.begin(), widths.end(), 0.0);
    // The first column gives way, since a number that is cut short is worthless.
    widths[0] = std::max(30.0, widths[0] - std::max(0.0, needed - rect.width()));
    const double stretch = std::min(1.5, rect.width() / std::accumulate(widths.begin(), widths.end(), 0.0));
    const double width = std::accumulate(widths.begin(), widths.end(), 0.0) * stretch;
    for (qsizetype r = 0; r < table.rows.size() && double(r + 1) * lineHeight <= rect.height() + 2; ++r) {
        QRectF cell(rect.left(), rect.top() + double(r) * lineHeight, 0, lineHeight);
        const QRectF row(cell.topLeft(), QSizeF(width, lineHeight));
        if (const double share = table.bars.value(r - 1); share > 0)
            surface.painter.fillRect(
                surface.snapped({row.left(), row.top() + 1, width * std::min(share, 1.0), lineHeight - 2}),
                surface.theme.tint(0, 0.3));
        if (r == table.selected && surface.viewport.marks)
            surface.painter.fillRect(surface.snapped(row), surface.theme.grid);
        if (r > 0 && r <= table.targets.size())
            surface.hits.spots.push_back({row, table.targets[r - 1]});
        const QColor color = r == 0                     ? surface.theme.quiet
                             : table.alarms.contains(r) ? surface.theme.alarm
                                                        : surface.theme.text;
        for (qsizetype i = 0; i < table.rows[r].size(); ++i) {
            cell = {cell.right(), cell.top(), widths[i] * stretch, lineHeight};
            surface.text(cell, table.rows[r][i], color, i == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
    if (double(table.rows.size()) * lineHeight > rect.height() + 2)
        surface.noteWords({rect.bottomLeft(), QSizeF()}, table.rows.last().join(u' '), true);
    surface.painter.fillRect(surface.snapped({rect.left(), rect.top() + lineHeight - 1, width, 1}), surface.theme.grid);
}

void paintNote(const Surface& surface, Note note, const QRectF& rect, const QColor& color)
{
    note.text.remove(hintMark);
    const QSizeF needed = noteSize(note, rect.width());
    surface.noteWords({rect.topLeft() + QPointF(0, 2), needed - QSizeF(0, 4)}, note.text,
                      needed.height() > rect.height() + 2 || needed.width() > rect.width() + 2);
    surface.painter.setFont(figureFont(note.bold));
    surface.painter.setPen(color);
    surface.painter.drawText(rect, Qt::TextWordWrap | Qt::TextDontClip, note.text);
}

/// A note or a table. Its letters give way until it fits.
void paintWords(const Surface& surface, const Block& block, const QRectF& rect)
{
    const auto* note = std::get_if<Note>(&block.content);
    double scale = block.textScale;
    const auto overflows = [&] {
        if (!note) {
            const std::vector<double> widths = columnWidths(std::get<Table>(block.content));
            return std::accumulate(widths.begin(), widths.end(), 0.0) * scale > rect.width();
        }
        const QSizeF needed = noteSize(*note, rect.width() / scale) * scale;
        return needed.height() > rect.height() + 2 || needed.width() > rect.width();
    };
    while (scale > (note ? 0.9 : 0.8) && overflows())
        scale *= 0.96;
    surface.painter.save();
    surface.painter.scale(scale, scale);
    const QRectF scaled(rect.topLeft() / scale, rect.size() / scale);
    if (note)
        paintNote(surface, *note, scaled, surface.theme.text);
    else
        paintTable(surface, std::get<Table>(block.content), scaled);
    surface.painter.restore();
}

} // namespace

HitMap Renderer::render(const Figure& figure, QPaintDevice& device, const Page& page, const Theme& theme,
                        const Viewport& viewport)
{
    const std::shared_ptr<QPainter> painter = PlotPainter::begin(device, page.forFile);
    painter->scale(page.scale, page.scale);
    painter->fillRect(QRectF({}, page.size + QSizeF(1, 1)), theme.paper);
    HitMap hits;
    const Surface surface{*painter,      theme,           viewport,
                          hits,          page.pixelRatio, painter->worldTransform().inverted(),
                          !page.forFile, page.filmFrame};
    QRectF rect = QRectF({}, page.size).adjusted(margin, margin - 2, -margin, -margin + 2);
    if (page.forFile && !figure.caption.isEmpty()) {
        const double top = rect.bottom() - noteSize({figure.caption}, rect.width()).height();
        paintNote(surface, {figure.caption}, {QPointF(rect.left(), top), rect.bottomRight()}, theme.quiet);
        rect.setBottom(top - margin);
    }
    paintBlock(surface, figure.root, rect, page.forFile);
    return hits;
}

void Renderer::paintContent(const Surface& surface, const Block& block, const QRectF& rect, bool forFile)
{
    const auto* note = std::get_if<Note>(&block.content);
    if (const auto* mosaic = std::get_if<Mosaic>(&block.content))
        paintMosaic(surface, *mosaic, rect);
    else if (const auto* plot = std::get_if<Plot>(&block.content))
        forFile ? m_plots.paint(surface, *plot, rect) : m_plots.paintKept(surface, *plot, rect);
    else if (std::holds_alternative<Table>(block.content) || (note && !(forFile && note->text.startsWith(hintMark))))
        paintWords(surface, block, rect);
    else if (const auto* timeline = std::get_if<Timeline>(&block.content))
        paintTimeline(surface, *timeline, rect);
    else if (const auto* map = std::get_if<PictureMap>(&block.content))
        paintPictureMap(surface, *map, rect);
    else if (const auto* diagram = std::get_if<Diagram>(&block.content))
        paintDiagram(surface, *diagram, rect);
}

void Renderer::paintBlock(const Surface& surface, const Block& block, QRectF rect, bool forFile)
{
    surface.hits.blocks.push_back(rect);
    if (!block.name.isEmpty())
        surface.hits.namedBlocks.emplace_back(rect, block.name);
    if (!block.title.isEmpty()) {
        paintTitle(surface, block.title, {rect.topLeft(), QSizeF(rect.width(), titleHeight - 3)}, forFile);
        rect.setTop(rect.top() + titleHeight);
    }
    if (rect.width() >= 4 && rect.height() >= 4)
        paintContent(surface, block, rect, forFile);

    const bool across = block.direction == Qt::Horizontal;
    const double gap = block.tight ? 2 : across ? 12 : 8;
    const double available = (across ? rect.width() : rect.height()) - gap * (double(block.children.size()) - 1);
    const std::vector<double> extents = shareOut(block, rect.size(), available);
    double position = across ? rect.left() : rect.top();
    for (size_t i = 0; i < extents.size(); position += extents[i++] + gap)
        paintBlock(surface, block.children[i],
                   across ? QRectF(position, rect.top(), extents[i], rect.height())
                          : QRectF(rect.left(), position, rect.width(), extents[i]),
                   forFile);
}

} // namespace hmax
