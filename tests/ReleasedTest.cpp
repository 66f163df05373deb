#include "app/io/Recipe.h"
#include "app/io/WorkspaceFile.h"
#include "core/io/SettingsFile.h"
#include "core/recognition/Classifier.h"
#include "tests/support/Fixtures.h"

#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// Files that version 0.3.0 wrote.
class ReleasedTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString released(const QString& name) { return dataPath("released/0.3.0/" + name); }

    static double errorOf(const Document& document, const QString& expected)
    {
        const Network network = Learner().network(document.setup.settings, document.setup.learning);
        const Result result = runOnce(readImage(document.source).frame, network);
        return largestError(result.at("c2").values, readNpy(released(expected)).values, true);
    }

private slots:
    void initTestCase() { setUpTests(); }

    void eachPresetsModelGivesTheSameFeatures_data()
    {
        QTest::addColumn<double>("tolerance");
        for (const char* name : {"classic", "mutch", "mutch-lowe", "extended"})
            QTest::newRow(name) << 2e-5; // Vector targets round differently.
        QTest::newRow("fpga") << 0.0;
    }

    void eachPresetsModelGivesTheSameFeatures()
    {
        QFETCH(double, tolerance);
        const QString name = QTest::currentDataTag();
        const QString out = m_folder.filePath("c2.npy");
        const Finished run =
            runHmax({"features", released("clean.png"), "--model", released(name + ".mat"), "--out", out});
        QCOMPARE(run.messages, "");
        QCOMPARE_LE(largestError(readNpy(out).values, readNpy(released(name + "_c2.npy")).values, true), tolerance);
    }

    void aModelOfTheOldBoxFiltersIsMarked()
    {
        const Finished run = runHmax(
            {"features", released("clean.png"), "--model", released("box.mat"), "--out", m_folder.filePath("c2.npy")});
        QCOMPARE(run.status, 0);
        QVERIFY(run.messages.contains("box filters of version 0.3.0"));
    }

    void documentsKeepTheNinePhotographsAsTheirSource()
    {
        QCOMPARE_LT(errorOf(readRecipe(released("recipe.png")).document, "recipe_c2.npy"), 2e-5);
        const WorkspaceFile workspace = readWorkspace(released("plain.hmax"));
        QCOMPARE_LT(errorOf(workspace.document, "plain_c2.npy"), 2e-5);
        writeWorkspace(m_folder.filePath("again.hmax"), workspace, true);
        QCOMPARE_LT(errorOf(readWorkspace(m_folder.filePath("again.hmax")).document, "plain_c2.npy"), 2e-5);
    }

    void aWorkspaceKeepsItsFramesAndItsModel()
    {
        const WorkspaceFile workspace = readWorkspace(released("taught.hmax"));
        QCOMPARE(workspace.missing, QStringList());
        QCOMPARE(workspace.document.classes->taughtCount(), 6);
        QCOMPARE(workspace.document.setup.learning.model->classifier->classes,
                 (std::vector<std::string>{"cat", "cup"}));
    }

    void settingsStayTheirPreset()
    {
        Settings settings;
        applySettingsFile(settings, toStd(released("settings.json")));
        QVERIFY(settings == preset("mutch-lowe").settings);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::ReleasedTest)
#include "ReleasedTest.moc"
