#pragma once

#include "core/data/Dictionary.h"
#include "core/quantization/LogNormal.h"
#include "core/quantization/MapQuantization.h"

#include <memory>

namespace hmax {

/// What one layer has learnt from images. Each part records their hashes.
struct Learnt {
    std::shared_ptr<const Dictionary> dictionary{};
    std::shared_ptr<const MapCalibration> histograms{};
    std::shared_ptr<const DistanceCalibration> distances{};
};

/// Which of those a kind of layer learns.
enum class Learns { Nothing, Dictionary, Histograms, Distances };

} // namespace hmax
