#include "core/quantization/MapQuantization.h"

#include "core/base/Parallel.h"

#include <bit>

namespace hmax {

void addResponses(PerMap<Histogram>& histograms, const Maps& maps)
{
    histograms.resize(maps.size());
    for (size_t scale = 0; scale < maps.size(); ++scale) {
        histograms[scale].resize(maps[scale].planes(), Histogram::forC1());
        for (int plane = 0; plane < maps[scale].planes(); ++plane)
            histograms[scale][plane].addResponses(maps[scale].plane(plane));
    }
}

PerMap<Quantizer> fitQuantizers(const MapCalibration& calibration, int levels, QuantizerKind kind)
{
    PerMap<Quantizer> quantizers(calibration.histograms.size());
    parallelFor(int(quantizers.size()), {}, [&](int band) {
        for (const Histogram& histogram : calibration.histograms[band])
            quantizers[band].push_back(fitQuantizer(histogram, levels, kind));
    });
    return quantizers;
}

void quantize(std::span<float> values, const Quantizer& quantizer)
{
    // A binary search with no branches: C1 values are too irregular to predict.
    std::vector<double> thresholds = quantizer.thresholds();
    const size_t slots = std::bit_ceil(quantizer.levels.size());
    thresholds.resize(slots, std::numeric_limits<double>::infinity());
    for (float& value : values) {
        size_t level = 0;
        for (size_t step = slots / 2; step > 0; step /= 2)
            level += step * size_t(value >= thresholds[level + step - 1]);
        value = value > 0 ? float(quantizer.levels[level]) : value;
    }
}

Maps quantized(Maps c1, const PerMap<Quantizer>& quantizers)
{
    for (size_t band = 0; band < c1.size(); ++band) {
        for (int plane = 0; plane < c1[band].planes(); ++plane)
            quantize(c1[band].plane(plane), quantizers[band][plane]);
    }
    return c1;
}

} // namespace hmax
