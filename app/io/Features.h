#pragma once

#include "app/io/ImageList.h"
#include "core/pipeline/Pipeline.h"

#include <QJsonObject>

namespace hmax {

/// One row an image.
struct FeatureTable {
    ImageList images;
    QStringList columns;
    std::vector<float> values; ///< Row-major.
};

/// Runs the images on all threads. Those that cannot be used move to `skipped`. The layer is Input, S1, C1 or C2.
FeatureTable extractFeatures(ImageList images, const Network& network, Stage layer, const Job& job);

/// What a C2 value is under these settings: "distance", "similarity", "log" or "level".
QString c2Quantity(const Settings& settings);

/// Writes .npy, .csv or .mat, and beside it PATH.json. Returns that manifest.
QJsonObject writeFeatures(const QString& path, const FeatureTable& table, const Network& network,
                          const QString& layerName);

/// One field of a CSV row. Text that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray csvField(const QString& text);

} // namespace hmax
