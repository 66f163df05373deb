#include "core/io/ModelFile.h"
#include "core/recognition/Experiment.h"
#include "core/recognition/Sources.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Shapes.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <set>

namespace hmax {

/// Accuracies that can be believed: no leak, no ignored setting, no significance from repetition alone.
class EvaluationTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_shapes;
    QTemporaryDir m_folder;
    const QStringList m_small{
        "--set", "s2.prototypes_per_size=6", "--set", "input.size=48", "--set", "s2.sizes=4", "--set", "s1.sizes=7,9"};

    QString at(const QString& name) const { return m_folder.filePath(name); }
    Finished evaluated(const QStringList& options, const QString& folder = {}) const
    {
        return runHmax(QStringList{"evaluate", folder.isEmpty() ? m_shapes.path() : folder, "--train", "8"} + options);
    }

private slots:
    void initTestCase()
    {
        setUpTests();
        writeShapes(m_shapes.path(), 24, 1);
        QCOMPARE(runHmax(QStringList{"learn", dataPath("inputs/clean.png"), "--out", at("other.mat")} + m_small).status,
                 0);
    }

    void theIntervalIsNadeauAndBengios()
    {
        const Evaluation a{.accuracies = {50, 52, 54, 56}, .dictionaries = {0, 0, 0, 0}, .testPerTraining = 0.5};
        const Evaluation b{.accuracies = {51, 54, 57, 62}};
        // Changes of 1, 2, 3 and 6 have the variance 14/3. Student's t with 3 degrees of freedom is 3.18245 at 97.5%.
        const Difference found = accuracyDifference(a, b);
        QCOMPARE(found.mean, 3);
        QCOMPARE_LT(std::abs(found.high - 3 - 3.18245 * std::sqrt((0.25 + 0.5) * 14 / 3)), 1e-4);
    }

    void twoSeedsSeldomDiffer_data()
    {
        QTest::addColumn<int>("train");
        QTest::addColumn<int>("test");
        QTest::addColumn<int>("splits");
        QTest::newRow("two splits") << 8 << 16 << 2;
        QTest::newRow("many splits") << 8 << 16 << 100;
        QTest::newRow("many splits of few test images") << 20 << 2 << 100;
    }

