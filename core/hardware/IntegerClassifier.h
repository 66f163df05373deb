#pragma once

#include "core/network/Network.h"

namespace hmax {

struct Classifier;

/// A linear classifier on C2's codes, in integers. docs/datapath.md specifies it.
struct IntegerClassifier {
    static constexpr int gainBits = 17;
    static constexpr int fractionBits = 5; ///< Of a standardised feature, which lies within 8 deviations.
    static constexpr int standardBits = fractionBits + 5;
    static constexpr int weightBits = 9;

    /// Throws a UsageError unless the classifier is linear in the least distances.
    IntegerClassifier(const Classifier& classifier, const Settings& settings, int c2Bits);

    std::vector<int64_t> scores(std::span<const int64_t> codes) const;

    std::vector<int64_t> centres; ///< One a feature, like the next.
    std::vector<int64_t> gains;
    int gainShift = 0;
    std::vector<int64_t> weights; ///< (feature, class)
    std::vector<int64_t> biases;
    int scoreBits = 0;
};

} // namespace hmax
