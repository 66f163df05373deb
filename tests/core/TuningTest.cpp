#include "core/recognition/Tuning.h"
#include "core/recognition/CmaEs.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Shapes.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <cmath>
#include <mutex>

namespace hmax {

class TuningTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    LabelledImages m_data;
    TuningRequest m_request;

private slots:
    void initTestCase()
    {
        setUpTests();
        writeShapes(m_folder.filePath("shapes"), 12, 1);
        m_data = readClassFolder(toStd(m_folder.filePath("shapes"))).data;
        m_request.start = settingsWith({"input.size=48", "s1.sizes=7,9", "s2.sizes=4", "s2.prototypes_per_size=12"});
        m_request.ranges = {TunedRange::parse(m_request.start, "s1.gamma=0.1:1"),
                            TunedRange::parse(m_request.start, "c1.pool_size=4:9")};
        m_request.budget = 20;
    }

    void theOptimumOfAKnownFunctionIsRecovered()
    {
        for (int seed = 0; seed < 5; ++seed) {
            // A narrow valley that lies along no axis.
            const SearchPoint optimum{0.7, 0.2, 0.45};
            double leastDistance = INFINITY;
            int asked = 0;
            searchByCmaEs({0.1, 0.9, 0.1}, 900, seed, [&](const std::vector<SearchPoint>& points) {
                std::vector<double> scores;
                for (const SearchPoint& point : points) {
                    const auto [x, y, z] =
                        std::array{point[0] - optimum[0], point[1] - optimum[1], point[2] - optimum[2]};
                    scores.push_back(-100 * std::pow(x + y, 2) - std::pow(x - y, 2) - 10 * std::pow(z + x, 2));
                    leastDistance = std::min(leastDistance, std::hypot(x, y, z));
                }
                asked += int(points.size());
                return scores;
            });
            QCOMPARE(asked, 900);
            QCOMPARE_LT(leastDistance, 1e-3);
        }
    }

    void theSearchNeverLoadsATestImage()
    {
        std::mutex turn;
        std::set<int> loaded;
        std::set<int> searched;
        auto watched = std::make_shared<ImageSet>(*m_data.images);
        watched->load = [&](int image) {
            const std::scoped_lock lock(turn);
            loaded.insert(image);
            return m_data.images->load(image);
        };
        const Tuning tuning = tune({watched, m_data.labels, m_data.classes}, m_request, {},
                                   [&](const Tuning&) { searched = loaded; }, {}, {});
        QCOMPARE(searched.size(), 24);
        QCOMPARE(tuning.onTest[1].trials.size(), 12);
        for (const Evaluation::Trial& trial : tuning.onTest[1].trials)
            QVERIFY(!searched.contains(trial.image));
        QCOMPARE(tuning.candidates[0].values, std::vector({0.3, 8.0}));
        for (const Candidate& candidate : tuning.candidates) // An odd pool is refused, and the search goes on.
            QCOMPARE(std::isnan(candidate.accuracy), int(candidate.values[1]) % 2 == 1);
    }

    void aStoppedSearchGoesOnWhereItWas()
    {
        const Tuning whole = tune(m_data, m_request, {}, {}, {}, {});
        const std::vector known(whole.candidates.begin(), whole.candidates.begin() + 12);
        std::vector<size_t> shown;
        const Tuning resumed = tune(m_data, m_request, known,
                                    [&](const Tuning& soFar) { shown.push_back(soFar.candidates.size()); }, {}, {});
        QCOMPARE(shown.front(), 18);
        QVERIFY(std::ranges::equal(resumed.candidates, whole.candidates, {}, &Candidate::values, &Candidate::values));
        QCOMPARE(resumed.best, whole.best);
    }

    void theCommandWritesSettingsAndRefusesWhatCannotBeTuned()
    {
        const QString out = m_folder.filePath("best.json");
        const QStringList tune{"tune",     m_folder.filePath("shapes"),
                               "--set",    "input.size=48",
                               "--set",    "s2.sizes=4",
                               "--set",    "s2.prototypes_per_size=12",
                               "--budget", "8",
                               "--out",    out,
                               "--vary"};
        const Finished run = runHmax(tune + QStringList{"classifier.cost=0.0001:1"});
        QCOMPARE(run.json["candidates"].toArray().size(), 8);
        const QJsonValue read =
            runHmax({"methods", "--classifier", "--settings", out}).json.value("record")["settings"];
        const QJsonValue best = run.json.value("best");
        QCOMPARE(read["classifier.cost"], best["values"]["classifier.cost"]);
        QCOMPARE(runHmax(tune + QStringList{"classifier.cost=0.0001:1"}).json["candidates"], run.json["candidates"]);
        for (const char* range :
             {"s1.gamma=1:0.1", "s1.gamma=0.1", "s1.gamma=0:9", "s1.method=0:2", "s1.rank=1:3", "seed=1:9"})
            QCOMPARE(runHmax(tune + QStringList{range}).status, 2);
        QVERIFY(runHmax(tune + QStringList{"s1.gamma=0.1:1", "--max-ms", "0.01"}).messages.contains("too slow"));
    }

    void reproduceWritesItsTablesFromATinyFolder()
    {
        for (const auto& [table, rows] : {std::pair("table2", 4), std::pair("ablation", 11)}) {
            const Finished run =
                runHmax({"reproduce", table, m_folder.filePath("shapes"), "--train", "5", "--splits", "2", "--set",
                         "s2.prototypes_per_size=24", "--out", m_folder.filePath("results")});
            QVERIFY2(run.status == 0, qPrintable(run.messages));
            const QJsonArray found = run.json["rows"].toArray();
            QCOMPARE(found.size(), rows);
            QCOMPARE_GT(found[0]["measured"].toDouble(), 45);
            QCOMPARE_LT(std::abs(found[1]["difference"].toDouble(99) + found[0]["measured"].toDouble() -
                                 found[1]["measured"].toDouble()),
                        0.02);
            QVERIFY(!QImage(m_folder.filePath("results/%1.png").arg(table)).isNull());
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::TuningTest)
#include "TuningTest.moc"
