#include "core/recognition/Distances.h"

#include "core/base/Naming.h"
#include "core/base/Parallel.h"
#include "core/network/Pipeline.h"

#include <algorithm>
#include <cmath>

namespace hmax {

std::vector<Matrix> measureDistances(const ImageSet& images, std::span<const int> chosen,
                                     std::span<const Readout> readouts, const StoreOpener& openStore, const Job& job)
{
    std::vector<Matrix> distances;
    std::vector<RowStore> stores;
    for (const Readout& readout : readouts) {
        checkFeatureCount(chosen.size(), readout.width());
        distances.emplace_back(int(chosen.size()), readout.width());
        stores.push_back(openStore ? openStore(readout) : RowStore());
    }

    std::atomic<int> done = 0;
    std::atomic<bool> anyKnown = false;
    parallelFor(int(chosen.size()), job, [&](int row) {
        const Frame frame{images.load(chosen[row])};
        Pipeline pipeline;
        for (size_t n = 0; n < readouts.size(); ++n) {
            const std::span<float> own = distances[n][row];
            const auto hash = [&] { return hashAsSeen(*frame.picture, readouts[n].network().settings); };
            const std::string picture = stores[n].read ? naming(images.names[chosen[row]], hash) : "";
            if (!stores[n].read || !stores[n].read(picture, own)) {
                const Result result = naming(images.names[chosen[row]], [&] {
                    return pipeline.run(frame, readouts[n].network(), readouts[n].layers(), job);
                });
                readouts[n].read(result, own);
                if (stores[n].write)
                    stores[n].write(picture, own);
            }
            if (std::ranges::any_of(own, [](float distance) { return !std::isnan(distance); }))
                anyKnown = true;
        }
        job.report(++done, int(chosen.size()));
    });
    if (!anyKnown)
        throw Error(Text("No prototype fits any of the images. Raise input.size, or use smaller prototypes."));
    return distances;
}

} // namespace hmax
