#pragma once

#include "core/analysis/FeatureRows.h"
#include "core/io/Files.h"
#include "core/io/ImageList.h"

namespace hmax {

constexpr int manifestVersion = 2;

/// One row an image, with what FILE.json says of it.
struct FeatureTable {
    ImageList images;
    std::vector<std::string> columns;
    Matrix values;
    std::vector<double> exact{}; ///< The same row by row, if they hold integer codes too long for a float.
    bool dissimilarities = false;
    std::string origin{}; ///< A JSON object: the layer, the settings, the record, and any shard.

    double at(int row, int column) const
    {
        return exact.empty() ? values[row][column] : exact[size_t(row) * values.cols() + column];
    }
    /// One line on the values that are unknown, if there are any.
    std::optional<Text> unknownReport() const;
};

/// Part `index` of `count`, from 1, of a list of images.
struct Shard {
    int index = 1;
    int count = 1;

    /// Throws a UsageError unless the text is K/N.
    static Shard parse(const std::string& text);
};

struct TableRequest {
    std::string path;    ///< Of the .npy, .csv or .mat file that it is for. Empty if it stays in memory.
    LayerNames layers{}; ///< Their values stand side by side. Without any, it holds the features.
    bool dissimilarities = false;
    std::optional<Shard> shard{};
    std::vector<std::string> otherInputs{}; ///< Files besides the images, such as a model, for the record.
};

/// Fails early if a table, or its manifest, could not or must not be written there.
void checkTablePath(const std::string& path, const InputFiles& inputs);

/// Images that cannot be used move to `skipped`. Throws an Error if that leaves nothing, or a matrix without one
/// known entry, and before the work if the table would be too large for its file.
FeatureTable extractTable(ImageList images, const Network& network, const TableRequest& request, const Job& job = {});

/// Writes the table, and beside it PATH.json. Returns that manifest without its columns.
std::string writeTable(const std::string& path, const FeatureTable& table);

} // namespace hmax
