#pragma once

#include "core/network/Learner.h"

namespace hmax {

/// The network with all its calibration. For a preset on the bundled photographs, that is kept in the user's cache
/// folder after the first time.
Network fullyCalibrated(Learner& learner, const Settings& settings, const LearningSource& learning,
                        const Job& job = {});

} // namespace hmax
