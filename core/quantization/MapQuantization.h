#pragma once

#include "core/data/Stack.h"
#include "core/quantization/Quantizer.h"

#include <string>

namespace hmax {

/// One item for each scale and plane of a layer.
template <class Item>
using PerMap = std::vector<std::vector<Item>>;

/// The distribution of a layer's values on the calibration images.
struct MapCalibration {
    std::vector<std::string> imageHashes; ///< Empty strings where a file does not say.
    PerMap<Histogram> histograms;
};

/// Adds one image's values to the histograms, which it makes if there are none yet.
void addResponses(PerMap<Histogram>& histograms, const Maps& maps);

PerMap<Quantizer> fitQuantizers(const MapCalibration& calibration, int levels, QuantizerKind kind);

/// Zeros stay zero and unknown cells unknown.
void quantize(std::span<float> values, const Quantizer& quantizer);
Maps quantized(Maps c1, const PerMap<Quantizer>& quantizers);

} // namespace hmax
