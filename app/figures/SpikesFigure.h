#pragma once

#include "app/figures/Scene.h"

namespace hmax {

bool poolsBySpikes(const Settings& settings, int layer);

/// The Inspector's view of a unit that pools by spikes, up to the time that is being played. None for any other unit.
std::optional<Block> spikesFigure(const Scene& scene, const Path& path, QSizeF room);

} // namespace hmax
