#pragma once

#include "app/figures/Scene.h"
#include "widgets/Translation.h"

// Labels, tiles and scales that several figures use.
namespace hmax {

QString angleLabel(int plane, int planes);
QStringList angleLabels(int planes);

/// Such as "11 × 11" in a filter bank, or "level 3" in a pyramid.
QString scaleLabel(const Result& result, int scale);

/// What C2 holds under these settings.
QString c2Label(const Settings& settings);

/// The parameters in which `b` differs from `a`, as "key=value, ...".
QString changesText(const Settings& a, const Settings& b);

/// The subject and the settings that it was shown under, for the foot of an export.
QString captionOf(const Scene& scene, const QString& subject, const Settings& settings);

/// Joins a heading and remarks, which are dropped from the end where there is no room.
QString titled(const QStringList& parts);

QSizeF retinaOf(const Result& result);

/// A pointer to one stack that keeps the whole layer alive.
std::shared_ptr<const Stack> stackOf(const std::shared_ptr<const Maps>& layer, int scale);

Tile inputTile(const Result& result, int level);
Tile s1Tile(const Result& result, int scale, int plane);
Tile c1Tile(const Result& result, int band, int plane);

/// A unit's S2 map in one band, with a box around its best match if that lies there.
Tile s2Tile(const Result& result, int unit, const Maps& maps, int band);

/// A square of numbers that is not on the retina, such as a kernel.
Tile squareTile(const std::vector<double>& values, const QString& name);

Tile pictureTile(Stack stack, const QString& name);
/// A prototype as oriented bars.
Tile glyphTile(const Result& result, int unit);
Tile placed(Tile tile, int row, int column, const QString& caption = {});

/// One range for S1 and C1: from 0 to a round number that all but 0.5% of C1 stays under.
ColorScale responseScale(const Result& result);

/// The largest known magnitude.
double largestOf(std::span<const float> values);

/// From a round number at or under the least known value to one at or over the largest, taking in 0.
PlotAxis axisFor(const QString& label, std::span<const float> values);

QRectF rectOf(const Field& field);
/// Around the best match of a C2 unit, which must have one.
QRectF matchBox(const Result& result, int unit);
/// Boxes the fields of the path's units.
void markPath(Tile& tile, const Path& path);

/// Input, S1, C1 and C2.
QStringList layerLabels();
/// In place of what a long task has yet to find.
QString pendingText();

} // namespace hmax
