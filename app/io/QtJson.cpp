#include "app/io/QtJson.h"

#include "core/io/Json.h"
#include "core/io/SettingsFile.h"
#include "widgets/Strings.h"

#include <QJsonDocument>

namespace hmax {

QJsonObject toJsonObject(std::string_view text)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(checkedJsonText(text))).object();
}

std::string toText(const QJsonObject& object)
{
    return QJsonDocument(object).toJson().toStdString();
}

QJsonObject toJson(const Settings& settings)
{
    return toJsonObject(toJsonText(settings));
}

void applyJson(Settings& settings, const QJsonObject& object)
{
    applyJsonText(settings, toText(object));
}

QJsonArray toJson(const std::vector<SkippedFile>& skipped)
{
    QJsonArray files;
    for (const SkippedFile& file : skipped)
        files.append(
            QJsonObject{{"path", toQt(file.path)}, {"reason", toQt(file.reason.english())}, {"damaged", file.damaged}});
    return files;
}

QJsonArray toJson(const std::vector<std::string>& names)
{
    return QJsonArray::fromStringList(toQt(names));
}

} // namespace hmax
