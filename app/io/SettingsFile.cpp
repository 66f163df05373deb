#include "app/io/SettingsFile.h"

#include "app/io/Files.h"
#include "core/settings/Presets.h"
#include "widgets/Translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace hmax {
namespace {

constexpr int formatVersion = 1;

std::string valueText(const QJsonValue& value)
{
    if (value.isDouble())
        return numberText(value.toDouble());
    if (!value.isArray())
        return value.toVariant().toString().toStdString();
    std::string list;
    for (const auto& item : value.toArray())
        list.append(list.empty() ? "" : ",").append(valueText(item));
    return list;
}

void applyMembers(Settings& settings, const QJsonObject& object, const QString& prefix)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QString key = prefix + member.key().trimmed();
        if (member->isObject())
            applyMembers(settings, member->toObject(), key + u'.');
        else
            parameter(key.toStdString()).set(settings, valueText(*member));
    }
}

/// Removes a member, whatever its letter case.
QJsonValue take(QJsonObject& object, const QString& name)
{
    for (const QString& key : object.keys()) {
        if (key.trimmed().compare(name, Qt::CaseInsensitive) == 0)
            return object.take(key);
    }
    return QJsonValue::Undefined;
}

} // namespace

QJsonValue toJson(const Parameter& row, const Settings& settings)
{
    const QByteArray text = QByteArray::fromStdString(row.get(settings));
    if (row.kind() == Parameter::Kind::Choice)
        return QString::fromUtf8(text);
    const QJsonArray items = QJsonDocument::fromJson('[' + text + ']').array();
    return row.kind() == Parameter::Kind::List ? items : items.first();
}

QJsonObject toJson(const Settings& settings)
{
    QJsonObject object{{"format_version", formatVersion}};
    for (const Parameter& row : parameters())
        object[QString::fromUtf8(row.key)] = toJson(row, settings);
    return object;
}

void applyJson(Settings& settings, const QJsonObject& object)
{
    QJsonObject members = object;
    if (const int version = take(members, "format_version").toVariant().toInt(); version > formatVersion)
        throw Error(Text("The settings have format version %1, from a newer HMAX Explorer; this one reads up to %2.")
                        .arg(version)
                        .arg(formatVersion));
    if (const QJsonValue name = take(members, "preset"); !name.isUndefined())
        settings = preset(name.toString().trimmed().toLower().toStdString()).settings;
    applyMembers(settings, members, {});
}

QJsonObject parseJsonObject(const QByteArray& bytes)
{
    const QByteArray utf8 = QTextStream(bytes).readAll().toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(Text("It is not valid JSON: %1, at line %2.")
                        .arg(error.errorString().toStdString())
                        .arg(utf8.left(error.offset).count('\n') + 1));
    if (!document.isObject())
        throw Error(Text("It must hold one JSON object, such as {\"s1.method\": \"svd\"}."));
    return document.object();
}

void applySettingsFile(Settings& settings, const QString& path)
{
    const QByteArray bytes = readFile(path, 1 << 20);
    try {
        applyJson(settings, parseJsonObject(bytes));
    } catch (const UsageError& failure) {
        throw UsageError(FileError(path, describe(failure)).text());
    } catch (const Error& failure) {
        throw FileError(path, describe(failure));
    }
}

void writeJsonFile(const QString& path, const QJsonObject& object)
{
    writeFile(path, QJsonDocument(object).toJson());
}

} // namespace hmax
