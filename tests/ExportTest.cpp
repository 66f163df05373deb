#include "widgets/figure/Export.h"
#include "app/workspace/Selection.h"
#include "core/analysis/Statistics.h"
#include "core/io/Csv.h"
#include "core/io/Files.h"
#include "core/io/ImageList.h"
#include "core/io/StimulusList.h"
#include "tests/support/Fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace hmax {

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString at(const QString& name) const { return m_folder.filePath(name); }
    QStringList listed(const QByteArray& text) const
    {
        writeFile(at("list.csv"), text);
        QStringList names;
        for (const QString& path : toQt(inListedOrder(listImages({toStd(at("in"))}), toStd(at("list.csv"))).paths))
            names.append(QFileInfo(path).completeBaseName());
        return names;
    }

private slots:
    void initTestCase()
    {
        setUpTests();
        QDir(m_folder.path()).mkdir("in");
        const QStringList names{"=1+1", "<b>x & y", "a,\"b\"", "s1", "s2"};
        for (int i = 0; i < names.size(); ++i)
            sampleImage(i).scaled(90, 80).save(at("in/" + names[i] + ".png"));
    }

    void aRecipeMakesTheFigureAgain()
    {
        for (const QString& format : QStringList{"png", "svg"}) {
            const QString image = at("copy <&>.png");
            const QString figure = at("figure." + format);
            writeFile(image, contentsOf(at("in/s1.png")));
            QCOMPARE(runHmax({"figure", "layers,inspector", image, "--out", figure, "--set", "c1.levels=4", "--set",
                              "seed=7", "--dpi", "90", "--scale", "5"})
                         .status,
                     0);
            QVERIFY(recipeIn(figure).contains("copy <&>.png") && !recipeIn(figure).contains(m_folder.path()));
            const QStringList again{"figure", "--from", figure, "--out", at("again." + format)};
            QCOMPARE(runHmax(again).status, 0);
            QCOMPARE(contentsOf(again.last()), contentsOf(figure));
            writeFile(image, contentsOf(at("in/s2.png")));
            QVERIFY(runHmax(again).messages.contains("copy <&>.png has changed"));
            QFile::remove(image);
            QVERIFY(runHmax(again).messages.contains("copy <&>.png that it was made from is missing"));
        }
    }

    void scaleAndLocaleChangeNothing()
    {
        const auto drawn = [&](const char* scale, const char* locale) {
            QProcess::execute("env", {QString("QT_SCALE_FACTOR=") + scale, QString("LC_ALL=") + locale, hmaxPath(),
                                      "figure", "quantization", "--dpi", "80", "--out", at("same.png")});
            return contentsOf(at("same.png"));
        };
        QCOMPARE(drawn("1.25", "de_DE.UTF-8"), drawn("1", "C.UTF-8"));
        QCOMPARE(drawn("2", "C"), drawn("1", "C.UTF-8"));
    }

    void fourLevelsExportInFourColours()
    {
        Stack map = Stack::image(7, 9);
        for (int i = 0; i < 63; ++i)
            map.values()[i] = float(i * 7 % 4) / 4;
        const Mosaic mosaic{.tiles = {{.stack = std::make_shared<const Stack>(map), .retinal = false}},
                            .colorBar = false};
        const QImage image = QImage::fromData(encodeSheet({{{{}, mosaic}}, {300, 300}, {}}, "png", {}));
        QSet<QRgb> colors;
        for (int i = 0; i < image.width() * image.height(); i += 3)
            colors.insert(image.pixel(i % image.width(), i / image.width()));
        colors.remove(qRgb(255, 255, 255));
        QCOMPARE(colors.size(), 4);
    }

    void aPrototypeShowsItsSpotAndItsColours()
    {
        constexpr int spot = 4;
        constexpr int red = 5;
        constexpr int blue = 8;
        const auto pixelsWith = [](int plane, const auto& wanted) {
            Stack prototype = Stack::image(1, 1, 11);
            std::ranges::fill(prototype.values(), 0.0F);
            prototype.at(plane, 0, 0) = 1;
            const Tile tile{.stack = std::make_shared<const Stack>(prototype),
                            .style = Tile::Style::Bars,
                            .retinal = false,
                            .hasSpot = true,
                            .hasColours = true};
            const Mosaic mosaic{.tiles = {tile}, .colorBar = false};
            const QImage image = renderSheet({{{{}, mosaic}}, {300, 300}, {.dpi = 40, .dark = true}});
            int count = 0;
            for (int i = 0; i < image.width() * image.height(); ++i)
                count += int(wanted(image.pixelColor(i % image.width(), i / image.width())));
            return count;
        };
        const auto isRed = [](const QColor& color) { return color.red() > color.blue() + 100; };
        const auto isBlue = [](const QColor& color) { return color.blue() > color.red() + 100; };
        const auto isWhite = [](const QColor& color) { return color.lightness() > 240; };
        QVERIFY(pixelsWith(red, isRed) > 1000);
        QVERIFY(pixelsWith(blue, isBlue) > 1000);
        QCOMPARE(pixelsWith(blue, isRed), 0);
        QVERIFY(pixelsWith(spot, isWhite) > 1000);
        QCOMPARE(pixelsWith(red, isWhite), 0);
    }

    void namesStayText()
    {
        QCOMPARE(runHmax({"figure", "dissimilarity", at("in"), "--out", at("rdm.svg")}).status, 0);
        QStringList texts;
        QXmlStreamReader svg(contentsOf(at("rdm.svg")));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts.append(svg.text().toString().trimmed());
        }
        QVERIFY(!svg.hasError() && texts.contains("<b>x & y") && texts.contains("a,\"b\""));
        QCOMPARE(parseCsv(toCsv({CsvRow{"=1+1", "a,\"b\"", "-2.5"}}), ',')[0], (CsvRow{"'=1+1", "a,\"b\"", "-2.5"}));
    }

    void mergedShardsEqualOneRun()
    {
        const auto run = [&](const QString& out, const QStringList& more) {
            return runHmax(QStringList{"features", at("in"), "--out", at(out), "--set", "s2.prototypes_per_size=5"} +
                           more)
                .status;
        };
        QCOMPARE(run("whole.npy", {}), 0);
        QStringList merge{"merge", "--out", at("merged.npy")};
        for (int k = 7; k >= 1; --k) {
            merge.append(at(QString("part%1.npy").arg(k)));
            QCOMPARE(run(QFileInfo(merge.last()).fileName(), {"--shard", QString("%1/7").arg(k)}), 0);
        }
        QCOMPARE(runHmax(merge).status, 0);
        QCOMPARE(contentsOf(at("merged.npy")), contentsOf(at("whole.npy")));
        QCOMPARE(contentsOf(at("merged.npy.json")), contentsOf(at("whole.npy.json")));
        QVERIFY(runHmax(merge.first(9)).messages.contains("Shard 1 of 7 is missing"));
        run("part2.npy", {"--shard", "2/7", "--set", "seed=2"});
        QVERIFY(runHmax(merge).messages.contains("part2.npy"));
    }

    void dissimilarityIsOneLessTheCorrelation()
    {
        for (const char* layer : {"input", "s1", "c1", "c2"}) {
            const QStringList common{at("in"),
                                     "--layer",
                                     layer,
                                     "--preset",
                                     "mutch",
                                     "--set",
                                     "input.size=140",
                                     "--set",
                                     "input.levels=3",
                                     "--set",
                                     "s2.prototypes_per_size=9",
                                     "--out"};
            runHmax(QStringList{"features"} + common << at("f.npy"));
            runHmax(QStringList{"rdm"} + common << at("d.npy"));
            const NpyArray features = readNpy(at("f.npy"));
            const NpyArray matrix = readNpy(at("d.npy"));
            QCOMPARE(matrix.shape, (std::vector{5, 5}));
            const auto row = [&](int i) {
                return std::span(features.values).subspan(size_t(i) * features.shape[1], features.shape[1]);
            };
            for (int i = 0; i < 25; ++i) {
                PairedSums pair;
                pair.add(row(i / 5), row(i % 5));
                QVERIFY(std::abs(1 - pair.correlation() - matrix.values[i]) < 2e-6);
            }
        }
    }

    void listsAreReadAsSpreadsheetsSaveThem()
    {
        const QStringList expected{"s2", "a,\"b\"", "s1"};
        QCOMPARE(listed("s2.png\n\"a,\"\"b\"\".png\"\ns1.png"), expected);
        QCOMPARE(listed("\xEF\xBB\xBFMy stimuli;;\r\n;;\r\ntrial;File;rt\r\n1; S2.PNG "
                        ";0,5\r\n;;\r\n2;\"a,\"\"b\"\"\";0,7\r\n3;C:\\data\\in\\s1.png;1\r\n"),
                 expected);
        QVERIFY(refusalOf([&] { listed("file\ns1.png\ns9.png\n"); }).contains("Line 3 names “s9.png”"));
        QVERIFY(refusalOf([&] { listed("s1.png,s2.png\ns2.png,s1.png\n"); }).contains("Several"));
    }

    void listsFromOtherProgramsAreReadOrRefused()
    {
        const auto read = [](const QString& name) {
            const ImageList letters = listImages({toStd(dataPath("inputs/more/letters"))});
            std::string order;
            for (const std::string& path : inListedOrder(letters, toStd(dataPath("inputs/more/" + name))).paths)
                order += fileNameOf(path).front();
            return order;
        };
        QCOMPARE(read("events.tsv"), "cab");
        QCOMPARE(read("quoted.csv"), "cab");
        QVERIFY(refusalOf([&] { read("windows1252.csv"); }).contains(QRegularExpression("Line 2.*UTF-8")));
    }

    void listsNeverGiveTheWrongImage()
    {
        for (const char* name : {"cat/1", "cat/2", "cat/3", "cat/brick", "dog/camera"}) {
            QDir().mkpath(QFileInfo(at("pets/") + name).path());
            QFile::copy(at("in/s1.png"), at("pets/") + name + ".png");
        }
        const auto read = [&](const QByteArray& text) {
            writeFile(at("list.csv"), text);
            return inListedOrder(listImages({toStd(at("pets"))}), toStd(at("list.csv")));
        };
        QVERIFY(refusalOf([&] { read("trial,stimulus\n1,3\n2,\n3,1\n"); }).contains("Several"));
        QVERIFY(read("trial,stimulus\n1,3.png\n2,\n3,1.png\n").paths.front().ends_with("3.png"));
        QVERIFY(refusalOf([&] { read("dog/brick.png\ncamera\n"); }).contains("Line 1"));
        QVERIFY(refusalOf([&] { read("brik\ncamera\ncamra\n"); }).contains(QRegularExpression("Line 1.*Line 3")));

        QVERIFY(
            toQt(read("zebra\ncamera\n").skipped.front().reason.english()).contains("“zebra”, is taken for a heading"));
        Selection selection;
        caption(selection, read("Study 2\nCategory;file;Label\nthing;camera;Kamera\nwall;brick;=1+1\n"));
        QCOMPARE(selection.imageLabels, (QStringList{"Kamera", "=1+1"}));
        QCOMPARE(selection.imageGroups, (QStringList{"thing", "wall"}));
    }

    void aLargeMatrixNamesEveryImage()
    {
        QDir().mkpath(at("many"));
        QByteArray list = "file,label,category\n";
        for (int i = 0; i < 92; ++i) {
            sampleImage(i % 9).copy(i, i, 40, 40).save(at("many/%1.png").arg(i));
            list += QString("%1.png,item %1,%2\n").arg(i).arg(i < 40 ? "animate" : "inanimate").toUtf8();
        }
        writeFile(at("list.csv"), list);
        QCOMPARE(runHmax({"figure", "matrix", at("many"), "--order", at("list.csv"), "--set",
                          "s2.prototypes_per_size=5", "--set", "input.size=40", "--out", at("matrix.svg")})
                     .status,
                 0);
        QCOMPARE(runHmax({"figure", "--from", at("matrix.svg"), "--out", at("again.svg")}).status, 0);
        const QByteArray svg = contentsOf(at("again.svg"));
        QCOMPARE(svg.count(">item "), 2 * 92);
        QCOMPARE(svg.count(">inanimate<"), 2);

        writeFile(at("many/5.png"), contentsOf(at("many/5.png")).left(100));
        const Finished damaged = runHmax({"figure", "matrix", at("many"), "--set", "s2.prototypes_per_size=5", "--set",
                                          "input.size=40", "--out", at("matrix.csv")});
        QVERIFY(damaged.status == 1 && damaged.messages.contains("5.png: The PNG data"));
    }

    void aFullDiskLeavesTheEarlierFile()
    {
        for (const QStringList& command : QList<QStringList>{{"figure", "layers", "--out", at("kept.png")},
                                                             {"features", at("in"), "--out", at("kept.npy")},
                                                             {"features", at("in"), "--out", at("kept.mat")},
                                                             {"learn", at("in"), "--out", at("kept.mat")}}) {
            writeFile(command.last(), QByteArray("earlier"));
            QCOMPARE(QProcess::execute("prlimit", QStringList{"--fsize=9000", hmaxPath()} + command), 1);
            QCOMPARE(contentsOf(command.last()), "earlier");
        }
        QCOMPARE(QDir(m_folder.path()).entryList({"kept*"}).size(), 3);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::ExportTest)
#include "ExportTest.moc"
