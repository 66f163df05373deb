#include "core/analysis/Statistics.h"
#include "core/io/FeatureFile.h"
#include "core/io/Mat.h"
#include "core/io/Npy.h"
#include "core/similarity/Dissimilarity.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

namespace hmax {

/// Tables, matrices and other outputs drop nothing and overwrite no input.
class TablesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_clean = dataPath("inputs/clean.png");

    QString at(const QString& name) const { return m_folder.filePath(name); }

    QString stackOf(int frames, int side, const QString& name) const
    {
        const Stack noise = noiseImage(frames * side, side, {frames});
        writeFile(toStd(at(name)), toNpy({size_t(frames), size_t(side), size_t(side)}, noise.values()));
        return at(name);
    }

    static QString messagesOfShell(const QString& script, const QStringList& words, int& status)
    {
        QProcess shell;
        shell.start("sh", QStringList{"-c", script, hmaxPath()} + words);
        shell.waitForFinished(-1);
        status = shell.exitCode();
        return shell.readAllStandardError();
    }

private slots:
    void initTestCase() { setUpTests(); }

    void anEntryDependsOnlyOnItsPair()
    {
        Random random{3};
        Matrix features(7, 60);
        for (int row = 0; row < features.rows(); ++row) {
            for (int f = 0; f < features.cols(); ++f)
                features[row][f] = row > 2 && random.below(row) == 0 ? unknown : float(5 + random.uniform());
        }
        const Matrix matrix = dissimilarities(features, {});
        for (int i = 0; i < 49; ++i)
            QCOMPARE_LT(std::abs(matrix[i / 7][i % 7] - (1 - correlation(features[i / 7], features[i % 7]))), 1e-5);
    }

    void aMatrixFigureHoldsEveryImageOrIsRefused()
    {
        const QStringList small{"--set", "input.size=24", "--set", "s2.sizes=4", "--set", "s2.prototypes_per_size=5",
                                "--set", "s1.sizes=7,9"};
        QCOMPARE(runHmax(QStringList{"figure", "matrix", stackOf(1003, 12, "many.npy"), "--out", at("m.svg")} + small)
                     .status,
                 0);
        QVERIFY(contentsOf(at("m.svg")).contains("1003 images"));
        const Finished tooMany = runHmax({"figure", "matrix", stackOf(5001, 8, "more.npy"), "--out", at("none.svg")});
        QCOMPARE(tooMany.status, 1);
        QVERIFY(!QFile::exists(at("none.svg")));
    }

    void mapsThatAreTooLargeToHoldGiveTheSameEntries()
    {
        const auto matrixOf = [&](const QStringList& images) {
            runHmax(QStringList{"rdm", "--layer", "s1", "--set", "input.size=420", "--out", at("s1.npy")} + images);
            return readNpy(at("s1.npy")).values;
        };
        const QString stack = stackOf(7, 8, "few.npy"); // 79 million values.
        const std::vector<float> recomputed = matrixOf({stack});
        QCOMPARE(recomputed.size(), 49);
        QCOMPARE_GT(recomputed[6], 0.01);
        QCOMPARE_LT(std::abs(recomputed[6] - matrixOf({stack + "#1", stack + "#7"})[1]), 1e-6);
    }

    void aMatrixFigureFollowsTheStimulus()
    {
        const auto numbers = [&](const QString& rotation) {
            runHmax({"figure", "matrix", "--set", "s2.prototypes_per_size=5", "--set", "stimulus.rotation=" + rotation,
                     "--out", at("m.csv")});
            return contentsOf(at("m.csv"));
        };
        QVERIFY(numbers("0") != numbers("45"));
    }

    void noTableIsAllUnknown()
    {
        QImage(m_clean).copy(0, 0, 200, 12).save(at("thin.png"));
        const QStringList options{"--preset", "mutch", "--set", "s2.prototypes_per_size=2", "--out", at("t.npy")};
        QCOMPARE(runHmax(QStringList{"features", at("thin.png")} + options).status, 1);
        QCOMPARE(runHmax({"rdm", dataPath("inputs/bad_black.png"), dataPath("inputs/bad_constant.png"), "--layer", "c1",
                          "--set", "input.resize=square", "--out", at("t.npy")})
                     .status,
                 1);
        QVERIFY(!QFile::exists(at("t.npy")));
        const Finished mixed = runHmax(QStringList{"features", at("thin.png"), m_clean} + options);
        QCOMPARE(mixed.status, 1);
        QCOMPARE(mixed.json["rows"], 1);
    }

    void anOverflowAnywhereIsShown()
    {
        runHmax({"figure", "datapath", "--preset", "fpga", "--set", "datapath.c2_bits=12", "--set",
                 "s2.prototypes_per_size=5", "--out", at("d.svg")});
        QVERIFY(!contentsOf(at("d.svg")).contains("No overflow"));
        QVERIFY(contentsOf(at("d.svg")).contains("Overflow in S2"));
    }

