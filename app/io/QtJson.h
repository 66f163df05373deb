#pragma once

#include "core/io/ImageList.h"
#include "core/network/Settings.h"

#include <QJsonArray>
#include <QJsonObject>

// Core's JSON as Qt's, for the window's own documents and for what `hmax` prints.
namespace hmax {

/// Throws an Error that names the line.
QJsonObject toJsonObject(std::string_view text);
std::string toText(const QJsonObject& object);

QJsonObject toJson(const Settings& settings);
void applyJson(Settings& settings, const QJsonObject& object);

QJsonArray toJson(const std::vector<SkippedFile>& skipped);
QJsonArray toJson(const std::vector<std::string>& names);

} // namespace hmax
