#pragma once

#include "core/data/Stack.h"

#include <opencv2/core.hpp>

namespace hmax {

/// A plane as OpenCV sees it, with no copy.
inline cv::Mat planeView(const Stack& stack, int plane)
{
    return {stack.rows(), stack.cols(), CV_32F, const_cast<float*>(stack.row(plane, 0))};
}

} // namespace hmax
