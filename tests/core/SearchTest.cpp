#include "core/analysis/MatchedLayer.h"
#include "core/base/Parallel.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Plain.h"

#include <QTest>

namespace hmax {

/// The fast search against the plain minimum.
class SearchTest : public QObject {
    Q_OBJECT

    /// Smooth, so that bounds prune. With `steps`, values repeat and windows tie.
    static Stack randomBand(int planes, int rows, int cols, int steps, Random& random)
    {
        Stack band = Stack::image(rows, cols, planes);
        double value = 0.3;
        for (float& cell : band.values()) {
            value = 0.8 * value + 0.2 * random.uniform() * random.uniform() * 2;
            cell = steps < 0 ? float(value) : float(int(value * steps)) / 4;
        }
        return band;
    }

    static std::shared_ptr<const Dictionary> randomDictionary(int planes, const std::vector<int>& sides, int count,
                                                              int steps, Random& random)
    {
        auto dictionary = std::make_shared<Dictionary>();
        for (const int side : sides) {
            const Stack values = randomBand(planes * count, side, side, steps, random);
            dictionary->sets.push_back({side, planes, {values.values().begin(), values.values().end()}, {}});
        }
        return dictionary;
    }

    static void verify(const Maps& c1, const std::shared_ptr<const Dictionary>& dictionary,
                       const MatchSettings& settings)
    {
        std::vector<double> least;
        for (const PrototypeSet& set : dictionary->sets) {
            for (int i = 0; i < set.count(); ++i)
                least.push_back(plainMinimum(c1, set, i, settings));
        }
        onEveryTarget([&] {
            MatchSettings dense = settings;
            dense.search = Search::Dense;
            const Matches everywhere = findBestMatches(Matcher(dictionary, dense, 1, {}), c1, {1, 1}, {});
            for (const int threads : {1, 2, 5}) {
                configureRuntime(threads);
                const Matches found = findBestMatches(Matcher(dictionary, settings, 1, {}), c1, {1, 1}, {});
                for (int unit = 0; unit < dictionary->count(); ++unit) {
                    const Match& match = found.units[unit];
                    QCOMPARE(match.found(), std::isfinite(least[unit]));
                    if (!match.found())
                        continue;
                    const auto [set, index] = dictionary->locate(unit);
                    const double tolerance = 2e-5 * std::max(1.0, least[unit]);
                    QVERIFY(std::abs(match.distance - least[unit]) < tolerance);
                    QVERIFY(plainDistance(c1, dictionary->sets[set], index, match.place, settings) <
                            least[unit] + tolerance);
                    QVERIFY(match.place == everywhere.units[unit].place);
                }
            }
        });
    }

private slots:
    void initTestCase() { setUpTests(); }

    void findsThePlainMinimum()
    {
        for (int trial = 0; trial < 60; ++trial) {
            Random random{3, trial};
            const int planes = trial % 2 == 0 ? 4 : 1 + random.below(7);
            const int steps = std::array{-1, -1, 5, 2, 0}[trial % 5];
            Maps c1;
            for (int band = 0; band < 3; ++band)
                c1.push_back(
                    randomBand(planes, 1 + random.below(45 >> band), 1 + random.below(60 >> band), steps, random));
            MatchSettings settings{.metric = Metric(trial % 3),
                                   .border = MatchBorder(random.below(2)),
                                   .sampling = trial % 7 == 0 ? Sampling::Grid : Sampling::All};
            settings.sparse = trial % 11 == 0;
            verify(c1,
                   randomDictionary(planes, {1 + random.below(4), 5 + random.below(12)}, 1 + random.below(14),
                                    steps == 0 ? -1 : steps, random),
                   settings);
        }
    }

    /// Bounds are computed in 16 and 8 bits, on a scale that the prototypes set.
    void valuesFarFromThePrototypesScale()
    {
        int trial = 0;
        for (const float gain : {1e-3F, 0.5F, 3.0F, 300.0F}) {
            for (const Metric metric : {Metric::Euclidean, Metric::Manhattan, Metric::Dot}) {
                Random random{6, ++trial};
                Stack band = randomBand(4, 24, 30, -1, random);
                auto dictionary = std::make_shared<Dictionary>(*randomDictionary(4, {2, 4, 9}, 12, -1, random));
                for (PrototypeSet& set : dictionary->sets) {
                    for (size_t i = 0; i < set.values.size();
                         ++i) // One prototype is huge, one tiny and one partly negative.
                        set.values[i] *= std::array{20.0F, 1e-3F, i % 3 == 0 ? -1.0F : 1.0F,
                                                    1.0F}[std::min<size_t>(3, i / set.length())];
                }
                for (float& value : band.values())
                    value *= gain;
                verify({band}, dictionary, {.metric = metric, .border = MatchBorder::Overhang});
            }
        }
    }

    void theFirstPlaceWinsATie()
    {
        Random random{4};
        const Maps c1(2, Stack(4, Axis::centred(40), Axis::centred(50), 0.25F));
        const Matcher matcher(randomDictionary(4, {4, 8}, 9, -1, random), {.border = MatchBorder::Valid}, 1, {});
        for (const Match& match : findBestMatches(matcher, c1, {1, 1}, {}).units)
            QVERIFY((match.place == WindowPlace{0, 0, 0}));
    }

    void bandsAroundThePatchSize()
    {
        Random random{5};
        for (const int side : {15, 16, 17}) {
            for (const int count : {1, 7, 401})
                verify({randomBand(4, side, side, -1, random)}, randomDictionary(4, {16}, count, -1, random),
                       {.metric = Metric::Euclidean, .border = MatchBorder::Valid});
        }
    }

    void fullPcaAndAStepOfOneAreExact()
    {
        const auto c2 = [](std::string_view method, std::string_view amount) {
            return runOnce(photograph("coins.png"),
                           networkFor(settingsWith({"s2.prototypes_per_size=40", method, amount})))
                .at("c2")
                .values;
        };
        const std::vector<float> exact = c2("s2.pca=off", "s2.sampling=all");
        QCOMPARE(largestError(c2("s2.sampling=grid", "s2.step=1"), exact), 0);
        QCOMPARE(largestError(c2("s2.sampling=random", "s2.positions=1000000"), exact), 0);
        QVERIFY(largestError(c2("s2.pca=count", "s2.components=1024"), exact, true) < 2e-4);
        QVERIFY(largestError(c2("s2.pca=count", "s2.components=2"), exact, true) > 0.01);
    }

    void mapsHoldTheMinimum()
    {
        for (const char* name : {"classic", "mutch-lowe"}) {
            const Result result =
                runOnce(photograph("text.png"), networkFor(settingsWith({"s2.prototypes_per_size=5"}, name)));
            for (int unit = 0; unit < 20; ++unit) {
                float least = unknown;
                for (const Maps maps = MatchedLayer(result, chain::match).distanceMaps({&unit, 1}).front();
                     const Stack& map : maps) {
                    for (const float distance : map.values())
                        least = std::fmin(least, distance);
                }
                QVERIFY(largestError({&least, 1}, {&result.at("c2").best->units[unit].distance, 1}, true) < 2e-5);
            }
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::SearchTest)
#include "SearchTest.moc"
