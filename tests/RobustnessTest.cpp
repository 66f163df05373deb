#include "app/io/QtJson.h"
#include "app/io/Recipe.h"
#include "app/io/WorkspaceFile.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/io/ImageList.h"
#include "core/io/Mat.h"
#include "core/io/ModelFile.h"
#include "core/io/SettingsFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Plain.h"
#include "tests/support/Shapes.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>

namespace hmax {

/// Faults that users have met in similar tools, and damaged files.
class RobustnessTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Each of the damaged copies must be read, or be refused with an Error. Returns how many were refused.
    int refusalsOfMutants(const QByteArray& bytes, const QString& name,
                          const std::function<void(const QString&)>& read) const
    {
        int refused = 0;
        for (int seed = 0; seed < 250; ++seed) {
            Random random{seed};
            QByteArray mutant = seed % 5 == 0 ? bytes.left(random.below(int(bytes.size()))) : bytes;
            for (int i = seed % 5; i > 0; --i) {
                char& byte =
                    mutant[random.below(seed % 2 == 0 ? int(mutant.size()) : std::min(4000, int(mutant.size())))];
                byte = byte >= '0' && byte <= '9' ? "0189-e"[random.below(6)] : char(random.below(256));
            }
            QFile file(m_folder.filePath(name));
            file.open(QIODevice::WriteOnly);
            file.write(mutant);
            file.close();
            refused += int(!refusalOf([&] { read(file.fileName()); }).isEmpty());
        }
        return refused;
    }

    static void writeMat(const QString& path, const std::function<void(MatWriter&)>& fill)
    {
        OutputFile output(toStd(path));
        MatWriter::write(output, fill);
        output.commit();
    }

private slots:
    void initTestCase() { setUpTests(); }

    void aVerticalLineStaysVertical()
    {
        const Network network = networkFor(settingsWith({"input.resize=none", "s2.prototypes_per_size=2"}));
        for (const int width : {127, 129, 130}) {
            Stack image(1, Axis::centred(90), Axis::centred(width), 0.2F);
            for (int y = 0; y < 90; ++y)
                image.at(0, y, 100) = 1;
            const Result result = runOnce(frameOf(image), network);
            for (int y = 10; y < 80; ++y) {
                const std::span row(result.maps("s1")[0].row(0, y), width);
                QCOMPARE(std::ranges::max_element(row) - row.begin(), 100);
            }
        }
    }

    void bandsAboutAsLargeAsAPatch()
    {
        const auto dictionary =
            networkFor(settingsWith({"s2.sizes=16", "s2.prototypes_per_size=7"})).model().of("s2").dictionary;
        for (const int cells : {15, 16, 17}) {
            Maps c1{Stack::image(cells, cells, 4)};
            std::ranges::copy(noiseImage(4 * cells, cells, {cells}).values(), c1[0].values().begin());
            for (const MatchBorder border : {MatchBorder::Valid, MatchBorder::Overhang}) {
                const MatchSettings settings{.border = border};
                const Matches matches = findBestMatches(Matcher(dictionary, settings, 1, {}), c1, {100, 100}, {});
                for (int unit = 0; unit < 7; ++unit) {
                    const double expected = plainMinimum(c1, dictionary->sets[0], unit, settings);
                    QVERIFY(std::isinf(expected) ? !matches.units[unit].found()
                                                 : std::abs(matches.units[unit].distance / expected - 1) < 1e-5);
                }
            }
        }
    }

    void dictionariesOfAnyCount()
    {
        const auto c2 = [](const char* count) {
            return runOnce(photograph("text.png"), networkFor(settingsWith({"s2.sizes=8", count}))).at("c2").values;
        };
        const std::vector<float> many = c2("s2.prototypes_per_size=401");
        QCOMPARE(c2("s2.prototypes_per_size=1"), std::vector(many.begin(), many.begin() + 1));
        QCOMPARE(c2("s2.prototypes_per_size=7"), std::vector(many.begin(), many.begin() + 7));
    }

