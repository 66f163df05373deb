#include "app/cli/Command.h"
#include "app/io/QtJson.h"
#include "core/network/Presets.h"
#include "widgets/Translation.h"

#include <QJsonArray>

namespace hmax {
namespace {

Outcome listParameters(Invocation& call)
{
    const QStringList typeNames{"switch", "integer", "integer", "real", "list", "choice"};
    const QJsonObject values = toJson(call.settings());
    QJsonArray rows;
    QString text;
    for (const Parameter& row : parameters(call.settings())) {
        const QString key = QString::fromUtf8(row.key);
        const QString range = toQt(row.allowedValues());
        QJsonObject entry{{"key", key},
                          {"type", typeNames[int(row.kind)]},
                          {"default", values[key]},
                          {"range", range},
                          {"help", translated(row.help)}};
        if (row.kind == Parameter::Kind::Choice)
            entry["choices"] = QJsonArray::fromStringList(range.split(", "));
        rows.append(entry);
        text +=
            QString("%1 = %2   (%3)\n    %4\n").arg(key, toQt(row.get(call.settings())), range, translated(row.help));
    }
    QJsonObject presetDescriptions;
    for (const Preset& preset : presets())
        presetDescriptions[QString::fromUtf8(preset.name)] = translated(preset.description);
    return {{{"parameters", rows}, {"presets", presetDescriptions}}, text};
}

} // namespace

Command parametersCommand()
{
    return {"parameters", "", 0, 0, tr("List every setting with its value, range and help."), {}, listParameters};
}

} // namespace hmax
