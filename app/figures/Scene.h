#pragma once

#include "app/workspace/Selection.h"
#include "core/analysis/Comparison.h"

namespace hmax {

/// Everything that figures are made from: one frame, through the settings being edited and any pinned ones.
struct Scene {
    Scene(Frame frame, Result result, std::optional<Result> pinned, const Selection& selection);

    Frame frame;
    Result result;                ///< B, when A is pinned.
    std::optional<Result> pinned; ///< A
    Selection selection;          ///< Within the ranges of `result`.

    const Settings& settings() const { return result.settings(); }
};

/// The selection, brought into the ranges of a result.
Selection limitedTo(Selection selection, const Result& result);

/// The selection after a click.
Selection picking(Selection selection, Target target, const Result& result);

int bandOfScale(const Result& result, int scale);

} // namespace hmax
