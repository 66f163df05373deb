#include "core/quantization/Quantizer.h"
#include "tests/support/Fixtures.h"

#include <QTest>
#include <set>

namespace hmax {

class QuantizationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpTests(); }

    void lloydMaxGivesMaxsLevelsForAGaussian()
    {
        Histogram gaussian{-6, 6, std::vector<double>(4096)};
        for (size_t bin = 0; bin < gaussian.counts.size(); ++bin)
            gaussian.counts[bin] = std::exp(-std::pow(gaussian.edge(bin) + gaussian.binWidth() / 2, 2) / 2);
        // The positive levels, and the mean squared error, from Max (1960), Table I.
        const std::vector<std::pair<std::vector<double>, double>> table{
            {{0.7980}, 0.3634}, {{0.4528, 1.510}, 0.1175}, {{0.2451, 0.7560, 1.344, 2.152}, 0.03454}};
        for (const auto& [levels, error] : table) {
            const Quantizer fit = fitQuantizer(gaussian, 2 * int(levels.size()), QuantizerKind::LloydMax);
            for (size_t i = 0; i < levels.size(); ++i)
                QVERIFY(std::abs(fit.levels[levels.size() + i] - levels[i]) < 2e-3);
            QVERIFY(std::abs(fit.error - error) < 2e-4);
        }
    }

    void itsErrorNeverRises()
    {
        for (int trial = 0; trial < 40; ++trial) {
            Random random{6, trial};
            Histogram histogram{0, 1, std::vector<double>(200)};
            for (double& count : histogram.counts)
                count = random.below(3) == 0 ? 0 : std::pow(random.uniform(), 6);
            const int levels = 2 + random.below(trial < 30 ? 15 : 255);
            const std::vector<Quantizer> steps = lloydMaxSteps(histogram, levels);
            QVERIFY(std::ranges::is_sorted(steps, std::greater(), &Quantizer::error));
            QVERIFY(std::ranges::is_sorted(steps.back().levels));
            QVERIFY(levels > 16 || steps.back().error <= uniformQuantizer(histogram, levels).error);
        }
    }

    void aQuantizedMapHoldsOnlyItsLevels()
    {
        const Result result =
            runOnce(photograph(), networkFor(settingsWith({"c1.levels=4", "s2.prototypes_per_size=1"})));
        const std::span<const float> map = result.maps("c1").front().plane(1);
        std::set<float> values(map.begin(), map.end());
        values.erase(0);
        QCOMPARE(values.size(), 4U);
    }

    void binsAreEquallyLikely()
    {
        Random random{7};
        std::vector<float> distances(20000);
        for (float& distance : distances)
            distance = float(std::exp(1 + 0.5 * std::sqrt(-2 * std::log(1 - random.uniform())) *
                                              std::cos(2 * M_PI * random.uniform())));
        const LogNormal fit = LogNormal::fit(distances);
        for (int bin = 0; bin < 8; ++bin)
            QVERIFY(std::abs(std::ranges::count(distances, bin, [&](float distance) { return fit.bin(distance, 8); }) -
                             2500) < 200);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::QuantizationTest)
#include "QuantizationTest.moc"
