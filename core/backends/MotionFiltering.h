#pragma once

#include "core/base/Job.h"
#include "core/data/Stack.h"
#include "core/filters/SpaceTime.h"

#include <array>

namespace hmax {

/// The filters of motion of one side, applied in two passes.
///
/// A filter is a sum of a few terms, each a product of a filter over time and one axis with a filter along the other
/// axis. One that moves along an axis is a single term, and so costs 10n multiplies a pixel in place of 9n^2.
class MotionFiltering {
public:
    MotionFiltering(const MotionSettings& settings, int side);

    const std::vector<SpaceTimeFilter>& filters() const { return m_filters; }
    int multipliesPerPixel() const;

    /// The clip has one plane a frame. There is a response wherever the filters fit.
    Stack apply(const Stack& clip, const Job& job) const;

private:
    /// The axis that the first pass runs along, besides time.
    enum FirstAxis { Across, Down };

    struct SecondPass {
        FirstAxis firstAxis = Across;
        int firstTerm = 0; ///< Among those of that axis.
        std::vector<float> taps{};
    };

    int termsOf(FirstAxis axis) const;
    /// One plane a term, those that run across coming first. Cells are those of a window's top left corner.
    Stack firstPass(const Stack& clip, const Job& job) const;

    MotionSettings m_settings;
    int m_side;
    std::vector<SpaceTimeFilter> m_filters;
    std::array<std::vector<float>, 2> m_firstTaps; ///< For each axis: (term, frame, tap).
    std::vector<SecondPass> m_secondPasses;
    std::vector<float> m_offsets;
};

} // namespace hmax