    void noInputIsOverwritten_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QStringList>("words");
        QDir().mkpath(at("in"));
        QFile::copy(m_clean, at("in/a.png"));
        QFile::copy(m_clean, at("in/b.png"));
        QFile::copy(dataPath("released/0.3.0/classic.mat"), at("model.mat"));
        writeFile(at("list.csv"), "b.png\na.png\n");
        writeFile(at("t.npy.json"), "{}");
        writeFile(at("in/settings.json"), "{}");
        QFile::link(at("list.csv"), at("link.csv"));
        std::filesystem::create_hard_link(toStd(at("list.csv")), toStd(at("hard.csv")));
        const auto add = [&](const char* name, const QString& input, const QStringList& words) {
            QTest::newRow(name) << at(input) << words;
        };
        for (const char* name : {"list.csv", "in/../list.csv", "link.csv", "hard.csv"})
            add(name, "list.csv", {"rdm", at("in"), "--order", at("list.csv"), "--out", at(name)});
        add("an image in a folder", "in/b.png", {"figure", "matrix", at("in"), "--out", at("in/b.png")});
        add("a model", "model.mat", {"features", at("in"), "--model", at("model.mat"), "--out", at("model.mat")});
        add("a stack", "stack.npy", {"features", stackOf(2, 40, "stack.npy"), "--out", at("stack.npy")});
        add("settings by a manifest", "t.npy.json",
            {"features", at("in"), "--settings", at("t.npy.json"), "--out", at("t.npy")});
        add("settings by layers", "in/settings.json",
            {"layers", m_clean, "--settings", at("in/settings.json"), "--out", at("in")});
        add("settings by a design", "t.npy.json",
            {"narrow", "--settings", at("t.npy.json"), "--out", at("t.npy.json")});
        add("an image by a timeline", "in/a.png", {"hardware", at("in/a.png"), "--vcd", at("in/a.png")});
    }

    void noInputIsOverwritten()
    {
        QFETCH(QString, input);
        QFETCH(QStringList, words);
        const QByteArray before = contentsOf(input);
        const Finished run = runHmax(words);
        QVERIFY2(run.messages.contains("one of the inputs"), qUtf8Printable(run.messages));
        QCOMPARE(contentsOf(input), before);
    }

    void aFailedWriteIsNamed()
    {
        int status = 0;
        QVERIFY(messagesOfShell(R"("$0" parameters >/dev/full)", {}, status).contains("No space left"));
        QCOMPARE(status, 1);
        for (const char* name : {"full.npy", "full.mat", "full.csv"}) {
            const QString messages =
                messagesOfShell(R"(prlimit --fsize=2000 "$0" features "$1" --out "$2")", {m_clean, at(name)}, status);
            QVERIFY2(messages.contains("File too large"), qUtf8Printable(messages));
        }
    }

    void anEarlierDesignsRomsGoAndOtherFilesStay()
    {
        runHmax({"hardware", "--roms", at("roms"), "--set", "s2.prototypes_per_size=2"});
        writeFile(at("roms/prototypes_5.hex"), "mine");
        runHmax({"hardware", "--roms", at("roms"), "--set", "s2.prototypes_per_size=2", "--set", "s2.sizes=4"});
        QCOMPARE(QDir(at("roms")).entryList({"prototypes*"}),
                 (QStringList{"prototypes_4.coe", "prototypes_4.hex", "prototypes_5.hex"}));
    }

    void aTableTooLargeForMatIsRefusedAfterOneImage()
    {
        const ImageList images{std::vector<std::string>(400, toStd(m_clean))};
        int done = 0;
        const Job job{nullptr, [&](int count, int) { done = count; }};
        const Network network = Learner().network({}, {bundledImages()}, {.layers = {"s1"}});
        QVERIFY(refusalOf([&] {
                    extractTable(images, network, {.path = "s1.mat", .layers = {"s1"}}, job);
                }).contains("2 GiB"));
        QCOMPARE(done, 0);
    }

    void anEmojiCountsAsOneCharacterInAMatFile()
    {
        {
            OutputFile output(toStd(at("names.mat")));
            MatWriter::write(output, [](MatWriter& file) { file.add("names", std::vector<std::string>{"a😀b", "猫"}); });
            output.commit();
        }
        QCOMPARE(MatReader(toStd(at("names.mat"))).texts("names"), (std::vector<std::string>{"a😀b", "猫"}));
        // SciPy decodes the text, and then needs as many characters as the dimensions say.
        const std::array<int32_t, 4> dimensionsElement{5, 8, 1, 3};
        QVERIFY(contentsOf(at("names.mat"))
                    .contains(QByteArray(reinterpret_cast<const char*>(dimensionsElement.data()), 16)));
    }
};

} // namespace hmax

QTEST_MAIN(hmax::TablesTest)
#include "TablesTest.moc"
