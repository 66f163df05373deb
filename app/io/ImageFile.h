#pragma once

#include "core/pipeline/Pipeline.h"

#include <QImage>

namespace hmax {

struct LoadedImage {
    Frame frame;
    QString note; ///< What the user should know, such as that there are more pages.
};

/// Reads any image that Qt reads, upright. Throws a FileError for a damaged one, or one past the limits.
LoadedImage readImage(const QString& path);

/// Rec. 601 grey, with alpha as a second plane if the image has it.
Frame toFrame(const QImage& image, const QString& name);

/// A small upright picture of the file, or a null image.
QImage readThumbnail(const QString& path, int side);

/// Must be called once before any image is read.
void setUpImageReading();

} // namespace hmax
