#include "app/io/Lesson.h"

#include "app/figures/Views.h"
#include "app/io/QtJson.h"
#include "app/io/ViewportJson.h"
#include "app/io/WorkspaceFile.h"
#include "core/base/Naming.h"
#include "core/io/ModelFile.h"
#include "widgets/Translation.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

namespace hmax {
namespace {

constexpr int formatVersion = 1;
constexpr int64_t mostFileBytes = 256 << 20;
constexpr int mostLetters = 2000;

using Resolver = std::function<QString(const QJsonValue&)>;

constexpr std::array textMembers{
    std::pair{"text", &Lesson::Step::text},         std::pair{"task", &Lesson::Step::task},
    std::pair{"question", &Lesson::Step::question}, std::pair{"answer", &Lesson::Step::answer},
    std::pair{"panel", &Lesson::Step::panel},       std::pair{"side", &Lesson::Step::side},
    std::pair{"block", &Lesson::Step::block},       std::pair{"control", &Lesson::Step::control}};

QString textIn(const QJsonObject& object, const char* key)
{
    QString text = object[key].toString();
    if (text.size() > mostLetters || (object.contains(key) && !object[key].isString()))
        throw Error(Text("Its “%1” must be text of up to %2 letters.").arg(key).arg(mostLetters));
    return text;
}

/// A step is a document, as in a workspace, with some more members.
Lesson::Step stepOf(QJsonObject object, const Resolver& resolve)
{
    for (const auto& [key, usual] : {std::pair<const char*, QJsonValue>{"hmax_document", 2},
                                     {"settings", QJsonObject()},
                                     {"input", QJsonObject{{"bundled", "camera.png"}}}}) {
        if (!object.contains(key))
            object[key] = usual;
    }
    Lesson::Step step{.document = documentFrom(object, resolve),
                      .viewport = viewportFrom(object["viewport"].toObject()),
                      .fills = object["fills"].toBool(true),
                      .plays = object["plays"].toBool()};
    for (const auto& [key, member] : textMembers)
        step.*member = textIn(object, key);
    if (viewNamed(step.panel).place == View::Place::None)
        throw Error(Text("Its “%1” has a value that cannot be used.").arg("panel"));
    return step;
}

Lesson lessonOf(const QJsonObject& object, const Resolver& resolve)
{
    const int version = object["hmax_lesson"].toInt();
    const QJsonArray steps = object["steps"].toArray();
    if (version > formatVersion)
        throw Error(Text("It has format version %1, from a newer HMAX Explorer; this one reads up to %2.")
                        .arg(version)
                        .arg(formatVersion));
    if (version < 1 || steps.isEmpty() || steps.size() > Lesson::mostSteps)
        throw Error(Text("It is not a lesson of 1 to %1 steps.").arg(Lesson::mostSteps));
    Lesson lesson{.title = textIn(object, "title"), .summary = textIn(object, "summary")};
    for (const auto& step : steps)
        lesson.steps.push_back(stepOf(step.toObject(), resolve));
    return lesson;
}

/// The files of a lesson, by the hash of their contents.
class Packer {
public:
    QJsonObject add(const QByteArray& bytes, const QString& name)
    {
        const QString key = QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
        if (!files.contains(key)) {
            m_bytes += bytes.size() * 4 / 3;
            if (m_bytes > mostFileBytes * 15 / 16)
                throw Error(Text("Its pictures and models come to more than %1 MB.").arg(mostFileBytes >> 20));
            files[key] = QString::fromLatin1(bytes.toBase64());
        }
        return {{"file", key}, {"name", name}};
    }

    QJsonObject addFile(const QString& path)
    {
        return add(QByteArray::fromStdString(readFile(toStd(path), mostFileBytes)), QFileInfo(path).fileName());
    }

    QJsonObject addModel(const Model& model)
    {
        const QTemporaryDir folder;
        writeModel(toStd(folder.filePath("model.mat")), model);
        return addFile(folder.filePath("model.mat"));
    }

    QJsonObject files;

private:
    int64_t m_bytes = 0;
};

} // namespace

const std::vector<Lesson>& lessons()
{
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> found;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            QFile text(file.filePath());
            text.open(QIODevice::ReadOnly);
            found.push_back(lessonOf(toJsonObject(text.readAll().toStdString()), {}));
        }
        return found;
    }();
    return all;
}

Lesson translatedLesson(Lesson lesson)
{
    QList<QString*> texts{&lesson.title, &lesson.summary};
    for (Lesson::Step& step : lesson.steps)
        texts += {&step.text, &step.task, &step.question, &step.answer};
    for (QString* text : texts)
        *text = text->isEmpty() ? *text : tr(text->toUtf8().constData());
    return lesson;
}

void writeLesson(const QString& path, const Lesson& lesson)
{
    InputFiles inputs;
    Packer packer;
    QJsonArray steps;
    for (const Lesson::Step& step : lesson.steps) {
        const Document& document = step.document;
        const QString pictureName = QFileInfo(toQt(document.frame.name)).completeBaseName() + ".png";
        const FileNaming filing{.refer = [&](const QString& file) { return packer.addFile(file); },
                                .storeModel = [&](const Model& model) { return packer.addModel(model); },
                                .storePicture =
                                    [&](const Picture& picture) {
                                        return packer.add(toPng(picture, document.setup.settings.input), pictureName);
                                    }};
        addInputs(inputs, document);
        QJsonObject object = naming(toStd(path), [&] { return toJson(document, filing); });
        for (const auto& [key, member] : textMembers)
            object[key] = step.*member;
        object["viewport"] = toJson(step.viewport);
        object["fills"] = step.fills;
        object["plays"] = step.plays;
        naming(toStd(path),
               [&] { return std::ranges::for_each(textMembers, [&](auto text) { textIn(object, text.first); }); });
        steps.append(object);
    }
    inputs.checkOutput(toStd(path));
    writeFile(toStd(path), toText(QJsonObject{{"hmax_lesson", formatVersion},
                                              {"title", lesson.title},
                                              {"summary", lesson.summary},
                                              {"steps", steps},
                                              {"files", packer.files}}));
}

Lesson readLesson(const QString& path)
{
    const std::string bytes = readFile(toStd(path), mostFileBytes);
    return naming(toStd(path), [&] {
        const QJsonObject object = toJsonObject(bytes);
        const QJsonObject files = object["files"].toObject();
        const auto folder = std::make_shared<QTemporaryDir>();
        // Nothing outside the lesson is ever read, and nothing outside its own folder is written.
        const auto unpack = [&](const QJsonValue& reference) {
            const QString key = reference["file"].toString();
            const QString name = QFileInfo(reference["name"].toString()).fileName();
            const QByteArray contents = QByteArray::fromBase64(files[key].toString().toLatin1());
            if (QCryptographicHash::hash(contents, QCryptographicHash::Sha1).toHex() != key || name.isEmpty())
                throw Error(Text("Its file %1 is missing or damaged.").arg(toStd(name)));
            QString file = folder->filePath(key + u'/' + name);
            makeFolder(toStd(folder->filePath(key)));
            if (!QFileInfo(file).isFile())
                writeFile(toStd(file), contents.toStdString());
            return file;
        };
        Lesson lesson = lessonOf(object, unpack);
        lesson.path = QFileInfo(path).absoluteFilePath();
        lesson.unpacked = folder;
        return lesson;
    });
}

} // namespace hmax
