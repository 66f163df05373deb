#include "widgets/figure/GlyphPainter.h"

#include "widgets/figure/Raster.h"
#include "widgets/figure/TilePainter.h"

#include <QPainter>
#include <cmath>

namespace hmax {
namespace {

constexpr QRgb ground = 0x1d2433;
/// Dim enough for white strokes to stand out on them.
constexpr std::array<QRgb, 6> tints{0xb02a2a, 0x1f8a3c, 0xa08a10, 0x2a52c0, 0x707070, 0x000000};

float strongestOf(const Stack& stack, Span planes)
{
    float strongest = 0;
    for (int plane = planes.begin; plane < planes.end; ++plane)
        strongest = std::max(strongest, std::ranges::max(stack.plane(plane)));
    return strongest;
}

/// Each cell mixes the tints of its colour planes, and fades into the ground where they are weak.
void paintTints(const Surface& surface, const Stack& stack, QPointF corner, double cell)
{
    const int first = stack.planes() - int(tints.size());
    const float strongest = strongestOf(stack, {first, stack.planes()});
    for (int y = 0; y < stack.rows() && strongest > 0; ++y) {
        for (int x = 0; x < stack.cols(); ++x) {
            std::array<double, 3> mixed{};
            double total = 0;
            const auto add = [&](QRgb tint, double weight) {
                mixed[0] += weight * qRed(tint);
                mixed[1] += weight * qGreen(tint);
                mixed[2] += weight * qBlue(tint);
                total += weight;
            };
            for (int colour = 0; colour < int(tints.size()); ++colour)
                add(tints[colour], std::max(0.0F, stack.at(first + colour, y, x)) / strongest);
            add(ground, std::max(0.0, 1 - total));
            surface.painter.fillRect(surface.snapped({corner + QPointF(x, y) * cell, QSizeF(cell, cell)}),
                                     QColor(int(mixed[0] / total), int(mixed[1] / total), int(mixed[2] / total)));
        }
    }
}

} // namespace

void paintGlyph(const Surface& surface, const Tile& tile, const QRectF& rect)
{
    const Stack& stack = *tile.stack;
    const double side = std::min(rect.width(), rect.height());
    const double cell = side / stack.cols();
    const QPointF corner = rect.center() - QPointF(side, side) / 2;
    QPainter& painter = surface.painter;
    painter.fillRect(surface.snapped({corner, QSizeF(side, side)}), QColor(ground));
    if (tile.hasColours)
        paintTints(surface, stack, corner, cell);

    const bool points = tile.style == Tile::Style::Arrows;
    const int filters = stack.planes() - (tile.hasColours ? int(tints.size()) : 0);
    const int angles = filters - int(tile.hasSpot);
    const float strongest = strongestOf(stack, {0, filters});
    if (!(strongest > 0))
        return;

    constexpr int shades = 6;
    std::array<QList<QLineF>, shades + 1> strokes;
    std::array<QList<QPointF>, shades + 1> spots;
    for (int y = 0; y < stack.rows(); ++y) {
        for (int x = 0; x < stack.cols(); ++x) {
            float cellStrongest = 0;
            for (int plane = 0; plane < filters; ++plane)
                cellStrongest = std::max(cellStrongest, stack.at(plane, y, x));
            for (int plane = 0; plane < filters; ++plane) {
                const float value = stack.at(plane, y, x);
                if (value <= 0 || value < (cell < 9 || points ? 1 : 0.5F) * cellStrongest)
                    continue; // Small cells have room for one stroke.
                const QPointF centre = corner + QPointF(x + 0.5, y + 0.5) * cell;
                const auto shade = std::lround(shades * value / strongest);
                if (plane < angles)
                    strokes[shade] += strokesOf(double(plane) / angles, points, centre, cell * 0.42);
                else
                    spots[shade] += centre;
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (int shade = 1; shade <= shades; ++shade) {
        const QColor color(colorTable(ColorMap::Grey)[45 + 210 * shade / shades]);
        painter.setPen(QPen(color, std::max(1.0, cell / 9), Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(strokes[shade]);
        for (const QPointF& centre : spots[shade])
            painter.drawEllipse(centre, cell * 0.3, cell * 0.3);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace hmax
