#pragma once

#include "widgets/figure/Figure.h"

namespace hmax {

/// What a click on a figure picks. `first` and `second` are a scale and a plane, or a C2 unit.
enum TargetKind { InputMap = 1, S1Map, C1Map, S2Unit, FilterOfSize };

enum class FiltersPage { Svd, Methods };
enum class QuantizationPage { Histograms, LloydMax, C2 };
enum class CompareMode { SideBySide, Wipe, Flick };

/// What the user is looking at. It changes no result. Figures bring the indices into range.
struct Selection {
    int scale = 2; ///< Of S1. The selected band is the one that pools it.
    int plane = 1;
    int unit = 0;
    TargetKind enlarged = S1Map;
    FiltersPage filtersPage = FiltersPage::Svd;
    QuantizationPage quantizationPage = QuantizationPage::Histograms;
    int lloydMaxPercent = 100; ///< How far through the iterations.
    CompareMode compareMode = CompareMode::SideBySide;
    bool flicked = false; ///< A is shown in place of B.

    bool operator==(const Selection&) const = default;
};

} // namespace hmax
