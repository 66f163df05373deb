#include "core/backends/Filtering.h"
#include "core/filters/Gabor.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Plain.h"

#include <QTest>
#include <numeric>

namespace hmax {

class FiltersTest : public QObject {
    Q_OBJECT

    static Maps s1Of(const Stack& image, const FilterSettings& settings)
    {
        return Filtering(makeFilterBank(settings)).apply({image}, FilterBorder::Valid, 0);
    }

    static constexpr std::array methods{FilterMethod::Exact, FilterMethod::Separable, FilterMethod::Svd,
                                        FilterMethod::Box};

private slots:
    void initTestCase() { setUpTests(); }

    void eachMethodEqualsDenseFilteringWithItsKernel()
    {
        for (int trial = 0; trial < 24; ++trial) {
            Random random{1, trial};
            FilterSettings settings{methods[trial % 4],
                                    1 + random.below(5),
                                    trial % 4 == 3 ? 4 : 1 + random.below(16),
                                    {5 + 2 * random.below(4), 13 + 2 * random.below(13)}};
            settings.gamma = 0.2 + random.uniform();
            settings.lambda = 0.7 + random.uniform();
            const Stack image = noiseImage(30 + random.below(20), 30 + random.below(trial < 4 ? 300 : 50), random);
            const FilterBank bank = makeFilterBank(settings);
            Maps expected;
            for (int s = 0; s < 2; ++s) {
                std::vector<std::vector<double>> kernels(settings.orientations);
                for (int plane = 0; plane < settings.orientations; ++plane) {
                    kernels[plane] = bank.at(s, plane).taps;
                    QVERIFY(std::abs(std::reduce(kernels[plane].begin(), kernels[plane].end())) < 1e-9);
                    QVERIFY(std::abs(norm(kernels[plane]) - 1) < 1e-9);
                }
                expected.push_back(plainS1(image, kernels));
            }
            onEveryTarget([&] { QVERIFY(largestError(s1Of(image, settings), expected) < 2e-5); });
        }
    }

    void aBlankImageGivesZero()
    {
        for (const FilterMethod method : methods) {
            for (const float grey : {0.0F, 0.01F, 0.5F, 1.0F}) {
                const Stack blank(1, Axis::centred(61), Axis::centred(75), grey);
                onEveryTarget([&] {
                    for (const Stack& maps : s1Of(blank, {method}))
                        QCOMPARE(std::ranges::max(maps.values()), 0);
                });
            }
        }
    }

    void boxFiltersAreCentredAndCloseToTheirGabors()
    {
        const FilterBank bank = makeFilterBank({.method = FilterMethod::Box});
        for (const Filter& box : bank.filters) {
            const std::vector<double> halfTurned(box.taps.rbegin(), box.taps.rend());
            QCOMPARE(box.taps, halfTurned);
            QCOMPARE_GT(dot(box.taps, gaborKernel(box.shape)), 0.75);
        }
    }

    void fullRankEqualsExact()
    {
        const Stack image = noiseImage(64, 57, {2});
        QVERIFY(largestError(s1Of(image, {FilterMethod::Svd, 37}), s1Of(image, {})) < 2e-5);
    }

    void diagonalsNeedAHigherRank()
    {
        const std::array<std::array<double, 4>, 2> correlations{
            {{0.967, 0.990, 0.999, 1}, {0.679, 0.958, 0.972, 0.984}}};
        for (int plane = 0; plane < 2; ++plane) {
            const GaborShape shape = gaborShape({}, 11, plane);
            for (int rank = 1; rank <= 4; ++rank)
                QVERIFY(std::abs(dot(makeFilter(shape, FilterMethod::Svd, rank).taps, gaborKernel(shape)) -
                                 correlations[plane][rank - 1]) < 0.003);
        }
    }

    void aVerticalLineIsSeenAtEveryWidth()
    {
        for (const int width : {127, 128, 129, 130}) {
            Stack image(1, Axis::centred(50), Axis::centred(width), 0.2F);
            for (int y = 0; y < 50; ++y)
                image.at(0, y, 100) = 1;
            const Stack maps = s1Of(image, {}).front();
            for (int y = 0; y < maps.rows(); ++y) {
                const std::span row(maps.row(0, y), maps.cols());
                QCOMPARE(std::ranges::max_element(row) - row.begin(), 100 - 3);
                QVERIFY(maps.at(0, y, 97) > 3 * maps.at(2, y, 97));
            }
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::FiltersTest)
#include "FiltersTest.moc"
