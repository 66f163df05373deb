#pragma once

#include "core/algebra/Matrix.h"
#include "core/recognition/Readout.h"

namespace hmax {

/// Keeps one readout's values between runs, one row for each picture's hash. Both are called from any thread.
struct RowStore {
    std::function<bool(const std::string& picture, std::span<float>)> read;
    std::function<void(const std::string& picture, std::span<const float>)> write;
};
/// May be empty.
using StoreOpener = std::function<RowStore(const Readout&)>;

/// For each readout, one row for each of the chosen images. Their networks share their common layers.
std::vector<Matrix> measureDistances(const ImageSet& images, std::span<const int> chosen,
                                     std::span<const Readout> readouts, const StoreOpener& openStore, const Job& job);

} // namespace hmax
