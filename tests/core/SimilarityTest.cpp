#include "core/similarity/Dissimilarity.h"
#include "core/similarity/RankAgreement.h"
#include "tests/support/Fixtures.h"

#include <QTest>
#include <cmath>

namespace hmax {

/// What Python cannot reach. tests/python compares the rest with SciPy.
class SimilarityTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpTests(); }

    void blocksOfColumnsGiveTheWholeMatrix_data()
    {
        QTest::addColumn<int>("metric");
        QTest::addColumn<bool>("standardise");
        for (int metric = 0; metric < 4; ++metric) {
            QTest::addRow("metric %d", metric) << metric << false;
            QTest::addRow("metric %d, standardised", metric) << metric << true;
        }
    }

    void blocksOfColumnsGiveTheWholeMatrix()
    {
        QFETCH(int, metric);
        QFETCH(bool, standardise);
        const auto read = [](int row) {
            Random random{row};
            std::vector<float> values(1003);
            for (size_t unit = 0; unit < values.size(); ++unit)
                values[unit] = unit % 200 < size_t(row % 3) * 30 ? unknown : float(3 + random.uniform());
            return values;
        };
        const RowSource source{.rows = 9, .cols = 1003, .read = read};
        const RdmSettings settings{RdmMetric(metric), standardise};
        const std::vector<float> whole = condensed(dissimilarities(source, settings));
        QVERIFY(hasPattern(whole));
        QCOMPARE_LT(largestError(condensed(dissimilarities(source, settings, {}, 1000)), whole, true), 2e-6);
    }

    void aDrawOfSeveralTimesCountsAsThatManyDraws()
    {
        Random random{1};
        std::vector<float> a;
        std::vector<float> b;
        std::vector<Draw> counted;
        std::vector<Draw> repeated;
        for (int i = 0; i < 60; ++i) {
            a.push_back(i == 5 ? unknown : float(random.below(9) - 4));
            b.push_back(float(random.below(9)) + a.back());
            counted.push_back({i, i, 1 + random.below(3)});
            repeated.insert(repeated.end(), counted.back().times, {i, i});
        }
        const RankAgreement once = rankAgreement(Levels(a), Levels(b), counted);
        const RankAgreement often = rankAgreement(Levels(a), Levels(b), repeated);
        QCOMPARE_GT(once.tauA, 0.2);
        QCOMPARE(once.tauA, often.tauA);
        QCOMPARE(once.spearman, often.spearman);
    }

    void percentilesDoNotStretchRounding()
    {
        const std::vector<float> pairs{0, 0.5F, 0.5000001F, 0.4999999F, 0.7F, 0.9F};
        const std::vector<float> shown = condensed(percentilesOf(squareOf(pairs, 4)));
        const float shared = 100 * 2.5F / 6;
        QCOMPARE_LT(largestError(shown, std::vector{0.0F, shared, shared, shared, 100 * 4.5F / 6, 100 * 5.5F / 6}),
                    1e-4);
    }
};

} // namespace hmax

QTEST_GUILESS_MAIN(hmax::SimilarityTest)
#include "SimilarityTest.moc"
