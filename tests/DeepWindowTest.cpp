#include "app/figures/Parts.h"
#include "core/io/SettingsFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// The window on networks other than the plain chain.
class DeepWindowTest : public QObject {
    Q_OBJECT

    const Settings m_twoPathways = settingsWith(
        {"s2b.prototypes_per_size=3", "s2.prototypes_per_size=16", "s3.prototypes_per_size=8"}, "two-pathway");

    static void use(TestWindow& window, const Settings& settings)
    {
        window.workspace().change("a network", [&](Setup& setup) { setup.settings = settings; });
        QVERIFY(window.settle());
    }

    static QString textOf(TestWindow& window, const QString& view)
    {
        window.docks().reveal(view);
        window.settle();
        return textsOf(window.panel(view).canvas().figure()->root).join(u'\n');
    }

private slots:
    void initTestCase() { setUpTests(); }

    void everyPanelShowsTwoPathways()
    {
        TestWindow window;
        use(window, m_twoPathways);
        window.click("layers",
                     window.pointOf("layers", {Prototype,
                                               unitsByUnusualness(window.scene(), {window.scene().result,
                                                                                   m_twoPathways.indexOf("s3")})[0],
                                               0, "s3"}));
        QCOMPARE(window.scene().selection.layer, "s3");
        const std::vector<std::pair<QString, QString>> expected{
            {"layers", "C2b"},   {"dictionary", "of 8"},      {"invariance", "C3 unit"},    {"dissimilarity", "C2b"},
            {"responses", "S3"}, {"quantization", "C1 band"}, {"hardware", "Not modelled"}, {"inspector", "S2 band"}};
        for (const auto& [view, text] : expected)
            QVERIFY2(textOf(window, view).contains(text), qUtf8Printable(view + ": " + textOf(window, view)));
        QCOMPARE(window.message(), "");
    }

    void theFormFollowsTheLayers()
    {
        TestWindow window;
        use(window, m_twoPathways);
        window.type("s3.prototypes_per_size", "5");
        QCOMPARE(window.scene().result.at("c3").values.size(), 5U);
        use(window, {});
        window.type("s2.prototypes_per_size", "5");
        QCOMPARE(window.scene().result.at("c2").values.size(), 20U);
    }

    void networksOfOtherLayersAreComparedWhereTheyCanBe()
    {
        TestWindow window;
        window.workspace().change("a pair", [&](Setup& setup) {
            setup.pinned = settingsWith({"s2.prototypes_per_size=4"});
            setup.settings = m_twoPathways;
        });
        for (const char* view : {"invariance", "dissimilarity", "compare"})
            QVERIFY(!textOf(window, view).contains(pendingText()));
        QVERIFY(textOf(window, "compare").contains("A and B have different layers"));
        QCOMPARE(window.message(), "");
    }

    void aCaptionNamesTheSettingsOfAddedLayers()
    {
        Settings six;
        applySettingsFile(six, toStd(dataPath("six_layers.json")));
        QVERIFY(changesText({}, six).contains("junctions.sigma=0.5"));
        QVERIFY(!changesText({}, six).contains("junctions.metric"));
    }

    void aWorkspaceKeepsItsNetwork()
    {
        const QTemporaryDir folder;
        Settings six;
        applySettingsFile(six, toStd(dataPath("six_layers.json")));
        std::vector<float> features;
        {
            TestWindow window;
            use(window, six);
            features = window.scene().result.features();
            window.answerDialog(folder.filePath("six.hmax"));
            QVERIFY(window.session().save(false));
        }
        TestWindow window;
        window.sources().open(folder.filePath("six.hmax"));
        window.settle();
        QVERIFY(window.workspace().settings() == six);
        QCOMPARE(largestError(window.scene().result.features(), features), 0);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::DeepWindowTest)
#include "DeepWindowTest.moc"
