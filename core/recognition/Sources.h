#pragma once

#include "core/base/Job.h"
#include "core/network/Model.h"

namespace hmax {

/// For each of some images, a dictionary's source images that are the same picture and gave it a prototype.
using SourcesOfImages = std::vector<std::vector<int>>;
/// The same for each match layer, by its name.
using DictionarySources = std::map<std::string, SourcesOfImages>;

DictionarySources findSources(const Model& model, const ImageSet& images, const Job& job);

} // namespace hmax
