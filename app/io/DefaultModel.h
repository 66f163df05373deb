#pragma once

#include "core/pipeline/Learner.h"

namespace hmax {

/// If these settings learn what a preset learns from the bundled photographs, hands the learner that model
/// from the user's cache folder, where it is put the first time.
void recallDefaultModel(Learner& learner, const Settings& settings);

} // namespace hmax
