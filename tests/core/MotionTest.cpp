#include "core/input/Film.h"
#include "core/recognition/Splits.h"
#include "tests/support/Clips.h"
#include "tests/support/Fixtures.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <cmath>
#include <numeric>

namespace hmax {
namespace {

using Taps = std::vector<double>; // (frame, row, column)

// Both filters as they are published, where θ is the direction that the stripes come from, with rows running down.

Taps plainGabor(int side, double theta, double speed)
{
    const double lambda = (side - 1) * std::sqrt(1 + speed * speed) / (4 * std::sqrt(1.04) * 0.3924);
    const double sigma = 0.3924 * lambda;
    const double phi = M_PI - theta;
    Taps taps;
    for (int t = -4; t <= 4; ++t) {
        for (int y = -side / 2; y <= side / 2; ++y) {
            for (int x = -side / 2; x <= side / 2; ++x) {
                const double p = x * std::cos(phi) + y * std::sin(phi) + speed * t;
                const double q = -x * std::sin(phi) + y * std::cos(phi);
                taps.push_back(std::exp(-(p * p + q * q / 4) / (2 * sigma * sigma)) * std::cos(2 * M_PI * p / lambda) *
                               std::exp(-t * t / (2 * 2.75 * 2.75)));
            }
        }
    }
    const double mean = std::accumulate(taps.begin(), taps.end(), 0.0) / double(taps.size());
    for (double& tap : taps)
        tap -= mean;
    const double norm = std::sqrt(std::inner_product(taps.begin(), taps.end(), taps.begin(), 0.0));
    for (double& tap : taps)
        tap /= norm;
    return taps;
}

/// By finite differences, so that it shares no formula with the library's.
double gaussianDerivative(int order, double x)
{
    constexpr double step = 2e-3;
    if (order == 0)
        return std::exp(-x * x / (2 * 1.5 * 1.5));
    return (gaussianDerivative(order - 1, x + step) - gaussianDerivative(order - 1, x - step)) / (2 * step);
}

Taps plainDerivative(double theta, double speed)
{
    std::array<std::array<double, 9>, 4> g{};
    for (int order = 0; order < 4; ++order) {
        double norm = 0;
        for (int x = -4; x <= 4; ++x)
            norm += std::abs(gaussianDerivative(order, x));
        for (int x = -4; x <= 4; ++x)
            g[order][x + 4] = gaussianDerivative(order, x) / norm;
    }
    const double a = std::atan(speed);
    const std::array u{std::cos(a) * std::sin(theta), std::cos(a) * std::cos(theta), std::sin(a)};
    Taps taps(729);
    for (int choice = 0; choice < 27; ++choice) { // Each of three derivatives is along one of three axes.
        std::array<int, 3> orders{};
        double weight = 1;
        for (const int axis : {choice % 3, choice / 3 % 3, choice / 9}) {
            ++orders[axis];
            weight *= u[axis];
        }
        for (int i = 0; i < 729; ++i)
            taps[i] += weight * g[orders[0]][i / 9 % 9] * g[orders[1]][i % 9] * g[orders[2]][i / 81];
    }
    return taps;
}

Stack plainMotion(const Maps& frames, const MotionSettings& settings, int side)
{
    const bool gabor = settings.form == MotionForm::Gabor;
    std::vector<Taps> filters;
    for (const int speed : settings.speeds) {
        for (int direction = 0; direction < settings.directions; ++direction) {
            const double angle = 2 * M_PI * direction / settings.directions;
            filters.push_back(gabor ? plainGabor(side, angle, speed) : plainDerivative(M_PI - angle, speed));
        }
    }
    Stack maps = Stack::image(frames[0].rows() - side + 1, frames[0].cols() - side + 1, int(filters.size()));
    for (int cell = 0; cell < int(maps.cells()); ++cell) {
        Taps window;
        for (int i = 0; i < 9 * side * side; ++i)
            window.push_back(
                frames[i / side / side].at(0, cell / maps.cols() + i / side % side, cell % maps.cols() + i % side));
        const double mean = std::accumulate(window.begin(), window.end(), 0.0) / double(window.size());
        double variation = 0;
        for (const double grey : window)
            variation += (grey - mean) * (grey - mean);
        std::vector<double> responses;
        for (const Taps& filter : filters) {
            const double product = std::inner_product(filter.begin(), filter.end(), window.begin(), 0.0);
            responses.push_back(gabor ? product / std::max(std::sqrt(variation), 0.2 * 3 * side) : product);
        }
        const double energy = std::inner_product(responses.begin(), responses.end(), responses.begin(), 0.1);
        for (int plane = 0; plane < maps.planes(); ++plane)
            maps.plane(plane)[cell] =
                float(gabor ? responses[plane] * responses[plane] / energy : std::max(0.0, responses[plane]));
    }
    return maps;
}

Frame frameIn(const Maps& frames, int position)
{
    Clip clip;
    for (const Stack& frame : frames)
        clip.push_back(std::make_shared<const FilmFrame>(frame));
    return {std::make_shared<const Picture>(pictureIn(clip, position, 0))};
}

Stack s1Of(const Frame& frame, const Settings& settings)
{
    const Network network = Learner().network(settings, {bundledImages()}, {{"s1"}});
    return runOnce(frame, network, {"s1"}).maps("s1").front();
}

int strongestOverAll(const Stack& maps)
{
    std::vector<double> sums(maps.planes());
    for (int plane = 0; plane < maps.planes(); ++plane)
        sums[plane] = std::accumulate(maps.plane(plane).begin(), maps.plane(plane).end(), 0.0);
    return int(std::ranges::max_element(sums) - sums.begin());
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_small{"--preset", "motion", "--set", "input.size=64", "--set", "s2.prototypes_per_size=20"};

private slots:
    void initTestCase()
    {
        setUpTests();
        int look = 1;
        for (const char* person : {"ann", "bo", "cy", "di"}) {
            writeClip(m_folder.filePath("clips/right/%1_1.y4m").arg(person), 14, 1, 0, look++);
            writeClip(m_folder.filePath("clips/left/%1_2.y4m").arg(person), 12, -1, 0, look++);
            writeClip(m_folder.filePath("clips/up/%1_3.y4m").arg(person), 16, 0, -1, look++);
        }
    }

    void theFiltersEqualAPlainReference_data()
    {
        QTest::addColumn<QStringList>("changes");
        QTest::newRow("the preset's") << QStringList();
        QTest::newRow("diagonal") << QStringList{"s1.directions=8", "s1.speeds=1,2", "s1.sizes=7"};
        QTest::newRow("uneven") << QStringList{"s1.directions=3", "s1.speeds=2", "s1.sizes=11"};
        QTest::newRow("the paper's") << QStringList{"s1.form=derivative", "s1.speeds=3,6"};
        QTest::newRow("the paper's, diagonal") << QStringList{"s1.form=derivative", "s1.directions=6"};
    }

    void theFiltersEqualAPlainReference()
    {
        QFETCH(QStringList, changes);
        Settings settings = settingsWith({"input.resize=none"}, "motion");
        for (const QString& change : changes)
            assign(settings, toStd(change));
        const auto& motion = settings.first<MotionSettings>();
        for (const auto& [rows, cols] : {std::pair(13, 37), std::pair(31, 11), std::pair(19, 131)}) {
            Maps frames;
            for (int frame = 0; frame < 9; ++frame)
                frames.push_back(noiseImage(rows, cols, {rows, frame}));
            const Stack expected = plainMotion(frames, motion, motion.sizes.front());
            QCOMPARE_GT(std::ranges::max(expected.values()), 0.01);
            onEveryTarget([&] {
                QCOMPARE_LT(largestError(s1Of(frameIn(frames, 4), settings).values(), expected.values()), 2e-5);
            });
        }
    }

    void aDriftingGratingExcitesTheChannelOfItsDirection()
    {
        for (const char* form : {"s1.form=gabor", "s1.form=derivative"}) {
            const Settings settings =
                settingsWith({"input.resize=none", "s1.directions=8", "s1.speeds=1", form}, "motion");
            for (int direction = 0; direction < 8; ++direction) {
                const double angle = direction * M_PI / 4;
                Maps frames(9, Stack::image(40, 40));
                for (int i = 0; i < 9 * 1600; ++i) {
                    const auto [frame, y, x] = std::array{i / 1600, i / 40 % 40, i % 40};
                    const double position = x * std::cos(angle) - y * std::sin(angle) - frame;
                    frames[frame].at(0, y, x) = float(0.5 + 0.4 * std::sin(2 * M_PI * position / 7));
                }
                QCOMPARE(strongestOverAll(s1Of(frameIn(frames, 4), settings)), direction);
            }
        }
    }

    void drawnStimuliDriftAlongTheirAngleAtTheirSpeed()
    {
        for (const char* kind : {"grating", "dots", "noise", "bar"}) {
            for (int plane = 0; plane < 8; ++plane) {
                Settings settings = settingsWith({"input.size=96"}, "motion");
                assign(settings, std::string("stimulus.kind=") + kind);
                settings.stimulus.angle = 90 * (plane % 4);
                settings.stimulus.speed = plane < 4 ? 1 : 3;
                settings.stimulus.wavelength = plane < 4 ? 7 : 16;
                QCOMPARE(strongestOverAll(s1Of(frameOf(noiseImage(20, 20, {1})), settings)), plane);
            }
        }
    }

    void aClipIsCentredAndNeverMadeUpAtTheEnds()
    {
        Maps frames;
        for (int frame = 0; frame < 12; ++frame)
            frames.emplace_back(1, Axis::centred(8), Axis::centred(8), float(frame));
        for (int position = 0; position < 12; ++position) {
            const Clip clip = clipAround(*frameIn(frames, position).picture);
            for (int i = 0; i < 9; ++i)
                QCOMPARE(clip[i]->picture().at(0, 0, 0), float(std::clamp(position - 4, 0, 3) + i));
        }
    }

    void aVideoGivesWhatItsFramesGive()
    {
        const QString video = m_folder.filePath("clips/up/ann_3.y4m");
        QCOMPARE(
            runHmax(QStringList{"features", video, "--layer", "s1", "--out", m_folder.filePath("s1.npy")} + m_small)
                .status,
            0);
        const NpyArray rows = readNpy(m_folder.filePath("s1.npy"));
        QCOMPARE(rows.shape[0], 16);
        Maps frames;
        for (int frame = 0; frame < 16; ++frame)
            frames.push_back(movingSquare(frame, 0, -1, 3));
        for (const int frame : {0, 7, 15}) {
            const Stack expected = s1Of(frameIn(frames, frame), settingsWith({"input.size=64"}, "motion"));
            const auto row = std::span(rows.values).subspan(frame * expected.values().size(), expected.values().size());
            QCOMPARE_LT(largestError(row, expected.values()), 1e-5);
        }
    }

    void aStillOrAShortClipGetsAPlainMessage()
    {
        writeClip(m_folder.filePath("short.y4m"), 8, 1, 0, 1);
        for (const auto& [path, words] : {std::pair(dataPath("inputs/clean.png"), "still picture"),
                                          std::pair(m_folder.filePath("short.y4m"), "only 8 frames")}) {
            const Finished run = runHmax(QStringList{"features", path, "--out", m_folder.filePath("no.npy")} + m_small);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.messages.contains(words), qPrintable(run.messages));
        }
    }

