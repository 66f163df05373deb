#include "core/analysis/Statistics.h"
#include "core/io/ClassFolder.h"
#include "core/io/Files.h"
#include "core/io/ModelFile.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Experiment.h"
#include "core/recognition/Linear.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Shapes.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <set>

namespace hmax {

class RecognitionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_shapes;
    QTemporaryDir m_unseen;

    Finished evaluated(const QStringList& options) const
    {
        return runHmax(QStringList{"evaluate", m_shapes.path(), "--train", "10", "--set", "s2.prototypes_per_size=20",
                                   "--set", "input.size=96", "--set", "s2.sizes=4,8"} +
                       options);
    }

private slots:
    void initTestCase()
    {
        setUpTests();
        writeShapes(m_shapes.path(), 30, 1);
        writeShapes(m_unseen.path(), 3, 2);
    }

    void linearFitsReachTheirOptimum()
    {
        for (const int width : {6, 90}) {
            for (const ClassifierKind kind : {ClassifierKind::Svm, ClassifierKind::Ridge}) {
                Random random{width};
                Matrix features(40, width);
                std::vector<int> labels;
                for (int i = 0; i < 40; ++i) {
                    labels.push_back(i % 3);
                    for (int f = 0; f < width; ++f)
                        features[i][f] = float(random.uniform() + double(f % 3 == i % 3));
                }
                const LinearFit fit = fitLinear(features, labels, 3, {kind, 0.05}, {});
                for (int label = 0; label < 3; ++label) { // At the optimum, w = 2 C sum of e y x.
                    std::vector<float> expected(width);
                    for (int i = 0; i < 40; ++i) {
                        const int y = labels[i] == label ? 1 : -1;
                        const double error =
                            1 - y * std::inner_product(features[i].begin(), features[i].end(),
                                                       fit.weights[label].begin(), double(fit.biases[label]));
                        for (int f = 0; f < width && (kind == ClassifierKind::Ridge || error > 0); ++f)
                            expected[f] += float(0.1 * error * y * features[i][f]);
                    }
                    QVERIFY(largestError(fit.weights[label], expected) < (kind == ClassifierKind::Ridge ? 1e-3 : 0.05));
                }
            }
        }
    }

    void selectionKeepsTheTellingFeatures()
    {
        Random random{1};
        Matrix features(60, 16);
        std::vector<int> labels;
        for (int i = 0; i < 60; ++i) {
            labels.push_back(i % 2);
            for (int f = 0; f < 16; ++f)
                features[i][f] = float(random.uniform() + (f == 3 || f == 9 ? i % 2 : 0));
        }
        const Classifier classifier = trainClassifier(features, labels, {"a", "b"}, {.selectionRounds = 3});
        for (int f = 0; f < 16; ++f)
            QCOMPARE(classifier.weights[0][f] != 0, f == 3 || f == 9);
    }

