#include "core/analysis/Inspection.h"
#include "core/analysis/Statistics.h"
#include "core/base/Parallel.h"
#include "core/network/Validation.h"
#include "core/spiking/LatencyCode.h"
#include "core/spiking/RandomNetwork.h"
#include "tests/support/Fixtures.h"

#include <QTemporaryDir>
#include <QTest>
#include <cmath>

namespace hmax {

class SpikesTest : public QObject {
    Q_OBJECT

    /// The equations as docs/spikes.md prints them, in double precision.
    struct PlainCell {
        double v = 0;
        std::array<double, 3> gates{};
        double excitation = 0;
        double inhibition = 0;
        double drive = 0;

        /// x / (exp(x / k) - 1)
        static double ramp(double x, double k) { return x == 0 ? k : x / std::expm1(x / k); }

        void step()
        {
            const double u = v + 63;
            const std::array opens{0.32 * ramp(13 - u, 4), 0.128 * std::exp((17 - u) / 18), 0.032 * ramp(15 - u, 5)};
            const std::array closes{0.28 * ramp(u - 40, 5), 4 / (1 + std::exp((40 - u) / 5)),
                                    0.5 * std::exp((10 - u) / 40)};
            const double sodium = 20'000 * std::pow(gates[0], 3) * gates[1];
            const double potassium = 6000 * std::pow(gates[2], 4);
            const double total = 10 + excitation + drive + inhibition + sodium + potassium;
            const double goal = (-600 - 80 * inhibition + 50 * sodium - 90 * potassium) / total;
            v = goal + (v - goal) * std::exp(-0.1 * total / 200);
            for (size_t i = 0; i < gates.size(); ++i) {
                const double rate = opens[i] + closes[i];
                gates[i] = opens[i] / rate + (gates[i] - opens[i] / rate) * std::exp(-0.1 * rate);
            }
            excitation *= std::exp(-0.1 / 5);
            inhibition *= std::exp(-0.1 / 10);
        }
    };

    static std::vector<Spike> spikesOf(int64_t seed, int steps)
    {
        std::vector<Spike> spikes;
        RandomNetwork({}, seed).run(steps, [&](Spike spike) { spikes.push_back(spike); });
        return spikes;
    }

    static Result pooled(std::initializer_list<std::string_view> changes, const Frame& frame = photograph())
    {
        Settings settings = settingsWith(changes);
        assign(settings, "input.size=72");
        assign(settings, "s1.sizes=7,9,11,13");
        return runOnce(frame, Learner().network(settings, {bundledImages()}, {{"c1"}}), {"c1"});
    }

    static double correlationOf(const Result& a, const Result& b)
    {
        PairedSums sums;
        for (size_t band = 0; band < a.maps("c1").size(); ++band)
            sums.add(a.maps("c1")[band].values(), b.maps("c1")[band].values());
        return sums.correlation();
    }

private slots:
    void initTestCase() { setUpTests(); }

    void oneStepMatchesAtEveryVoltage()
    {
        std::vector<float> voltages;
        for (const float singular : {-50.0F, -48.0F, -23.0F}) { // Where a rate is 0/0.
            for (const float away : {0.0F, 4e-6F, 1e-4F, 0.01F, 1.59F, 1.61F, 1.99F, 2.01F})
                voltages.insert(voltages.end(), {singular - away, singular + away});
        }
        for (int i = 0; i <= 320; ++i)
            voltages.push_back(-100 + float(i) / 2);
        onEveryTarget([&] {
            Population cells(int(voltages.size()), {});
            for (int i = 0; i < cells.count(); ++i)
                cells.setCell(i, {voltages[i], 0.1F, 0.6F, 0.3F, 20, 50});
            cells.step({0, cells.count()});
            for (int i = 0; i < cells.count(); ++i) {
                PlainCell plain{voltages[i], {0.1F, 0.6F, 0.3F}, 20, 50};
                plain.step();
                const Population::Cell found = cells.cell(i);
                QCOMPARE_LT(std::abs(found.voltage - plain.v), 1e-4);
                QCOMPARE_LT(std::abs(found.m - plain.gates[0]), 5e-6);
                QCOMPARE_LT(std::abs(found.h - plain.gates[1]), 5e-6);
                QCOMPARE_LT(std::abs(found.n - plain.gates[2]), 5e-6);
            }
        });
    }

    void aTraceMatchesThroughSeveralSpikes()
    {
        onEveryTarget([] {
            Population cell(1, {.voltage = -50, .excitation = 40, .inhibition = 100, .drive = 12});
            PlainCell plain{-50, {}, 40, 100, 12};
            double worst = 0;
            int spikes = 0;
            for (int step = 0; step < 500; ++step) {
                const bool wasBelow = plain.v < -20;
                cell.step({0, 1});
                plain.step();
                spikes += int(wasBelow && plain.v >= -20);
                worst = std::max(worst, std::abs(cell.voltage(0) - plain.v));
            }
            QCOMPARE_GE(spikes, 3);
            QCOMPARE_LT(worst, 0.5); // mV, on a flank that rises by 500 mV a millisecond.
        });
    }

