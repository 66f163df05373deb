#include "tests/support/Fixtures.h"

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// The real `hmax`, as scripts call it.
class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_clean = dataPath("inputs/clean.png");

private slots:
    void layersMatchTheReference()
    {
        const QString reference = dataPath("reference/classic/portrait/");
        QCOMPARE(runHmax({"layers", reference + "image.png", "--out", m_folder.filePath("layers"), "--set",
                          "input.resize=none", "--model", dataPath("reference/dictionary.mat")})
                     .status,
                 0);
        const NpyArray band = readNpy(m_folder.filePath("layers/c1_03.npy"));
        QCOMPARE(band.shape, readNpy(reference + "c1_03.npy").shape);
        QVERIFY(largestError(band.values, readNpy(reference + "c1_03.npy").values) < 2e-5);
        QVERIFY(largestError(readNpy(m_folder.filePath("layers/c2.npy")).values, readNpy(reference + "c2.npy").values,
                             true) < 2e-4);
    }

    void aDamagedImageCostsOnlyItsRow()
    {
        const Finished run = runHmax({"features", m_clean, dataPath("inputs/bad_truncated.jpg"),
                                      dataPath("inputs/rgb.png"), "--out", m_folder.filePath("f.npy")});
        QCOMPARE(run.status, 1);
        QVERIFY(run.messages.contains("bad_truncated.jpg"));
        QCOMPARE(run.json["skipped"].toArray().size(), 1);
        QCOMPARE(readNpy(m_folder.filePath("f.npy")).shape, (std::vector{2, 1000}));
    }

    void aLearntModelGivesTheSameOnAnyThreadCount()
    {
        const QString model = m_folder.filePath("model.mat");
        QCOMPARE(runHmax({"learn", m_clean, dataPath("reference/classic/cat/image.png"), "--out", model, "--set",
                          "s2.prototypes_per_size=7"})
                     .json["prototypes"],
                 28);
        for (const QString threads : {"1", "3"})
            QCOMPARE(runHmax({"features", m_clean, "--model", model, "--threads", threads, "--out",
                              m_folder.filePath(threads + ".npy")})
                         .status,
                     0);
        QCOMPARE(contentsOf(m_folder.filePath("1.npy")), contentsOf(m_folder.filePath("3.npy")));
        QCOMPARE(std::ranges::min(readNpy(m_folder.filePath("1.npy")).values), 0);
        const Finished unfit = runHmax(
            {"features", m_clean, "--model", model, "--set", "s1.orientations=6", "--out", m_folder.filePath("x.npy")});
        QVERIFY(unfit.status == 1 && unfit.messages.contains("4 orientations"));
        QVERIFY(runHmax({"features", m_clean, "--model", model, "--set", "s1.method=box", "--out",
                         m_folder.filePath("x.npy")})
                    .messages.contains("stale"));
    }

    void dictionariesOfOtherProgramsAreRead()
    {
        const QStringList features{"features", m_clean, "--out", m_folder.filePath("f.npy"), "--model"};
        QCOMPARE(runHmax(features + QStringList{dataPath("inputs/more/uint16_sizes.mat")}).json["features"], 6);
        QCOMPARE(
            runHmax(features + QStringList{dataPath("inputs/more/two_orientations.mat"), "--set", "s1.orientations=2"})
                .json["features"],
            10);
    }

    void figuresAreWritten()
    {
        const Finished run = runHmax({"figure", "compare", m_clean, "--versus", "s1.method=box", "--width-mm", "127",
                                      "--dpi", "100", "--out", m_folder.filePath("c.png")});
        QCOMPARE(QImage(m_folder.filePath("c.png")).width(), 500);
        const double correlation = run.json["comparison"]["s1"]["correlation"].toDouble();
        QVERIFY(correlation > 0.5 && correlation < 0.99);
    }

    void aModelKeepsItsClassifierAndSizesTheHardware()
    {
        const QTemporaryDir folder;
        const QString model = folder.filePath("again.mat");
        QCOMPARE(runHmax({"learn", m_clean, "--model", dataPath("released/model_v2.mat"), "--out", model}).status, 0);
        const Finished classified = runHmax({"classify", m_clean, "--model", model});
        QVERIFY(classified.status == 0 && classified.messages.isEmpty());
        QCOMPARE(runHmax({"hardware", "--preset", "fpga", "--model", model}).json["prototype_bits"], 3 * 64 * 16);
    }

    void wrongUsageGivesStatusTwo()
    {
        for (const QStringList& words :
             QList<QStringList>{{"nothing"},
                                {"layers"},
                                {"bench", "--set", "s1.rnk=2"},
                                {"bench", "--set", "s1.method=box", "--set", "s1.orientations=5"},
                                {"features", m_clean, "--out", "x.doc"},
                                {"classify", m_clean, "--calibrate", m_clean},
                                {"figure", "--from", "x.png", "--set", "s1.method=box", "--out", "y.png"},
                                {"figure", "compare", "--preset", "fpga", "--ready", "box", "--out", "y.png"},
                                {"learn", m_clean, "--model", dataPath("released/model_v2.mat"), "--set",
                                 "s1.method=box", "--out", "y.mat"}}) {
            const Finished run = runHmax(words);
            QCOMPARE(run.status, 2);
            QVERIFY(!run.json["error"].toString().isEmpty());
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::CommandLineTest)
#include "CommandLineTest.moc"
