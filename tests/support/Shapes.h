#pragma once

#include <QString>

namespace hmax {

/// Writes `count` noisy pictures each of rings, crosses and triangles, of random size and place, one folder a class.
void writeShapes(const QString& folder, int count, int seed);

} // namespace hmax
