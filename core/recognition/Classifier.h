#pragma once

#include "core/algebra/Matrix.h"
#include "core/data/Box.h"
#include "core/network/Settings.h"

#include <string>

namespace hmax {

/// Adds `above` to a score if the standardised feature exceeds the threshold, and otherwise `below`.
struct Stump {
    int feature = 0;
    float threshold = 0;
    float below = 0;
    float above = 0;
};

/// One score a class, each learnt against all the others: linear, or a sum of stumps.
struct Classifier {
    /// Standardised features are held within this, since a prototype matches its own source far too well.
    static constexpr float reach = 8;

    std::vector<std::string> classes;
    std::vector<float> means;
    std::vector<float> deviations; ///< 0 for a feature that never varied.
    Matrix weights;                ///< (class, feature). Empty with stumps.
    std::vector<float> biases;
    std::vector<std::vector<Stump>> stumps;
    PixelSize exampleSize{}; ///< The median of the training images, if that is known. A detector's window has it.
    double frameRate = 0;    ///< Of the training clips, if the network sees motion and they have one.

    int featureCount() const { return int(means.size()); }
    /// Unknown becomes 0.
    void standardise(std::span<float> features) const;
    /// Likewise, for many values of one feature.
    void standardiseOne(int feature, std::span<float> values) const;
    /// (image, class)
    std::vector<double> scores(Matrix features) const;
    std::vector<double> scores(std::span<const float> features) const;
    /// What each feature adds to the score of one class.
    std::vector<float> contributions(std::span<const float> features, int label) const;
};

/// `labels` index `classes`, of which there are at least two.
Classifier trainClassifier(Matrix features, std::span<const int> labels, std::vector<std::string> classes,
                           const ClassifierSettings& settings, const Job& job = {});

/// The class with the greatest score, the first on a tie.
int bestClass(std::span<const double> scores);

} // namespace hmax
