#include "core/settings/Validation.h"

#include "core/base/Text.h"
#include "core/data/Limits.h"

namespace hmax {
namespace {

void require(bool holds, const Text& reason)
{
    if (!holds)
        throw UsageError(reason);
}

} // namespace

void validate(const Settings& settings)
{
    const S1Settings& s1 = settings.s1;
    for (const int size : s1.sizes)
        require(size % 2 == 1, Text("s1.sizes holds %1, but a filter needs an odd side to have a centre.").arg(size));
    require(s1.method != S1Method::Box || s1.orientations == 4,
            Text("Box filters exist for 4 orientations only, since integral images are upright or at 45°; "
                 "s1.orientations is %1.")
                .arg(s1.orientations));
    require(!settings.input.pyramid || s1.sizes.size() == 1,
            Text("A pyramid uses one filter size, but s1.sizes holds %1. Set it to 11, or choose preset mutch.")
                .arg(s1.sizes.size()));

    require(settings.c1.poolSize % 2 == 0 && settings.c1.poolGrowth % 2 == 0,
            Text("c1.pool_size and c1.pool_growth must be even, since pooling windows overlap by half."));

    const S2Settings& s2 = settings.s2;
    require(s2.pca == Pca::Off || s2.metric == Metric::Euclidean,
            Text("PCA needs s2.metric=euclidean: it approximates the product term of a squared distance."));
    require(s2.pca == Pca::Off || !s2.sparse,
            Text("PCA needs s2.sparse=false: sparse prototypes do not share one space."));

    const DictionarySettings& dictionary = settings.dictionary;
    const int64_t prototypes = int64_t(dictionary.sizes.size()) * dictionary.prototypesPerSize;
    int64_t values = 0;
    for (const int side : dictionary.sizes)
        values += int64_t(side) * side * s1.orientations * dictionary.prototypesPerSize;
    require(prototypes <= limits::prototypes && values <= limits::dictionaryValues,
            Text("The dictionary would have %1 prototypes with %2 values; the limits are %3 and %4.")
                .arg(prototypes)
                .arg(values)
                .arg(limits::prototypes)
                .arg(limits::dictionaryValues));
}

} // namespace hmax
