#include "core/input/Colour.h"

#include "core/input/Input.h"
#include "core/input/Stimulus.h"

#include <algorithm>
#include <cmath>

namespace hmax {

Maps opponentLevels(const Maps& greyLevels, const Picture& picture, const StimulusSettings& stimulus,
                    const InputSettings& input, int64_t seed)
{
    InputSettings neutral = input;
    neutral.background = 0.5;
    // Colours differ by as much more as the grey does, if the settings state a narrower range than the file's.
    const bool restated = picture.range() && input.black < input.white;
    const auto gain =
        float(restated ? (picture.range()->white - picture.range()->black) / (input.white - input.black) : 1);
    const auto levelsOf = [&](const Picture& plane) {
        return stimulus == StimulusSettings() ? prepareInput(plane, neutral)
                                              : prepareInput(presented(plane, stimulus, neutral, seed), neutral);
    };
    const std::vector<Picture> opponents = stimulus.isDrawn() ? std::vector<Picture>() : picture.opponents();
    Maps levels;
    for (const Stack& grey : greyLevels) {
        Stack& planes = levels.emplace_back(3, grey.y(), grey.x(), 0);
        std::ranges::transform(grey.values(), planes.row(2, 0), [](float value) { return value - 0.5F; });
    }
    for (int plane = 0; plane < int(opponents.size()); ++plane) {
        const Maps own = levelsOf(opponents[plane]);
        for (size_t level = 0; level < own.size(); ++level)
            std::ranges::transform(own[level].values(), levels[level].row(plane, 0),
                                   [gain](float value) { return gain * (2 * value - 1); });
    }
    return levels;
}

Picture withChangedPlanes(const Picture& picture, const std::function<Picture(const Picture&)>& change)
{
    Picture changed = change(picture);
    if (!picture.hasColours())
        return changed;
    std::vector<Picture> opponents = picture.opponents();
    std::ranges::transform(opponents, opponents.begin(), change);
    changed.setOpponents([opponents = std::move(opponents)] { return opponents; });
    return changed;
}

std::vector<uint8_t> colourBytes(const Picture& picture)
{
    const std::vector<Picture> opponents = picture.opponents();
    std::vector<uint8_t> bytes;
    bytes.reserve(3 * picture.cells());
    for (size_t cell = 0; cell < picture.cells(); ++cell) {
        const float redLessGreen = 2 * opponents[0].values()[cell] - 1;
        const float blueLessGreen = redLessGreen / 2 - (2 * opponents[1].values()[cell] - 1);
        const float green = picture.values()[cell] - 0.299F * redLessGreen - 0.114F * blueLessGreen;
        for (const float channel : {green + redLessGreen, green, green + blueLessGreen})
            bytes.push_back(uint8_t(std::lround(255 * std::clamp(channel, 0.0F, 1.0F))));
    }
    return bytes;
}

} // namespace hmax