    void twoSeedsSeldomDiffer()
    {
        QFETCH(int, train);
        QFETCH(int, test);
        QFETCH(int, splits);
        constexpr int pairs = 20;
        const LabelledImages data = readClassFolder(toStd(m_shapes.path())).data;
        int significant = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            // So few prototypes that one dictionary really is better than another.
            std::vector<Variant> variants(2, {settingsWith({"s2.prototypes_per_size=3", "input.size=40", "s2.sizes=4",
                                                            "s1.sizes=7,9", "classifier.kind=ridge"})});
            variants[0].settings.seed = 2 * pair;
            variants[1].settings.seed = 2 * pair + 1;
            const std::vector<Evaluation> found =
                evaluate(data, drawSplits(data, {train, test, splits}, pair), variants);
            significant += int(accuracyDifference(found[0], found[1]).pValue < 0.05);
        }
        QCOMPARE_LE(significant, pairs / 20);
    }

    void aStimulusChangesTheTestImages()
    {
        const QJsonValue versus =
            evaluated(m_small + QStringList{"--splits", "10", "--versus", "stimulus.kind=noise"}).json["versus"];
        QCOMPARE_LT(versus["accuracy"].toDouble(NAN), 34);
        QCOMPARE_LT(versus["difference_interval"][1].toDouble(NAN), 0);
        QCOMPARE_LT(versus["p_value"].toDouble(NAN), 0.05);
    }

    void aSettingThatCannotActIsRefused_data()
    {
        QTest::addColumn<QStringList>("words");
        const QString shapes = m_shapes.path();
        const QString model = at("other.mat");
        const auto add = [](const char* name, const QStringList& words) { QTest::newRow(name) << words; };
        add("count with a model", {"evaluate", shapes, "--model", model, "--versus", "s2.prototypes_per_size=5"});
        add("seed with a model", {"evaluate", shapes, "--model", model, "--versus", "seed=5"});
        add("sizes with a model", {"features", shapes, "--model", model, "--set", "s2.sizes=8", "--out", at("f.npy")});
        add("a sweep with a model", {"sweep", "--model", model, "--sweep", "s2.prototypes_per_size=2,3"});
        add("count without retraining",
            {"evaluate", shapes, "--no-retraining", "--versus", "s2.prototypes_per_size=5"});
        add("a rank of exact filters", {"evaluate", shapes, "--versus", "s1.rank=1"});
        add("a clock", {"evaluate", shapes, "--versus", "hardware.clock_mhz=1"});
        add("training through a stimulus", {"train", shapes, "--set", "stimulus.rotation=9", "--out", at("m.mat")});
        add("a matrix of one drawing",
            {"figure", "matrix", shapes, "--set", "stimulus.kind=bar", "--out", at("m.svg")});
    }

    void aSettingThatCannotActIsRefused()
    {
        QFETCH(QStringList, words);
        const Finished run = runHmax(words);
        QVERIFY2(run.status == 2, qUtf8Printable(run.messages));
    }

    void theFramesOfATakeStayTogether()
    {
        auto images = std::make_shared<ImageSet>();
        LabelledImages data{images, {}, {"a", "b"}};
        for (int frame = 0; frame < 120; ++frame) {
            images->names.emplace_back();
            images->takes.push_back(frame / 20);
            data.labels.push_back(frame / 60);
        }
        const Splits drawn = drawSplits(data, {15, 50, 10}, 1);
        for (const Split& split : drawn) {
            std::set<int> trained;
            for (const int image : split.train)
                trained.insert(images->takeOf(image));
            for (const int image : split.dictionaryImages)
                trained.insert(images->takeOf(image));
            QCOMPARE(split.train.size(), 30U);
            QCOMPARE(split.test.size(), 40U);
            QVERIFY(
                std::ranges::none_of(split.test, [&](int image) { return trained.contains(images->takeOf(image)); }));
        }
        std::fill_n(images->takes.begin(), 60, 0);
        QVERIFY(refusalOf([&] { drawSplits(data, {}, 1); }).contains("“a” is one take"));
    }

    void aDictionarysSourcesAreNotTested()
    {
        for (int i = 0; i < 5; ++i)
            QFile::copy(m_shapes.filePath("=1+1/%1.png").arg(i), at("renamed%1.png").arg(i));
        QStringList learn{"learn", "--out", at("cut.mat"), "--set", "s2.prototypes_per_size=60"};
        for (int i = 0; i < 5; ++i)
            learn.append(at("renamed%1.png").arg(i));
        runHmax(learn);
        const LabelledImages data = readClassFolder(toStd(m_shapes.path())).data;
        const std::shared_ptr<const Model> model = readModel(toStd(at("cut.mat")));
        const std::vector<Variant> variants{{*model->settings}};
        const Evaluation found = evaluate(data, drawSplits(data, {2, 50, 4}, 1), variants, model).front();
        QCOMPARE_GT(found.sourcesNotTested, 0);
        const QRegularExpression source(R"(^=1\+1/[0-4]\.png)");
        for (const Evaluation::Trial& trial : found.trials)
            QVERIFY(!toQt(data.images->names[trial.image]).contains(source));

        runHmax({"train", m_shapes.path(), "--out", at("all.mat")});
        const Finished nothingLeft = evaluated({"--model", at("all.mat")});
        QCOMPARE(nothingLeft.status, 1);
        QVERIFY(nothingLeft.messages.contains("none is left"));
    }

    void theSourcesOfAReleasedModelAreKnownByTheirCrops()
    {
        const std::shared_ptr<const Model> model = readModel(toStd(dataPath("released/0.3.0/classic.mat")));
        QFile::copy(dataPath("inputs/clean.png"), at("coins.png"));
        const auto images = imageSet({":/samples/coins.png", toStd(at("coins.png"))}, {});
        const std::vector<std::vector<int>> sources = findSources(*model, *images, {}).at("s2");
        QCOMPARE(sources[0].size(), 1U);
        QCOMPARE(sources[1].size(), 0U);
    }

    void aStaleDictionaryStaysStaleWhenSavedAgain()
    {
        const std::shared_ptr<const Model> model = readModel(toStd(at("other.mat")));
        Settings box = *model->settings;
        box.first<FilterSettings>().method = FilterMethod::Box;
        writeModel(toStd(at("again.mat")), networkFor(box, model).model());
        const Finished run =
            runHmax({"features", dataPath("inputs/clean.png"), "--model", at("again.mat"), "--out", at("f.npy")});
        QVERIFY(run.messages.contains("stale: it was learnt with s1.method=exact"));
    }

    void shardsOfDifferentCalibrationsAreNotMerged()
    {
        for (const QString shard : {"1", "2"})
            runHmax({"features", m_shapes.filePath("=1+1"), "--layer", "c1", "--set", "c1.levels=4", "--shard",
                     shard + "/2", "--calibrate", m_shapes.filePath(shard == "1" ? "=1+1" : "<b>x<b>"), "--out",
                     at(shard + ".npy")});
        QVERIFY(runHmax({"merge", at("1.npy"), at("2.npy"), "--out", at("m.npy")})
                    .messages.contains("calibration differs"));
    }

    void theCacheFollowsTheContentsOfFiles()
    {
        const QTemporaryDir shapes;
        writeShapes(shapes.path(), 12, 4);
        const QDateTime time = QDateTime::currentDateTime().addDays(-1);
        const auto rewrite = [&](const QString& name, QByteArray bytes) {
            writeFile(shapes.filePath(name), bytes.append(20'000 - bytes.size(), '\0'));
            QFile file(shapes.filePath(name));
            file.open(QIODevice::ReadWrite);
            file.setFileTime(time, QFileDevice::FileModificationTime);
        };
        const auto rewriteClasses = [&](bool swapped) {
            for (int i = 0; i < 6; ++i) {
                const QStringList names{QString("=1+1/%1.png").arg(i), QString("<b>x<b>/%1.png").arg(i)};
                const QByteArrayList contents{contentsOf(shapes.filePath(names[0])),
                                              contentsOf(shapes.filePath(names[1]))};
                rewrite(names[0], contents[int(swapped)]);
                rewrite(names[1], contents[int(!swapped)]);
            }
        };
        const auto accuracyWith = [&](const QTemporaryDir& cache) {
            const QByteArray usual = qgetenv("XDG_CACHE_HOME");
            qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
            const double accuracy =
                evaluated({"--model", at("other.mat")}, shapes.path()).json["accuracy"].toDouble(NAN);
            qputenv("XDG_CACHE_HOME", usual);
            return accuracy;
        };
        const QTemporaryDir used;
        rewriteClasses(false);
        const double before = accuracyWith(used);
        rewriteClasses(true);
        const double expected = accuracyWith(QTemporaryDir());
        QCOMPARE_NE(expected, before);
        QCOMPARE(accuracyWith(used), expected);

        const QString store = QDir(used.filePath("hmax-explorer")).entryInfoList({"*.rows"}).first().filePath();
        QByteArray bytes = contentsOf(store);
        for (qsizetype i = 0; i + 9 < bytes.size(); i += 37)
            bytes.replace(i, 9, QByteArray(9, '\0'));
        writeFile(store, bytes);
        QCOMPARE(accuracyWith(used), expected);
    }

    void tooMuchTrainingIsRefusedBeforeAnyImageIsLoaded()
    {
        auto images = std::make_shared<ImageSet>();
        images->names.resize(12'002);
        LabelledImages data{images, std::vector<int>(12'002), {"a", "b"}};
        std::fill_n(data.labels.begin(), 6000, 1);
        QVERIFY(refusalOf([&] { trainModel(data, preset("extended").settings); }).contains("at most 12000"));
    }
};

} // namespace hmax

QTEST_MAIN(hmax::EvaluationTest)
#include "EvaluationTest.moc"