    void aSeedGivesTheSameSpikesOnAnyThreads()
    {
        const std::vector<Spike> spikes = spikesOf(1, 1500);
        const std::vector<float> noisy = rowOfC1({"c1.operation=spikes", "c1.spike_noise=2"});
        configureRuntime(1);
        QVERIFY(spikesOf(1, 1500) == spikes);
        QVERIFY(rowOfC1({"c1.operation=spikes", "c1.spike_noise=2"}) == noisy);
        configureRuntime();
        QVERIFY(spikesOf(2, 1500) != spikes);
        QVERIFY(rowOfC1({"c1.operation=spikes", "c1.spike_noise=2", "seed=2"}) != noisy);
    }

    void theBenchmarkFiresAtBriansRate()
    {
        constexpr double briansRate = 48; // Hz, measured with Brian 2.5 on the same equations.
        const QTemporaryDir folder;
        const QJsonObject found =
            runHmax({"spikes", "--benchmark", "--steps", "10000", "--out", folder.filePath("raster.png")}).json;
        QCOMPARE(found["neurons"], 9808);
        QCOMPARE(found["synapses"], 330'295);
        QCOMPARE_LT(std::abs(found["mean_rate_hz"].toDouble() / briansRate - 1), 0.15);
        QVERIFY(!QImage(folder.filePath("raster.png")).isNull());
    }

    void aStrongerResponseFiresSoonerAndIsReadBack()
    {
        const LatencyCode code(20, 0);
        std::vector<float> responses;
        for (int i = 0; i <= 50; ++i)
            responses.push_back(float(i) / 50);
        const std::vector<uint64_t> names(responses.size());
        std::vector<std::vector<float>> inputs;
        for (const float time : code.simpleCells(responses, names))
            inputs.push_back({time});
        QVERIFY(std::ranges::is_sorted(inputs, std::greater()));
        const std::vector<float> times = code.complexCells(inputs, names);
        for (size_t i = 0; i < responses.size(); ++i)
            QCOMPARE_LT(std::abs(code.responseOf(times[i]) - responses[i]), 0.003 + 0.04 * responses[i]);
    }

    void lookedUpTimesAreThoseOfSimulatedCells()
    {
        Random random{1};
        std::vector<float> responses(500);
        std::ranges::generate(responses, [&] { return float(std::pow(random.uniform(), 3)); });
        const std::vector<uint64_t> names(responses.size());
        const std::vector<float> simulated = LatencyCode(30, 1e-9).simpleCells(responses, names);
        QCOMPARE_LT(largestError(LatencyCode(30, 0).simpleCells(responses, names), simulated), 0.02); // ms
    }

    void spikesGiveTheMaximum()
    {
        for (const char* name : {"camera.png", "coffee.png", "rocket.jpg"}) {
            const Result spiking = pooled({"c1.operation=spikes"}, photograph(name));
            QCOMPARE_GT(correlationOf(pooled({}, photograph(name)), spiking), 0.99);
            QCOMPARE_GT(correlationOf(pooled({}, photograph(name)), spiking),
                        correlationOf(pooled({"c1.operation=mean"}, photograph(name)), spiking));
        }
        const double exact = correlationOf(pooled({}), pooled({"c1.operation=spikes"}));
        QCOMPARE_LT(correlationOf(pooled({}), pooled({"c1.operation=spikes", "c1.spike_time=10"})), exact);
        QCOMPARE_LT(correlationOf(pooled({}), pooled({"c1.operation=spikes", "c1.spike_noise=3"})), exact);
        QCOMPARE(std::ranges::max(rowOfC1({"c1.operation=spikes", "c1.spike_time=1"})), 0);
    }

    void theInspectorRecordsTheStoredValue()
    {
        const Result result = pooled({"c1.operation=spikes", "c1.spike_noise=1.5"});
        for (int seed = 0; seed < 12; ++seed) {
            Random random{seed};
            const Path path = tracePath(result, {chain::pool, seed % 2, seed % 4, random.uniform(), random.uniform()});
            const auto [scale, plane, y, x] = path.steps.front().cell;
            QCOMPARE(float(path.steps.front().explanation.value), result.maps("c1")[scale].at(plane, y, x));
        }
    }

    void whatCannotSpikeIsRefused()
    {
        QVERIFY(refusalOf([] {
                    validate(settingsWith({"c2.operation=spikes"}, "two-pathway"));
                }).contains("too many cells"));
        QVERIFY(refusalOf([] { validate(settingsWith({"c1.operation=spikes"}, "fpga")); }).contains("c1.operation"));
    }

private:
    static std::vector<float> rowOfC1(std::initializer_list<std::string_view> changes)
    {
        const Result result = pooled(changes);
        return {result.maps("c1")[0].values().begin(), result.maps("c1")[0].values().end()};
    }
};

} // namespace hmax

QTEST_MAIN(hmax::SpikesTest)
#include "SpikesTest.moc"
