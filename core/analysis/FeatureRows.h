#pragma once

#include "core/analysis/Matrix.h"
#include "core/network/Pipeline.h"

namespace hmax {

struct RowRequest {
    LayerNames layers{};          ///< Their values stand side by side. Without any, they are the network's features.
    bool dissimilarities = false; ///< Then the columns are 1 - Pearson's correlation with each image.
    bool nameColumns = true;
    /// Is given the number of columns as soon as that is known, and may refuse it before the work is done.
    std::function<void(size_t columns)> checkWidth{};
    /// Is shown the result of each image that gets a row, from any thread.
    std::function<void(int image, const Result&)> visit{};
};

/// One row for each image that could be used.
struct FeatureRows {
    Matrix values;
    std::vector<std::string> columns; ///< If they were asked for, and are features.
    std::vector<int> images;
    std::vector<std::pair<int, Text>> failures; ///< The other images, with the causes.
};

/// Maps of different shapes cannot share columns.
class ShapesDiffer : public FileError {
public:
    using FileError::FileError;
};

/// Runs the images on all threads. An image of which no feature is known counts as a failure.
FeatureRows extractRows(const ImageSet& images, const Network& network, const RowRequest& request, const Job& job = {});

} // namespace hmax