    void tallWideAndTinyImagesWorkInEveryPreset()
    {
        for (const char* name : {"classic", "mutch", "mutch-lowe", "fpga", "extended"}) {
            const Network network = networkFor(settingsWith({"s2.prototypes_per_size=3"}, name));
            for (const auto& [rows, cols] : {std::pair(400, 90), std::pair(40, 700), std::pair(8, 8)}) {
                const Result result = runOnce(frameOf(noiseImage(rows, cols, {1})), network);
                QCOMPARE(int(result.at("c2").values.size()), network.featureCount());
                for (size_t unit = 0; unit < result.at("c2").values.size(); ++unit)
                    QCOMPARE(std::isfinite(result.at("c2").values[unit]), result.at("c2").best->units[unit].found());
            }
        }
    }

    void releasedFilesStillOpen()
    {
        const std::shared_ptr<const Model> model = readModel(toStd(dataPath("released/model_v1.mat")));
        Settings stored;
        applySettingsFile(stored, toStd(dataPath("released/settings_v1.json")));
        QVERIFY(stored == *model->settings && !stored.datapath.integer);
        QVERIFY(largestError(
                    runOnce(readImage(dataPath("inputs/clean.png")).frame, networkFor(stored, model)).at("c2").values,
                    readNpy(dataPath("released/model_v1_c2.npy")).values) < 1e-5);
    }

    void filesOfTheSecondReleaseStillOpen()
    {
        const auto released = [](const char* name) { return dataPath("released/") + name; };
        const auto scoreOfA = [](const QJsonObject& report) {
            return report["results"][0]["scores"]["a"].toDouble(NAN);
        };
        const Finished classified = runHmax({"classify", released("clean.png"), "--model", released("model_v2.mat")});
        QVERIFY(std::abs(scoreOfA(classified.json) -
                         scoreOfA(toJsonObject(contentsOf(released("model_v2_scores.json")).toStdString()))) < 1e-5);

        const WorkspaceFile workspace = readWorkspace(released("workspace_v1.hmax"));
        const Recipe recipe = readRecipe(released("recipe_v1.png"));
        QVERIFY(workspace.missing.isEmpty() && workspace.document.setup.pinned &&
                recipe.spec.views == QStringList{"filters"});
        for (const Document* document : {&workspace.document, &recipe.document}) {
            QVERIFY(document->source.endsWith("clean.png") && document->setup.learning.model->cutFromExamples);
            QVERIFY(document->setup.settings.first<FilterSettings>().gamma == 0.4 && document->selection.plane == 2);
        }
        QCOMPARE(runHmax({"figure", "--from", released("recipe_v1_sweep.png"), "--out", m_folder.filePath("sweep.csv")})
                     .status,
                 0);
        QVERIFY(contentsOf(m_folder.filePath("sweep.csv")).contains("Pareto front"));
        runHmax({"merge", released("shard_v1_1.npy"), released("shard_v1_2.npy"), "--out",
                 m_folder.filePath("merged.npy")});
        QCOMPARE(readNpy(m_folder.filePath("merged.npy")).shape, (std::vector{4, 3}));
    }

    void savingNeverLosesWhatWasStored()
    {
        const QString first = m_folder.filePath("first.hmax");
        const QString second = m_folder.filePath("second.hmax");
        const Settings settings = settingsWith({"s2.prototypes_per_size=2"});
        const auto taught = std::make_shared<const Picture>(noiseImage(20, 20, Random{1}));
        const Document bare{{settings, {}, {bundledImages()}}};
        Document full = bare;
        full.setup.learning.model = std::make_shared<const Model>(networkFor(settings).model());
        full.classes = std::make_shared<const ClassSet>(ClassSet{"taught", {"a"}, {{0, {}, taught}}});
        full.frame = frameOf(noiseImage(30, 30, Random{2}));
        writeWorkspace(first, {full}, true);
        WorkspaceFile reopened = readWorkspace(first);
        reopened.document.frame = readImage(reopened.document.source).frame;
        const auto isWhole = [](const QString& path) {
            const WorkspaceFile read = readWorkspace(path);
            return read.missing.isEmpty() && read.document.setup.learning.model && read.document.classes &&
                   !read.document.source.isEmpty();
        };

        writeWorkspace(first, reopened, false);
        QVERIFY(isWhole(first));
        writeWorkspace(second, reopened, true);
        writeWorkspace(first, {bare}, true);
        QVERIFY(isWhole(second));
        writeWorkspace(first, reopened, true); // As after an undo.
        QVERIFY(isWhole(first));
    }

