#include "core/input/Stimulus.h"

#include "core/base/Limits.h"
#include "core/base/Random.h"
#include "core/data/PlaneView.h"
#include "core/data/Shape.h"
#include "core/input/Film.h"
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
    const auto wave = [&](double position) { return std::cos(2 * std::numbers::pi * position / stimulus.wavelength); };
    const double aside = v * std::sqrt(0.75); // A plaid's gratings lie 60° to either side.
    const auto bar = [&](double across, double along) {
        return coverage(across, stimulus.wavelength / 4) * coverage(along, stimulus.length / 200 * side);
    };
    switch (stimulus.kind) {
    case StimulusKind::Bar: return bar(u, v);
    case StimulusKind::Cross: return std::max(bar(u, v), bar(v, u));
    case StimulusKind::Edge: return std::clamp(2 * u, -1.0, 1.0);
    case StimulusKind::Plaid: return (wave(u / 2 + aside) + wave(u / 2 - aside)) / 2;
    default: return wave(u);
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

/// The coherent dots move along the angle, and each of the others in a direction of its own.
void drawDots(const StimulusSettings& stimulus, double travel, int64_t seed, Stack& picture)
{
    const double radius = stimulus.wavelength / 4;
    const double margin = radius + clipLength * stimulus.speed / 2;
    const double extent = picture.cols() + 2 * margin;
    const int count = int(extent * extent / std::pow(2 * stimulus.wavelength, 2));
    std::ranges::fill(picture.values(), 0.5F);
    Random random{seed};
    for (int dot = 0; dot < count; ++dot) {
        const double ownAngle = 360 * random.uniform();
        const bool isCoherent = 100 * random.uniform() < stimulus.coherence;
        const double angle = (isCoherent ? stimulus.angle : ownAngle) * std::numbers::pi / 180;
        const double x = (random.uniform() - 0.5) * extent + travel * std::cos(angle);
        const double y = (random.uniform() - 0.5) * extent - travel * std::sin(angle);
        const float grey = dot % 2 == 0 ? 0 : 1;
        const Span rows = picture.y().within(y, radius + 1);
        const Span cols = picture.x().within(x, radius + 1);
        for (int row = rows.begin; row < rows.end; ++row) {
            for (int col = cols.begin; col < cols.end; ++col) {
                const double distance = std::hypot(picture.y().centre(row) - y, picture.x().centre(col) - x);
                float& pixel = picture.at(0, row, col);
                pixel = std::lerp(pixel, grey, float(coverage(distance, radius)));
            }
        }
    }
}

/// It has moved by `travel` pixels along its angle.
Stack drawn(const StimulusSettings& stimulus, int side, double travel, int64_t seed)
{
    Stack picture = Stack::image(side, side);
    if (stimulus.kind == StimulusKind::Letter) {
        drawLetter(stimulus, picture);
        return picture;
    }
    if (stimulus.kind == StimulusKind::Dots) {
        drawDots(stimulus, travel, seed, picture);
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
                          : 0.5 + 0.5 * shapeAt(stimulus, c * cosine - r * sine - travel, c * sine + r * cosine, side));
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

Stack presented(const Picture& whole, const StimulusSettings& stimulus, const InputSettings& input, int64_t seed,
                int frame)
{
    const bool crops = stimulus.cropLeft + stimulus.cropRight + stimulus.cropTop + stimulus.cropBottom > 0;
    const std::optional<Picture> part = crops ? std::optional(croppedPicture(whole, stimulus)) : std::nullopt;
    const Picture& picture = part ? *part : whole;
    const bool fromSource = !stimulus.isDrawn();
    const double travel = frame * stimulus.speed;
    Stack shown = fromSource ? scaledPicture(picture, input) : drawn(stimulus, input.size, travel, seed);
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
    if (stimulus.kind == StimulusKind::Letter || stimulus.kind == StimulusKind::Noise) { // These are drawn at rest.
        motion(0, 2) += travel * std::cos(stimulus.angle * std::numbers::pi / 180);
        motion(1, 2) -= travel * std::sin(stimulus.angle * std::numbers::pi / 180);
    }
    cv::warpAffine(planeView(scaled, 0), planeView(shown, 0), motion, {shown.cols(), shown.rows()}, cv::INTER_LINEAR,
                   cv::BORDER_REPLICATE);

    const double mean = cv::mean(planeView(shown, 0))[0];
    for (float& grey : shown.values())
        grey = float(std::clamp(mean + stimulus.contrast * (grey - mean), 0.0, 1.0));
    return shown;
}

Stack presentedClip(const Picture& picture, const StimulusSettings& stimulus, const InputSettings& input, int64_t seed)
{
    const Clip frames = stimulus.isDrawn() ? Clip() : clipAround(picture);
    const auto shownAt = [&](int frame) {
        if (stimulus == StimulusSettings())
            return frames[frame]->scaled(input);
        const Picture& source = frames.empty() ? picture : frames[frame]->picture();
        return std::make_shared<const Stack>(presented(source, stimulus, input, seed, frame - clipLength / 2));
    };
    Stack clip;
    for (int frame = 0; frame < clipLength; ++frame) {
        const std::shared_ptr<const Stack> shown = shownAt(frame);
        if (frame == 0)
            clip = Stack::image(shown->rows(), shown->cols(), clipLength);
        std::ranges::copy(shown->values(), clip.row(frame, 0));
    }
    return clip;
}

} // namespace hmax
