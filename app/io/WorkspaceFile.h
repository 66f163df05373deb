#pragma once

#include "app/io/Document.h"

namespace hmax {

struct WorkspaceFile {
    Document document;
    QJsonObject layout;    ///< The window's own.
    QStringList missing{}; ///< On reading: why each file that it names could not be found.
};

/// Paths are stored relative to the file. A model or frames that are in no file go into the folder PATH.files.
/// Frames from a camera and taught frames are left out unless `withFrames`.
void writeWorkspace(const QString& path, const WorkspaceFile& workspace, bool withFrames);

/// Only plain files are ever named in the result: no device, address or pipeline. Throws a FileError.
WorkspaceFile readWorkspace(const QString& path);

/// In eight bits of grey.
QByteArray toPng(const Picture& picture, const InputSettings& settings);

} // namespace hmax
