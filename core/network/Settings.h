#pragma once

#include "core/settings/Options.h"

#include <any>
#include <string>

namespace hmax {

struct LayerKind;

/// One entry in a network's list of layers.
struct LayerSpec {
    std::string name;
    const LayerKind* kind = nullptr;
    std::string from{};  ///< The layer that it reads. Empty for the input.
    std::any settings{}; ///< Of its kind's own type.

    /// Null if its settings are of another type.
    template <class Group>
    const Group* find() const
    {
        return std::any_cast<Group>(&settings);
    }
    bool operator==(const LayerSpec& other) const;
};

/// The input, s1, c1, s2 and c2, with the settings of preset `classic`.
const std::vector<LayerSpec>& classicLayers();

/// Everything that the user can set.
struct Settings {
    StimulusSettings stimulus;
    InputSettings input;
    std::vector<LayerSpec> layers = classicLayers(); ///< The input comes first, and each layer after the one it reads.
    int64_t seed = 1;
    ClassifierSettings classifier;
    RdmSettings rdm;
    DatapathSettings datapath;
    HardwareSettings hardware;

    /// -1 if there is no such layer.
    int indexOf(std::string_view layer) const;

    /// Whether a layer looks at a clip, and not at one frame.
    bool seesMotion() const;
    bool seesColour() const;

    /// The layers whose settings are of this type, such as MatchSettings.
    template <class Group>
    std::vector<int> layersWith() const
    {
        std::vector<int> found;
        for (int layer = 0; layer < int(layers.size()); ++layer) {
            if (layers[layer].find<Group>())
                found.push_back(layer);
        }
        return found;
    }

    template <class Group>
    const Group& of(int layer) const
    {
        return std::any_cast<const Group&>(layers[layer].settings);
    }
    template <class Group>
    Group& of(int layer)
    {
        return std::any_cast<Group&>(layers[layer].settings);
    }

    /// Of the first layer with such settings, which must exist.
    template <class Group>
    const Group& first() const
    {
        return of<Group>(layersWith<Group>().at(0));
    }
    template <class Group>
    Group& first()
    {
        return of<Group>(layersWith<Group>().at(0));
    }

    bool operator==(const Settings&) const = default;
};

Settings withoutStimulus(Settings settings);

/// For many images at once. They are all shifted, turned or scrambled, but a drawn stimulus replaces none of them.
Settings withoutDrawing(const Settings& settings);

} // namespace hmax
