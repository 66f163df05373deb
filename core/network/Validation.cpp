#include "core/network/Validation.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/fixed/FixedPoint.h"
#include "core/settings/Parameter.h"

#include <bit>

namespace hmax {
namespace {

void require(bool holds, const Text& reason)
{
    if (!holds)
        throw UsageError(reason);
}

void validateDatapath(const Settings& settings)
{
    const S2Settings& s2 = settings.s2;
    const PoolSettings& c1 = settings.c1;
    for (const auto& [key, supported] : std::initializer_list<std::pair<const char*, bool>>{
             {"s1.method", settings.s1.method == FilterMethod::Separable || settings.s1.method == FilterMethod::Svd},
             {"s1.inhibition", settings.s1.inhibition == 0},
             {"c1.inhibition", c1.inhibition == 0},
             {"c1.operation", c1.operation == PoolOperation::Maximum},
             {"c1.power", c1.power == 1},
             {"s2.metric", s2.metric != Metric::Dot},
             {"s2.pca", s2.pca == Pca::Off},
             {"s2.sparse", !s2.sparse},
             {"c2.limited", !s2.limited}})
        require(supported,
                Text("The integer datapath has no circuit for %1=%2. It filters by separable or SVD passes, pools by "
                     "the maximum and matches by a distance. Change that, or turn datapath.integer off.")
                    .arg(key)
                    .arg(parameter(key).get(settings)));

    const DatapathSettings& widths = settings.datapath;
    const int windowBits = int(std::bit_width(unsigned(settings.s1.sizes.back() * settings.s1.sizes.back())));
    checkExactlyHeld("datapath.pixel_bits", 2 * widths.pixelBits + windowBits + 2 * normFractionBits);
    checkExactlyHeld("datapath.coefficient_bits", widths.pixelBits + 2 * widths.coefficientBits - 2 + windowBits);
    checkExactlyHeld("datapath.s1_bits",
                     widths.s1Bits + widths.s1Trim + widths.pixelBits + normFractionBits + windowBits / 2 + 3);
    const int side = settings.dictionary.sizes.back();
    checkExactlyHeld("datapath.c1_bits, datapath.prototype_bits",
                     worstC2Bits(widths, s2.metric, settings.s1.orientations * side * side));
}

} // namespace

void validate(const Settings& settings)
{
    const InputSettings& input = settings.input;
    require(input.black < input.white || (input.black == 0 && input.white == 0),
            Text("input.white must be above input.black, unless both are 0."));

    const FilterSettings& s1 = settings.s1;
    for (const int size : s1.sizes)
        require(size % 2 == 1, Text("s1.sizes holds %1, but a filter needs an odd side to have a centre.").arg(size));
    require(s1.method != FilterMethod::Box || s1.orientations == 4,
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

    require(!s2.whitening || (s2.metric == Metric::Dot && !s2.sparse && !s2.limited),
            Text("Whitening needs s2.metric=dot, s2.sparse=false and c2.limited=false. Set those first."));
    require(s2.regions == Regions::Whole || !s2.limited,
            Text("c2.regions and c2.limited both say where C2 pools; only one can be on."));
    if (settings.datapath.integer)
        validateDatapath(settings);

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
