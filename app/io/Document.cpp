#include "app/io/Document.h"

#include "app/io/QtJson.h"
#include "core/input/Film.h"
#include "core/io/Bundled.h"
#include "core/io/ImageFile.h"
#include "core/io/ImageList.h"
#include "core/io/MeasuredFile.h"
#include "core/io/ModelFile.h"
#include "core/network/Validation.h"
#include "widgets/Translation.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace hmax {
namespace {

constexpr int formatVersion = 2;
constexpr QStringView bundledFolder = u":/samples/";

class Writer {
public:
    explicit Writer(const FileNaming& filing) : m_filing(filing) {}

    QJsonValue file(const QString& path) const
    {
        if (path.startsWith(bundledFolder))
            return QJsonObject{{"bundled", path.mid(bundledFolder.size())}};
        const FramePath place = FramePath::parse(toStd(path));
        QJsonObject reference = m_filing.refer(toQt(place.file)).toObject();
        if (place.frame)
            reference["frame"] = *place.frame;
        return reference;
    }

    QJsonArray files(const QStringList& paths) const
    {
        QJsonArray array;
        for (const QString& path : paths)
            array.append(file(path));
        return array;
    }

    QJsonObject images(const ImageSet& set) const
    {
        QJsonArray array;
        for (const std::string& path : set.paths)
            array.append(file(toQt(path)));
        return {{"title", translated(set.title)}, {"files", array}};
    }

    /// A clip becomes one picture of its frames, and its reference says so. Null if it is not to be stored.
    QJsonValue picture(const Picture& picture, bool withClip) const
    {
        if (!withClip || !picture.film() || picture.film()->frameCount < clipLength)
            return m_filing.storePicture(picture);
        QJsonValue stored = m_filing.storePicture(stripOf(picture));
        if (stored.isNull())
            return stored;
        QJsonObject reference = stored.toObject();
        reference["clip_rate"] = picture.film()->frameRate;
        return reference;
    }

    QJsonObject classes(const ClassSet& set) const
    {
        QJsonArray examples;
        for (const ClassSet::Example& example : set.examples) {
            const QJsonValue stored = example.picture ? picture(*example.picture, true) : file(example.path);
            if (!stored.isNull())
                examples.append(QJsonObject{{"class", example.label},
                                            {"file", stored},
                                            {"taught", bool(example.picture)},
                                            {"take", example.take}});
        }
        return {{"title", set.title}, {"names", QJsonArray::fromStringList(set.classes)}, {"examples", examples}};
    }

private:
    const FileNaming& m_filing;
};

std::shared_ptr<const Picture> pictureAt(const QString& path, const QJsonValue& reference)
{
    std::shared_ptr<const Picture> picture = readImage(toStd(path)).frame.picture;
    if (!reference["clip_rate"].isDouble())
        return picture;
    return std::make_shared<const Picture>(fromStrip(*picture, reference["clip_rate"].toDouble()));
}

class Reader {
public:
    Reader(const std::function<QString(const QJsonValue&)>& resolve, QStringList* missing)
        : m_resolve(resolve), m_missing(missing)
    {
    }

    /// Empty if it is missing and that is tolerated.
    QString file(const QJsonValue& reference) const
    {
        if (QString path = bundledFolder.toString() + reference["bundled"].toString();
            toQt(samplePaths()).contains(path))
            return path;
        try {
            const int frame = reference["frame"].toInt(-1);
            return toQt(FramePath{toStd(m_resolve(reference)), frame < 0 ? std::nullopt : std::optional(frame)}.text());
        } catch (const Error& failure) {
            if (!m_missing)
                throw;
            m_missing->append(describe(failure));
            return {};
        }
    }

    QStringList files(const QJsonValue& references) const
    {
        QStringList paths;
        for (const auto& reference : references.toArray())
            paths.append(file(reference));
        paths.removeAll(QString());
        return paths;
    }

    std::shared_ptr<const ImageSet> images(const QJsonValue& set) const
    {
        const QStringList paths = files(set["files"]).mid(0, ImageSet::mostUsed);
        return paths.isEmpty() ? nullptr : imageSet(toStd(paths), Text::verbatim(toStd(set["title"].toString())));
    }

    std::shared_ptr<const ClassSet> classes(const QJsonValue& stored) const
    {
        ClassSet set{stored["title"].toString(), stored["names"].toVariant().toStringList(), {}};
        for (const auto& entry : stored["examples"].toArray()) {
            const QJsonValue example = entry;
            const int label = example["class"].toInt(-1);
            if (label < 0 || label >= set.classes.size())
                throw Error(Text("Its “%1” has a value that cannot be used.").arg("class"));
            if (const QString path = file(example["file"]); !path.isEmpty())
                set.examples.push_back(
                    example["taught"].toBool()
                        ? ClassSet::Example{label, {}, pictureAt(path, example["file"]), example["take"].toString()}
                        : ClassSet::Example{label, path});
        }
        return set.examples.empty() ? nullptr : std::make_shared<const ClassSet>(std::move(set));
    }

private:
    const std::function<QString(const QJsonValue&)>& m_resolve;
    QStringList* m_missing;
};

/// A file that a workspace has stored is named by its hash, which is no title.
QString nameFor(const QString& path, const QJsonValue& recorded, const QString& otherwise)
{
    static const QRegularExpression hashed(R"(^[0-9a-f]{40}\.)");
    const QString name = QFileInfo(path).fileName();
    return hashed.match(name).hasMatch() ? recorded.toString(otherwise) : name;
}

Settings settingsIn(const QJsonObject& object, const char* key)
{
    if (!object[key].isObject())
        throw Error(Text("Its “%1” has a value that cannot be used.").arg(key));
    Settings settings;
    applyJson(settings, object[key].toObject());
    validate(settings);
    return settings;
}

} // namespace

