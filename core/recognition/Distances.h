#pragma once

#include "core/analysis/Matrix.h"
#include "core/network/Learner.h"

namespace hmax {

/// Keeps one network's least distances between runs, one row for each picture's hash. Both are called from any thread.
struct RowStore {
    std::function<bool(const std::string& picture, std::span<float>)> read;
    std::function<void(const std::string& picture, std::span<const float>)> write;
};
/// May be empty.
using StoreOpener = std::function<RowStore(const Network&)>;

/// For each network, the least distances of the chosen images, one row each. Networks share their common stages.
std::vector<Matrix> measureDistances(const ImageSet& images, std::span<const int> chosen,
                                     std::span<const Network> networks, const StoreOpener& openStore, const Job& job);

} // namespace hmax
