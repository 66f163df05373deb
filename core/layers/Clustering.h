#pragma once

#include "core/base/Job.h"
#include "core/data/Dictionary.h"
#include "core/settings/Options.h"

namespace hmax {

/// The settings under which to cut the windows that a dictionary is made from. Unless they are the prototypes
/// themselves, they are many more.
DictionarySettings windowsToCut(const DictionarySettings& settings, int planes, size_t cellsInAll);

/// So many prototypes of the windows' size, with any whitening. One from k-means has the origin of its most typical
/// window, and a random one has none.
PrototypeSet prototypesFrom(PrototypeSet windows, int count, const DictionarySettings& settings, int64_t seed,
                            const Job& job);

} // namespace hmax
