#include "app/io/QtJson.h"
#include "core/io/ImageList.h"
#include "core/io/SettingsFile.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"
#include "core/network/Validation.h"
#include "tests/support/Fixtures.h"
#include "widgets/forms/ParameterEditor.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

namespace hmax {

/// Walks the parameter table.
class SettingsTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> otherValues(const Parameter& row, const Settings& settings)
    {
        if (row.key.ends_with("whitened_components"))
            return {"16"};
        if (row.key.ends_with("least_response"))
            return {"0.1"};
        std::vector<std::string> values{"true", "false", "11", "4,6"};
        if (row.kind != Parameter::Kind::Switch && row.kind != Parameter::Kind::List) {
            const double now = QByteArray::fromStdString(row.get(settings)).toDouble();
            values = {numberText(now + 2), numberText(now - 1), numberText(now + 0.25), "0.75"};
        }
        for (const Choice& choice : row.choices)
            values.emplace_back(choice.name);
        return values;
    }

    /// Small settings in which the row has an effect, and the same with another value of it.
    static std::pair<Settings, Settings> changeOf(const Parameter& row)
    {
        const std::vector<std::pair<std::string_view, std::string_view>> enablers{
            {"classic", "seed=1"},
            {"classic", "s1.method=svd"},
            {"classic", "c1.levels=4"},
            {"classic", "c1.operation=spikes"},
            {"classic", "s2.sampling=grid"},
            {"classic", "s2.sampling=random"},
            {"classic", "s2.pca=count"},
            {"classic", "s2.pca=variance"},
            {"mutch-lowe", "seed=1"},
            {"fpga", "seed=1"},
            {"extended", "seed=1"},
            {"classic", "stimulus.kind=bar"},
            {"classic", "stimulus.kind=letter"},
            {"classic", "stimulus.kind=scrambled"},
            {"mutch", "seed=1"},
            {"deep", "s3.prototypes_per_size=8"},
            {"motion", "stimulus.kind=dots"},
            {"classic", "classifier.kind=gentleboost"}};
        for (const auto& [name, enabler] : enablers) {
            const Settings before = settingsWith({enabler, "s2.prototypes_per_size=8", "s2.sizes=4,8"}, name);
            for (const std::string& value : otherValues(row, before)) {
                Settings after = before;
                if (row.applies(before) && refusalOf([&] {
                                               row.set(after, value);
                                               validate(after);
                                           }).isEmpty() &&
                    after != before)
                    return {before, after};
            }
        }
        qFatal("No way to change %s", row.key.data());
    }

private slots:
    void initTestCase() { setUpTests(); }

    void eachKeySurvivesJsonFlagsAndTheForm()
    {
        for (const Parameter& row : parameters(Settings())) {
            const auto [before, after] = changeOf(row);
            Settings read;
            applyJson(read, toJson(after));
            QVERIFY2(read == after, row.key.data());
            read = before;
            assign(read, std::string(row.key) + "=" + row.get(after));
            QVERIFY2(read == after, row.key.data());

            ParameterEditor editor(row);
            editor.display(before);
            const QSignalSpy proposals(&editor, &ParameterEditor::proposed);
            const QString value = QString::fromStdString(row.get(after));
            if (auto* choices = editor.findChild<QComboBox*>()) {
                choices->setCurrentIndex(choices->findData(value));
            } else if (auto* box = editor.findChild<QCheckBox*>()) {
                box->click();
            } else {
                editor.findChild<QLineEdit*>()->setText(value);
                QTest::keyClick(editor.focusProxy(), Qt::Key_Return);
            }
            QVERIFY2(!proposals.isEmpty() && proposals.last().first() == value, row.key.data());
        }
    }

    void aWarmCacheEqualsAColdRun()
    {
        const Frame frame = photograph("coins.png");
        Learner learner;
        for (const Parameter& row : parameters(Settings())) {
            const auto [before, after] = changeOf(row);
            Pipeline pipeline;
            const Result first = pipeline.run(frame, learner.network(before, {bundledImages()}));
            const Result warm = pipeline.run(frame, learner.network(after, {bundledImages()}));
            const Result cold = runOnce(frame, networkFor(after));
            QVERIFY2(largestError(warm.maps("s1"), cold.maps("s1")) == 0 &&
                         largestError(warm.maps("c1"), cold.maps("c1")) == 0 &&
                         largestError(warm.at("c2").values, cold.at("c2").values) == 0,
                     row.key.data());
            const bool changesInput = row.layer.empty() || before.seesColour() != after.seesColour();
            const int changed = changesInput ? inputLayer : after.indexOf(row.layer);
            const int untouched = row.phase >= Phase::Classifier ? int(after.layers.size()) : changed;
            for (int layer = 0; layer < untouched; ++layer)
                QVERIFY2(&warm.at(layer) == &first.at(layer), row.key.data());
            QVERIFY2(row.phase != Phase::Output || warm.at("c2").best == first.at("c2").best, row.key.data());
        }
    }

    void stimuliAreDrawnAnewForAnotherSeedOrSize()
    {
        const Frame frame = photograph("coins.png");
        for (const char* kind : {"stimulus.kind=noise", "stimulus.kind=scrambled"}) {
            Pipeline pipeline;
            for (const char* change : {"seed=1", "seed=2", "input.size=60"}) {
                const Network network{settingsWith({kind, "input.resize=none", change})};
                QCOMPARE(largestError(pipeline.run(frame, network, {"input"}).maps("input"),
                                      runOnce(frame, network, {"input"}).maps("input")),
                         0);
            }
        }
    }

    void refusalsGiveTheReason()
    {
        QVERIFY(refusalOf([] { settingsWith({"s1.metod=svd"}); }).contains("Did you mean s1.method"));
        QVERIFY(refusalOf([] { settingsWith({"s1.orientations=17"}); }).contains("1…16"));
        QVERIFY(refusalOf([] {
                    validate(settingsWith({"s1.method=box", "s1.orientations=6"}));
                }).contains("4 orientations"));
        QVERIFY(refusalOf([] { validate(settingsWith({"s2.pca=count", "s2.metric=dot"})); }).contains("euclidean"));
    }

    void filesAreReadAsEditorsSaveThem()
    {
        Settings read;
        applyJson(read, toJsonObject("\xEF\xBB\xBF{\r\n\"Preset\": \"Mutch\",\r\n\"S1\": {\"Method\": \"SVD\"}}\r\n"));
        QVERIFY(read == settingsWith({"s1.method=svd"}, "mutch"));
        QVERIFY(refusalOf([] { toJsonObject("{\n\"seed\": 1,\n}"); }).contains("line 3"));
    }

    void theCacheKeepsWithinItsBytes()
    {
        Cache cache(10'000);
        for (int i = 0; i < 50; ++i) {
            cache.get<Maps>(std::to_string(i), [] { return Maps{Stack::image(20, 20)}; });
            QVERIFY(cache.bytes() > 0 && cache.bytes() <= 10'000);
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::SettingsTest)
#include "SettingsTest.moc"
