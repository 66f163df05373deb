#include "core/data/ImageSet.h"

#include <atomic>

namespace hmax {

uint64_t newIdentity()
{
    static std::atomic<uint64_t> last = 0;
    return ++last;
}

std::shared_ptr<const ImageSet> subsetOf(const std::shared_ptr<const ImageSet>& images, const std::vector<int>& indices)
{
    auto subset = std::make_shared<ImageSet>();
    subset->title = images->title;
    subset->bundled = images->bundled;
    for (const int index : indices) {
        subset->names.push_back(images->names[index]);
        subset->takes.push_back(images->takeOf(index));
    }
    subset->load = [images, indices](int i) { return images->load(indices[i]); };
    return subset;
}

} // namespace hmax
