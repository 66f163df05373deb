#pragma once

#include "core/layers/LayerKind.h"
#include "core/settings/Options.h"

namespace hmax {

/// Keeps each prototype's best match over all places and scales. Its values are the network's features.
class GlobalPoolLayer : public Layer {
public:
    using Settings = GlobalPoolSettings;
    static std::vector<Row> rows();
    static Shape outline(const Settings& settings, const Shape& from);
    static void check(const Settings& settings, const Shape& from, const std::string& layer);
    static bool usesLearnt(const Settings& settings) { return settings.levels > 0; }

    GlobalPoolLayer(const Settings& settings, const Materials& materials);

    Activity run(const Activity& from, const RunContext& context) const override;

private:
    Settings m_settings;
    std::shared_ptr<const DistanceCalibration> m_calibration;
};

/// exp(-beta d), with beta divided by (side / 4)^2 if the settings say so.
double similarity(double distance, int side, const GlobalPoolSettings& settings);

/// A least distance in the form that the settings ask for; unknown if that is. With `fit`, it is a level: a bin's
/// number from 0, which rises with the chosen output.
float unitValue(float distance, int side, const GlobalPoolSettings& settings, const LogNormal* fit);

/// The same for many distances, without levels.
void toUnitValues(std::span<float> distances, int side, const GlobalPoolSettings& settings);

/// Unknown values count as 0, and stay unknown.
void scaleToUnitLength(std::span<float> values);

/// What such a value is: "distance", "similarity", "log" or "level".
std::string quantityOf(const GlobalPoolSettings& settings);

} // namespace hmax
