#pragma once

#include "core/data/Stack.h"
#include "core/quantization/Quantizer.h"

#include <string>

namespace hmax {

/// One item for each C1 band and orientation.
template <class Item>
using PerMap = std::vector<std::vector<Item>>;

/// The distribution of C1 on the calibration images.
struct C1Calibration {
    std::vector<std::string> imageHashes; ///< Empty strings where a file does not say.
    PerMap<Histogram> histograms;
};

C1Calibration calibrateC1(std::span<const Layer> images, std::vector<std::string> imageHashes);

PerMap<Quantizer> fitQuantizers(const C1Calibration& calibration, int levels, QuantizerKind kind);

/// Zeros stay zero and unknown cells unknown.
void quantize(std::span<float> values, const Quantizer& quantizer);
Layer quantized(Layer c1, const PerMap<Quantizer>& quantizers);

} // namespace hmax
