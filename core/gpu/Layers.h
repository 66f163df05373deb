#pragma once

#include "core/backends/Backend.h"

// Whole-layer operations that run on the GPU while one is in use, and otherwise as their base classes do.
namespace hmax::gpu {

class Gpu;

std::shared_ptr<const Filtering> filtering(FilterBank bank);
StoredMaps pool(Gpu& gpu, const StoredMaps& from, std::span<const Band> bands, const PoolSettings& settings);
std::shared_ptr<const Matcher> matcher(std::shared_ptr<const Dictionary> dictionary, const MatchSettings& settings,
                                       int64_t seed, const Job& job);

} // namespace hmax::gpu
