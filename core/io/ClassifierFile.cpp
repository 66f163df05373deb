#include "core/io/ClassifierFile.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace hmax {
namespace {

constexpr size_t stumpFields = 4;

/// Finite values, `count` of them or, with `repeated`, a multiple.
std::vector<float> finite(const MatReader& file, const char* name, size_t count, bool repeated = false)
{
    const std::vector<double> values = file.array(name).values;
    requireAgreement(count > 0 && (repeated ? !values.empty() && values.size() % count == 0 : values.size() == count) &&
                         std::ranges::all_of(values, [](double value) { return std::abs(value) < 1e30; }),
                     name);
    return {values.begin(), values.end()};
}

} // namespace

std::shared_ptr<const Classifier> readClassifier(const MatReader& file, int featureCount)
{
    if (!file.has("hmax_classes"))
        return {};
    Classifier classifier;
    classifier.classes = file.texts("hmax_classes");
    const size_t classCount = classifier.classes.size();
    requireAgreement(classCount > 1, "hmax_classes");
    classifier.means = finite(file, "hmax_means", featureCount);
    classifier.deviations = finite(file, "hmax_deviations", featureCount);
    classifier.biases = finite(file, "hmax_biases", classCount);
    if (file.has("hmax_example_size")) {
        const std::vector<float> size = finite(file, "hmax_example_size", 2);
        requireAgreement(std::min(size[0], size[1]) >= 1 && size[0] * size[1] <= float(limits::imagePixels),
                         "hmax_example_size");
        classifier.exampleSize = {int(size[0]), int(size[1])};
    }
    if (file.has("hmax_frame_rate"))
        classifier.frameRate = finite(file, "hmax_frame_rate", 1).front();
    if (file.has("hmax_stumps")) {
        const std::vector<float> fields = finite(file, "hmax_stumps", stumpFields * classCount, true);
        classifier.stumps.resize(classCount);
        for (size_t i = 0; i < fields.size(); i += stumpFields) {
            requireAgreement(fields[i] >= 0 && fields[i] < float(featureCount), "hmax_stumps");
            classifier.stumps[i / (fields.size() / classCount)].push_back(
                {int(fields[i]), fields[i + 1], fields[i + 2], fields[i + 3]});
        }
    } else {
        const std::vector<float> weights = finite(file, "hmax_weights", classCount * featureCount);
        classifier.weights = Matrix(int(classCount), featureCount);
        for (int label = 0; label < int(classCount); ++label)
            std::copy_n(&weights[size_t(label) * featureCount], featureCount, classifier.weights[label].begin());
    }
    return std::make_shared<const Classifier>(std::move(classifier));
}

void writeClassifier(MatWriter& file, const Classifier& classifier)
{
    const size_t features = classifier.means.size();
    const size_t classCount = classifier.classes.size();
    file.add("hmax_classes", classifier.classes);
    file.add("hmax_means", {1, features}, classifier.means);
    file.add("hmax_deviations", {1, features}, classifier.deviations);
    file.add("hmax_biases", {1, classCount}, classifier.biases);
    if (const PixelSize size = classifier.exampleSize; size != PixelSize())
        file.add("hmax_example_size", MatArray{{1, 2}, {double(size.rows), double(size.cols)}});
    if (classifier.frameRate > 0)
        file.add("hmax_frame_rate", MatArray{{1, 1}, {classifier.frameRate}});
    std::vector<float> values;
    for (int label = 0; label < classifier.weights.rows(); ++label)
        values.insert(values.end(), classifier.weights[label].begin(), classifier.weights[label].end());
    for (const std::vector<Stump>& stumps : classifier.stumps) {
        for (const Stump& stump : stumps)
            values.insert(values.end(), {float(stump.feature), stump.threshold, stump.below, stump.above});
    }
    if (classifier.stumps.empty())
        file.add("hmax_weights", {features, classCount}, values);
    else
        file.add("hmax_stumps", {stumpFields, classifier.stumps.front().size(), classCount}, values);
}

} // namespace hmax
