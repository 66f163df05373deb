#pragma once

#include "app/io/Features.h"

namespace hmax {

/// What FILE.json says of a table besides its rows and columns: the layer, the settings and the dictionary's hash.
QJsonObject featureManifest(const Network& network, Stage layer);

/// Writes .npy, .csv or .mat, and beside it PATH.json.  Returns the whole manifest.
QJsonObject writeFeatures(const QString& path, const FeatureTable& table, QJsonObject manifest);

/// Part `index` of `count`, from 1, of a list of images.
struct Shard {
    int index = 1;
    int count = 1;

    /// Throws a UsageError unless the text is K/N.
    static Shard parse(const QString& text);
    /// Cuts the list down to this part, and notes in the manifest which part of what it is.
    ImageList cut(ImageList images, QJsonObject& manifest) const;
};

/// Joins .npy shards, given in any order. Throws an Error for one that is missing, repeated or of another run.
std::pair<FeatureTable, QJsonObject> mergeShards(const QStringList& paths);

} // namespace hmax