    void noGroupIsOnBothSidesOfASplit()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Random random{seed};
            LabelledImages data{std::make_shared<ImageSet>(), {}, {"a", "b"}};
            std::vector<std::string> groups;
            for (int image = 0; image < 90; ++image) {
                data.labels.push_back(random.below(2));
                groups.push_back(std::to_string(random.below(2 + seed % 6)));
            }
            size_t tested = 0;
            for (const Split& split : groupSplits(data, groups)) {
                const auto isTested = [&](int image) { return groups[image] == groups[split.test.front()]; };
                QVERIFY(std::ranges::all_of(split.test, isTested));
                QVERIFY(std::ranges::none_of(split.train, isTested));
                QVERIFY(std::ranges::none_of(split.dictionaryImages, isTested));
                tested += split.test.size();
            }
            QCOMPARE(tested, 90);
        }
    }

    void clipsAreJudgedWholeAndOnePersonIsLeftOutAtATime()
    {
        const QStringList evaluate = QStringList{"evaluate", m_folder.filePath("clips")} + m_small;
        const QJsonObject byPerson = runHmax(evaluate + QStringList{"--group", "^(\\w+)_"}).json;
        QCOMPARE(byPerson["groups"].toArray(), QJsonArray({"ann", "bo", "cy", "di"}));
        QCOMPARE(byPerson["test_images"].toInt(), 3);
        QCOMPARE(byPerson["accuracy"].toDouble(), 100);
        const QJsonObject shuffled = runHmax(evaluate + QStringList{"--group", "^(\\w+)_", "--shuffle-labels"}).json;
        QCOMPARE_LT(shuffled["accuracy"].toDouble(100), 70);
        const QJsonObject drawn = runHmax(evaluate + QStringList{"--train", "3"}).json;
        QCOMPARE(drawn["training_images"].toInt(), 3 * (14 + 12 + 16));
        QCOMPARE(drawn["accuracy"].toDouble(), 100);

        QCOMPARE(runHmax(evaluate + QStringList{"--group", "("}).status, 2);
        QCOMPARE(runHmax(evaluate + QStringList{"--group", "ann"}).status, 2);
        QVERIFY(runHmax(evaluate + QStringList{"--group", "^(ann|bo)"}).messages.contains("cy_2.y4m"));
        QVERIFY(runHmax(evaluate + QStringList{"--group", "_(\\d)"}).messages.contains("nothing would be left"));
    }

    void anotherFrameRateIsPointedOut()
    {
        const QString model = m_folder.filePath("model.mat");
        QCOMPARE(runHmax(QStringList{"train", m_folder.filePath("clips"), "--out", model} + m_small).status, 0);
        for (const int rate : {25, 50}) {
            writeClip(m_folder.filePath("new.y4m"), 12, -1, 0, 99, rate);
            const Finished run = runHmax({"classify", m_folder.filePath("new.y4m"), "--model", model});
            QCOMPARE(run.json["clips"][0]["label"].toString(), "left");
            QCOMPARE(run.json["results"].toArray().size(), 12);
            QCOMPARE(run.messages.contains("trained on 25"), rate != 25);
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::MotionTest)
#include "MotionTest.moc"
