#pragma once

#include "app/figures/Scene.h"
#include "widgets/Translation.h"

// Labels, tiles and scales that several figures use.
namespace hmax {

QString angleLabel(int plane, int planes);
/// An arrow for the eight points of the compass, and otherwise degrees.
QString directionLabel(int direction, int directions);
QStringList angleLabels(int planes);

/// Its name as a setting has it, and as the window prints it.
QString layerName(const Result& result, int layer);
QString layerLabel(const Result& result, int layer);
/// Such as "45°", "→ 2" for a direction and a speed, or "#12" for a prototype.
QString planeLabel(const Shape& shape, int plane);
/// Such as "S1 11 × 11" or "C1 band 2".
QString scaleName(const Result& result, int layer, int scale);
/// Such as "S1 11 × 11, 45°" or "C1 band 2, 45°".
QString mapName(const Result& result, int layer, int scale, int plane);
/// What a global pool holds.
QString quantityLabel(const Result& result, int layer);

/// The parameters in which `b` differs from `a`, as "key=value, ...".
QString changesText(const Settings& a, const Settings& b);

/// The same in words, such as "S1 method: Box".
QString changesInWords(const Settings& a, const Settings& b);

/// The subject and the settings that it was shown under, for the foot of an export.
QString captionOf(const Scene& scene, const QString& subject, const Settings& settings);

/// Joins a heading and remarks, which are dropped from the end where there is no room.
QString titled(const QStringList& parts);

QSizeF retinaOf(const Result& result);

/// A pointer to one stack that keeps the whole layer alive.
std::shared_ptr<const Stack> stackOf(const std::shared_ptr<const Maps>& layer, int scale);

Tile mapTile(const Result& result, int layer, int scale, int plane);
/// The finest level.
Tile inputTile(const Result& result);

/// A prototype's distances in one band, with a box around its best match if that lies there.
Tile distanceTile(const Result& result, const MatchedLayer& matched, int unit, const Maps& maps, int band);
ColorScale distanceScale(const Tile& distances);
/// From near the least distance, for a map that is compared with no other.
ColorScale spannedDistanceScale(const Tile& distances);

/// A square of numbers that is not on the retina, such as a kernel.
Tile squareTile(const std::vector<double>& values, const QString& name);

Tile pictureTile(Stack stack, const QString& name);
/// A prototype as oriented bars, or as its weights if no angles lie below it.
Tile glyphTile(const Result& result, const MatchedLayer& matched, int unit);
/// The piece of a photograph that the prototype was cut from, which must be known. It acts like its glyph.
Tile originTile(const MatchedLayer& matched, int unit, const Tile& glyph);
Tile placed(Tile tile, int row, int column, const QString& caption = {});

/// From 0 to a round number that 99% of the responses stay under: those of one scale, or by default of all.
ColorScale responseScale(const Result& result, int layer, int scale = -1);
/// Says so, for a title.
QString rangeRemark();

/// The largest known magnitude.
double largestOf(std::span<const float> values);

/// From a round number at or under the least known value to one at or over the largest, taking in 0.
PlotAxis axisFor(const QString& label, std::span<const float> values);

QRectF rectOf(const Field& field);
/// Around a prototype's best match, which it must have.
QRectF matchBox(const MatchedLayer& matched, int unit);
/// Boxes the fields of the path's units that read this tile's layer, or lie above it.
void markPath(Tile& tile, const Path& path, const Result& result);

/// In place of what a long task has yet to find.
QString pendingText();

} // namespace hmax
