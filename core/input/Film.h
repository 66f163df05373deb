#pragma once

#include "core/data/Picture.h"
#include "core/settings/Options.h"

#include <functional>
#include <mutex>

namespace hmax {

/// The frames that a filter of motion sees at once.
constexpr int clipLength = 9;

/// It is part of nine clips, so it remembers how it was last scaled. Any thread may use it.
class FilmFrame {
public:
    explicit FilmFrame(Picture picture) : m_picture(std::move(picture)) {}

    const Picture& picture() const { return m_picture; }
    std::shared_ptr<const Stack> scaled(const InputSettings& settings) const;

private:
    Picture m_picture;
    mutable std::mutex m_mutex;
    mutable InputSettings m_settings;
    mutable std::shared_ptr<const Stack> m_scaled;
};

using Clip = std::vector<std::shared_ptr<const FilmFrame>>;

/// Where a picture's neighbours in time come from. They are fetched only if a network looks at motion.
struct Film {
    int frameCount = 0;
    int position = 0;                                             ///< Of the picture itself.
    double frameRate = 0;                                         ///< A second; 0 if it is not known.
    std::function<std::shared_ptr<const FilmFrame>(int)> frame{}; ///< Called from any thread.
    bool isDrift = false;                                         ///< It was made up from a still picture.
};

/// The nine frames around a picture. Near an end of its film they are the first or the last nine, so that no motion
/// is made up. Throws an Error for a still picture, and for a film that is too short.
Clip clipAround(const Picture& picture);

/// One of the frames, as a picture that knows the others.
Picture pictureIn(Clip frames, int position, double frameRate);

/// The picture's clip, with each frame changed.
Picture withChangedClip(const Picture& picture, const std::function<Picture(const Picture&)>& change);

/// As Picture::hash(), of the whole clip.
std::string clipHash(const Picture& picture);

/// The picture's clip as one still picture, each frame below the one before.
Picture stripOf(const Picture& picture);
/// The reverse. Throws an Error if the picture cannot be such a strip.
Picture fromStrip(const Picture& strip, double frameRate);

/// A still picture set in motion: its middle drifts one way and the rest another, by 0.5 to 2 pixels in 144.
Picture drifting(Picture still, int64_t seed);

} // namespace hmax
