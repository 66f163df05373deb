#include "core/hardware/Fabric.h"
#include "core/hardware/Memories.h"
#include "core/hardware/Smallest.h"
#include "core/hardware/Timing.h"
#include "core/io/TimelineFiles.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Shapes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// Fitting a device and keeping the accuracy, and the files that go with them.
class SizingTest : public QObject {
    Q_OBJECT

    static Settings narrowDesign()
    {
        return settingsWith({"datapath.c1_bits=4", "datapath.prototype_bits=4", "datapath.s1_bits=5",
                             "datapath.first_pass_bits=10", "datapath.coefficient_bits=6", "s2.sizes=4,8",
                             "s2.prototypes_per_size=100", "hardware.device=xc7a35t"},
                            "fpga");
    }

    static QStringList quick()
    {
        return {"--set", "input.size=64", "--set", "s1.sizes=7,9,11,13",
                "--set", "s2.sizes=2,4",  "--set", "s2.prototypes_per_size=20"};
    }

private slots:
    void initTestCase() { setUpTests(); }

    void memoriesTakeWholeBlocks()
    {
        const Fabric artix(Family::Series7);
        QCOMPARE(artix.memory(36, 1024).blockRams, 1);
        QCOMPARE(artix.memory(37, 1024).blockRams, 1.5);
        QCOMPARE(artix.memory(6, 32).blockRams, 0);
        QCOMPARE(artix.multiplier(25, 18).dsps, 1);
        QCOMPARE(artix.multiplier(26, 18).dsps, 2);
        QCOMPARE(Fabric(Family::Ecp5).multiplier(25, 18).dsps, 2);
    }

