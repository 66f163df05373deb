#include "app/engine/TaughtExample.h"

#include "core/input/Colour.h"
#include "core/input/Film.h"
#include "core/input/Input.h"
#include "core/input/Stimulus.h"
#include "core/io/Samples.h"

#include <cmath>

namespace hmax {
namespace {

Stack inEightBits(Stack pictures)
{
    for (float& grey : pictures.values())
        grey = std::round(grey * 255) / 255;
    return pictures;
}

Picture clipOf(const Picture& picture, const Settings& settings)
{
    const Stack frames = inEightBits(presentedClip(picture, settings.stimulus, settings.input, settings.seed));
    Stack strip = Stack::image(clipLength * frames.rows(), frames.cols());
    std::ranges::copy(frames.values(), strip.values().begin());
    return fromStrip(strip, picture.film() && !settings.stimulus.isDrawn() ? picture.film()->frameRate : 0);
}

} // namespace

Picture exampleOf(const Picture& picture, const Settings& settings)
{
    constexpr int side = 256;
    if (settings.seesMotion())
        return clipOf(picture, settings);
    const InputSettings small{.size = std::min({side, picture.rows(), picture.cols()}),
                              .black = settings.input.black,
                              .white = settings.input.white};
    const auto shown = [&](const Picture& planes) -> Picture {
        return settings.stimulus == StimulusSettings()
                   ? scaledPicture(planes, small)
                   : presented(planes, settings.stimulus, settings.input, settings.seed);
    };
    if (!picture.hasColours() || settings.stimulus.isDrawn())
        return inEightBits(shown(picture));
    const Picture coloured = withChangedPlanes(picture, shown);
    const std::vector<uint8_t> bytes = colourBytes(coloured);
    return toPicture({.data = bytes.data(),
                      .rows = coloured.rows(),
                      .cols = coloured.cols(),
                      .channels = 3,
                      .rowBytes = 3 * coloured.cols()});
}

} // namespace hmax
