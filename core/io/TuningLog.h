#pragma once

#include "core/recognition/Tuning.h"

namespace hmax {

/// As tune(), but the candidates are kept in the cache folder, so that a search that was stopped goes on where it was.
Tuning tuneResumably(const LabelledImages& data, const TuningRequest& request,
                     const std::function<void(const Tuning&)>& show, const Job& job);

} // namespace hmax
