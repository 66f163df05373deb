#include "core/layers/Input.h"

#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/data/Limits.h"

#include <opencv2/imgproc.hpp>

namespace hmax {
namespace {

cv::Mat planeView(const Stack& stack, int plane)
{
    return {stack.rows(), stack.cols(), CV_32F, const_cast<float*>(stack.row(plane, 0))};
}

cv::Mat composited(const Stack& picture, double background)
{
    if (picture.planes() == 1)
        return planeView(picture, 0);
    const cv::Mat alpha = planeView(picture, 1);
    return planeView(picture, 0).mul(alpha) + (1 - alpha) * background;
}

cv::Size scaledSize(cv::Size size, const InputSettings& settings)
{
    if (settings.resize == Resize::None)
        return size;
    if (settings.resize == Resize::Square)
        return {settings.size, settings.size};
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    const double factor = double(settings.size) / (settings.resize == Resize::ShortSide ? shorter : longer);
    return {std::max(1, int(std::lround(size.width * factor))), std::max(1, int(std::lround(size.height * factor)))};
}

/// Averages over areas to shrink and interpolates to enlarge, on each axis by itself.
cv::Mat resized(const cv::Mat& image, cv::Size size)
{
    cv::Mat shrunk = image;
    const cv::Size smaller(std::min(size.width, image.cols), std::min(size.height, image.rows));
    if (smaller != image.size())
        cv::resize(image, shrunk, smaller, 0, 0, cv::INTER_AREA);
    cv::Mat enlarged = shrunk;
    if (smaller != size)
        cv::resize(shrunk, enlarged, size, 0, 0, cv::INTER_LINEAR);
    return enlarged;
}

/// The side nearest to `wanted` that leaves equal margins in `frame`.
int centredSide(double wanted, int frame)
{
    return std::max(2 - frame % 2, frame - 2 * int(std::lround((frame - wanted) / 2)));
}

} // namespace

Axis levelAxis(int finestSide, int level)
{
    const double spacing = std::exp2(level / 4.0);
    return Axis::centred(level == 0 ? finestSide : std::max(2, 2 * int(finestSide / 2.0 / spacing)), spacing);
}

Stack resized(const Stack& picture, int rows, int cols)
{
    Stack result = Stack::image(rows, cols, picture.planes());
    for (int plane = 0; plane < picture.planes(); ++plane)
        resized(planeView(picture, plane), {cols, rows}).copyTo(planeView(result, plane));
    return result;
}

void checkImageSize(int64_t width, int64_t height)
{
    if (std::min(width, height) < limits::smallestImageSide)
        throw Error(Text("It is %1 × %2 pixels; each side must be at least %3.")
                        .arg(width)
                        .arg(height)
                        .arg(limits::smallestImageSide));
    if (width * height > limits::imagePixels)
        throw Error(Text("It is %1 × %2 pixels; the limit is %3 megapixels.")
                        .arg(width)
                        .arg(height)
                        .arg(limits::imagePixels / 1'000'000));
}

Layer prepareInput(const Stack& picture, const InputSettings& settings, const Job& job)
{
    const cv::Size scaled = scaledSize({picture.cols(), picture.rows()}, settings);
    const int longer = std::max(scaled.width, scaled.height);
    const cv::Size frame = settings.padding ? cv::Size(longer, longer) : scaled;
    if (int64_t(frame.width) * frame.height > limits::imagePixels)
        throw Error(Text("Scaled and padded, it would be %1 × %2 pixels; the limit is %3 megapixels.")
                        .arg(frame.width)
                        .arg(frame.height)
                        .arg(limits::imagePixels / 1'000'000));

    const auto knownSize = [&](cv::Size side) {
        return cv::Size(centredSide(double(scaled.width) * side.width / frame.width, side.width),
                        centredSide(double(scaled.height) * side.height / frame.height, side.height));
    };
    const cv::Mat finest = resized(composited(picture, settings.background), knownSize(frame));
    Layer levels(settings.levelCount());
    parallelFor(int(levels.size()), job, [&](int level) {
        levels[level] = Stack(1, levelAxis(frame.height, level), levelAxis(frame.width, level), unknown);
        const cv::Size side(levels[level].cols(), levels[level].rows());
        const cv::Size known = knownSize(side);
        const cv::Rect place(cv::Point(side - known) / 2, known);
        resized(finest, known).copyTo(planeView(levels[level], 0)(place));
    });
    return levels;
}

} // namespace hmax
