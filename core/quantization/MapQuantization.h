#pragma once

#include "core/data/Stack.h"
#include "core/quantization/Quantizer.h"

#include <string>

namespace hmax {

/// One item for each C1 band and orientation.
template <class Item>
using PerMap = std::vector<std::vector<Item>>;

/// The distribution of C1 on the calibration images.
struct MapCalibration {
    std::vector<std::string> imageHashes; ///< Empty strings where a file does not say.
    PerMap<Histogram> histograms;
};

MapCalibration calibrateC1(std::span<const Maps> images, std::vector<std::string> imageHashes);

PerMap<Quantizer> fitQuantizers(const MapCalibration& calibration, int levels, QuantizerKind kind);

/// Zeros stay zero and unknown cells unknown.
void quantize(std::span<float> values, const Quantizer& quantizer);
Maps quantized(Maps c1, const PerMap<Quantizer>& quantizers);

} // namespace hmax
