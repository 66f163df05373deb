#include "app/io/ViewportJson.h"

#include "core/base/Text.h"

namespace hmax {

QJsonObject toJson(const Viewport& viewport)
{
    QJsonObject object{{"left", viewport.retina.left()},
                       {"top", viewport.retina.top()},
                       {"width", viewport.retina.width()},
                       {"height", viewport.retina.height()},
                       {"time_begin", viewport.timeBegin},
                       {"time_end", viewport.timeEnd},
                       {"wipe", viewport.wipe},
                       {"first_cursor", viewport.cursors[0]},
                       {"second_cursor", viewport.cursors[1]},
                       {"gain", viewport.coloring.gain},
                       {"gamma", viewport.coloring.gamma},
                       {"color_map", int(viewport.coloring.map)},
                       {"marks", viewport.marks}};
    if (const std::optional<Part>& part = viewport.part; part && !part->name.isEmpty())
        object["part"] = part->name;
    else if (part)
        object["part"] = QJsonObject{{"block", part->block},
                                     {"tile", part->tile},
                                     {"width", part->room.width()},
                                     {"height", part->room.height()}};
    return object;
}

Viewport viewportFrom(const QJsonObject& object)
{
    const QJsonObject usual = toJson(Viewport());
    const auto number = [&](const char* name, double least, double most) {
        return within(object.contains(name) ? object[name] : usual[name], name, least, most);
    };
    Viewport viewport{
        .retina = {number("left", 0, 1), number("top", 0, 1), number("width", 1e-3, 1), number("height", 1e-3, 1)},
        .timeBegin = number("time_begin", 0, 1),
        .wipe = number("wipe", 0, 1),
        .cursors = {number("first_cursor", -1, 2), number("second_cursor", -1, 2)},
        .coloring = {.gain = number("gain", 1 / Coloring::mostGain, Coloring::mostGain),
                     .gamma = number("gamma", 1 / Coloring::mostGamma, Coloring::mostGamma),
                     .map = ColorMap(number("color_map", 0, int(ColorMap::Heat)))},
        .marks = object["marks"].toBool(true)};
    viewport.timeEnd = number("time_end", viewport.timeBegin + 1e-6, 1.001);
    const QJsonValue part = object["part"];
    if (part.isString())
        viewport.part = Part{.name = part.toString()};
    else if (part.isObject())
        viewport.part =
            Part{.block = int(within(part["block"], "block", 0, 1e6)),
                 .tile = int(within(part["tile"], "tile", -1, 1e6)),
                 .room = {within(part["width"], "width", 50, 1e4), within(part["height"], "height", 50, 1e4)}};
    return viewport;
}

double within(const QJsonValue& value, const char* name, double least, double most)
{
    if (!value.isDouble() || value.toDouble() < least || value.toDouble() > most)
        throw Error(Text("Its “%1” has a value that cannot be used.").arg(name));
    return value.toDouble();
}

} // namespace hmax
