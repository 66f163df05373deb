#pragma once

#include "core/io/FeatureFile.h"

namespace hmax {

/// Joins .npy shards, given in any order. Throws an Error for one that is missing, repeated or of another run.
FeatureTable mergeShards(const std::vector<std::string>& paths);

} // namespace hmax