    void otherLayoutsOfDictionariesAreReadOrRefused()
    {
        const auto read = [&](const std::vector<std::vector<size_t>>& shapes) {
            std::vector<MatArray> cells;
            cells.reserve(shapes.size());
            for (const std::vector<size_t>& shape : shapes)
                cells.push_back(
                    {shape,
                     std::vector(std::accumulate(shape.begin(), shape.end(), size_t(1), std::multiplies()), 0.1)});
            writeMat(m_folder.filePath("other.mat"), [&](MatWriter& file) { file.add("patches", cells); });
            return readModel(toStd(m_folder.filePath("other.mat")))->of("s2").dictionary->sets.front();
        };
        const PrototypeSet set = read({{6, 6, 4, 10}});
        QVERIFY(set.side == 6 && set.planes == 4 && set.count() == 10);
        QVERIFY(refusalOf([&] { read({{100, 64}, {100, 256}}); }).contains("columns of a matrix"));
        QVERIFY(refusalOf([&] { read({{10, 4, 4, 4}}); }).contains("columns of a matrix"));
    }

    void damagedModelsEndInAnError()
    {
        writeShapes(m_folder.filePath("shapes"), 2, 1);
        runHmax({"train", m_folder.filePath("shapes"), "--out", m_folder.filePath("good.mat"), "--set",
                 "s2.prototypes_per_size=2", "--set", "s2.sizes=4", "--set", "s1.sizes=7,9", "--set",
                 "s1.orientations=1"});
        QVERIFY(refusalsOfMutants(contentsOf(m_folder.filePath("good.mat")), "bad.mat",
                                  [](const QString& path) { readModel(toStd(path)); }) > 50);
    }

    void hugeDimensionsAreRefused()
    {
        writeMat(m_folder.filePath("huge.mat"), [](MatWriter& file) {
            file.add("cPatches", std::vector{MatArray{{64, 3}, std::vector<double>(192)}});
        });
        const auto dimensions = [](int32_t rows, int32_t cols) {
            return QByteArray(reinterpret_cast<const char*>(std::array{rows, cols}.data()), 8);
        };
        writeFile(m_folder.filePath("huge.mat"),
                  contentsOf(m_folder.filePath("huge.mat")).replace(dimensions(64, 3), dimensions(64, 2'000'000'000)));
        QVERIFY(refusalOf([&] { readModel(toStd(m_folder.filePath("huge.mat"))); }).contains("the limit is"));
    }

    void damagedWorkspacesAndRecipesEndInAnError()
    {
        const Document document{{{}, Settings(), {bundledImages()}}, {}, dataPath("inputs/clean.png")};
        writeWorkspace(m_folder.filePath("good.hmax"), {document, {}}, false);
        QVERIFY(refusalsOfMutants(contentsOf(m_folder.filePath("good.hmax")), "bad.hmax",
                                  [](const QString& path) { readWorkspace(path); }) > 50);
        const Scene scene{.result = runOnce(photograph(), networkFor(document.setup.settings))};
        const QByteArray svg = "<svg><desc>" + toText({document, {{"layers"}}}, scene).toUtf8() + "</desc></svg>";
        QVERIFY(refusalsOfMutants(svg, "bad.svg", [](const QString& path) { readRecipe(path); }) > 50);
    }

    void aWorkspaceNamesOnlyPlainFiles()
    {
        for (const char* address : {"/dev/null", "rtsp://camera.invalid/live", "videotestsrc ! appsink"}) {
            const QJsonObject object{{"hmax_document", 1},
                                     {"settings", QJsonObject()},
                                     {"input", QJsonObject{{"path", address}}},
                                     {"video_frame", 0}};
            writeFile(m_folder.filePath("odd.hmax"),
                      "\xEF\xBB\xBF" + QJsonDocument(object).toJson().replace("\n", "\r\n"));
            const WorkspaceFile read = readWorkspace(m_folder.filePath("odd.hmax"));
            QVERIFY(read.document.source.isEmpty() && read.missing.size() == 1);
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::RobustnessTest)
#include "RobustnessTest.moc"
