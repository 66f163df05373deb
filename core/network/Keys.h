#pragma once

#include "core/network/Settings.h"
#include "core/settings/Row.h"

// Texts that are equal exactly when settings have the same effect on something. Caches go by them.
namespace hmax {

/// The layers' names, kinds and inputs.
std::string topologyKey(const Settings& settings);

/// For the whole network: its layers, and every setting of these phases.
std::string phaseKey(const Settings& settings, Phase first, Phase last);

/// For the input layer, stimulus included.
std::string inputKey(const Settings& settings);

/// For one layer alone: its own settings up to a phase, and those of its back end.
std::string layerKey(const Settings& settings, int layer, Phase last = Phase::Output);

/// The same with all the layers below it, but without the input.
std::string pathKey(const Settings& settings, int layer, Phase last = Phase::Output);

} // namespace hmax