void addInputs(InputFiles& inputs, const Document& document)
{
    const LearningSource& learning = document.setup.learning;
    inputs.add(toStd(document.source));
    inputs.add(toStd(document.gallery));
    inputs.add(learning.images->paths);
    if (learning.model)
        inputs.add(learning.model->path);
    if (document.setup.measured)
        inputs.add(document.setup.measured->path);
    if (learning.calibrationImages)
        inputs.add(learning.calibrationImages->paths);
    for (const ClassSet::Example& example :
         document.classes ? document.classes->examples : std::vector<ClassSet::Example>())
        inputs.add(toStd(example.path));
}

QJsonObject toJson(const Document& document, const FileNaming& filing)
{
    const Writer write(filing);
    const LearningSource& learning = document.setup.learning;
    QJsonObject object{{"hmax_document", formatVersion},
                       {"settings", toJson(document.setup.settings)},
                       {"selection", toJson(document.selection)}};
    if (document.setup.pinned)
        object["pinned"] = toJson(*document.setup.pinned);
    // What has lost its file since it was read is stored from memory.
    if (imageExists(toStd(document.source)) || (document.videoFrame >= 0 && !document.source.isEmpty()))
        object["input"] = write.file(document.source);
    else
        object["input"] = document.frame.picture
                              ? write.picture(*document.frame.picture, document.setup.settings.seesMotion())
                              : QJsonValue();
    if (const QString name = toQt(document.frame.name);
        !name.isEmpty() && name != QFileInfo(document.source).fileName())
        object["input_name"] = name;
    if (document.videoFrame >= 0)
        object["video_frame"] = document.videoFrame;
    if (!document.gallery.isEmpty())
        object["gallery"] = write.files(document.gallery);
    if (const Model* model = learning.model.get()) {
        const QString path = toQt(model->path);
        object["model"] = QFileInfo::exists(path) || (!path.isEmpty() && !model->settings) ? write.file(path)
                                                                                           : filing.storeModel(*model);
        object["model_name"] = translated(model->title);
    }
    if (learning.images == sampleImages())
        object["learning_from_samples"] = true;
    else if (!learning.images->bundled)
        object["learning_images"] = write.images(*learning.images);
    if (learning.calibrationImages)
        object["calibration_images"] = write.images(*learning.calibrationImages);
    if (const Measured* measured = document.setup.measured.get()) {
        const std::string file = fileOfMeasured(measured->path);
        object["measured"] = write.file(toQt(file));
        object["measured_choice"] = toQt(measured->path.substr(file.size()));
    }
    if (document.classes)
        object["classes"] = write.classes(*document.classes);
    return object;
}

Document documentFrom(const QJsonObject& object, const std::function<QString(const QJsonValue&)>& resolve,
                      QStringList* missing)
{
    const int version = object["hmax_document"].toInt();
    if (version < 1)
        throw Error(Text("It is not a workspace or a recipe of HMAX Explorer."));
    if (version > formatVersion)
        throw Error(Text("It has format version %1, from a newer HMAX Explorer; this one reads up to %2.")
                        .arg(version)
                        .arg(formatVersion));
    const Reader read(resolve, missing);
    const bool fromSamples = version == 1 || object["learning_from_samples"].toBool();
    Document document{{settingsIn(object, "settings"), {}, {fromSamples ? sampleImages() : bundledImages()}}};
    if (object.contains("pinned"))
        document.setup.pinned = settingsIn(object, "pinned");
    document.selection.rankColors = false; // As in documents that do not say.
    applyJson(document.selection, object["selection"].toObject());
    if (!missing || !object["input"].isNull())
        document.source = read.file(object["input"]);
    document.frame.name = toStd(nameFor(document.source, object["input_name"], tr("Stored picture")));
    if (!document.source.isEmpty() && object["input"]["clip_rate"].isDouble())
        document.frame.picture = pictureAt(std::exchange(document.source, {}), object["input"]);
    document.videoFrame = object["video_frame"].toInt(-1);
    document.gallery = read.files(object["gallery"]);

    LearningSource& learning = document.setup.learning;
    if (const QString path = object.contains("model") ? read.file(object["model"]) : QString(); !path.isEmpty()) {
        Model model = *readModel(toStd(path), orientationsOf(document.setup.settings));
        model.title = Text::verbatim(toStd(nameFor(path, object["model_name"], tr("Stored model"))));
        learning.model = std::make_shared<const Model>(std::move(model));
    }
    if (const std::shared_ptr<const ImageSet> images = read.images(object["learning_images"]))
        learning.images = images;
    learning.calibrationImages = read.images(object["calibration_images"]);
    if (const QString path = object.contains("measured") ? read.file(object["measured"]) : QString(); !path.isEmpty())
        document.setup.measured = readMeasured(toStd(path + object["measured_choice"].toString()));
    document.classes = read.classes(object["classes"]);
    return document;
}

} // namespace hmax
