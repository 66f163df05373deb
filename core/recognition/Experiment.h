#pragma once

#include "core/recognition/Distances.h"
#include "core/recognition/Splits.h"

namespace hmax {

struct Variant {
    Settings settings;
    bool retrained = true; ///< Otherwise it takes the first variant's dictionary and classifier.
};

struct Evaluation {
    struct Trial {
        int image = 0;
        int truth = 0;
        int predicted = 0;
    };

    std::vector<double> accuracies;      ///< Percent, as the mean over classes, for each split.
    std::vector<double> classAccuracies; ///< Percent, over all splits.
    std::vector<Trial> trials;
};

/// Trains and tests each variant on the same splits and prototype places. Variants that differ only from C2 on,
/// or in the number of prototypes, share their distances. With a model, its dictionary is used.
std::vector<Evaluation> evaluate(const LabelledImages& data, const Splits& splits, std::span<const Variant> variants,
                                 const std::shared_ptr<const Model>& model = {}, const StoreOpener& openStore = {},
                                 const Job& job = {});

/// A dictionary, its calibration and a classifier from all the images. With a model, its dictionary is kept.
Model trainModel(const LabelledImages& data, const Settings& settings, const std::shared_ptr<const Model>& model = {},
                 const StoreOpener& openStore = {}, const Job& job = {});

} // namespace hmax
