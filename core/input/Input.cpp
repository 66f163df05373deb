#include "core/input/Input.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/data/PlaneView.h"

#include <opencv2/imgproc.hpp>

namespace hmax {
namespace {

/// The grey plane, from 0 for the stated black to 1 for the stated white.
cv::Mat inStatedRange(const Picture& picture, const InputSettings& settings)
{
    cv::Mat grey = planeView(picture, 0);
    if (!picture.range())
        return grey;
    const SampleRange own = *picture.range();
    const SampleRange stated = settings.black < settings.white ? SampleRange{settings.black, settings.white} : own;
    if (!cv::checkRange(grey))
        throw Error(Text(
            "Some of its samples are NaN or infinite. Replace them by numbers between input.black and input.white."));
    double least = 0;
    double most = 0;
    cv::minMaxLoc(grey, &least, &most);
    const auto sample = [&](double share) { return own.black + share * (own.white - own.black); };
    const double span = stated.white - stated.black;
    const double rounding = 1e-5 * span;
    if (sample(least) < stated.black - rounding || sample(most) > stated.white + rounding)
        throw Error(Text("Its samples run from %1 to %2, outside %3 to %4. Set input.white and input.black to the "
                         "numbers that stand for white and black.")
                        .arg(roundedTo(sample(least), 5))
                        .arg(roundedTo(sample(most), 5))
                        .arg(stated.black)
                        .arg(stated.white));
    cv::Mat scaled;
    grey.convertTo(scaled, CV_32F, (own.white - own.black) / span, (own.black - stated.black) / span);
    return scaled;
}

cv::Mat composited(const Picture& picture, const InputSettings& settings)
{
    cv::Mat grey = inStatedRange(picture, settings);
    if (picture.planes() == 1)
        return grey;
    const cv::Mat alpha = planeView(picture, 1);
    return grey.mul(alpha) + (1 - alpha) * settings.background;
}

cv::Size scaledSize(cv::Size size, const InputSettings& settings)
{
    if (settings.resize == Resize::None)
        return size;
    if (settings.resize == Resize::Square)
        return {settings.size, settings.size};
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    const double side = settings.resize == Resize::ShortSide  ? shorter
                        : settings.resize == Resize::LongSide ? longer
                                                              : std::sqrt(double(shorter) * longer);
    const double factor = settings.size / side;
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

/// The size of the scaled picture, and of the frame that it is centred in.
struct Framing {
    Framing(const Stack& picture, const InputSettings& settings)
        : scaled(scaledSize({picture.cols(), picture.rows()}, settings)), frame(scaled)
    {
        if (settings.padding)
            frame.width = frame.height = std::max(scaled.width, scaled.height);
        if (int64_t(frame.width) * frame.height > limits::imagePixels)
            throw Error(Text("Scaled and padded, it would be %1 × %2 pixels; the limit is %3 megapixels.")
                            .arg(frame.width)
                            .arg(frame.height)
                            .arg(limits::imagePixels / 1'000'000));
    }

    cv::Size knownSize(cv::Size level) const
    {
        return {centredSide(double(scaled.width) * level.width / frame.width, level.width),
                centredSide(double(scaled.height) * level.height / frame.height, level.height)};
    }
    cv::Size knownSize() const { return knownSize(frame); }

    cv::Size scaled;
    cv::Size frame;
};

} // namespace

Axis levelAxis(int finestSide, int quarters)
{
    const double spacing = std::exp2(quarters / 4.0);
    return Axis::centred(quarters == 0 ? finestSide : std::max(2, 2 * int(finestSide / 2.0 / spacing)), spacing);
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

Stack scaledPicture(const Picture& picture, const InputSettings& settings, double factor)
{
    const cv::Size known = Framing(picture, settings).knownSize();
    Stack scaled = Stack::image(std::max(1, int(std::lround(known.height * factor))),
                                std::max(1, int(std::lround(known.width * factor))));
    resized(composited(picture, settings), {scaled.cols(), scaled.rows()}).copyTo(planeView(scaled, 0));
    return scaled;
}

Maps prepareInput(const Picture& picture, const InputSettings& settings, const Job& job)
{
    const Framing framing(picture, settings);
    const cv::Size frame = framing.frame;
    const cv::Mat finest = resized(composited(picture, settings), framing.knownSize());
    Maps levels(settings.levelCount());
    parallelFor(int(levels.size()), job, [&](int level) {
        const int quarters = level * settings.levelStep;
        levels[level] = Stack(1, levelAxis(frame.height, quarters), levelAxis(frame.width, quarters), unknown);
        const cv::Size side(levels[level].cols(), levels[level].rows());
        const cv::Size known = framing.knownSize(side);
        const cv::Rect place(cv::Point(side - known) / 2, known);
        resized(finest, known).copyTo(planeView(levels[level], 0)(place));
    });
    return levels;
}

} // namespace hmax
