#include "core/input/Film.h"

#include "core/base/Hash.h"
#include "core/base/Random.h"
#include "core/base/Text.h"
#include "core/data/PlaneView.h"
#include "core/data/Shape.h"
#include "core/input/Input.h"

#include <opencv2/imgproc.hpp>

namespace hmax {
namespace {

constexpr int middleFrame = clipLength / 2;

cv::Mat shifted(const cv::Mat& picture, cv::Point2d by)
{
    cv::Mat moved;
    const cv::Matx23d motion(1, 0, by.x, 0, 1, by.y);
    cv::warpAffine(picture, moved, motion, picture.size(), cv::INTER_LINEAR, cv::BORDER_REFLECT);
    return moved;
}

Picture driftedBy(const Picture& still, int frames, int64_t seed)
{
    const int side = std::min(still.rows(), still.cols());
    Random random{seed};
    const auto travel = [&] {
        const double distance = frames * (0.5 + 1.5 * random.uniform()) * side / 144;
        const double angle = 2 * M_PI * random.uniform();
        return cv::Point2d(std::cos(angle), std::sin(angle)) * distance;
    };
    const cv::Point2d ofGround = travel();
    const cv::Point2d ofMiddle = travel();
    cv::Mat disc = cv::Mat::zeros(still.rows(), still.cols(), CV_8U);
    cv::circle(disc, cv::Point2d(still.cols(), still.rows()) / 2 + ofMiddle, side / 3, 1, cv::FILLED);

    Stack frame = Stack::image(still.rows(), still.cols());
    shifted(planeView(still, 0), ofGround).copyTo(planeView(frame, 0));
    shifted(planeView(still, 0), ofMiddle).copyTo(planeView(frame, 0), disc);
    return {std::move(frame)};
}

} // namespace

std::shared_ptr<const Stack> FilmFrame::scaled(const InputSettings& settings) const
{
    const std::scoped_lock lock(m_mutex);
    if (!m_scaled || m_settings != settings)
        m_scaled = std::make_shared<const Stack>(scaledPicture(m_picture, settings));
    m_settings = settings;
    return m_scaled;
}

Clip clipAround(const Picture& picture)
{
    const Film* film = picture.film();
    if (!film)
        throw Error(Text("It is a still picture, and this network looks at motion. Give it a video, a stack or a "
                         "camera, of %1 frames or more.")
                        .arg(clipLength));
    if (film->frameCount < clipLength)
        throw Error(
            Text("It has only %1 frames, and this network looks at %2 at once.").arg(film->frameCount).arg(clipLength));
    const int first = std::clamp(film->position - middleFrame, 0, film->frameCount - clipLength);
    Clip clip;
    for (int frame = first; frame < first + clipLength; ++frame) {
        const Picture& added = clip.emplace_back(film->frame(frame))->picture();
        if (added.rows() != picture.rows() || added.cols() != picture.cols())
            throw Error(Text("Its frames differ in size, so they make no film."));
    }
    return clip;
}

Picture pictureIn(Clip frames, int position, double frameRate)
{
    Picture picture = frames[position]->picture();
    const int count = int(frames.size());
    picture.setFilm(std::make_shared<const Film>(
        Film{count, position, frameRate, [frames = std::move(frames)](int frame) { return frames[frame]; }}));
    return picture;
}

Picture withChangedClip(const Picture& picture, const std::function<Picture(const Picture&)>& change)
{
    Clip clip = clipAround(picture);
    for (std::shared_ptr<const FilmFrame>& frame : clip)
        frame = std::make_shared<const FilmFrame>(change(frame->picture()));
    return pictureIn(std::move(clip), middleFrame, picture.film()->frameRate);
}

std::string clipHash(const Picture& picture)
{
    Hash hash;
    for (const std::shared_ptr<const FilmFrame>& frame : clipAround(picture))
        hash.add(frame->picture().hash());
    return hash.digits();
}

Picture stripOf(const Picture& picture)
{
    const Clip clip = clipAround(picture);
    Stack strip = Stack::image(clipLength * picture.rows(), picture.cols(), picture.planes());
    for (int plane = 0; plane < strip.planes(); ++plane) {
        for (int frame = 0; frame < clipLength; ++frame)
            std::ranges::copy(clip[frame]->picture().plane(plane), strip.row(plane, frame * picture.rows()));
    }
    return {std::move(strip), picture.range()};
}

Picture fromStrip(const Picture& strip, double frameRate)
{
    const int rows = strip.rows() / clipLength;
    if (rows * clipLength != strip.rows())
        throw Error(Text("Its frames differ in size, so they make no film."));
    Clip clip;
    for (int top = 0; top < strip.rows(); top += rows) {
        Stack frame = cropped(strip, {0, strip.planes()}, {top, top + rows}, {0, strip.cols()});
        clip.push_back(std::make_shared<const FilmFrame>(Picture(std::move(frame), strip.range())));
    }
    return pictureIn(std::move(clip), middleFrame, frameRate);
}

Picture drifting(Picture still, int64_t seed)
{
    const auto frameAt = [seed, original = std::make_shared<const Picture>(still)](int frame) {
        return std::make_shared<const FilmFrame>(driftedBy(*original, frame - middleFrame, seed));
    };
    still.setFilm(std::make_shared<const Film>(
        Film{.frameCount = clipLength, .position = middleFrame, .frame = frameAt, .isDrift = true}));
    return still;
}

} // namespace hmax
