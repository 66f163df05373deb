#pragma once

#include "app/workspace/Workspace.h"
#include "core/io/Files.h"

#include <QJsonObject>

namespace hmax {

/// All that the window shows, as workspaces and the recipes of figures store it.
struct Document {
    Setup setup;
    Selection selection{};
    QString source{}; ///< An image or a video. Empty for a frame that is no file.
    int videoFrame = -1;
    Frame frame{}; ///< As shown. Only its name is read back, unless it was stored as a clip.
    bool fromCamera = false;
    QStringList gallery{};
    std::shared_ptr<const ClassSet> classes{};
};

/// Adds every file that the document reads.
void addInputs(InputFiles& inputs, const Document& document);

/// How a document names its files. What is in no file is null, unless it can be stored.
struct FileNaming {
    std::function<QJsonValue(const QString& path)> refer;
    std::function<QJsonValue(const Model&)> storeModel;
    std::function<QJsonValue(const Picture&)> storePicture;
};

QJsonObject toJson(const Document& document, const FileNaming& filing);
/// `resolve` gives the path of a file that exists, or throws an Error. If `missing` is given, such errors go there
/// and the rest is still read. The model is read here, and the images are not.
Document documentFrom(const QJsonObject& object, const std::function<QString(const QJsonValue&)>& resolve,
                      QStringList* missing = nullptr);

QJsonObject toJson(const Selection& selection);
/// Changes the members that the object names. Throws an Error for a value out of range.
void applyJson(Selection& selection, const QJsonObject& object);

} // namespace hmax
