#pragma once

#include "core/network/Model.h"

namespace hmax {

struct Measured;

/// What the user has set up. Every change to it can be undone.
struct Setup {
    Settings settings;              ///< B, when A is pinned.
    std::optional<Settings> pinned; ///< A
    LearningSource learning;
    std::shared_ptr<const Measured> measured{}; ///< What the layers' dissimilarities are compared with.

    /// A takes the model too if it can, and otherwise learns a dictionary of its own.
    LearningSource learningOfPinned() const;
    /// Uses a model from now on. B's settings give way to the model's if they cannot use it.
    void adopt(const LearningSource& withModel);
    bool operator==(const Setup&) const = default;
};

} // namespace hmax
