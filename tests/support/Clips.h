#pragma once

#include "core/data/Picture.h"

#include <QString>

namespace hmax {

/// A textured square on a still, textured ground. It moves by one pixel a frame, and starts again after 24 frames.
/// `look` decides both textures.
Stack movingSquare(int frame, int across, int down, int look);

/// So many frames of that, as an uncompressed video.
void writeClip(const QString& path, int frames, int across, int down, int look, int frameRate = 25);

} // namespace hmax
