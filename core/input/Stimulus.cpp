#include "core/input/Stimulus.h"

#include "core/base/Limits.h"
#include "core/base/Random.h"
#include "core/data/PlaneView.h"
#include "core/data/Shape.h"
#include "core/input/Input.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hmax {
namespace {

/// The share of a pixel that lies within `half` of a line that passes `distance` from its centre.
double coverage(double distance, double half)
{
    return std::clamp(half + 0.5 - std::abs(distance), 0.0, 1.0);
}

/// From -1 to 1, at `u` pixels across the stimulus and `v` along it.
double shapeAt(const StimulusSettings& stimulus, double u, double v, int side)
{
    const auto bar = [&](double across, double along) {
        return coverage(across, stimulus.wavelength / 4) * coverage(along, stimulus.length / 200 * side);
    };
    switch (stimulus.kind) {
    case StimulusKind::Bar: return bar(u, v);
    case StimulusKind::Cross: return std::max(bar(u, v), bar(v, u));
    case StimulusKind::Edge: return std::clamp(2 * u, -1.0, 1.0);
    default: return std::cos(2 * std::numbers::pi * u / stimulus.wavelength);
    }
}

void drawLetter(const StimulusSettings& stimulus, Stack& picture)
{
    constexpr int oversampling = 4;
    const int side = oversampling * picture.cols();
    const std::string text(1, "ABEFLORTX"[size_t(stimulus.letter)]);
    const int thickness = int(std::lround(oversampling * stimulus.wavelength / 2));
    const double fontScale = cv::getFontScaleFromHeight(cv::FONT_HERSHEY_SIMPLEX, int(stimulus.length / 100 * side), 1);
    const cv::Size size = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, fontScale, 1, nullptr);
    cv::Mat large = cv::Mat::zeros(side, side, CV_8U);
    cv::putText(large, text, {(side - size.width) / 2, (side + size.height) / 2}, cv::FONT_HERSHEY_SIMPLEX, fontScale,
                255, thickness);
    cv::Mat small;
    cv::resize(large, small, {picture.cols(), picture.rows()}, 0, 0, cv::INTER_AREA);
    small.convertTo(planeView(picture, 0), CV_32F, 0.5 / 255, 0.5);
}

Stack drawn(const StimulusSettings& stimulus, int side, int64_t seed)
{
    Stack picture = Stack::image(side, side);
    if (stimulus.kind == StimulusKind::Letter) {
        drawLetter(stimulus, picture);
        return picture;
    }
    const double cosine = std::cos(stimulus.angle * std::numbers::pi / 180);
    const double sine = std::sin(stimulus.angle * std::numbers::pi / 180);
    const auto grain = [&](int pixel) { return int64_t(pixel * 2 / stimulus.wavelength); };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double r = picture.y().centre(y);
            const double c = picture.x().centre(x);
            picture.at(0, y, x) =
                float(stimulus.kind == StimulusKind::Noise
                          ? Random{seed, grain(y), grain(x)}.uniform()
                          : 0.5 + 0.5 * shapeAt(stimulus, c * cosine - r * sine, c * sine + r * cosine, side));
        }
    }
    return picture;
}

Stack scrambled(const Stack& picture, int tiles, int64_t seed)
{
    const cv::Size tile(picture.cols() / tiles, picture.rows() / tiles);
    Stack shuffled = picture;
    const std::vector<int> order = randomOrder(tiles * tiles, {seed, tiles});
    const auto place = [&](int i) { return cv::Rect({i % tiles * tile.width, i / tiles * tile.height}, tile); };
    for (int i = 0; i < tiles * tiles && !tile.empty(); ++i)
        planeView(picture, 0)(place(order[i])).copyTo(planeView(shuffled, 0)(place(i)));
    return shuffled;
}

/// What is left of one side. It is never less than an image may have.
Span keptOf(int pixels, double percentBefore, double percentAfter)
{
    const int least = std::min(pixels, limits::smallestImageSide);
    const int first = std::min(int(std::lround(pixels * percentBefore / 100)), pixels - least);
    return {first, std::max(first + least, pixels - int(std::lround(pixels * percentAfter / 100)))};
}

Picture croppedPicture(const Picture& picture, const StimulusSettings& stimulus)
{
    const Span rows = keptOf(picture.rows(), stimulus.cropTop, stimulus.cropBottom);
    const Span cols = keptOf(picture.cols(), stimulus.cropLeft, stimulus.cropRight);
    return {cropped(picture, {0, picture.planes()}, rows, cols), picture.range()};
}

} // namespace

Stack presented(const Picture& whole, const StimulusSettings& stimulus, const InputSettings& input, int64_t seed)
{
    const bool crops = stimulus.cropLeft + stimulus.cropRight + stimulus.cropTop + stimulus.cropBottom > 0;
    const std::optional<Picture> part = crops ? std::optional(croppedPicture(whole, stimulus)) : std::nullopt;
    const Picture& picture = part ? *part : whole;
    const bool fromSource = stimulus.kind == StimulusKind::Source || stimulus.kind == StimulusKind::Scrambled;
    Stack shown = fromSource ? scaledPicture(picture, input) : drawn(stimulus, input.size, seed);
    Stack scaled = fromSource ? scaledPicture(picture, input, stimulus.scale)
                              : resized(shown, int(std::lround(shown.rows() * stimulus.scale)),
                                        int(std::lround(shown.cols() * stimulus.scale)));
    if (stimulus.kind == StimulusKind::Scrambled)
        scaled = scrambled(scaled, stimulus.tiles, seed);

    // The edge pixels continue outward, since a blank margin would add edges of its own.
    const cv::Point2f centre(float(scaled.cols() - 1) / 2, float(scaled.rows() - 1) / 2);
    cv::Mat_<double> motion = cv::getRotationMatrix2D(centre, stimulus.rotation, 1);
    motion(0, 2) += stimulus.shiftX + (shown.cols() - scaled.cols()) / 2.0;
    motion(1, 2) += stimulus.shiftY + (shown.rows() - scaled.rows()) / 2.0;
    cv::warpAffine(planeView(scaled, 0), planeView(shown, 0), motion, {shown.cols(), shown.rows()}, cv::INTER_LINEAR,
                   cv::BORDER_REPLICATE);

    const double mean = cv::mean(planeView(shown, 0))[0];
    for (float& grey : shown.values())
        grey = float(std::clamp(mean + stimulus.contrast * (grey - mean), 0.0, 1.0));
    return shown;
}

} // namespace hmax
