#include "app/Handout.h"
#include "app/Teaching.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>

namespace hmax {

class LessonWritingTest : public QObject {
    Q_OBJECT

    static constexpr auto markup = "<img src='/etc/hostname'> <b>bold</b> & %1";

    QTemporaryDir m_folder;
    std::vector<float> m_features; ///< Of the step with the user's own picture and dictionary.

    QString at(const QString& name) const { return m_folder.filePath(name); }

    static void press(TestWindow& window, const char* name)
    {
        window.teaching().editor().findChild<QPushButton*>(name)->click();
        window.settle();
    }

    static void write(TestWindow& window, const char* field, const QString& words)
    {
        window.teaching().editor().findChild<QPlainTextEdit*>(field)->setPlainText(words);
    }

    static QString wordsShown(TestWindow& window)
    {
        QTextDocument shown;
        shown.setHtml(window.teaching().player().findChild<QLabel*>()->text());
        return shown.toPlainText();
    }

private slots:
    void initTestCase()
    {
        setUpTests();
        QDir(m_folder.path()).mkpath("own");
        QFile::copy(dataPath("inputs/clean.png"), at("own/mine.png"));
        QCOMPARE(runHmax({"learn", at("own/mine.png"), "--set", "s2.prototypes_per_size=6", "--out", at("own/m.mat")})
                     .status,
                 0);

        TestWindow window;
        window.choose("lessons", "Write a Lesson");
        window.docks().reveal("filters");
        window.choose("lessons", "Add This View");
        write(window, "text", "second");
        window.sources().open(at("own/mine.png"));
        window.settle();
        window.sources().open(at("own/m.mat"));
        window.docks().reveal("layer");
        window.settle();
        m_features = window.scene().result.features();
        press(window, "add");
        write(window, "text", markup);
        write(window, "question", "Why?");
        write(window, "answer", "Because.");
        press(window, "up");
        window.sources().showSketch(sampleImage(2));
        window.docks().showTask(Task::Compare);
        window.settle();
        press(window, "add");
        write(window, "text", "third");

        window.answerQuestion(QMessageBox::Cancel);
        QVERIFY(!window.close());
        auto* steps = window.teaching().editor().findChild<QListWidget*>();
        QTest::mouseClick(steps->viewport(), Qt::LeftButton, {}, steps->visualItemRect(steps->item(1)).center());
        QVERIFY(window.settle());
        QCOMPARE(window.docks().currentPanel().objectName(), "filters");
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.answerDialog(at("own/class.hmaxlesson"));
        QTest::keySequence(&window, QKeySequence::Save);
        QVERIFY(QFile::rename(at("own/class.hmaxlesson"), at("class.hmaxlesson")));
        QVERIFY(QDir(at("own")).removeRecursively());
    }

    void aLessonPlaysWithoutTheFilesThatItWasMadeFrom()
    {
        TestWindow window;
        window.type("s2.prototypes_per_size", "17");
        const Setup before = window.workspace().setup();
        window.sources().open(at("class.hmaxlesson"));
        QVERIFY(window.settle() && window.settle());
        QCOMPARE(window.message(), QString());
        QCOMPARE(window.scene().frame.name, "mine.png");
        QCOMPARE(window.scene().result.features(), m_features);
        QVERIFY2(wordsShown(window).contains(markup), qUtf8Printable(wordsShown(window)));
        QVERIFY(!wordsShown(window).contains("Because."));
        window.findChild<QAction*>("answer")->trigger();
        QVERIFY(wordsShown(window).contains("Because."));

        for (const char* panel : {"filters", "compare"}) {
            window.teaching().player().step(1);
            QVERIFY(window.settle());
            QCOMPARE(window.docks().currentPanel().objectName(), panel);
        }
        QCOMPARE(window.scene().frame.name, "Sketch.png");
        window.teaching().player().step(1);
        QVERIFY(window.workspace().setup() == before);
        QVERIFY(window.close());
    }

    void theHandoutHasEveryStepAsPlainTextAndTheAnswersLast()
    {
        const Lesson lesson = readLesson(at("class.hmaxlesson"));
        const std::unique_ptr<QTextDocument> handout = handoutOf(lesson, scenesOf(lesson, {}));
        const QString text = handout->toPlainText();
        QVERIFY(text.contains(markup));
        QCOMPARE(text.count(QChar::ObjectReplacementCharacter), 3);
        QCOMPARE_GT(text.indexOf("Because."), text.indexOf("third"));
        QCOMPARE(handout->pageCount(), 3);
        QVERIFY(toPdf(*handout).startsWith("%PDF"));
    }

    void aLessonThatWasTamperedWithIsRefused_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a file outside") << "input" << QJsonValue(QJsonObject{{"path", dataPath("inputs/clean.png")}})
                                        << "missing";
        QTest::newRow("no such panel") << "panel" << QJsonValue("overview") << "panel";
        QTest::newRow("endless text") << "text" << QJsonValue(QString(5000, u'a')) << "2000 letters";
        QTest::newRow("wild gain") << "viewport" << QJsonValue(QJsonObject{{"gain", 0}}) << "gain";
    }

    void aLessonThatWasTamperedWithIsRefused()
    {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QFETCH(QString, cause);
        QJsonObject lesson = QJsonDocument::fromJson(contentsOf(at("class.hmaxlesson"))).object();
        QJsonObject step = lesson["steps"].toArray()[0].toObject();
        step[key] = value;
        lesson["steps"] = QJsonArray{step};
        writeFile(at("bad.hmaxlesson"), QJsonDocument(lesson).toJson());
        const QString refusal = refusalOf([&] { readLesson(at("bad.hmaxlesson")); });
        QVERIFY2(refusal.contains(cause), qUtf8Printable(refusal));
    }
};

} // namespace hmax

QTEST_MAIN(hmax::LessonWritingTest)
#include "LessonWritingTest.moc"
