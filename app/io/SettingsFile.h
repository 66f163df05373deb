#pragma once

#include "core/settings/Parameter.h"

#include <QJsonObject>

namespace hmax {

/// One member a parameter, and "format_version".
QJsonObject toJson(const Settings& settings);
QJsonValue toJson(const Parameter& row, const Settings& settings);

/// Changes the settings that the object names. Keys may be dotted or nested, and "preset" is applied first.
void applyJson(Settings& settings, const QJsonObject& object);

/// Takes UTF-8, or any encoding that a byte-order mark announces. Throws an Error that names the line.
QJsonObject parseJsonObject(const QByteArray& bytes);

void applySettingsFile(Settings& settings, const QString& path);
void writeJsonFile(const QString& path, const QJsonObject& object);

} // namespace hmax
