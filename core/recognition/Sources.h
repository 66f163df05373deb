#pragma once

#include "core/base/Job.h"
#include "core/network/Model.h"

namespace hmax {

/// For each of the images, the dictionary's source images that are the same picture and gave it a prototype.
std::vector<std::vector<int>> findSources(const Dictionary& dictionary, const ImageSet& images, const Job& job);

} // namespace hmax
