#include "core/recognition/Splits.h"

#include "core/analysis/Statistics.h"
#include "core/base/Random.h"
#include "core/base/Thinning.h"

#include <algorithm>
#include <climits>
#include <map>
#include <set>

namespace hmax {
namespace {

using Take = std::vector<int>;

std::vector<Take> shuffledTakes(const LabelledImages& data, int label, Random random)
{
    std::map<int, size_t> places;
    std::vector<Take> takes;
    for (const int image : data.imagesOf(label)) {
        const size_t place = places.try_emplace(data.images->takeOf(image), takes.size()).first->second;
        takes.resize(places.size());
        takes[place].push_back(image);
    }
    std::vector<Take> shuffled;
    for (const int place : randomOrder(int(takes.size()), random))
        shuffled.push_back(std::move(takes[place]));
    return shuffled;
}

/// Up to `most`, spread evenly over the takes.
void addImages(std::vector<int>& images, std::span<const Take> takes, int most)
{
    std::vector<int> all;
    for (const Take& take : takes)
        all.insert(all.end(), take.begin(), take.end());
    std::ranges::copy(thinned(all, most), std::back_inserter(images));
}

} // namespace

std::vector<int> LabelledImages::imagesOf(int label) const
{
    std::vector<int> found;
    for (int i = 0; i < int(labels.size()); ++i) {
        if (labels[i] == label)
            found.push_back(i);
    }
    return found;
}

int LabelledImages::smallestClass() const
{
    size_t least = labels.size();
    for (int label = 0; label < int(classes.size()); ++label)
        least = std::min(least, imagesOf(label).size());
    return int(least);
}

LabelledImages LabelledImages::part(const std::vector<int>& chosen) const
{
    LabelledImages some{subsetOf(images, chosen), {}, classes};
    for (const int image : chosen)
        some.labels.push_back(labels[image]);
    return some;
}

Protocol usualProtocol(const LabelledImages& data)
{
    data.requireEach(2);
    return {.train = std::min(Protocol().train, data.smallestClass() / 2), .splits = 5};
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

bool isBackground(std::string className)
{
    std::ranges::transform(className, className.begin(),
                           [](unsigned char letter) { return char(std::tolower(letter)); });
    return className == backgroundName;
}

PixelSize usualSize(const LabelledImages& data)
{
    std::vector<int> sought;
    for (int image = 0; image < int(data.labels.size()); ++image) {
        if (!isBackground(data.classes[data.labels[image]]))
            sought.push_back(image);
    }
    std::vector<double> rows;
    std::vector<double> cols;
    for (const int image : thinned(sought, 15)) {
        const std::shared_ptr<const Picture> picture = data.images->load(image);
        rows.push_back(picture->rows());
        cols.push_back(picture->cols());
    }
    return sought.empty() ? PixelSize() : PixelSize{int(median(rows)), int(median(cols))};
}

Splits drawSplits(const LabelledImages& data, const Protocol& protocol, int64_t seed)
{
    data.requireEach(protocol.train + 1);
    Splits drawn(protocol.splits);
    std::vector<int> dictionaryImages;
    const auto most = [&](int images) { return protocol.countsClips ? INT_MAX : images; };
    for (int label = 0; label < int(data.classes.size()); ++label) {
        const std::vector<Take> takes = shuffledTakes(data, label, {seed, -1, label});
        const int count = int(takes.size());
        if (count < 2)
            throw Error(
                Text("The class “%1” is one take, whose neighbouring frames would be both trained on and tested. "
                     "Accuracy needs two takes or more of each class.")
                    .arg(data.classes[label]));
        const int training = count > protocol.train ? protocol.train : divideUp(count, 2);
        const int common = divideUp(training, 5);
        addImages(dictionaryImages, std::span(takes).first(common), most(divideUp(protocol.train, 5)));
        for (int s = 0; s < protocol.splits; ++s) {
            std::vector<Take> dealt(takes.begin(), takes.begin() + common);
            for (const int other : randomOrder(count - common, {seed, -2 - s, label}))
                dealt.push_back(takes[common + other]);
            addImages(drawn[s].train, std::span(dealt).first(training), most(protocol.train));
            addImages(drawn[s].test, std::span(dealt).subspan(training, std::min(protocol.test, count - training)),
                      most(protocol.test));
        }
    }
    for (Split& split : drawn)
        split.dictionaryImages = thinned(dictionaryImages, ImageSet::mostUsed);
    return drawn;
}

Splits groupSplits(const LabelledImages& data, const std::vector<std::string>& groupOfImage)
{
    data.requireEach(2);
    std::map<std::string, std::vector<int>> groups;
    std::vector<std::set<std::string>> groupsOfClass(data.classes.size());
    for (int image = 0; image < int(groupOfImage.size()); ++image) {
        groups[groupOfImage[image]].push_back(image);
        groupsOfClass[data.labels[image]].insert(groupOfImage[image]);
    }
    for (size_t label = 0; label < data.classes.size(); ++label) {
        if (groupsOfClass[label].size() < 2)
            throw Error(Text("All of the class “%1” is in the group “%2”, so nothing would be left to learn it from.")
                            .arg(data.classes[label])
                            .arg(*groupsOfClass[label].begin()));
    }

    Splits splits;
    std::array<std::vector<int>, 2> halves;
    const auto halfOf = [&](size_t group) { return 2 * group / groups.size(); };
    for (const auto& [name, images] : groups) {
        std::ranges::copy(images, std::back_inserter(halves[halfOf(splits.size())]));
        splits.push_back(fixedSplit(data, images).front());
    }
    for (size_t group = 0; group < splits.size(); ++group)
        splits[group].dictionaryImages = thinned(halves[1 - halfOf(group)], ImageSet::mostUsed);
    return splits;
}

Splits fixedSplit(const LabelledImages& data, const std::vector<int>& tested)
{
    std::vector<bool> isTested(data.labels.size());
    for (const int image : tested)
        isTested[image] = true;
    Split split{.test = tested};
    for (int image = 0; image < int(isTested.size()); ++image) {
        if (!isTested[image])
            split.train.push_back(image);
    }
    split.dictionaryImages = thinned(split.train, ImageSet::mostUsed);
    return {split};
}

} // namespace hmax
