#include "core/hardware/IntegerClassifier.h"

#include "core/hardware/Circuit.h"
#include "core/recognition/Classifier.h"
#include "core/settings/Row.h"

#include <cmath>

namespace hmax {
namespace {

constexpr auto reach = int64_t(Classifier::reach) << IntegerClassifier::fractionBits;

double largestWeight(const Matrix& weights)
{
    double largest = 1e-30;
    for (int label = 0; label < weights.rows(); ++label) {
        for (const float weight : weights[label])
            largest = std::max<double>(largest, std::abs(weight));
    }
    return largest;
}

} // namespace

IntegerClassifier::IntegerClassifier(const Classifier& classifier, const Settings& settings, int c2Bits)
{
    const auto& pool = settings.first<GlobalPoolSettings>();
    require(classifier.stumps.empty() && pool.output == UnitOutput::Distance && pool.levels == 0,
            Text("The Verilog classifier is linear in the distances. Train with classifier.kind=svm or ridge, "
                 "c2.output=distance and c2.levels=0."));
    const double codesPerUnit = c2CodesPerUnit(settings.datapath, settings.first<MatchSettings>().metric);
    std::vector<double> exactGains;
    for (const float deviation : classifier.deviations)
        exactGains.push_back(deviation > 0 ? (1 << fractionBits) / (deviation * codesPerUnit) : 0);
    const auto mostGain = double(Format{gainBits}.highest());
    gainShift = std::clamp(int(std::floor(std::log2(mostGain / std::max(1e-30, std::ranges::max(exactGains))))), 0, 62);

    const double weightScale = double(Format{weightBits, true}.highest()) / largestWeight(classifier.weights);
    std::vector<double> exactBiases;
    for (const float bias : classifier.biases)
        exactBiases.push_back(bias * weightScale * (1 << fractionBits));
    for (int feature = 0; feature < classifier.featureCount(); ++feature) {
        const double mean = classifier.means[feature] * codesPerUnit;
        centres.push_back(Format{c2Bits}.fitted(std::llround(mean)));
        gains.push_back(std::llround(std::min(mostGain, std::ldexp(exactGains[feature], gainShift))));
        // The biases make up for rounding the mean, and for the half that rounding down loses on average.
        const double shortfall = (double(centres.back()) - mean) * exactGains[feature] + (gains.back() > 0 ? 0.5 : 0);
        for (size_t label = 0; label < exactBiases.size(); ++label) {
            weights.push_back(std::llround(classifier.weights[int(label)][feature] * weightScale));
            exactBiases[label] += double(weights.back()) * shortfall;
        }
    }

    int64_t largestBias = 0;
    for (const double bias : exactBiases) {
        biases.push_back(std::llround(std::clamp(bias, -1e15, 1e15)));
        largestBias = std::max(largestBias, std::abs(biases.back()));
    }
    scoreBits = bitsToCount(largestBias + (classifier.featureCount() * reach << (weightBits - 1)) + 1) + 1;
}

std::vector<int64_t> IntegerClassifier::scores(std::span<const int64_t> codes) const
{
    __extension__ using Wide = __int128;
    std::vector<int64_t> scores = biases;
    for (size_t feature = 0; feature < codes.size(); ++feature) {
        const Wide scaled = Wide(codes[feature] - centres[feature]) * gains[feature] >> gainShift;
        const auto standard = int64_t(std::clamp<Wide>(scaled, -reach, reach));
        for (size_t label = 0; label < scores.size(); ++label)
            scores[label] += weights[feature * scores.size() + label] * standard;
    }
    return scores;
}

} // namespace hmax
