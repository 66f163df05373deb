#include "app/io/Recipe.h"

#include "app/io/QtJson.h"
#include "app/io/ViewportJson.h"
#include "core/analysis/FeatureRows.h"
#include "core/io/Files.h"
#include "core/io/Record.h"
#include "widgets/Translation.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace hmax {
namespace {

QString hashOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

QString folderList()
{
    return toQt(cacheFolder()) + "/figure-folders.json";
}

QStringList rememberedFolders()
{
    QFile file(folderList());
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).toVariant().toStringList()
                                          : QStringList();
}

void remember(QStringList folders)
{
    constexpr int mostFolders = 500;
    folders += rememberedFolders();
    folders.removeDuplicates();
    try {
        writeFile(toStd(folderList()),
                  QJsonDocument(QJsonArray::fromStringList(folders.mid(0, mostFolders))).toJson().toStdString());
    } catch (const Error&) {
        // The files are then looked for in the other places only.
    }
}

/// The folder and those inside it, such as classes.
QStringList withSubfolders(const QString& folder)
{
    QStringList folders{folder};
    for (QDirIterator inside(folder, QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         inside.hasNext();)
        folders.append(inside.next());
    return folders;
}

QString find(const QJsonValue& reference, const QStringList& folders)
{
    const QString name = QFileInfo(reference["name"].toString()).fileName();
    if (name.isEmpty())
        throw Error(Text("It was made from a frame or a model that was in no file, so it cannot be made again."));
    QString changed;
    for (const QString& folder : folders) {
        const QFileInfo file(QDir(folder).filePath(name));
        if (!file.isFile())
            continue;
        if (file.size() == reference["bytes"].toInteger() && hashOf(file.filePath()) == reference["sha256"].toString())
            return file.absoluteFilePath();
        changed = changed.isEmpty() ? file.filePath() : changed;
    }
    throw Error(
        changed.isEmpty()
            ? Text("The file %1 that it was made from is missing. Put it beside the figure.").arg(name.toStdString())
            : Text("The file %1 has changed since the figure was made.").arg(changed.toStdString()));
}

/// The recipe around it names the inputs.
QJsonObject recordOf(const Scene& scene, const QStringList& views)
{
    const Survey* survey = showsSurvey(views) ? scene.studyResults.survey.get() : nullptr;
    Recorded recorded{.settings = scene.settings(),
                      .laterPhases = {Phase::Classifier, Phase::Similarity, Phase::Hardware},
                      .network = scene.result.network,
                      .unknownUnits = survey ? survey->unknownUnits : unknownFeatures(scene.result)};
    if (scene.pinned) {
        recorded.versus = std::exchange(recorded.settings, scene.pinned->settings());
        recorded.network = scene.pinned->network;
    }
    QJsonObject record = toJsonObject(recordText(recorded));
    record.remove("inputs");
    return record;
}

FigureSpec specFrom(const QJsonObject& object)
{
    FigureSpec spec{object["views"].toVariant().toStringList()};
    within(spec.views.size(), "views", 1, 26);
    for (const QString& name : spec.views)
        viewNamed(name);
    const auto number = [&](const char* name, double least, double most) {
        return within(object[name], name, least, most);
    };
    spec.paper = {number("width_mm", 40, 1200), int(number("dpi", 30, 2400)), number("font_pt", 6, 36),
                  object["dark"].toBool()};
    spec.viewport = viewportFrom(object);
    spec.caption = object["caption"].toBool(true);
    return spec;
}

} // namespace

QString toText(Recipe recipe, const Scene& scene)
{
    Document& document = recipe.document;
    const auto& [names, paper, view, caption] = recipe.spec;
    if (!showsSurvey(names) && !showsSweep(names, document.selection))
        document.gallery = document.selection.imageLabels = document.selection.imageGroups = {};
    if (!showsSurvey(names))
        document.setup.measured = nullptr;
    if (!showsExample(names) && !names.contains("compare"))
        document.classes = nullptr;
    if (document.videoFrame >= 0)
        document.source.clear();
    QStringList folders;
    QHash<QString, QString> hashes; // The frames of a video all name one file.
    const auto refer = [&](const QString& path) {
        const QFileInfo file(path);
        if (!hashes.contains(path))
            hashes[path] = hashOf(path);
        folders.append(file.absolutePath());
        return QJsonObject{{"name", file.fileName()}, {"bytes", file.size()}, {"sha256", hashes[path]}};
    };
    const auto inNoFile = [](const auto&) { return QJsonObject(); };
    QJsonObject object = toJson(document, {refer, inNoFile, inNoFile});
    QJsonObject figure = toJson(view);
    figure["views"] = QJsonArray::fromStringList(names);
    figure["width_mm"] = paper.widthMm;
    figure["dpi"] = paper.dpi;
    figure["font_pt"] = paper.textPoints;
    figure["dark"] = paper.dark;
    figure["caption"] = caption;
    object["figure"] = figure;
    object["record"] = recordOf(scene, names);
    if (!folders.isEmpty())
        remember(folders);
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Recipe readRecipe(const QString& figurePath, const QString& hint)
{
    return naming(toStd(figurePath), [&] {
        const QString text = recipeIn(figurePath);
        if (text.isEmpty())
            throw Error(QFileInfo::exists(figurePath)
                            ? Text("It holds no recipe. Only the figures of HMAX Explorer do.")
                            : Text("There is no such file."));
        const QJsonObject object = toJsonObject(toStd(text));
        const QStringList folders =
            (QFileInfo(hint).isDir() ? withSubfolders(hint) : QStringList{QFileInfo(hint).path()}) +
            QStringList{QFileInfo(figurePath).path(), "."} + rememberedFolders();
        QHash<QString, QString> found;
        const auto resolve = [&](const QJsonValue& reference) {
            QString& path = found[reference["name"].toString() + reference["sha256"].toString()];
            if (path.isEmpty())
                path = find(reference, folders);
            return path;
        };
        return Recipe{documentFrom(object, resolve), specFrom(object["figure"].toObject())};
    });
}

} // namespace hmax
