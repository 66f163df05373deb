#pragma once

#include "core/recognition/Distances.h"
#include "core/recognition/Evaluation.h"
#include "core/recognition/Splits.h"

namespace hmax {

struct Variant {
    Settings settings;     ///< Its stimulus is applied to the test images. Nothing is learnt through it.
    bool retrained = true; ///< Otherwise it takes the first variant's dictionary and classifier.
    LayerNames layers{};   ///< Those that the classifier reads. Without any, it reads the network's features.
};

/// Trains and tests each variant on the same splits.
///
/// Variants share their prototypes' places, and those that differ only in the output of their global pools, or in the
/// number of prototypes, share their distances. Where they cannot share places, luck in cutting is part of their
/// difference, so the splits are dealt among up to five dictionaries.
///
/// With a model, its dictionary is used, and the images that it was cut from are not tested. Throws a UsageError for a
/// variant's setting that could not take effect.
std::vector<Evaluation> evaluate(const LabelledImages& data, const Splits& splits, std::span<const Variant> variants,
                                 const std::shared_ptr<const Model>& model = {}, const StoreOpener& openStore = {},
                                 const Job& job = {});
void checkVariants(std::span<const Variant> variants, const Model* model);

/// A dictionary, its calibration and a classifier from all the images. With a model, its dictionary is kept.
/// Given a split's dictionary images, it finds in the store the rows that evaluating that split left there.
Model trainModel(const LabelledImages& data, const Settings& settings, const std::shared_ptr<const Model>& model = {},
                 const StoreOpener& openStore = {}, const Job& job = {}, const std::vector<int>& dictionaryImages = {});

/// Throws an Error that names the limit, unless a classifier can be trained on so many images.
void checkTrainable(size_t images, const Variant& variant, const Model* model);

} // namespace hmax