    void theTTestMatchesStudentsData()
    {
        const std::vector a{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
        const std::vector b{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
        std::vector<double> changes(a.size());
        std::ranges::transform(b, a, changes.begin(), std::minus());
        QCOMPARE_LT(std::abs(Estimate::ofMean(changes).pValue() - 0.002833), 1e-6);
    }

    void nothingLearntSeesATestImage()
    {
        const Splits drawn = drawSplits(readClassFolder(toStd(m_shapes.path())).data, {10, 50, 6}, 3);
        for (const Split& split : drawn) {
            const std::set<int> train(split.train.begin(), split.train.end());
            QCOMPARE(train.size(), 30U);
            QCOMPARE(split.test.size(), 60U);
            QVERIFY(std::ranges::none_of(split.test, [&](int image) { return train.contains(image); }));
            QVERIFY(std::ranges::all_of(split.dictionaryImages, [&](int image) { return train.contains(image); }));
        }
        QVERIFY(drawn[0].test != drawn[1].test);
    }

    void sharedFeaturesEqualSeparateOnes()
    {
        const LabelledImages data = readClassFolder(toStd(m_shapes.path())).data;
        const Splits splits = drawSplits(data, {3, 8, 2}, 1);
        const std::vector<Variant> variants{
            {settingsWith({"s2.prototypes_per_size=9", "input.size=96", "s2.sizes=4,8"})},
            {settingsWith({"s2.prototypes_per_size=2", "input.size=96", "s2.sizes=4,8", "c2.levels=2"})}};
        QCOMPARE(evaluate(data, splits, variants)[1].classAccuracies,
                 evaluate(data, splits, std::span(variants).last(1))[0].classAccuracies);
    }

    void shapesAreRecognised()
    {
        for (const QStringList& options :
             QList<QStringList>{{},
                                {"--set", "classifier.kind=gentleboost"},
                                {"--preset", "extended"},
                                {"--preset", "mutch-lowe", "--set", "c2.limit_percent=20"}})
            QVERIFY2(evaluated(options).json["accuracy"].toDouble() > 85, qUtf8Printable(options.join(u' ')));
        QVERIFY(evaluated({"--shuffle-labels"}).json["accuracy"].toDouble() < 48);
    }

    void threadsAndResumingChangeNothing()
    {
        const auto fresh = [&](const char* threads, const QTemporaryDir& cache) {
            const QByteArray usual = qgetenv("XDG_CACHE_HOME");
            qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
            QJsonObject json =
                evaluated({"--threads", threads, "--shuffle-labels", "--versus", "c1.levels=2", "--no-retraining"})
                    .json;
            qputenv("XDG_CACHE_HOME", usual);
            return json;
        };
        const QTemporaryDir first;
        const QTemporaryDir second;
        const QJsonObject expected = fresh("1", first);
        QCOMPARE(expected["versus"]["retrained"], false);
        QCOMPARE(fresh("2", second), expected);
        const QFileInfoList stores = QDir(second.filePath("hmax-explorer")).entryInfoList({"*.rows"});
        QCOMPARE(stores.size(), 2);
        for (const QFileInfo& store : stores)
            QFile::resize(store.filePath(), store.size() / 2 + 7);
        QCOMPARE(fresh("2", second), expected);
    }

    void aSavedModelLabelsUnseenImages()
    {
        for (const char* kind : {"classifier.kind=svm", "classifier.kind=gentleboost"}) {
            const QString model = m_unseen.filePath("model.mat");
            QCOMPARE(runHmax({"train", m_shapes.path(), "--out", model, "--set", "s2.prototypes_per_size=20", "--set",
                              "c2.regions=2x2", "--set", kind})
                         .status,
                     0);
            const QJsonArray results =
                runHmax({"classify", m_unseen.path(), "--model", model}).json["results"].toArray();
            QCOMPARE(results.size(), 9);
            for (const QJsonValue result : results)
                QCOMPARE(result["label"].toString(), result["image"].toString().section(u'/', -2, -2));
            QVERIFY(runHmax({"classify", m_unseen.path(), "--model", model, "--set", "s2.metric=dot"})
                        .messages.contains("s2.metric=euclidean"));
        }
    }

    void theFolderMayBeNamedInAnyWay()
    {
        const QString before = QDir::currentPath();
        QDir::setCurrent(QFileInfo(m_shapes.path()).path());
        for (const QString& name : {QFileInfo(m_shapes.path()).fileName(),
                                    "./" + QFileInfo(m_shapes.path()).fileName() + "/", m_shapes.path() + "/."})
            QCOMPARE(readClassFolder(toStd(name)).data.classes.size(), 3U);
        QDir::setCurrent(before);
    }

    void badFoldersAreNamed()
    {
        const QTemporaryDir folder;
        writeShapes(folder.path(), 4, 3);
        QVERIFY(runHmax({"evaluate", folder.path(), "--train", "4"}).messages.contains("has 4 usable images"));
        writeFile(folder.filePath("=1+1/broken.png"), QByteArray("nothing"));
        const Finished damaged =
            runHmax({"evaluate", folder.path(), "--train", "2", "--set", "s2.prototypes_per_size=3"});
        QVERIFY(damaged.status == 1 && damaged.messages.contains("broken.png") && damaged.json.contains("accuracy"));
        QDir(folder.filePath("<b>x<b>")).removeRecursively();
        QDir(folder.filePath("a,\"b\"")).removeRecursively();
        QVERIFY(runHmax({"train", folder.path(), "--out", folder.filePath("m.mat")})
                    .messages.contains("only the class “=1+1”"));
    }
};

} // namespace hmax

QTEST_MAIN(hmax::RecognitionTest)
#include "RecognitionTest.moc"
