#include "core/analysis/Statistics.h"
#include "core/hardware/Design.h"
#include "core/hardware/Narrowest.h"
#include "core/hardware/Timing.h"
#include "core/io/Files.h"
#include "core/io/ImageList.h"
#include "core/network/Parameter.h"
#include "tests/support/Fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace hmax {

class HardwareTest : public QObject {
    Q_OBJECT

    static QByteArray outputOf(const QString& program, const QStringList& arguments, const QString& folder)
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        return process.waitForFinished(-1) && process.exitCode() == 0 ? process.readAll() : "failed";
    }

private slots:
    void initTestCase() { setUpTests(); }

    void theDefaultGivesThePapersFigures()
    {
        const QJsonObject paper = runHmax({"hardware"}).json;
        const QJsonObject euclidean = runHmax({"hardware", "--set", "s2.metric=euclidean"}).json;
        QCOMPARE(paper["period_cycles"], 526'000);
        QCOMPARE(int(paper["images_per_second"].toDouble()), 190);
        QCOMPARE(paper["multipliers"], 77);
        QCOMPARE(paper["prototype_bits"], 9'830'400);
        QCOMPARE(paper["c2_bits"], 27);
        QCOMPARE(paper["s2_cycles"], 432'000);
        QCOMPARE(paper["exceeds_device"], false);
        QCOMPARE(euclidean["multipliers"], 717);
        QCOMPARE(euclidean["c2_bits"], 42);
    }

    void moreUnitsMoveTheBottleneck()
    {
        QVERIFY(simulate(Design(settingsWith({"hardware.s1_units=2"}, "fpga"))).bottleneck == Unit::S2);
        QVERIFY(simulate(Design(settingsWith({"hardware.s1_units=2", "hardware.s2_units=2"}, "fpga"))).imagesPerSecond >
                370);
        QVERIFY(Design(settingsWith({"hardware.s2_units=2", "s2.metric=euclidean"}, "fpga")).exceedsDevice());
        QVERIFY(
            refusalOf([] { simulate(Design(settingsWith({"input.size=20"}, "fpga"))); }).contains("No prototype fits"));
    }

    void randomDesignsKeepTheHandshake()
    {
        for (int seed = 0; seed < 200; ++seed) {
            Random random{seed};
            Settings settings = settingsWith({}, seed % 7 == 0 ? "mutch" : "fpga");
            settings.input.size = 64 + random.below(200);
            settings.first<MatchSettings>().dictionary.prototypesPerSize = 1 + random.below(900);
            settings.hardware = {100,
                                 1 + random.below(6),
                                 1 + random.below(6),
                                 1 + random.below(500),
                                 1 + random.below(4),
                                 seed % 3 == 0 ? 20.0 + random.below(900) : 0,
                                 random.below(5000),
                                 8};
            const Design design(settings);
            const Timing timing = simulate(design);
            QVERIFY(timing.periodCycles >= double(std::max({design.s1Cycles() + settings.hardware.overheadCycles,
                                                            design.s2Cycles(), design.loadCycles()})));
            std::map<int, int64_t> freeFrom;
            std::map<std::pair<int, int>, std::pair<int64_t, int64_t>> written;
            for (const Slice& slice : timing.slices) {
                QVERIFY(slice.begin >= std::exchange(freeFrom[slice.track()], slice.end));
                if (slice.activity == Occupation::Write)
                    written[{slice.image, slice.band}] = {slice.begin, slice.end};
            }
            for (const Slice& slice : timing.slices) {
                if (slice.activity != Occupation::Match)
                    continue;
                QVERIFY(slice.begin >= written.at({slice.image, slice.band}).second);
                QVERIFY(slice.image == 7 || slice.end <= written.at({slice.image + 1, slice.band}).first);
            }
        }
    }

    void otherToolsReadTheFiles()
    {
        const QTemporaryDir folder;
        QCOMPARE(runHmax({"hardware", "--vcd", folder.filePath("t.vcd"), "--trace", folder.filePath("t.json"), "--roms",
                          folder.path(), "--vectors", folder.path()})
                     .status,
                 0);
        QVERIFY(outputOf("vcd2fst", {"t.vcd", "t.fst"}, folder.path()) != "failed");
        const QByteArray readBack = outputOf("fst2vcd", {"t.fst"}, folder.path());
        QVERIFY(readBack.contains("band8") && readBack.contains("#5428960000\n"));
        QVERIFY(QJsonDocument::fromJson(contentsOf(folder.filePath("t.json")))["traceEvents"].toArray().size() > 400);

        for (const auto& memory :
             QJsonDocument::fromJson(contentsOf(folder.filePath("datapath.json")))["memories"].toArray()) {
            const QJsonValue rom = memory;
            const QString name = rom["name"].toString();
            writeFile(
                folder.filePath("rom.v"),
                QString(
                    R"(module rom; reg [%1:0] m [0:%2]; initial begin $readmemh("%3.hex", m); $writememh("dump.txt", m); end endmodule)")
                    .arg(rom["bits"].toInt() - 1)
                    .arg(rom["words"].toInt() - 1)
                    .arg(name)
                    .toUtf8());
            QCOMPARE(outputOf("iverilog", {"rom.v"}, folder.path()), "");
            QCOMPARE(outputOf("vvp", {"a.out"}, folder.path()), "");
            QCOMPARE(runHmax({"verify", folder.filePath(name + ".hex"), folder.filePath("dump.txt")}).json["equal"],
                     true);
            QCOMPARE(contentsOf(folder.filePath(name + ".coe")).count(',') + 1, rom["words"].toInt());
        }

        writeFile(folder.filePath("signed.hex"), QByteArray("// HMAX Explorer format 1, means, 8 bits, signed\nfe\n"));
        writeFile(folder.filePath("dump.txt"), QByteArray("fffffffffffffffe\n"));
        QCOMPARE(runHmax({"verify", folder.filePath("signed.hex"), folder.filePath("dump.txt")}).status, 0);

        QByteArrayList dump = contentsOf(folder.filePath("c1.hex")).split('\n');
        dump.removeIf([](const QByteArray& line) { return line.startsWith("//"); });
        dump[29 * 29 + 2 * 29 + 5] = "xxxx";
        writeFile(folder.filePath("dump.txt"), dump.join("\r\n"));
        const Finished wrong = runHmax({"verify", folder.filePath("c1.hex"), folder.filePath("dump.txt")});
        QCOMPARE(wrong.status, 1);
        QVERIFY(wrong.json["message"].toString().contains("band 0, plane 1, row 2, column 5"));
    }

    void aSweepMarksItsFront()
    {
        const QJsonArray designs =
            runHmax({"sweep", "--sweep", "datapath.prototype_bits=3,8", "--sweep", "datapath.c1_bits=3,8", "--set",
                     "s2.prototypes_per_size=20", "--images", "2"})
                .json["designs"]
                .toArray();
        QCOMPARE(designs.size(), 4);
        QVERIFY(designs[3]["correlation"].toDouble() > designs[0]["correlation"].toDouble());
        QVERIFY(designs[0]["pareto"].toBool() && designs[3]["pareto"].toBool() && !designs[2]["pareto"].toBool());
    }

    void theNarrowestDesignHoldsAndCannotLoseABit()
    {
        const Settings base = settingsWith({"s2.prototypes_per_size=12", "s1.sizes=7,9,11,13", "s2.sizes=4,8"}, "fpga");
        const Testbed testbed{{bundledImages()}, {photograph("coins.png"), photograph("text.png")}, bundledImages()};
        DesignJudge judge(referenceFor(base), testbed, {});
        const auto agreementOf = [&](const Settings& settings) {
            DesignPoint point{{}, settings};
            judge.measure(point);
            return point.agreement;
        };
        const DesignPoint found = WidthSearch(base, testbed).narrowest(0.995);
        QCOMPARE_GE(agreementOf(found.settings), 0.995);
        for (const std::string_view key : narrowedKeys()) {
            const Parameter& row = parameter(base, key);
            Settings narrower = found.settings;
            if (const int bits = std::stoi(row.get(narrower)) - 1; key.ends_with("bits") && bits >= row.range.least) {
                row.set(narrower, std::to_string(bits));
                QVERIFY2(!(agreementOf(narrower) >= 0.995), key.data());
            }
        }
        QVERIFY(refusalOf([&] { WidthSearch(found.settings, testbed).narrowest(0.99999); }).contains("wider"));
    }
};

} // namespace hmax

QTEST_MAIN(hmax::HardwareTest)
#include "HardwareTest.moc"
