#include "core/recognition/Splits.h"

#include "core/base/Random.h"
#include "core/base/Thinning.h"

#include <algorithm>

namespace hmax {

std::vector<int> LabelledImages::imagesOf(int label) const
{
    std::vector<int> found;
    for (int i = 0; i < int(labels.size()); ++i) {
        if (labels[i] == label)
            found.push_back(i);
    }
    return found;
}

void LabelledImages::requireEach(int least) const
{
    if (classes.size() < 2)
        throw Error(classes.empty()
                        ? Text("%1 holds no classes. It needs one folder of images a class.").arg(images->title)
                        : Text("There is only the class “%1”. Recognition needs at least two.").arg(classes[0]));
    for (int label = 0; label < int(classes.size()); ++label) {
        if (const auto count = std::ranges::count(labels, label); count < least)
            throw Error(Text("The class “%1” has %2 usable images, and needs at least %3.")
                            .arg(classes[label])
                            .arg(count)
                            .arg(least));
    }
}

Splits drawSplits(const LabelledImages& data, const Protocol& protocol, int64_t seed)
{
    data.requireEach(protocol.train + 1);
    const int common = divideUp(protocol.train, 5);
    Splits drawn{std::vector<Split>(protocol.splits), {}};
    for (int label = 0; label < int(data.classes.size()); ++label) {
        const std::vector<int> members = data.imagesOf(label);
        const int count = int(members.size());
        const std::vector<int> order = randomOrder(count, {seed, -1, label});
        for (int i = 0; i < common; ++i)
            drawn.dictionaryImages.push_back(members[order[i]]);
        for (int s = 0; s < protocol.splits; ++s) {
            const std::vector<int> rest = randomOrder(count - common, {seed, -2 - s, label});
            for (int i = 0; i < std::min(count, protocol.train + protocol.test); ++i)
                (i < protocol.train ? drawn.splits[s].train : drawn.splits[s].test)
                    .push_back(members[order[i < common ? i : common + rest[i - common]]]);
        }
    }
    drawn.dictionaryImages = thinned(drawn.dictionaryImages, ImageSet::mostUsed);
    return drawn;
}

std::shared_ptr<const ImageSet> subsetOf(const std::shared_ptr<const ImageSet>& images, const std::vector<int>& indices)
{
    auto subset = std::make_shared<ImageSet>();
    subset->title = images->title;
    for (const int index : indices)
        subset->names.push_back(images->names[index]);
    subset->load = [images, indices](int i) { return images->load(indices[i]); };
    return subset;
}

} // namespace hmax
