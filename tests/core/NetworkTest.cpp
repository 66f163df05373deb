#include "core/io/ImageList.h"
#include "core/io/ModelFile.h"
#include "core/io/SettingsFile.h"
#include "core/network/Validation.h"
#include "core/recognition/Classifier.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Shapes.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// Networks that a user defines in a settings file.
class NetworkTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_sixLayers = dataPath("six_layers.json");
    const QString m_picture = dataPath("inputs/clean.png");

    QString at(const QString& name) const { return m_folder.filePath(name); }

    static Settings settingsOf(const QByteArray& json)
    {
        Settings settings;
        applyJsonText(settings, json.toStdString());
        validate(settings);
        return settings;
    }

private slots:
    void initTestCase() { setUpTests(); }

    void aNetworkFromJsonIsLearntRunSavedAndReopened()
    {
        const QString samples = dataPath("../../resources/samples");
        QCOMPARE(runHmax({"learn", samples, "--settings", m_sixLayers, "--out", at("six.mat")}).status, 0);
        QCOMPARE(runHmax({"layers", m_picture, "--model", at("six.mat"), "--out", at("layers")}).status, 0);
        QCOMPARE(readNpy(at("layers/corners_00.npy")).shape.front(), 24);
        QCOMPARE(readNpy(at("layers/parts_afferents_2.npy")).shape, (std::vector{10, 2, 2}));

        const Settings settings = settingsOf(contentsOf(m_sixLayers));
        const Network network = Learner().network(settings, {imageSet(listImages({toStd(samples)}).paths, {})});
        const Result expected = runOnce(readImage(m_picture).frame, network);
        QCOMPARE(readNpy(at("layers/objects.npy")).values, expected.features());
        QVERIFY(*readModel(toStd(at("six.mat")))->settings == settings);
        QVERIFY(settingsOf(contentsOf(at("layers/settings.json"))) == settings);
    }

    void everyViewDrawsIt_data()
    {
        QTest::addColumn<QString>("shown");
        QTest::newRow("layers") << "Corners";
        QTest::newRow("inspector") << "Parts band";
        QTest::newRow("responses") << "Objects";
        QTest::newRow("compare") << "Objects";
        QTest::newRow("dictionary") << "Prototypes 1";
        QTest::newRow("invariance") << "Corners";
        QTest::newRow("dissimilarity") << "Objects";
        QTest::newRow("quantization") << "Contours";
        QTest::newRow("overview") << "Not modelled";
        QTest::newRow("sweep") << "Not modelled";
    }

    void everyViewDrawsIt()
    {
        QFETCH(QString, shown);
        const Finished run = runHmax({"figure", QTest::currentDataTag(), "--settings", m_sixLayers, "--versus",
                                      "edges.method=box", "--out", at("view.svg")});
        QVERIFY2(run.status == 0, qUtf8Printable(run.messages));
        QVERIFY(contentsOf(at("view.svg")).contains('>' + shown.toUtf8()));
        QCOMPARE(runHmax({"figure", "--from", at("view.svg"), "--out", at("again.png")}).status, 0);
    }

    void aClassifierReadsAnyLayers()
    {
        const QString shapes = at("shapes");
        writeShapes(shapes, 12, 1);
        const auto accuracy = [&](const QStringList& options) {
            const QStringList common{"evaluate", shapes, "--settings", m_sixLayers, "--train", "6", "--splits", "3"};
            return runHmax(common + options).json["accuracy"].toDouble(NAN);
        };
        QCOMPARE_GT(accuracy({"--layer", "corners,objects"}), 60);
        QCOMPARE(accuracy({}), accuracy({"--layer", "objects"}));
        QCOMPARE_LT(accuracy({"--layer", "corners,objects", "--shuffle-labels"}), 60);
        QCOMPARE(runHmax({"evaluate", shapes, "--settings", m_sixLayers, "--layer", "parts"}).status, 2);

        QCOMPARE(runHmax({"train", shapes, "--settings", m_sixLayers, "--out", at("trained.mat")}).status, 0);
        const Finished run =
            runHmax({"classify", m_picture, "--model", at("trained.mat"), "--set", "parts.search=dense"});
        QCOMPARE(run.json["results"].toArray().size(), 1);
        QVERIFY(
            runHmax({"features", m_picture, "--model", at("trained.mat"), "--preset", "classic", "--out", at("f.npy")})
                .messages.contains("other layers"));
    }

    void layersMayComeInAnyOrder()
    {
        const Settings listed = settingsOf(R"({"layers": [{"name": "C2", "kind": "global-pool", "from": "s2"},
            {"name": "s2", "kind": "match", "from": "c1"}, {"name": "s1", "kind": "filter", "from": "input"},
            {"name": "c1", "kind": "pool"}]})");
        QVERIFY(listed == Settings());
    }

    void anImpossibleNetworkIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* layers, const char* message) {
            QTest::newRow(name) << QByteArray(layers) << message;
        };
        row("cycle", R"({"name": "a", "kind": "pool", "from": "b"}, {"name": "b", "kind": "pool", "from": "a"})",
            "is part of a cycle");
        row("itself", R"({"name": "a", "kind": "pool", "from": "a"})", "Layer a is part of a cycle");
        row("unknown input", R"({"name": "a", "kind": "pool", "from": "v1"})", "Layer a reads from “v1”");
        row("unknown kind", R"({"name": "a", "kind": "blur"})", "Layer a cannot be of kind “blur”");
        row("twice", R"({"name": "s1", "kind": "pool"})", "Two layers are called s1");
        row("reserved", R"({"name": "hardware", "kind": "pool"})", "cannot be called “hardware”");
        row("a path", R"({"name": "../x", "kind": "pool"})", "cannot be called “../x”");
        row("wide pool", R"({"name": "a", "kind": "pool", "from": "c1", "pooling": "centred", "pool_size": 64})",
            "Layer a does not fit into c1");
        row("wide match", R"({"name": "a", "kind": "pool", "from": "c1"}, {"name": "b", "kind": "match", "sizes": 20},
            {"name": "c", "kind": "global-pool"})",
            "Layer b does not fit into a");
        row("several sizes", R"({"name": "a", "kind": "pool", "from": "s2"})", "Layer a pools a match locally");
        row("unpooled", R"({"name": "a", "kind": "match", "from": "c1"})", "Layer a is a match");
        row("second filter", R"({"name": "a", "kind": "filter", "from": "c1"})", "Layer a is a filter");
        row("after the end", R"({"name": "a", "kind": "pool"})", "Layer a cannot read c2");
        row("a setting", R"({"name": "a", "kind": "pool", "from": "c1", "pool_sise": 4})", "Did you mean a.pool_size");
    }

    void anImpossibleNetworkIsRefusedByName()
    {
        QFETCH(QByteArray, layers);
        QFETCH(QString, message);
        const QByteArray json = R"({"layers": [{"name": "s1", "kind": "filter"}, {"name": "c1", "kind": "pool"},
            {"name": "s2", "kind": "match"}, {"name": "c2", "kind": "global-pool"}, )" +
                                layers + "]}";
        const QString refusal = refusalOf([&] { settingsOf(json); });
        QVERIFY2(refusal.contains(message), qUtf8Printable(refusal));
    }

    void theHardwareModelSaysWhatItDoesNotCover()
    {
        for (const QStringList& command : {QStringList{"hardware"}, {"narrow", m_picture, "--out", at("d.json")}}) {
            const Finished run = runHmax(command + QStringList{"--preset", "two-pathway"});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains("does not cover"), qUtf8Printable(run.messages));
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::NetworkTest)
#include "NetworkTest.moc"
