#pragma once

#include "app/io/Files.h"
#include "app/io/ImageList.h"
#include "core/data/Matrix.h"
#include "core/pipeline/Pipeline.h"

#include <QJsonObject>

namespace hmax {

/// One row an image.
struct FeatureTable {
    ImageList images;
    QStringList columns; ///< Only if they were asked for.
    Matrix values;
};

/// Maps of different shapes cannot share columns.
class ShapesDiffer : public FileError {
public:
    using FileError::FileError;
};

/// Runs the images on all threads. Those that cannot be used move to `skipped`. The layer is Input, S1, C1 or C2.
FeatureTable extractFeatures(ImageList images, const Network& network, Stage layer, const Job& job,
                             bool nameColumns = true);
/// The same with 1 - Pearson's correlation to each image as the columns.
FeatureTable extractDissimilarities(ImageList images, const Network& network, Stage layer, const Job& job);

/// Throws a FileError that names the sources if no row is left.
void requireRows(const FeatureTable& table, const QStringList& sources);

/// "input", "s1", "c1" or "c2". Throws a UsageError for any other.
Stage layerNamed(const QString& name);
QString nameOfLayer(Stage layer);

/// What a C2 value is under these settings: "distance", "similarity", "log" or "level".
QString c2Quantity(const Settings& settings);

} // namespace hmax
