#include "core/backends/Competition.h"
#include "core/backends/Matching.h"
#include "core/input/Colour.h"
#include "core/io/ModelFile.h"
#include "core/layers/Clustering.h"
#include "core/recognition/Linear.h"
#include "tests/support/Fixtures.h"

#include <QTemporaryDir>
#include <QTest>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

Settings smallDeep()
{
    return settingsWith({"s2.prototypes_per_size=40", "s2b.prototypes_per_size=20", "s3.prototypes_per_size=30",
                         "s3.whitened_components=24"},
                        "deep");
}

double lengthOf(const std::vector<double>& values)
{
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
}

/// W x / contrast - centre.
std::vector<double> plainWhitened(const Whitening& whitening, std::span<const float> values, double contrast)
{
    std::vector<double> components;
    for (int i = 0; i < whitening.components(); ++i) {
        double sum = 0;
        for (size_t j = 0; j < values.size(); ++j)
            sum += double(whitening.matrix[i * values.size() + j]) * values[j];
        components.push_back(sum / contrast - whitening.centre[i]);
    }
    return components;
}

/// Every prototype's response to one window. Empty if the last winner and the first loser all but tie.
std::vector<double> plainResponses(const PrototypeSet& set, const Stack& window, const MatchSettings& settings)
{
    const double norm = lengthOf({window.values().begin(), window.values().end()});
    const double contrast = std::hypot(norm, set.whitening->floor);
    const std::vector<double> x = plainWhitened(*set.whitening, window.values(), contrast);
    std::vector<double> cosines;
    for (int index = 0; index < set.count(); ++index) {
        const std::vector<double> p = plainWhitened(*set.whitening, set.prototype(index), 1);
        cosines.push_back(std::inner_product(x.begin(), x.end(), p.begin(), 0.0) / lengthOf(x) / lengthOf(p));
    }
    std::vector<double> sorted = cosines;
    std::ranges::sort(sorted, std::greater());
    if (sorted[settings.winners - 1] - sorted[settings.winners] < 1e-4)
        return {};
    for (double& value : cosines)
        value = value >= sorted[settings.winners - 1] ? std::exp(settings.sharpness * value) : 0;
    const double total = std::accumulate(cosines.begin(), cosines.end(), 0.0);
    for (double& value : cosines)
        value *= norm / contrast / total;
    return cosines;
}

} // namespace

class DeepTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpTests(); }

    void competitionEqualsAPlainReference()
    {
        const Network network = networkFor(smallDeep());
        const Frame frame = photograph("chelsea.png");
        onEveryTarget([&] {
            const Result result = runOnce(frame, network);
            for (const int layer : network.settings.layersWith<MatchSettings>()) {
                const auto& settings = network.settings.of<MatchSettings>(layer);
                const PrototypeSet& set = network.dictionaryOf(layer).sets.front();
                std::vector<int> units(set.count());
                std::iota(units.begin(), units.end(), 0);
                const std::vector<Maps> maps = result.at(layer).matching->responseMaps(units);
                Random random{layer};
                int compared = 0;
                for (int trial = 0; trial < 16; ++trial) {
                    const Stack& band = result.maps(sourceOf(network.settings, layer))[trial % 2];
                    const int y = random.below(band.rows() - set.side + 1);
                    const int x = random.below(band.cols() - set.side + 1);
                    const std::vector<double> expected = plainResponses(
                        set, cropped(band, {0, band.planes()}, {y, y + set.side}, {x, x + set.side}), settings);
                    if (expected.empty() || std::isnan(maps[0][trial % 2].at(0, y, x)))
                        continue;
                    ++compared;
                    for (const int unit : units)
                        QCOMPARE_LT(std::abs(maps[unit][trial % 2].at(0, y, x) - expected[unit]), 1e-4);
                }
                QCOMPARE_GT(compared, 0);
            }
        });
    }

    void theGlobalPoolKeepsEachPrototypesGreatestResponse()
    {
        const Result result = runOnce(photograph("coffee.png"), networkFor(smallDeep()));
        const std::vector<float>& values = result.at("c2").values;
        QCOMPARE_LT(std::abs(lengthOf({values.begin(), values.end()}) - 1), 1e-5);
        for (int unit = 0; unit < 40; ++unit) {
            const std::vector<Maps> maps = result.at("s2").matching->distanceMaps({&unit, 1});
            float least = Competition::silent;
            for (const Stack& band : maps.front()) {
                for (const float distance : band.values())
                    least = std::fmin(least, distance);
            }
            QCOMPARE(result.at("c2").best->units[unit].distance, least);
        }
    }

    void kMeansFindsPlantedClustersAndRandomPrototypesDoNot()
    {
        PrototypeSet windows{.side = 2, .planes = 1};
        Random random{1};
        for (int window = 0; window < 800; ++window) {
            for (int i = 0; i < 4; ++i)
                windows.values.push_back(float(i == window % 4) + float(random.uniform() - 0.5) / 2);
            windows.origins.push_back({.image = window % 4});
        }
        const auto worstOf = [&](Learning learning) {
            const PrototypeSet found = prototypesFrom(windows, 4, {.learning = learning}, 1, {});
            double worst = 0;
            for (int i = 0; i < 16; ++i)
                worst = std::max<double>(worst, std::abs(found.values[i] - float(i / 4 == i % 4)));
            return worst;
        };
        QCOMPARE_LT(worstOf(Learning::KMeans), 0.04);
        QCOMPARE_GT(worstOf(Learning::Cut), 0.15);
        QCOMPARE_GT(worstOf(Learning::Random), 0.7);
    }

    void aLearntWhiteningDecorrelatesItsWindows()
    {
        PrototypeSet windows{.side = 3, .planes = 8};
        Random random{2};
        for (int window = 0; window < 3000; ++window) {
            double walk = 0;
            for (int i = 0; i < windows.length(); ++i)
                windows.values.push_back(float(1 + (walk += random.uniform() - 0.5) / 4));
            windows.origins.emplace_back();
        }
        const PrototypeSet set = prototypesFrom(windows, 3000, {.whitenedComponents = 5}, 1, {});
        std::array<std::array<double, 5>, 5> covariance{};
        for (int window = 0; window < set.count(); ++window) {
            const std::vector<double> z = plainWhitened(*set.whitening, set.prototype(window), 1);
            for (int i = 0; i < 25; ++i)
                covariance[i / 5][i % 5] += z[i / 5] * z[i % 5] / set.count();
        }
        for (int i = 0; i < 25; ++i)
            QCOMPARE_LT(std::abs(covariance[i / 5][i % 5]), i / 5 == i % 5 ? 1 : 1e-3);
        QCOMPARE_GT(covariance[0][0], 0.8);
    }

    void colourPlanesFollowTheirDefinition()
    {
        const Settings settings = settingsWith({"input.resize=none", "s1.sizes=7", "s1.colour=0.5", "s1.spot=true"});
        const Network network = Learner().network(settings, {bundledImages()}, {{"s1"}});
        const QString path = dataPath("../../resources/samples/coffee.png");
        const QImage image(path);
        const Frame frame = readImage(path).frame;
        const Stack s1 = runOnce(frame, network, {"s1"}).maps("s1").front();
        QCOMPARE(s1.planes(), 4 + 1 + 6);
        const std::vector<uint8_t> bytes = colourBytes(*frame.picture);
        Random random{3};
        for (int trial = 0; trial < 200; ++trial) {
            const int y = random.below(image.height());
            const int x = random.below(image.width());
            const QColor pixel = image.pixelColor(x, y);
            const double grey = 0.299 * pixel.redF() + 0.587 * pixel.greenF() + 0.114 * pixel.blueF();
            const std::array<double, 3> axes{pixel.redF() - pixel.greenF(),
                                             (pixel.redF() + pixel.greenF()) / 2 - pixel.blueF(), grey - 0.5};
            for (int colour = 0; colour < 6; ++colour)
                QCOMPARE_LT(std::abs(s1.at(5 + colour, y, x) -
                                     std::max(0.0, axes[colour / 2] * (colour % 2 == 0 ? 0.5 : -0.5))),
                            1e-5);
            const size_t first = 3 * (size_t(y) * image.width() + x);
            QCOMPARE(QColor(bytes[first], bytes[first + 1], bytes[first + 2]), pixel);
        }
        const Picture grey{Stack(*frame.picture)};
        QCOMPARE(hashAsSeen(grey, {}), hashAsSeen(*frame.picture, {}));
        QVERIFY(hashAsSeen(grey, settings) != hashAsSeen(*frame.picture, settings));
    }

    void theSpotFilterPrefersASpotToABar()
    {
        const Settings settings =
            settingsWith({"input.resize=none", "s1.sizes=7", "s1.spot=true", "s1.normalise=false"});
        const Network network = Learner().network(settings, {bundledImages()}, {{"s1"}});
        Stack picture(1, Axis::centred(21), Axis::centred(21), 0.5F);
        picture.at(0, 10, 10) = 1;
        const Stack ofSpot = runOnce(frameOf(picture), network, {"s1"}).maps("s1").front();
        QCOMPARE(strongestPlane(ofSpot, 10, 10), 4);
        for (int y = 0; y < 21; ++y)
            picture.at(0, y, 10) = 1;
        QCOMPARE(strongestPlane(runOnce(frameOf(picture), network, {"s1"}).maps("s1").front(), 10, 10), 0);
    }

    void aModelFileGivesTheSameFeatures()
    {
        const QTemporaryDir folder;
        Settings settings = smallDeep();
        assign(settings, "s2.learning=random");
        const Network network = networkFor(settings);
        writeModel(toStd(folder.filePath("deep.mat")), network.model());
        const std::shared_ptr<const Model> model = readModel(toStd(folder.filePath("deep.mat")));
        const Frame frame = photograph("coffee.png");
        QCOMPARE(runOnce(frame, networkFor(settings, model)).features(), runOnce(frame, network).features());
        QCOMPARE(model->of("s2").dictionary->imageHashes.size(), 10);
        assign(settings, "s2.whitened_components=0");
        QVERIFY(refusalOf([&] { networkFor(settings, model); }).contains("does not fit"));
    }

    /// At the optimum, w = 2C times the sum of y x over the images, each weighted by how far inside the margin it is.
    void theSvmOverImagesReachesItsOptimum()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Random random{seed};
            const int scale = seed % 2 == 0 ? 1 : 4; // With many images, the active set grows over several rounds.
            Matrix features(60 * scale * (1 + seed % 2), (35 + 20 * (seed % 3)) * scale);
            std::vector<int> labels;
            for (int image = 0; image < features.rows(); ++image) {
                labels.push_back(image % 3);
                std::ranges::generate(features[image], [&] { return float(random.uniform() - 0.5); });
                features[image][labels.back()] += 0.3F * float(seed % 4);
            }
            const double cost = std::pow(10, seed / 3 - 2);
            const LinearFit fit = fitLinear(features, labels, 3, {.cost = cost}, {});
            std::vector<double> gradient(fit.weights[0].begin(), fit.weights[0].end());
            const double length = lengthOf(gradient);
            for (int image = 0; image < features.rows(); ++image) {
                const double sign = labels[image] == 0 ? 1 : -1;
                const double score = std::inner_product(features[image].begin(), features[image].end(),
                                                        fit.weights[0].begin(), double(fit.biases[0]));
                for (int f = 0; f < features.cols(); ++f)
                    gradient[f] -= 2 * cost * sign * std::max(0.0, 1 - sign * score) * features[image][f];
            }
            // The images' products are single precision, and the gradient magnifies their error by C and their number.
            QCOMPARE_LT(lengthOf(gradient), 1e-3 * length * (scale == 1 ? 1 : std::max(1.0, cost)));
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::DeepTest)
#include "DeepTest.moc"