    void eightS2UnitsDoNotFit()
    {
        const QJsonObject report = runHmax({"hardware", "--set", "hardware.s2_units=8"}).json;
        QCOMPARE(report["exceeds_device"], true);
        QCOMPARE_LT(std::abs(report["luts"].toDouble() / 384'000 - 1), 0.2);
        QCOMPARE_GT(report["dsps"].toInt(), report["multipliers"].toInt());
    }

    void theFitReachesTheRateWithLittleToSpare()
    {
        const Design start(narrowDesign());
        for (const double rate : {15.0, 30.0, 100.0}) {
            const Design found = smallestDesign(start, rate);
            QVERIFY(!found.exceedsDevice());
            QCOMPARE_GE(simulate(found).imagesPerSecond, rate);
            HardwareSettings fewerLanes = found.hardware();
            fewerLanes.lanes /= 2;
            QCOMPARE_LT(simulate(found.with(fewerLanes)).imagesPerSecond, rate);
        }
        QCOMPARE_LT(smallestDesign(start, 30).resources.total().dsps, start.resources.total().dsps / 3);
        QVERIFY(refusalOf([&] { smallestDesign(start, 1e5); }).contains("No design reaches"));
    }

    void fitNamesWhatIsShort()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("design.json");
        const Finished tooSmall = runHmax({"fit", "--device", "xc7a35t", "--fps", "30", "--out", out});
        QCOMPARE(tooSmall.status, 1);
        QVERIFY2(tooSmall.messages.contains("block RAMs of its 50"), qPrintable(tooSmall.messages));
        QVERIFY(!QFile::exists(out));
        const QJsonObject fitted = runHmax({"fit", "--device", "xc7k325t", "--fps", "60", "--out", out}).json;
        const QJsonObject loaded = runHmax({"hardware", "--settings", out}).json;
        QCOMPARE(loaded["luts"], fitted["luts"]);
        QCOMPARE(loaded["device"], "xc7k325t");
        QCOMPARE_GE(loaded["images_per_second"].toDouble(), 60);
    }

    void narrowingKeepsTheAccuracyOnOtherImages()
    {
        const QTemporaryDir folder;
        const QString classes = folder.filePath("classes");
        writeShapes(classes, 18, 1);
        const QString out = folder.filePath("design.json");
        const QJsonObject found =
            runHmax(QStringList{"narrow", classes, "--max-loss", "5", "--out", out} + quick()).json;
        QCOMPARE_LE(found["loss"].toDouble(), 5);
        QCOMPARE_LT(found["datapath.c1_bits"].toInt(), 16);
        QCOMPARE(found["choosing_images"].toInt(), 2 * found["confirming_images"].toInt());
        QCOMPARE(runHmax({"train", classes, "--settings", out, "--out", folder.filePath("model.mat")}).status, 0);
        QCOMPARE(runHmax({"narrow", "--max-loss", "5"}).status, 2);
    }

    void aSweepOfPrototypesMeasuresAccuracy()
    {
        const QTemporaryDir folder;
        writeShapes(folder.path(), 12, 1);
        const QStringList sweep =
            QStringList{"sweep", folder.path(), "--sweep", "s2.prototypes_per_size=1,40"} + quick();
        const QJsonArray designs = runHmax(sweep + QStringList{"--accuracy"}).json["designs"].toArray();
        QCOMPARE(designs.size(), 2);
        QCOMPARE_GT(designs[1]["accuracy"].toDouble(), designs[0]["accuracy"].toDouble());
        QCOMPARE_GT(designs[1]["luts"].toDouble(), designs[0]["luts"].toDouble());
    }

    void levelNumbersAndTheirTablesGiveTheCodes()
    {
        const Settings settings = settingsWith({"c1.levels=3", "s2.prototypes_per_size=6"}, "fpga");
        const Network network = networkFor(settings);
        std::map<std::string, Memory> roms;
        for (const Memory& rom : romsOf(network))
            roms.emplace(rom.name, rom);
        int64_t bits = 0;
        for (const PrototypeSet& set : network.dictionaryOf(chain::match).sets) {
            const Memory& numbers = roms.at("prototypes_" + std::to_string(set.side));
            bits += int64_t(numbers.codes.size()) * numbers.format.bits;
            for (size_t i = 0; i < set.values.size(); ++i) {
                const size_t plane = i / set.side / set.side % set.planes;
                QCOMPARE(roms.at("prototype_levels").codes[4 * plane + numbers.codes[i]],
                         std::llround(set.values[i] * 65536));
            }
        }
        QCOMPARE(bits, Design(settings).memory.prototypes);
        const Result result = runOnce(photograph(), network);
        const auto table = std::span(roms.at("c1_levels").codes).subspan(16 + 2 * 4, 4);
        for (const float value : result.maps("c1")[1].plane(2))
            QVERIFY(std::ranges::count(table, std::llround(value * 65536)) > 0);
    }

    void theInnerVectorsFollowTheSpecification()
    {
        const Settings settings = settingsWith(
            {"input.size=40", "s1.sizes=7,9", "s2.sizes=2", "s2.source_band=1", "datapath.first_pass_bits=12"}, "fpga");
        const Network network = networkFor(settings);
        std::map<std::string, std::vector<int64_t>> vectors;
        for (const Memory& vector : vectorsOf(runOnce(photograph(), network)))
            vectors[vector.name] = vector.codes;
        const SizeRom rom = Design(settings).circuit.roms.front();
        constexpr int cells = 34 * 34;
        for (int i = 0; i < cells; ++i) {
            int64_t sum = 0;
            int64_t energy = 0;
            for (int tap = 0; tap < 49; ++tap) {
                const int64_t pixel = vectors["pixels"][(i / 34 + tap / 7) * 40 + i % 34 + tap % 7];
                sum += pixel;
                energy += pixel * pixel;
            }
            QCOMPARE(vectors["window_sum"][i], sum);
            QCOMPARE(vectors["window_energy"][i], energy);
            QCOMPARE(vectors["norm"][i], std::max(1L, int64_t(std::sqrt(double(energy << 16)))));
            int64_t terms = 0;
            for (const SizeRom::Use use : rom.uses[3])
                terms += use.sign * vectors["second_pass"][use.pass * cells + i];
            QCOMPARE(vectors["response"][3 * cells + i], terms * (1 << rom.firstPassShift) - rom.means[3] * sum);
        }
    }

    void verifyCountsMismatchesAndTakesOneMap()
    {
        const QTemporaryDir folder;
        QCOMPARE(runHmax(QStringList{"hardware", "--vectors", folder.path()} + quick()).status, 0);
        const QString vector = folder.filePath("c1.hex");
        const QString dump = folder.filePath("dump.txt");
        QByteArrayList words = contentsOf(vector).split('/')[8].split('\n').mid(1);
        writeFile(dump, words.join('\n'));
        QCOMPARE(runHmax({"verify", vector, dump, "--map", "band 0, plane 2"}).json["mismatches"], 0);
        QVERIFY(runHmax({"verify", vector, dump}).json["message"].toString().contains("--map"));
        words[3] = words[20] = "ffff";
        writeFile(dump, words.join('\n'));
        QCOMPARE(runHmax({"verify", vector, dump, "--map", "band 0 plane 2"}).json["mismatches"], 2);
        QCOMPARE(runHmax({"verify", vector, dump, "--map", "band 9"}).status, 2);
    }

    void traceSlicesDoNotOverlapAtAnyClock()
    {
        for (const char* clock : {"hardware.clock_mhz=150", "hardware.clock_mhz=33.3", "hardware.clock_mhz=700"}) {
            const Design design(settingsWith({clock}, "fpga"));
            const auto trace =
                QJsonDocument::fromJson(QByteArray::fromStdString(toChromeTrace(design, simulate(design))));
            std::map<int, int64_t> freeFrom;
            for (const auto& entry : trace["traceEvents"].toArray()) {
                const QJsonValue event = entry;
                const int64_t begin = std::llround(1000 * event["ts"].toDouble());
                QCOMPARE_GE(begin, freeFrom[event["tid"].toInt()]);
                freeFrom[event["tid"].toInt()] = begin + std::llround(1000 * event["dur"].toDouble());
            }
        }
    }

    void aDamagedVcdIsReadOrRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.vcd");
        QCOMPARE(runHmax({"hardware", "--vcd", path, "--set", "hardware.images=1"}).status, 0);
        QVERIFY(contentsOf(folder.filePath("run.gtkw")).contains("hmax.s1.activity[3:0]"));
        const QByteArray whole = contentsOf(path);
        const size_t slices = readVcd(toStd(path)).slices.size();
        writeFile(path, "\xEF\xBB\xBF" + QByteArray(whole).replace("\n", "\r\n"));
        QCOMPARE(readVcd(toStd(path)).slices.size(), slices);
        for (int seed = 0; seed < 200; ++seed) {
            Random random{seed};
            QByteArray damaged = seed % 4 == 0 ? whole.left(random.below(int(whole.size())) + 1) : whole;
            for (int change = 0; change < 5; ++change)
                damaged[random.below(int(damaged.size()))] = "#$b01 \n-9x"[random.below(10)];
            writeFile(path, damaged);
            std::vector<Slice> found;
            const QString refusal = refusalOf([&] { found = readVcd(toStd(path)).slices; });
            QCOMPARE(refusal.contains("run.vcd"), found.empty());
            for (const Slice& slice : found)
                QCOMPARE_LE(slice.begin, slice.end);
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::SizingTest)
#include "SizingTest.moc"
