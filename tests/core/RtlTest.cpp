#include "core/hardware/Timing.h"
#include "core/io/TimelineFiles.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Shapes.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// Runs the exported Verilog under Verilator, Icarus and Yosys.
class RtlTest : public QObject {
    Q_OBJECT

    struct Run {
        int status = 0;
        QString output;
    };

    static Run shell(const QString& command, const QString& folder)
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("sh", {"-c", command});
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAll()};
    }

    static QStringList asOptions(const QStringList& assignments)
    {
        QStringList options;
        for (const QString& assignment : assignments)
            options += {"--set", assignment};
        return options;
    }

    static QStringList smallDesign()
    {
        return asOptions({"input.size=40", "s1.sizes=7,9,11", "s2.sizes=2,4", "s2.prototypes_per_size=9",
                          "s2.source_band=1", "hardware.lanes=4", "hardware.overhead_cycles=20"});
    }

    static Finished exported(const QStringList& options, const QString& folder)
    {
        return runHmax(QStringList{"hardware", "--rtl", folder} + options);
    }

    static void checkSimulation(const QString& folder)
    {
        const Run run = shell("make -s lint sim", folder);
        QVERIFY2(run.status == 0, qPrintable(run.output));
        QVERIFY2(!run.output.contains("Warning"), qPrintable(run.output));
        const auto periods = QRegularExpression(R"((\d+) cycles simulated, (\d+) modelled)").match(run.output);
        QCOMPARE_LT(std::abs(periods.captured(1).toDouble() / periods.captured(2).toDouble() - 1), 0.02);
    }

    static QStringList randomDesign(int seed)
    {
        Random random{seed, 20};
        const auto between = [&](int least, int most) {
            return QString::number(least + random.below(most - least + 1));
        };
        const auto oneOf = [&](const QStringList& values) { return values[random.below(int(values.size()))]; };
        return {"input.size=" + (seed % 5 == 4 ? "64" : between(40, 56)),
                "s1.sizes=" + oneOf({"7,9,11,13", "5,7,9", "7", "5,9,15,17,21,33"}),
                seed % 3 == 0 ? "s1.method=svd" : "s1.method=separable",
                "s1.rank=" + between(1, 3),
                "s1.orientations=" + between(1, 4),
                "c1.pool_size=" + oneOf({"2", "4", "8"}),
                "c1.pool_growth=" + oneOf({"0", "2", "4"}),
                "c1.levels=" + (seed % 4 < 2 ? "0" : between(2, 12)),
                "s2.sizes=" + oneOf({"2,4", "3", "2,3,5"}),
                "s2.prototypes_per_size=" + between(1, 9),
                "s2.source_band=" + between(0, 1),
                seed % 2 == 0 ? "s2.metric=euclidean" : "s2.metric=manhattan",
                "hardware.lanes=" + between(1, 10),
                "hardware.reuse=" + oneOf({"1", "1", "2", "3", "5", "9"}),
                "hardware.fifo_depth=" + between(1, 3),
                "hardware.overhead_cycles=" + oneOf({"0", "1", "500"}),
                "datapath.pixel_bits=" + between(2, 10),
                "datapath.coefficient_bits=" + between(3, 17),
                "datapath.first_pass_bits=" + between(4, 30),
                "datapath.first_pass_trim=" + between(0, 2),
                "datapath.s1_bits=" + between(4, 18),
                "datapath.s1_trim=" + between(0, 3),
                "datapath.c1_bits=" + between(3, 18),
                "datapath.prototype_bits=" + between(2, 18),
                "datapath.c2_bits=" + oneOf({"0", "0", between(8, 24)}),
                "datapath.rounding=" + oneOf({"nearest", "truncate"}),
                "datapath.overflow=" + oneOf({"saturate", "wrap"})};
    }

