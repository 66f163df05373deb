#pragma once

#include "core/hardware/DesignSpace.h"

namespace hmax {

/// Widths that keep a classifier's accuracy.
struct SafeDesign {
    DesignPoint point;
    int choosingImages = 0;
    int confirmingImages = 0;
    /// On the images that did not choose the widths: floating point, and the design with the same prototypes.
    Evaluation reference;
    Evaluation narrowed;
    int confirmations = 0; ///< Above 1, a narrower design failed on those images first, so they had a say.
};

/// Narrows the datapath in steps of falling agreement. Two thirds of each class measure each step's accuracy, and the
/// last that loses at most half of `mostLoss` points is chosen. The other third must confirm it within `mostLoss`, or
/// the step before it is taken. The testbed's frames are not used.
SafeDesign narrowestWithin(double mostLoss, const Settings& base, const LabelledImages& data, Testbed testbed,
                           const Job& job = {});

} // namespace hmax
