#include "app/io/Lesson.h"

#include "app/io/Document.h"
#include "app/io/QtJson.h"

#include <QDir>
#include <QJsonArray>

namespace hmax {
namespace {

Lesson::Step stepOf(const QJsonObject& object)
{
    Lesson::Step step{.text = object["text"].toString().toUtf8(),
                      .task = object["task"].toString().toUtf8(),
                      .image = ":/samples/" + object["image"].toString("camera.png"),
                      .panel = object["panel"].toString(),
                      .side = object["side"].toString("settings"),
                      .block = object["block"].toString(),
                      .control = object["control"].toString()};
    applyJson(step.settings, object["settings"].toObject());
    if (object.contains("pinned"))
        applyJson(step.pinned.emplace(step.settings), object["pinned"].toObject());
    applyJson(step.selection, object["selection"].toObject());
    return step;
}

} // namespace

const std::vector<Lesson>& lessons()
{
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> found;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            QFile text(file.filePath());
            text.open(QIODevice::ReadOnly);
            const QJsonObject object = toJsonObject(text.readAll().toStdString());
            found.push_back({object["title"].toString().toUtf8(), {}});
            for (const auto& step : object["steps"].toArray())
                found.back().steps.push_back(stepOf(step.toObject()));
        }
        return found;
    }();
    return all;
}

} // namespace hmax