private slots:
    void initTestCase() { setUpTests(); }

    void thePapersDesignEqualsTheIntegerModel()
    {
        const QTemporaryDir folder;
        QCOMPARE(exported({}, folder.path()).status, 0);
        checkSimulation(folder.path());
    }

    void randomDesignsEqualTheIntegerModel_data()
    {
        QTest::addColumn<int>("seed");
        const int count = std::max(8, qEnvironmentVariableIntValue("HMAX_RTL_DESIGNS"));
        for (int seed = 0; seed < count; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void randomDesignsEqualTheIntegerModel()
    {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        const Finished written = exported(asOptions(randomDesign(seed)), folder.path());
        QVERIFY2(written.status == 0, qPrintable(written.messages));
        checkSimulation(folder.path());
    }

    void aTrainedDesignLabelsImagesAndNoticesSpoiltMemories()
    {
        const QTemporaryDir folder;
        const QString classes = folder.filePath("classes");
        const QString model = folder.filePath("model.mat");
        const QString rtl = folder.filePath("rtl");
        writeShapes(classes, 6, 1);
        const QStringList levels = asOptions({"c1.levels=7"});
        QCOMPARE(
            runHmax(QStringList{"train", classes, "--preset", "fpga", "--out", model} + smallDesign() + levels).status,
            0);
        const QJsonArray ofChip = exported({classes, "--model", model}, rtl).json["labels"].toArray();
        const QJsonArray ofFloats = runHmax({"classify", classes, "--model", model}).json["results"].toArray();
        QCOMPARE(ofChip.size(), ofFloats.size());
        int differing = 0;
        for (qsizetype i = 0; i < ofChip.size(); ++i)
            differing += int(ofChip[i]["label"] != ofFloats[i]["label"]);
        QCOMPARE_LE(differing, 1);
        checkSimulation(rtl);

        for (const char* name :
             {"taps", "means", "thresholds", "levels", "prototypes", "standardisation", "weights", "biases"}) {
            const QString path = rtl + '/' + name + ".hex";
            const QByteArray whole = contentsOf(path);
            QByteArrayList lines = whole.split('\n');
            QByteArray& word = lines[2];
            word.fill(word.count('0') == word.size() ? '1' : '0');
            writeFile(path, lines.join('\n'));
            const Run spoilt = shell("make -s sim", rtl);
            QVERIFY2(spoilt.status != 0, name);
            QVERIFY2(spoilt.output.contains("FAIL"), name);
            writeFile(path, whole);
        }
    }

    /// Icarus has unknown values, so it would show a register that needs a reset and has none.
    void nothingUnknownReachesTheResults()
    {
        const QTemporaryDir folder;
        QCOMPARE(exported(smallDesign() + asOptions({"input.size=28", "s1.sizes=7", "s2.sizes=2", "hardware.reuse=2"}),
                          folder.path())
                     .status,
                 0);
        const Run run = shell("iverilog -g2012 -s bench bench.sv hmax_*.sv && vvp a.out", folder.path());
        QVERIFY2(run.output.contains("PASS"), qPrintable(run.output));
    }

    void theSimulatedTimelineFollowsTheModelledOne()
    {
        const QTemporaryDir folder;
        const QStringList slowS2 = asOptions({"hardware.lanes=1", "s2.prototypes_per_size=30"});
        QCOMPARE(exported(smallDesign() + slowS2 + QStringList{"--vcd", folder.filePath("modelled.vcd")}, folder.path())
                     .status,
                 0);
        checkSimulation(folder.path());
        const auto slicesOf = [&](const char* file, Occupation activity) {
            std::vector<Slice> slices = readVcd(toStd(folder.filePath(file))).slices;
            std::erase_if(slices, [&](const Slice& slice) { return slice.activity != activity; });
            return slices;
        };
        for (const Occupation activity :
             {Occupation::Load, Occupation::FirstPass, Occupation::SecondPass, Occupation::Match}) {
            const std::vector<Slice> modelled = slicesOf("modelled.vcd", activity);
            const std::vector<Slice> simulated = slicesOf("simulated.vcd", activity);
            QCOMPARE(simulated.size(), modelled.size());
            for (size_t i = 0; i < modelled.size(); ++i) {
                QCOMPARE(simulated[i].image, modelled[i].image);
                QCOMPARE(simulated[i].end - simulated[i].begin, modelled[i].end - modelled[i].begin);
                QCOMPARE_LE(std::abs(simulated[i].end - modelled[i].end), modelled[i].end / 50);
            }
        }
    }

    void theEstimateIsNearYosys()
    {
        const QTemporaryDir folder;
        const QStringList narrow =
            asOptions({"input.size=64", "datapath.coefficient_bits=7", "datapath.first_pass_bits=10",
                       "datapath.s1_bits=5", "s1.orientations=2", "hardware.reuse=2"});
        const QJsonObject estimate = exported(smallDesign() + narrow, folder.path()).json;
        const Run run = shell("make -s synth", folder.path());
        const auto counts =
            QRegularExpression(R"((\d+) LUTs, (\d+) registers, (\d+) DSPs and ([\d.]+) block)").match(run.output);
        QVERIFY2(counts.hasMatch(), qPrintable(run.output));
        for (int i = 1; const char* key : {"luts", "registers", "dsps", "block_rams"}) {
            QCOMPARE_LE(std::abs(estimate[key].toDouble() / counts.captured(i).toDouble() - 1), i <= 2 ? 0.2 : 0.1);
            ++i;
        }
    }

    void designsOutsideTheRangeAreRefused_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("reason");
        QTest::newRow("units") << "hardware.s2_units=2"
                               << "hardware.s2_units=1";
        QTest::newRow("floats") << "datapath.integer=false"
                                << "datapath.integer=true";
        QTest::newRow("angles") << "s1.orientations=6"
                                << "1 to 4 angles";
        QTest::newRow("border") << "s2.border=overhang"
                                << "s2.border=valid";
        QTest::newRow("grid") << "s2.sampling=grid"
                              << "s2.sampling=all";
        QTest::newRow("regions") << "c2.regions=2x2"
                                 << "c2.regions=whole";
        QTest::newRow("too large") << "s2.sizes=4,12"
                                   << "fit nowhere";
    }

    void designsOutsideTheRangeAreRefused()
    {
        QFETCH(QString, change);
        QFETCH(QString, reason);
        const QTemporaryDir folder;
        const Finished refused = exported(smallDesign() + asOptions({change}), folder.path());
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.messages.contains(reason), qPrintable(refused.messages));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void anotherProjectsFolderIsLeftAlone()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("Makefile"), QByteArray("all:\n"));
        QCOMPARE(exported(smallDesign(), folder.path()).status, 1);
        QCOMPARE(contentsOf(folder.filePath("Makefile")), "all:\n");
    }
};

} // namespace hmax

QTEST_MAIN(hmax::RtlTest)
#include "RtlTest.moc"
