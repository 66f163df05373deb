#include "app/Language.h"
#include "app/io/Lesson.h"
#include "tests/support/Fixtures.h"
#include "widgets/Translation.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace hmax {

/// A failure prints the messages to add to, or remove from, translations/*.ts.
class TranslationsTest : public QObject {
    Q_OBJECT

    static QString sourcePath(const QString& relative) { return dataPath("../../" + relative); }

    static QSet<QString> messages()
    {
        const QString literal = "\"(?:[^\"\\\\]|\\\\.)*\""; // Not raw strings, which confuse moc.
        const QRegularExpression call("\\b(?:tr|Text)\\(\\s*((?:" + literal + "\\s*)+)\\)");
        QSet<QString> found;
        for (const char* folder : {"app", "core", "widgets"}) {
            for (QDirIterator files(sourcePath(folder), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                if (path.contains("/app/cli/") || path.contains("/app/python/"))
                    continue; // They speak English, for scripts.
                for (const QRegularExpressionMatch& match : call.globalMatch(QString::fromUtf8(contentsOf(path)))) {
                    QString text;
                    for (const QRegularExpressionMatch& part :
                         QRegularExpression(literal).globalMatch(match.captured(1)))
                        text += QJsonDocument::fromJson('[' + part.captured().toUtf8() + ']')[0].toString();
                    found.insert(text);
                }
            }
        }
        for (const Lesson& lesson : lessons()) {
            found += {lesson.title, lesson.summary};
            for (const Lesson::Step& step : lesson.steps)
                found += {step.text, step.task, step.question, step.answer};
        }
        found.remove({});
        return found;
    }

    static QStringList placeholdersOf(const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[0-9]").globalMatch(text))
            found.append(match.captured());
        found.sort();
        found.removeDuplicates();
        return found;
    }

private slots:
    void everyMessageIsTranslated()
    {
        const QSet<QString> needed = messages();
        QVERIFY(needed.size() > 500);
        for (const Language& language : languages().mid(1)) {
            useLanguage(language.code);
            QSet<QString> present;
            QString source;
            for (QXmlStreamReader file(contentsOf(sourcePath("translations/hmax_" + language.code + ".ts")));
                 !file.atEnd();) {
                if (file.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (file.name() == u"source")
                    source = file.readElementText();
                if (file.name() != u"translation")
                    continue;
                const QString translation = file.readElementText();
                QVERIFY2(placeholdersOf(translation) == placeholdersOf(source) &&
                             hmax::tr(source.toUtf8()) == translation,
                         qUtf8Printable(source));
                present.insert(source);
            }
            for (const QString& text : needed - present)
                qWarning("Add to %s: <message><source>%s</source><translation></translation></message>",
                         qUtf8Printable(language.code), qUtf8Printable(text.toHtmlEscaped()));
            for (const QString& text : present - needed)
                qWarning("Remove from %s: %s", qUtf8Printable(language.code), qUtf8Printable(text));
            QVERIFY(present == needed);
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::TranslationsTest)
#include "TranslationsTest.moc"
