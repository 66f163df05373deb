#include "app/sources/Cameras.h"
#include "core/io/Files.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QComboBox>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <QToolButton>
#include <ctime>
#include <linux/videodev2.h>

namespace hmax {

/// Cameras, through the real window.
class LiveTest : public QObject {
    Q_OBJECT

    struct Scripted : Capture {
        explicit Scripted(std::function<QImage()> next) : next(std::move(next)) {}
        std::shared_ptr<const Picture> read(int /*frame*/) override
        {
            const QImage image = next();
            return image.isNull() ? nullptr : pictureOf(image);
        }
        std::function<QImage()> next;
    };

    static CaptureOpener scripted(const std::function<QImage()>& next)
    {
        return [next] { return std::make_unique<Scripted>(next); };
    }

    static QImage flat(int grey)
    {
        QImage image(321, 240, QImage::Format_Grayscale8);
        image.fill(grey);
        return image;
    }

    static bool waitForFrames(TestWindow& window, int count)
    {
        const QSignalSpy updates(&window.engine(), &Engine::updated);
        return QTest::qWaitFor([&] { return updates.size() >= count; }, 200'000);
    }

private slots:
    void initTestCase() { setUpTests(); }
    void cleanup() { QVERIFY(Stream::waitForThreads(20'000)); }

    void aLivePipelineIsShownAndFreezes()
    {
        TestWindow window;
        window.sources().startStream(
            pipelineOpener("videotestsrc is-live=true pattern=ball ! video/x-raw,width=640,height=480,framerate=30/1 ! "
                           "videoconvert ! video/x-raw,format=BGR ! appsink"),
            "ball");
        QVERIFY(waitForFrames(window, 10));
        QCOMPARE(window.scene().frame.picture->cols(), 640);
        QTest::mouseClick(window.findChild<QWidget*>("source")->findChild<QToolButton*>("play"), Qt::LeftButton);
        QVERIFY(window.settle());
        const uint64_t frozen = window.scene().frame.identity;
        QTest::qWait(200);
        QCOMPARE(window.scene().frame.identity, frozen);
    }

    void aFastSourceBuildsUpNeitherLagNorMemory()
    {
        TestWindow window;
        const auto grey = std::make_shared<std::atomic<int>>(10);
        window.sources().startStream(scripted([grey] {
                                         QThread::usleep(300);
                                         return flat(*grey);
                                     }),
                                     "fast");
        QVERIFY(waitForFrames(window, 40));
        const int64_t early = residentBytes();
        QVERIFY(waitForFrames(window, 100));
        QThread::sleep(5); // The window stalls, and the source goes on.
        QVERIFY(qEnvironmentVariableIsSet("HMAX_SANITIZED") || residentBytes() < early + (60 << 20));
        *grey = 255;
        QVERIFY(waitForFrames(window, 6)); // One frame at most waits in each slot on the way.
        QCOMPARE(window.scene().frame.picture->at(0, 0, 0), 1);
    }

    void aFailingCameraKeepsThePictureAndReconnects()
    {
        TestWindow window;
        const auto left = std::make_shared<std::atomic<int>>(3);
        window.sources().startStream(scripted([left] { return --*left >= 0 ? flat(255) : QImage(); }), "flaky");
        QTRY_VERIFY(window.message().contains("stopped sending"));
        QVERIFY(window.settle());
        QCOMPARE(window.scene().frame.name, "flaky");
        QVERIFY(Stream::waitForThreads(5000)); // Nothing polls a camera that is gone.
        QCOMPARE(*left, -1);
        *left = 1'000'000;
        QTest::mouseClick(window.findChild<QToolButton*>("reconnect"), Qt::LeftButton);
        QVERIFY(waitForFrames(window, 3));
        QVERIFY(window.message().isEmpty());
    }

    void aVideoOfOddWidthPlaysToWhereItIsCut()
    {
        const QTemporaryDir folder;
        const QByteArray whole = contentsOf(dataPath("odd_width.avi"));
        writeFile(folder.filePath("cut.avi"), whole.left(whole.lastIndexOf("idx1") - 300));
        for (const QString& path : {dataPath("odd_width.avi"), folder.filePath("cut.avi")}) {
            TestWindow window;
            window.sources().open(path);
            window.sources().stream()->setLooping(false);
            QTRY_VERIFY_WITH_TIMEOUT(!window.sources().stream()->status().playing, 60'000);
            QVERIFY(window.settle() && window.message().isEmpty());
            const int last = window.sources().stream()->status().position;
            const Stack& picture = *window.scene().frame.picture;
            QVERIFY(path.endsWith("cut.avi") ? last > 5 && last < 19 : last == 19);
            QCOMPARE(picture.cols(), 65);
            QVERIFY(std::abs(picture.at(0, 48, 64) * 255 - float(10 * last)) < 2);
        }
    }

    void aVideoLoopsAtTheChosenSpeed()
    {
        TestWindow window;
        window.sources().open(dataPath("odd_width.avi"));
        const Stream& stream = *window.sources().stream();
        int last = -1;
        int laps = 0;
        connect(&stream, &Stream::changed, [&] {
            const int position = stream.status().position;
            laps += int(position < last);
            last = position;
        });
        QTRY_VERIFY(window.findChild<QComboBox*>("speed")->isVisible());
        QTest::keyClick(window.findChild<QComboBox*>("speed"), Qt::Key_End);
        QCOMPARE(stream.status().speed, 4.0);
        QTRY_VERIFY_WITH_TIMEOUT(laps >= 2, 60'000);
        disconnect(&stream, &Stream::changed, nullptr, nullptr);
        QVERIFY(stream.status().playing);
    }

    void planarFramesKeepTheirHeight()
    {
        const auto capture = pipelineOpener("videotestsrc ! video/x-raw,format=I420,width=320,height=240 ! appsink")();
        QCOMPARE(capture->read(0)->rows(), 240);
    }

    void aSilentSourceIsNoticedAndMayGoOn()
    {
        const auto frames = std::make_shared<QSemaphore>(1);
        TestWindow window;
        window.sources().startStream(scripted([frames] {
                                         frames->acquire();
                                         return flat(9);
                                     }),
                                     "quiet");
        const bool noticed = QTest::qWaitFor([&] { return window.message().contains("no pictures"); }, 30'000);
        frames->release(1'000'000);
        QVERIFY(noticed);
        QTRY_COMPARE(window.message(), "");
    }

    void camerasAreKnownByTheirCapabilities()
    {
        const QMap<QString, uint32_t> nodes{{"video0", V4L2_CAP_META_CAPTURE},
                                            {"video1", V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_VIDEO_M2M},
                                            {"video10", V4L2_CAP_VIDEO_CAPTURE},
                                            {"video2", V4L2_CAP_VIDEO_CAPTURE_MPLANE}};
        const QTemporaryDir devices;
        for (const QString& node : nodes.keys())
            writeFile(devices.filePath(node), "");
        const QList<CameraDevice> cameras =
            listCameras(devices.path(), [&](const QString& path, v4l2_capability& answer) {
                answer.capabilities = V4L2_CAP_DEVICE_CAPS | V4L2_CAP_VIDEO_CAPTURE;
                answer.device_caps = nodes[path.section(u'/', -1)];
                return true;
            });
        QCOMPARE(cameras.size(), 2);
        QCOMPARE(cameras[0].path, devices.filePath("video2"));
    }

    void eachCameraIsTried()
    {
        const auto camera = openFirstWorking({cameraOpener(dataPath("no-camera")), scripted([] { return QImage(); }),
                                              scripted([] { return flat(255); })});
        QCOMPARE(camera->read(0)->at(0, 0, 0), 1);
    }

    void aSourceThatCannotOpenSaysSo()
    {
        TestWindow window;
        window.sources().startStream(cameraOpener(dataPath("no-camera")), "none");
        QTRY_VERIFY(window.message().contains("cannot be opened"));
        QCOMPARE(window.scene().frame.name, "astronaut.png");
    }

    void closingDoesNotWaitForAStuckRead()
    {
        const auto reading = std::make_shared<QSemaphore>();
        const auto mayEnd = std::make_shared<QSemaphore>();
        {
            TestWindow window;
            window.sources().startStream(scripted([=] {
                                             reading->release();
                                             mayEnd->acquire();
                                             return flat(1);
                                         }),
                                         "stuck");
            reading->acquire();
        }
        QVERIFY(!Stream::waitForThreads(0));
        mayEnd->release();
    }
};

} // namespace hmax

QTEST_MAIN(hmax::LiveTest)
#include "LiveTest.moc"
