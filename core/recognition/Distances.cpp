#include "core/recognition/Distances.h"

#include "core/base/Parallel.h"
#include "core/data/Limits.h"
#include "core/pipeline/Pipeline.h"

#include <algorithm>

namespace hmax {

std::vector<Matrix> measureDistances(const ImageSet& images, std::span<const int> chosen,
                                     std::span<const Network> networks, const StoreOpener& openStore, const Job& job)
{
    std::vector<Matrix> distances;
    std::vector<RowStore> stores;
    for (const Network& network : networks) {
        checkFeatureCount(chosen.size(), network.featureCount());
        distances.emplace_back(int(chosen.size()), network.featureCount());
        stores.push_back(openStore ? openStore(network) : RowStore());
    }

    // Stored rows come first, so that the time left is judged from real work only.
    std::vector<std::pair<int, std::vector<size_t>>> missing;
    for (int row = 0; row < int(chosen.size()); ++row) {
        job.throwIfCancelled();
        std::vector<size_t> needed;
        for (size_t n = 0; n < networks.size(); ++n) {
            if (!stores[n].read || !stores[n].read(chosen[row], distances[n][row]))
                needed.push_back(n);
        }
        if (!needed.empty())
            missing.emplace_back(row, std::move(needed));
    }

    std::atomic<int> done = 0;
    parallelFor(int(missing.size()), job, [&](int task) {
        const auto& [row, needed] = missing[task];
        const Frame frame{images.load(chosen[row])};
        Pipeline pipeline;
        for (const size_t n : needed) {
            try {
                std::ranges::transform(pipeline.run(frame, networks[n], Stage::C2, job).matches->units,
                                       distances[n][row].begin(), &Match::distance);
            } catch (const Error& failure) {
                throw Error(Text("%1: %2").arg(images.names[chosen[row]]).arg(failure.what()));
            }
            if (stores[n].write)
                stores[n].write(chosen[row], distances[n][row]);
        }
        job.report(++done, int(missing.size()));
    });
    return distances;
}

} // namespace hmax
