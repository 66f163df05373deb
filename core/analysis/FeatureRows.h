#pragma once

#include "core/algebra/Matrix.h"
#include "core/network/Pipeline.h"

namespace hmax {

struct RowRequest {
    LayerNames layers{}; ///< Their values stand side by side. Without any, they are the network's features.
    bool nameColumns = true;
    size_t mostValues = SIZE_MAX; ///< A larger table is not kept, and then `values` has no rows.
    /// Is given the number of columns as soon as that is known, and may refuse it before the work is done.
    std::function<void(size_t columns)> checkWidth{};
    /// Is shown the result of each image that gets a row, from any thread.
    std::function<void(int image, const Result&)> visit{};
};

/// One row for each image that could be used.
struct FeatureRows {
    Matrix values;
    int width = 0;
    int unknownUnits = 0;             ///< The columns that some image does not know.
    std::vector<double> exact;        ///< The same values row by row, if they hold integer codes too long for a float.
    std::vector<std::string> columns; ///< If they were asked for, and are features.
    std::vector<int> images;
    std::vector<std::pair<int, Text>> failures; ///< The other images, with the causes.
};

/// Maps of different shapes cannot share columns.
class ShapesDiffer : public FileError {
public:
    using FileError::FileError;
};

/// The values of the layers, side by side.
std::vector<float> rowOf(const Result& result, const LayerNames& layers);

/// How many codes of the integer datapath make the value 1 in a layer. Nothing if the layer holds no codes.
std::optional<double> integerScaleOf(const Settings& settings, int layer);

/// A global pool's values, if they hold integer codes that a float rounds. Otherwise nothing.
std::vector<double> exactValuesOf(const Result& result, const std::string& layer);

int unknownFeatures(const Result& result);

/// Runs the images on all threads. An image of which no feature is known counts as a failure.
FeatureRows extractRows(const ImageSet& images, const Network& network, const RowRequest& request, const Job& job = {});

} // namespace hmax
